"""13 Heroes' moves, events, state and view."""

from functools import cache
from typing import TypeAlias

import msgspec

from rules.chance import Chance
from rules.games.heroes.cards import ALL, NUMBER, OF_NUMBER, OF_SIGN, Card, Cards
from rules.parts import Tagged


class Play(Tagged, frozen=True):
    """A card, with whatever its ability asks for."""

    card: Card
    rival: int | None = None
    """Whom a 4, a 7 or an 8 chooses."""
    sign: int | None = None
    """What a 5 counts as."""
    extra: Card | None = None
    """The card that an 8 gives, or that a 13 discards."""


class Dealt(Tagged, frozen=True):
    round: int
    opener: int


class TurnedUp(Tagged, frozen=True):
    """How a match began in version 1."""

    card: Card
    opener: int


class Played(Tagged, frozen=True):
    turn: int
    seat: int
    card: Card
    acted: bool
    """False with abilities off, and for a last card."""
    low: bool
    """Whether the power was reversed when the card came down."""
    reached: tuple[int, ...] = ()
    """The rivals whom the ability chose, skipped or tested. It never reaches a guarded one."""
    owed: tuple[int, ...] = ()
    """Those whom it told to draw."""
    sign: int | None = None
    discard: Card | None = None

    @property
    def shed(self) -> Cards:
        """What went with the card."""
        return 0 if self.discard is None else 1 << self.discard


class Slew(Played, frozen=True):
    """A 12, since version 2."""

    cards: Cards = 0

    @property
    def shed(self) -> Cards:
        return self.cards


class Passed(Tagged, frozen=True):
    seat: int
    lacked: Cards
    """What could have been played."""


class Reshuffled(Tagged, frozen=True):
    """This and `RanDry` come just before the turn that they happened in."""

    cards: Cards


class RanDry(Tagged, frozen=True):
    seat: int


class RoundEnded(Tagged, frozen=True):
    """Only in a match of several rounds."""

    round: int
    turn: int
    hands: tuple[Cards, ...]
    totals: tuple[int, ...]


Event: TypeAlias = Dealt | TurnedUp | Played | Slew | Passed | Reshuffled | RanDry | RoundEnded


class Seen(Tagged, frozen=True):
    turn: int
    rival: int
    hand: Cards


class Duelled(Tagged, frozen=True):
    turn: int
    rival: int
    mine: Card
    theirs: Card


class Swapped(Tagged, frozen=True):
    turn: int
    rival: int
    gave: Card
    got: Card


Secret: TypeAlias = Seen | Duelled | Swapped


class Table(msgspec.Struct, gc=False):
    """What everyone can see."""

    players: int
    abilities: bool
    mover: int | None
    top: Card | None
    """The card in play. There is none before a round's lead."""
    sign: int
    """The sign that it counts as."""
    last_turn: int
    """The number of turns after which the round is stopped."""
    wanted: int = 0
    """The sign that can be played on it."""
    playable: Cards = 0
    """The cards of that sign, and those with its number; or every card, for a `free` mover."""
    barred: bool = False
    """Whether the mover may not match its number."""
    low: bool = False
    """Whether the power is reversed, so that lower is stronger."""
    direction: int = 1
    guards: int = 0
    """A bit for each guarded seat."""
    turn: int = 0
    """How many turns are over, in all rounds."""
    # Version 1 stores none of the rest, so these defaults must stay true of it.
    version: int = 1
    rounds: int = 1
    opener: int = 0
    began: int = 0
    """The turn at which this round did."""
    scores: tuple[tuple[int, ...], ...] = ()
    """In a match of several rounds, the cards that each seat had left in each."""

    @property
    def round(self) -> int:
        return min(len(self.scores) + 1, self.rounds)

    @property
    def free(self) -> bool:
        """Whether the mover may play any card: to lead, or after their own 10."""
        return self.playable == ALL

    def total(self, seat: int) -> int:
        return sum(left[seat] for left in self.scores)

    def ask_for(self, sign: int, barred: bool = False) -> None:
        assert self.top is not None
        self.wanted, self.barred = sign, barred
        self.playable = OF_SIGN[sign] if barred else OF_SIGN[sign] | OF_NUMBER[NUMBER[self.top]]

    def after(self, seat: int) -> int:
        return (seat + self.direction) % self.players

    def guarded(self, seat: int) -> bool:
        return bool(self.guards >> seat & 1)

    def exposed(self, seat: int) -> tuple[int, ...]:
        """The rivals whom the seat's abilities can reach, in the order of play."""
        return _exposed(self.players, self.direction, self.guards, seat)


@cache
def _exposed(players: int, direction: int, guards: int, seat: int) -> tuple[int, ...]:
    order = ((seat + step * direction) % players for step in range(1, players))
    return tuple(rival for rival in order if not guards >> rival & 1)


class State(msgspec.Struct):
    table: Table
    chance: Chance
    hands: list[Cards]
    deck: list[Card]
    pile: Cards
    """The played cards, under the card in play."""
    history: list[Event]
    """Every public event. The limit on turns keeps it small."""
    secrets: list[list[Secret]]
    """Each seat's private history."""


class Memory(msgspec.Struct, frozen=True):
    pile: Cards = 0
    earlier: tuple[Event, ...] = ()
    """The events before the log."""


class View(msgspec.Struct, frozen=True):
    seat: int | None
    table: Table
    hand: Cards
    hand_sizes: tuple[int, ...]
    deck_size: int
    log: tuple[Event, ...]
    secrets: tuple[Secret, ...]
    shown: tuple[Cards, ...]
    """Every hand, once the match is over."""
    memory: Memory
