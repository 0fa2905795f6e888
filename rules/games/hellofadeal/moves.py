"""What a player can do. A Favor and a signal come before the bet, and leave the turn running."""

from enum import IntEnum
from typing import TypeAlias

from rules.games.hellofadeal.cards import FAVORS, FORESEE, REPLACE, REVEAL, SALVAGE, SWAP, Power
from rules.parts import Tagged
from rules.poker import DECK, Card

MOST_PLAYERS = 5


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


Move: TypeAlias = (
    Check | AddChip | Fold | Reveal | Salvage | Replace | Swap | Foresee | Give | UseFavor | Signal
)

# Every move is made once, here, because listing the legal ones is most of a search's work.
CHECK, ADD_CHIP, FOLD, USE_REVEAL, USE_FORESEE = Check(), AddChip(), Fold(), Reveal(), Foresee()
SALVAGES = {take: {card: Salvage(take, card) for card in DECK} for take in DECK}
REPLACES = {card: Replace(card) for card in DECK}
SWAPS = {teammate: {card: Swap(teammate, card) for card in DECK} for teammate in (None, *range(MOST_PLAYERS))}
GIVES = {card: Give(card) for card in DECK}
USES = [(UseFavor(favor, True), UseFavor(favor, False)) for favor in range(len(FAVORS))]
OTHER_SIGNALS = {shown: [Signal(mood) for mood in reversed(Mood) if mood != shown] for shown in (None, *Mood)}

POWER_OF: dict[type, Power] = {
    Reveal: REVEAL,
    Salvage: SALVAGE,
    Replace: REPLACE,
    Swap: SWAP,
    Foresee: FORESEE,
}
