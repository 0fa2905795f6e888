"""What a player can do. A Favor and a signal come before the bet, and leave the turn running."""

from enum import IntEnum
from typing import TypeAlias

from rules.games.hellofadeal.cards import FORESEE, REPLACE, REVEAL, SALVAGE, SWAP, Power
from rules.parts import Tagged
from rules.poker import Card


class Mood(IntEnum):
    WEAK = 0
    UNSURE = 1
    STRONG = 2


class Check(Tagged, frozen=True):
    pass


class AddChip(Tagged, frozen=True):
    pass


class Fold(Tagged, frozen=True):
    pass


class Reveal(Tagged, frozen=True):
    pass


class Salvage(Tagged, frozen=True):
    take: Card
    card: Card


class Replace(Tagged, frozen=True):
    card: Card


class Swap(Tagged, frozen=True):
    teammate: int | None
    """`None` is the top of the deck, for the only player still in."""
    card: Card


class Foresee(Tagged, frozen=True):
    pass


class Give(Tagged, frozen=True):
    """A teammate's half of a swap."""

    card: Card


class UseFavor(Tagged, frozen=True):
    favor: int
    cursed: bool
    """Paid for with a Curse, and not with Temptation."""


class Signal(Tagged, frozen=True):
    mood: Mood


PowerMove: TypeAlias = Reveal | Salvage | Replace | Swap | Foresee
Move: TypeAlias = Check | AddChip | Fold | PowerMove | Give | UseFavor | Signal

CHECK, ADD_CHIP, FOLD = Check(), AddChip(), Fold()
SIGNALS = tuple(Signal(mood) for mood in reversed(Mood))
POWER_OF: dict[type, Power] = {
    Reveal: REVEAL,
    Salvage: SALVAGE,
    Replace: REPLACE,
    Swap: SWAP,
    Foresee: FORESEE,
}
