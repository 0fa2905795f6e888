"""What the table remembers having happened. All of it is public."""

from enum import IntEnum
from typing import TypeAlias

import msgspec

from rules.games.hellofadeal.cards import Power
from rules.games.hellofadeal.moves import Mood
from rules.parts import Tagged
from rules.poker import Card


class Status(IntEnum):
    """Where a player stands in a hand."""

    IN = 0
    SITTING_OUT = 1
    FOLDED = 2
    LOST = 3
    WON = 4


IN, SITTING_OUT, FOLDED, LOST, WON = Status


class Dealt(Tagged, frozen=True):
    boss: int
    hand: int


class Turned(Tagged, frozen=True):
    street: int
    cards: tuple[Card, ...]
    """None, for a river that stays face down."""


class Checked(Tagged, frozen=True):
    seat: int


class Added(Tagged, frozen=True):
    seat: int
    stake: int


class Powered(Tagged, frozen=True):
    seat: int
    power: Power
    cards: tuple[Card, ...] = ()
    """The one revealed; the one taken and the one discarded; or the one replaced."""
    teammate: int | None = None


class Swapped(Tagged, frozen=True):
    seat: int
    teammate: int


class Favored(Tagged, frozen=True):
    seat: int
    favor: int
    curse: int | None
    """`None` if it was paid for with Temptation."""


class Signalled(Tagged, frozen=True):
    seat: int
    mood: Mood


class Showed(Tagged, frozen=True):
    boss: int
    strength: int
    """Of its cards, which may be less than its minimum."""


class Settled(Tagged, frozen=True):
    """How a hand ended for one player, with the changes to the team's Souls and Temptation."""

    seat: int
    status: Status
    strength: int
    souls: int
    temptation: int = 0
    flipped: tuple[Power, ...] = ()
    curse: int | None = None
    favor: int | None = None
    """Drawn after a win, and otherwise discarded."""
    jackpot: int = 0


class NobodyWon(Tagged, frozen=True):
    pass


Event: TypeAlias = (
    Dealt | Turned | Checked | Added | Powered | Swapped | Favored | Signalled | Showed | Settled | NobodyWon
)


class Showdown(msgspec.Struct, frozen=True, array_like=True):
    """A finished hand, kept so that it can be looked at after the next is dealt."""

    number: int
    boss: int
    board: tuple[Card, ...]
    boss_cards: tuple[Card, ...]
    strength: int
    """As in `Showed`; 0, with no cards, if everyone folded."""
    hands: tuple[tuple[Card, ...], ...]
    """Empty for those who did not stay in."""
    statuses: tuple[Status, ...]
    wild_rank: int
    dead_suit: int
