"""13 Heroes' moves, events, state and view."""

from functools import cache
from typing import TypeAlias

import msgspec

from rules.chance import Chance
from rules.games.heroes.cards import NUMBER, OF_NUMBER, OF_SIGN, Card, Cards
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


class TurnedUp(Tagged, frozen=True):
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


class Passed(Tagged, frozen=True):
    seat: int
    lacked: Cards
    """What could have been played."""


class Reshuffled(Tagged, frozen=True):
    """This and `RanDry` come just before the turn that they happened in."""

    cards: Cards


class RanDry(Tagged, frozen=True):
    seat: int


Event: TypeAlias = TurnedUp | Played | Passed | Reshuffled | RanDry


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
    top: Card
    """The card in play."""
    sign: int
    """The sign that it counts as."""
    last_turn: int
    """The number of turns after which the match is stopped."""
    wanted: int = 0
    """The sign that can be played on it."""
    playable: Cards = 0
    """The cards of that sign, and those with its number."""
    barred: bool = False
    """Whether the mover may not match its number."""
    low: bool = False
    """Whether the power is reversed, so that lower is stronger."""
    direction: int = 1
    guards: int = 0
    """A bit for each guarded seat."""
    turn: int = 0
    """How many turns are over."""

    def ask_for(self, sign: int, barred: bool = False) -> None:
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
