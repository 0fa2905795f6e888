"""Hell of a Deal's state and view."""

from enum import IntEnum
from functools import lru_cache
from typing import ClassVar, TypeAlias

import msgspec

from rules.chance import Chance
from rules.games.hellofadeal.cards import CURSES, FAVORS, OPPONENTS, Boss, Power
from rules.games.hellofadeal.effects import Effects
from rules.games.hellofadeal.events import IN, Event, Settled, Showdown, Status
from rules.games.hellofadeal.moves import Mood
from rules.poker import Card

BOSSES_A_NIGHT = 3
HANDS_A_BOSS = 2
BIG_TABLE_HANDS = 5
BIG_TABLE = BOSSES_A_NIGHT + 1
"""The last round."""
PREFLOP, FLOP, TURN, RIVER = range(4)
BOARD_SIZES = (0, 3, 4, 5)

Traces: TypeAlias = dict[Card, int]
"""The cards seen going into other players' hands, each with a bit for each seat that may hold it now."""


class Ending(IntEnum):
    DEVIL_BEATEN = 0
    TEMPTED = 1
    NO_SOULS = 2
    NO_HANDS = 3


class Seat(msgspec.Struct, array_like=True, gc=False):
    """What everyone can see of one player."""

    favors: tuple[int, ...] = ()
    curses: tuple[tuple[int, int], ...] = ()
    """Each Curse, and the last round that it lasts for."""
    flipped: tuple[Power, ...] = ()
    status: Status = IN
    stake: int = 0
    ante: int = 0
    """The part of the stake that was put in at the deal. A Curse drawn since does not change it."""
    powers: tuple[Power, ...] = ()
    """Bet in this hand."""
    used: tuple[int, ...] = ()
    """The Favors used in this hand."""
    foreseen: int = 0
    """How far along the board this player has looked."""
    mood: Mood | None = None


class Table(msgspec.Struct, array_like=True):
    """What everyone can see."""

    buyout: ClassVar[bool] = True
    """Whether it beats the Devil to hold as many Souls as he does. Otherwise his stack must be emptied."""

    seats: list[Seat]
    souls: int
    """At the Big Table, those that are staked are not counted here."""
    limit: int
    stack: int
    """The Devil's."""
    lead: int
    mover: int | None = None
    temptation: int = 0
    round: int = 0
    big: bool = False
    """Whether this is the Big Table."""
    hand: int = 0
    """Within the round, from 1."""
    met: list[int] = []
    """The opponent in each hand so far, as its place in `OPPONENTS`."""
    street: int = PREFLOP
    board: list[Card] = []
    shown: list[Card] = []
    """The boss's face-up cards."""
    discards: list[Card] = []
    wild_rank: int = 0
    dead_suit: int = 0
    jackpot: int = 0
    swapper: int | None = None
    """Whose turn it is, while the mover chooses a card to give them."""
    favored: bool = False
    signalled: bool = False
    turn: int = 0
    log: list[Event] = []
    last: Showdown | None = None
    ending: Ending | None = None

    @property
    def boss(self) -> Boss:
        return OPPONENTS[self.met[-1]]

    def shortfall(self, souls: int, stack: int) -> int:
        """How far a team with these Souls is from beating a Devil with this stack. At 0 or less, it has."""
        return stack - souls if self.buyout else stack

    def effects(self, player: Seat) -> Effects:
        """All that is in force on a player: the boss's twist, their Curses, and the Favors used."""
        if player.curses or player.used:
            return _combined(self.met[-1], player.curses, player.used)
        return OPPONENTS[self.met[-1]].effects


@lru_cache(maxsize=4096)
def _combined(boss: int, curses: tuple[tuple[int, int], ...], favors: tuple[int, ...]) -> Effects:
    if favors:
        return _combined(boss, curses, favors[:-1]) + FAVORS[favors[-1]].effects
    if curses:
        return _combined(boss, curses[:-1], ()) + CURSES[curses[-1][0]].effects
    return OPPONENTS[boss].effects


class Payout(msgspec.Struct, frozen=True):
    """Announced after `Settled`, with what its totals were made from. It is never stored."""

    settled: Settled
    boss: int
    player: Seat
    """As they stood before it."""
    chips: int = 0
    """The plain chips that counted against the team."""


class HandEnded(msgspec.Struct, frozen=True):
    """Announced with the table as it lay before the next deal. It is never stored."""

    table: Table


class State(msgspec.Struct):
    table: Table
    chance: Chance
    hands: list[list[Card]] = []
    hidden: list[Card] = []
    """The boss's face-down cards."""
    coming: list[Card] = []
    """The rest of the board, laid face down at the deal."""
    deck: list[Card] = []
    """Drawn from the end."""
    offered: Card | None = None
    """The swapper's card, which stays in their hand until the teammate has chosen."""
    traces: list[Traces] = []


class View(msgspec.Struct, frozen=True):
    seat: int | None
    table: Table
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    foreseen: tuple[Card, ...]
    offered: Card | None
    memory: Traces


# Version 1 is stored field for field as version 2 is, so only the types tell them apart.
class FirstTable(Table):
    buyout: ClassVar[bool] = False


class FirstState(State):
    table: FirstTable


class FirstView(View, frozen=True):
    table: FirstTable
