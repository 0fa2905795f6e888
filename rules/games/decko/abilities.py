"""The effects that special cards and jokers are made of.

On a joker, one that changes cards changes all those held of its `group`. On a special card, it
changes that card alone.
"""

from enum import IntEnum, auto
from typing import TypeAlias

import msgspec

from rules.poker import CLUBS, DIAMONDS, HEARTS, JACK, KING, SPADES, Category


class Part(msgspec.Struct, frozen=True):
    pass


class Group(Part, frozen=True):
    """Some cards. Ranks are as printed, and suits as they count."""

    name: str
    ranks: range = range(16)
    suits: int = CLUBS | DIAMONDS | HEARTS | SPADES
    special: bool = False


ANY = Group("card")
TWOS = Group("2", range(2, 3))
LOW = Group("card below eight", range(2, 8))
NUMBERS = Group("number card", range(2, JACK))
COURTS = Group("jack, queen or king", range(JACK, KING + 1))
SPECIAL = Group("special card", special=True)


class Wild(Part, frozen=True):
    group: Group = ANY


class AlsoSuit(Part, frozen=True):
    suits: int


class Shift(Part, frozen=True):
    """A card may count as this many ranks higher or lower, where that is better."""

    steps: tuple[int, ...]
    group: Group = ANY


class Doubled(Part, frozen=True):
    pass


class FourFlush(Part, frozen=True):
    pass


class WinTies(Part, frozen=True):
    pass


class Draw(Part, frozen=True):
    cards: int


class KeepThree(Part, frozen=True):
    pass


class Foresee(Part, frozen=True):
    places: tuple[int, ...]
    """On the board: the turn is 3, and the river 4."""


class OwnRiver(Part, frozen=True):
    pass


class Discount(Part, frozen=True):
    chips: int


class Refund(Part, frozen=True):
    antes: int


class When(IntEnum):
    ROUND = auto()
    BURN = auto()
    FOLD = auto()
    STEAL = auto()
    """Winning because everyone else folded."""
    SHOW = auto()
    WIN = auto()
    LOSE = auto()


class Held(Part, frozen=True):
    group: Group


class OnBoard(Part, frozen=True):
    suit: int


class AtLeast(Part, frozen=True):
    category: Category


class OtherJokers(Part, frozen=True):
    pass


class Savings(Part, frozen=True):
    chips: int
    most: int


Measure: TypeAlias = Held | OnBoard | AtLeast | OtherJokers | Savings


class Pay(Part, frozen=True):
    """Chips from the bank: once, or once for each of what `per` counts."""

    when: When
    chips: int
    per: Measure | None = None


Ability: TypeAlias = (
    Wild
    | AlsoSuit
    | Shift
    | Doubled
    | FourFlush
    | WinTies
    | Draw
    | KeepThree
    | Foresee
    | OwnRiver
    | Discount
    | Refund
    | Pay
)
