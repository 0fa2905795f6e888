"""The 39 cards. A card is a number below 39, and a set of cards has one bit for each."""

from collections.abc import Iterable
from typing import TypeAlias

from rules.games.heroes.words import _

Card: TypeAlias = int
Cards: TypeAlias = int

ROCK, PAPER, SCISSORS = SIGNS = range(3)
SIGN_KEYS = ("rock", "paper", "scissors")
SIGN_NAMES = (_.later("rock"), _.later("paper"), _.later("scissors"))
BEATER = (PAPER, SCISSORS, ROCK)
"""For each sign, the one that beats it."""
BEATEN = (SCISSORS, ROCK, PAPER)
"""For each sign, the one that it beats."""

HEROES = range(1, 14)
JESTER, COURIER, JAILER, SEER, MIMIC, MARINER, FENCER, PEDLAR, REBEL, WARDEN, ARCHER, SLAYER, WIZARD = HEROES

DECK = range(39)
ALL: Cards = (1 << len(DECK)) - 1
NUMBER = tuple(card // 3 + 1 for card in DECK)
SIGN = tuple(card % 3 for card in DECK)


def card_of(sign: int, number: int) -> Card:
    return 3 * (number - 1) + sign


def pack(cards: Iterable[Card]) -> Cards:
    packed = 0
    for card in cards:
        packed |= 1 << card
    return packed


def _subsets(first: Card) -> list[tuple[Card, ...]]:
    """Every set of the ten cards from `first` on, indexed by its bits."""
    subsets: list[tuple[Card, ...]] = [()]
    for card in range(first, first + 10):
        subsets += [(*subset, card) for subset in subsets]
    return subsets


_A, _B, _C, _D = map(_subsets, (0, 10, 20, 30))


def unpack(cards: Cards) -> tuple[Card, ...]:
    """From the lowest number to the highest."""
    return _A[cards & 1023] + _B[cards >> 10 & 1023] + _C[cards >> 20 & 1023] + _D[cards >> 30]


OF_SIGN = tuple(pack(card for card in DECK if SIGN[card] == sign) for sign in SIGNS)
OF_NUMBER = tuple(pack(card for card in DECK if NUMBER[card] == number) for number in range(14))


def stronger_than(number: int, low: bool) -> Cards:
    """`low` says, here and below, that the power is reversed."""
    return (1 << 3 * (number - 1)) - 1 if low else ALL >> 3 * number << 3 * number


def best_number(hand: Cards, low: bool) -> int:
    return NUMBER[(hand & -hand if low else hand).bit_length() - 1]


def strongest(hand: Cards, low: bool) -> Cards:
    return hand & OF_NUMBER[best_number(hand, low)]


def weakest(hand: Cards, low: bool) -> Cards:
    return hand & OF_NUMBER[best_number(hand, not low)]
