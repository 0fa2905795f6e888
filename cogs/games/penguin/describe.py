"""Penguin's pictures, in words."""

from collections import Counter

from cogs.games.penguin.names import card_name, row_name, spot_letters
from rules.games.penguin.model import Card, Place, Table, View
from ui.look import Scene
from ui.words import listed


def describe_pyramid(table: Table) -> list[str]:
    placed, rows = table.pyramid.cards, dict[int, list[str]]()
    left = min((column for row, column in placed if row == 0), default=0)
    for (row, column), card in sorted(placed.items()):
        names = rows.setdefault(row, [])
        names += [*["a gap"] * (column - left - len(names)), card_name(Card(*card))]
    return [
        f"{row_name(row).capitalize()}, from the left: {', '.join(names)}." for row, names in rows.items()
    ]


def describe_table(scene: Scene[View, Place]) -> list[str]:
    table = scene.view.table
    pyramid, lines = table.pyramid, describe_pyramid(table)
    for (row, column), label in ({} if scene.result else spot_letters(table)).items():
        if row:
            below = [card_name(Card(*pyramid.cards[row - 1, column + side])) for side in (0, 1)]
            lines.append(f"Spot {label}, in {row_name(row)}, rests on {listed(below)}.")
        else:
            end = "the start" if not pyramid.cards else "the left end" if column < 0 else "the right end"
            lines.append(f"Spot {label} is {end} of the base, which holds {pyramid.base_limit}.")
    return lines


def describe_hand(view: View) -> list[str]:
    if view.table.party:
        held = [f"{number} {card_name(card)}" for card, number in Counter(view.hand).items()]
    else:
        held = [card_name(card) for card in view.hand]
    return [f"You hold {listed(held, 'no cards')}."]
