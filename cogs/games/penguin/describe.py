"""Penguin's pictures, in words."""

from collections import Counter

from cogs.games.penguin.names import card_name, spot_letters
from rules.games.penguin.model import Card, Place, Table, View
from rules.games.penguin.words import _
from ui.look import Scene
from ui.words import listed

START = _.later("Spot {spot} is the start of the base, which holds {limit}.")
LEFT_END = _.later("Spot {spot} is the left end of the base, which holds {limit}.")
RIGHT_END = _.later("Spot {spot} is the right end of the base, which holds {limit}.")


def describe_pyramid(table: Table) -> list[str]:
    placed, rows = table.pyramid.cards, dict[int, list[str]]()
    left = min((column for row, column in placed if row == 0), default=0)
    for (row, column), card in sorted(placed.items()):
        names = rows.setdefault(row, [])
        names += [*[_("a gap")] * (column - left - len(names)), card_name(Card(*card))]
    return [
        _("Row {row}, from the left: {cards}.", row=row + 1, cards=listed(names, last=","))
        if row
        else _("The base, from the left: {cards}.", cards=listed(names, last=","))
        for row, names in rows.items()
    ]


def describe_table(scene: Scene[View, Place]) -> list[str]:
    table = scene.view.table
    pyramid, lines = table.pyramid, describe_pyramid(table)
    for (row, column), label in ({} if scene.result else spot_letters(table)).items():
        if row:
            below = [card_name(Card(*pyramid.cards[row - 1, column + side])) for side in (0, 1)]
            lines.append(
                _(
                    "Spot {spot}, in row {row}, rests on {cards}.",
                    spot=label,
                    row=row + 1,
                    cards=listed(below),
                )
            )
        else:
            end = START if not pyramid.cards else LEFT_END if column < 0 else RIGHT_END
            lines.append(_(end, spot=label, limit=pyramid.base_limit))
    return lines


def describe_hand(view: View) -> list[str]:
    if view.table.party:
        held = [
            _("{number} {colour}", number=number, colour=card_name(card))
            for card, number in Counter(view.hand).items()
        ]
    else:
        held = [card_name(card) for card in view.hand]
    return [_("You hold {cards}.", cards=listed(held)) if held else _("You hold no cards.")]
