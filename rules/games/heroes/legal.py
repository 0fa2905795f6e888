"""The ways in which a card can be played, and why a move is not one of them."""

from collections.abc import Sequence
from functools import cache

from rules.games.heroes.cards import (
    DECK,
    FENCER,
    MIMIC,
    NUMBER,
    PEDLAR,
    SEER,
    SIGN_NAMES,
    SIGNS,
    WIZARD,
    Card,
    Cards,
    unpack,
    weakest,
)
from rules.games.heroes.model import Play, Table
from rules.games.heroes.words import _

_ASKS = frozenset((SEER, MIMIC, FENCER, PEDLAR, WIZARD))
# Moves are made once and shared, which is most of the speed of listing them.
PLAIN = tuple((Play(card),) for card in DECK)
FIXED = tuple(
    tuple(Play(card, sign=sign) for sign in SIGNS) if hero == MIMIC else () if hero in _ASKS else PLAIN[card]
    for card, hero in enumerate(NUMBER)
)
"""The moves of each card whose choices never depend on the position."""


@cache
def _aimed(card: Card, rivals: tuple[int, ...]) -> tuple[Play, ...]:
    return tuple(Play(card, rival) for rival in rivals)


@cache
def _swaps(card: Card, rival: int) -> tuple[Play, ...]:
    return tuple(Play(card, rival, None, gift) for gift in DECK)


def moves(table: Table, seat: int, hand: Cards) -> list[Play]:
    found: list[Play] = []
    fixed = FIXED if table.abilities else PLAIN
    for card in unpack(hand & table.playable):
        found += fixed[card] or ways(table, seat, hand, card)
    return found


def ways(table: Table, seat: int, hand: Cards, card: Card) -> Sequence[Play]:
    """Every move with one playable card of a hand of two or more."""
    if not table.abilities:
        return PLAIN[card]
    if fixed := FIXED[card]:
        return fixed
    hero = NUMBER[card]
    if hero == WIZARD:
        rest = hand ^ 1 << card
        spare = weakest(rest, table.low) if table.version == 1 else rest
        return [Play(card, None, None, extra) for extra in unpack(spare)]
    rivals = table.exposed(seat)
    if not rivals:
        return PLAIN[card]
    if hero == PEDLAR:
        gifts = unpack(hand ^ 1 << card)
        swaps: list[Play] = []
        for rival in rivals:
            swaps += map(_swaps(card, rival).__getitem__, gifts)
        return swaps
    return _aimed(card, rivals)


def asks(table: Table, seat: int, card: Card) -> bool:
    """Whether a card could leave its player something to choose, whatever else they hold."""
    if not table.abilities:
        return False
    hero, rivals = NUMBER[card], len(table.exposed(seat))
    if hero in (SEER, FENCER):
        return rivals > 1
    return rivals > 0 if hero == PEDLAR else hero in _ASKS


def allowed(table: Table, seat: int, hand: Cards, move: Play) -> bool:
    """Whether a move is one of its card's `ways`, without listing an 8's many swaps."""
    card, gift = move.card, move.extra
    if NUMBER[card] != PEDLAR or gift is None or not table.abilities:
        return move in ways(table, seat, hand, card)
    return move.sign is None and move.rival in table.exposed(seat) and gift in unpack(hand ^ 1 << card)


def unplayable(table: Table, card: Card) -> str:
    assert table.top is not None
    sign, number = SIGN_NAMES[table.wanted], NUMBER[table.top]
    if not table.barred:
        return _.later("You must play {sign}, or any {rank}.", sign=sign, rank=number)
    if NUMBER[card] == number:
        return _.later(
            "Your rival's {rank} stops you from matching its number. You must play {sign}.",
            rank=number,
            sign=sign,
        )
    return _.later("You must play {sign}.", sign=sign)


def misused(table: Table, seat: int, move: Play) -> str:
    """What is wrong with the choices that came with a playable card."""
    hero = NUMBER[move.card]
    if not table.abilities:
        return _.later("Abilities are off, so there is nothing to choose.")
    if hero not in _ASKS:
        return _.later("That hero gives you nothing to choose.")
    if hero == MIMIC:
        return _.later("Name the sign that your 5 counts as, and nothing else.")
    if hero == WIZARD and table.version == 1:
        return _.later("A 13 also discards your weakest card, and no other.")
    if hero == WIZARD:
        return _.later("Choose another of your cards for the 13 to discard, and nothing else.")
    if any(move.rival == each and table.guarded(each) for each in range(table.players)):
        return _.later("That player is guarded until their next turn.")
    if not table.exposed(seat):
        return _.later("Every rival is guarded, so there is nothing to choose.")
    if hero == PEDLAR:
        return _.later("Choose a rival, and another of your cards to give them.")
    return _.later("Choose one rival, and nothing else.")
