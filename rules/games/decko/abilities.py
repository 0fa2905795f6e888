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

    ranks: range = range(16)
    suits: int = CLUBS | DIAMONDS | HEARTS | SPADES
    special: bool = False


ANY = Group()
TWOS = Group(range(2, 3))
LOW = Group(range(2, 8))
NUMBERS = Group(range(2, JACK))
COURTS = Group(range(JACK, KING + 1))
OF_HEARTS, OF_SPADES = Group(suits=HEARTS), Group(suits=SPADES)
SPECIAL = Group(special=True)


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
