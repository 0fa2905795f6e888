"""The cheap moves with which `hard` plays a round out. They read only the mover's own hand."""

from random import Random

from rules.games.heroes.cards import (
    ARCHER,
    BEATEN,
    BEATER,
    COURIER,
    JAILER,
    MIMIC,
    NUMBER,
    OF_NUMBER,
    OF_SIGN,
    PEDLAR,
    REBEL,
    SEER,
    SIGN,
    SIGNS,
    SLAYER,
    WARDEN,
    WIZARD,
    Cards,
    unpack,
)
from rules.games.heroes.legal import ways
from rules.games.heroes.model import Play, Table

_FOLLOWS = tuple(OF_SIGN[BEATER[sign]] | OF_NUMBER[number] for sign, number in zip(SIGN, NUMBER, strict=True))
_RETURNS = tuple(
    OF_SIGN[sign if number == REBEL else BEATEN[sign]] for sign, number in zip(SIGN, NUMBER, strict=True)
)
"""For each card, what can be played once one rival has covered it."""
_PRIZED = OF_NUMBER[WARDEN] | OF_NUMBER[SLAYER] | OF_NUMBER[WIZARD]


def hasty(table: Table, seat: int, hand: Cards, rng: Random) -> Play:
    """Shed extra cards when that is sure, never take a turn that must be a draw, and otherwise any."""
    best, chosen = -9.0, 0
    for card in unpack(hand & table.playable):
        hero, merit = NUMBER[card] if table.abilities else 0, rng.random()
        if hero == COURIER or (hero == JAILER and table.players == 2):
            merit += 1 if (hand ^ 1 << card) & _FOLLOWS[card] else -1
        elif hero == WIZARD:
            merit += 2
        elif hero == ARCHER:
            merit += 0.5
        if merit > best:
            best, chosen = merit, card
    moves = ways(table, seat, hand, chosen)
    return moves[int(rng.random() * len(moves))]


def careful(table: Table, seat: int, hand: Cards, rng: Random) -> Play:
    """For version 2's abilities, which are worth most in the right order: it also keeps a follow-up."""
    best, chosen, two = -9.0, 0, table.players == 2
    for card in unpack(hand & table.playable):
        hero, rest, merit = NUMBER[card], hand ^ 1 << card, 0.4 * rng.random()
        if hero in (COURIER, SEER) or (hero == JAILER and two):
            merit += 0.8 if rest & _FOLLOWS[card] else -0.6
        elif hero == WARDEN:
            merit += 0.2 if rest & rest - 1 else 2
        elif hero == WIZARD:
            merit += 0.6 if rest & rest - 1 else 9
        elif hero == SLAYER:
            prey = rest & OF_SIGN[SIGN[card]]
            merit += 9 if prey == rest else 0.8 * prey.bit_count() - 0.4
        elif hero == ARCHER:
            merit += 0.5
        elif hero == MIMIC or (two and rest & _RETURNS[card]):
            merit += 0.4
        if merit > best:
            best, chosen = merit, card
    hero, rest = NUMBER[chosen], hand ^ 1 << chosen
    if hero == MIMIC and two:
        return Play(chosen, sign=BEATER[_longest(rest)])
    if hero == WIZARD:
        spare = rest & ~_PRIZED or rest
        return Play(chosen, extra=unpack(spare & OF_SIGN[_longest(spare)])[0])
    if hero == PEDLAR and (rivals := table.exposed(seat)):
        spare = rest & ~_PRIZED or rest
        return Play(chosen, rivals[0], extra=unpack(spare & OF_SIGN[_longest(spare)])[0])
    moves = ways(table, seat, hand, chosen)
    return moves[int(rng.random() * len(moves))]


def _longest(hand: Cards) -> int:
    return max(SIGNS, key=lambda sign: (hand & OF_SIGN[sign]).bit_count())
