"""13 Heroes' pictures, in words."""

from cogs.games.heroes import results, story
from cogs.games.heroes.names import (
    HeroesScene,
    card_name,
    card_names,
    hero,
    idle,
    power,
    secrets_in_force,
    turned_up,
    turns_left,
)
from rules.games.heroes.cards import NUMBER, SIGN, SIGN_NAMES, Card, unpack
from ui.words import count, listed


def describe_table(scene: HeroesScene) -> list[str]:
    view, table = scene.view, scene.view.table
    deck = f"The deck has {count(view.deck_size, 'card')}."
    if table.top is None:
        return [f"{scene.names[table.opener]} leads, with any card.", *_order(scene, table.opener), deck]
    card, top = card_name(table.top), hero(table, NUMBER[table.top])
    if scene.result:
        lines = [f"The last card played was {card}, the {top.name}."]
    elif turned_up(view):
        lines = [f"The card turned up to start is {card}, the {top.name}."]
    else:
        lines = [f"The card in play is {card}, the {top.name}."]
    if table.abilities and not idle(view):
        lines.append(f"It reads: {top.brief}.")
    lines += _hands_shown(scene) if table.mover is None else _turn(scene, table.mover, table.top)
    return [*lines, f"{power(table.low).capitalize()}.", deck]


def _turn(scene: HeroesScene, mover: int, top: Card) -> list[str]:
    table, lines = scene.view.table, []
    if table.sign != SIGN[top]:
        lines.append(f"It counts as {SIGN_NAMES[table.sign]}.")
    if table.free:
        lines.append(f"{scene.names[mover]} may play any card, after their Warden.")
    elif table.barred:
        lines += [f"It takes {SIGN_NAMES[table.wanted]}.", "Its number cannot be matched this turn."]
    else:
        lines.append(f"It takes {SIGN_NAMES[table.wanted]}, or any {NUMBER[top]}.")
    lines += _order(scene, mover)
    if (left := turns_left(table)) and table.rounds > 1:
        lines.append(f"The round stops in {count(left, 'turn')}.")
    elif left:
        lines.append(f"The match stops in {count(left, 'turn')}, and the fewest cards wins.")
    return lines


def _order(scene: HeroesScene, mover: int) -> list[str]:
    table = scene.view.table
    order = [(mover + step * table.direction) % table.players for step in range(table.players)]
    return (
        [f"The order of play is {listed(scene.names[seat] for seat in order)}."] if table.players > 2 else []
    )


def _hands_shown(scene: HeroesScene) -> list[str]:
    winners = listed(name for seat, name in enumerate(scene.names) if scene.won(seat))
    left = zip(scene.names, scene.view.shown, strict=True)
    return [
        f"{results.verdict(scene)}: {winners}.",
        *(f"{name} was left with {card_names(hand)}." for name, hand in left if hand),
    ]


def describe_hand(scene: HeroesScene) -> list[str]:
    view, table = scene.view, scene.view.table
    secrets = story.recalled(secrets_in_force(view), scene.names, 500)
    if not table.abilities or not view.hand:
        return [f"You hold {card_names(view.hand)}.", *secrets]
    held: dict[int, list[str]] = {}
    for card in unpack(view.hand):
        held.setdefault(NUMBER[card], []).append(card_name(card))
    cards = (f"{listed(names)} ({hero(table, number).brief.lower()})" for number, names in held.items())
    return [f"You hold {'; '.join(cards)}.", *secrets]
