"""13 Heroes' pictures, in words."""

from cogs.games.heroes import results, story
from cogs.games.heroes.names import (
    HeroesScene,
    card_name,
    card_names,
    demand,
    hero,
    idle,
    power,
    turned_up,
    turns_left,
)
from rules.games.heroes.cards import NUMBER, SIGN, SIGN_NAMES, unpack
from ui.words import count, listed


def describe_table(scene: HeroesScene) -> list[str]:
    view, table = scene.view, scene.view.table
    card, top = card_name(table.top), hero(table, NUMBER[table.top])
    if scene.result:
        lines = [f"The last card played was {card}, the {top.name}."]
    elif turned_up(view):
        lines = [f"The card turned up to start is {card}, the {top.name}."]
    else:
        lines = [f"The card in play is {card}, the {top.name}."]
    if table.abilities and not idle(view):
        lines.append(f"It reads: {top.brief}.")
    lines += _hands_shown(scene) if table.mover is None else _turn(scene, table.mover)
    return [*lines, f"{power(table.low).capitalize()}.", f"The deck has {count(view.deck_size, 'card')}."]


def _turn(scene: HeroesScene, mover: int) -> list[str]:
    table, lines = scene.view.table, []
    if table.sign != SIGN[table.top]:
        lines.append(f"It counts as {SIGN_NAMES[table.sign]}.")
    lines.append(f"It takes {demand(table)}.")
    if table.barred:
        lines.append("Its number cannot be matched this turn.")
    if table.players > 2:
        order = [(mover + step * table.direction) % table.players for step in range(table.players)]
        lines.append(f"The order of play is {listed(scene.names[seat] for seat in order)}.")
    if left := turns_left(table):
        lines.append(f"The match stops in {count(left, 'turn')}, and the fewest cards wins.")
    return lines


def _hands_shown(scene: HeroesScene) -> list[str]:
    winners = listed(name for seat, name in enumerate(scene.names) if scene.won(seat))
    left = zip(scene.names, scene.view.shown, strict=True)
    return [
        f"{results.verdict(scene)}: {winners}.",
        *(f"{name} was left with {card_names(hand)}." for name, hand in left if hand),
    ]


def describe_hand(scene: HeroesScene) -> list[str]:
    view, table = scene.view, scene.view.table
    secrets = story.recalled(view.secrets, scene.names, 500)
    if not table.abilities or not view.hand:
        return [f"You hold {card_names(view.hand)}.", *secrets]
    held: dict[int, list[str]] = {}
    for card in unpack(view.hand):
        held.setdefault(NUMBER[card], []).append(card_name(card))
    cards = (f"{listed(names)} ({hero(table, number).brief.lower()})" for number, names in held.items())
    return [f"You hold {'; '.join(cards)}.", *secrets]
