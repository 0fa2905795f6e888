"""DNUP's moves, events, state and view.

A set lies in an area. Each seat has one, or two in the duel, and the turn goes round the areas.
"""

from typing import TypeAlias

import msgspec

from rules.chance import Chance
from rules.games.dnup.deck import Card, Cards
from rules.parts import Tagged


class Play(Tagged, frozen=True):
    cards: Cards


class Add(Tagged, frozen=True):
    card: Card
    area: int


class Take(Tagged, frozen=True):
    area: int


class Rotate(Tagged, frozen=True):
    pass


Move: TypeAlias = Play | Add | Take | Rotate


def cards_shed(move: Move) -> Cards:
    return move.cards if isinstance(move, Play) else (move.card,) if isinstance(move, Add) else ()


class Played(Tagged, frozen=True):
    area: int
    cards: Cards


class Added(Tagged, frozen=True):
    area: int
    card: Card
    target: int
    size: int


class Took(Tagged, frozen=True):
    area: int
    target: int
    cards: Cards


class Rotated(Tagged, frozen=True):
    area: int


class Beaten(Tagged, frozen=True):
    area: int
    cards: Cards
    returned: bool


class Cleared(Tagged, frozen=True):
    """A set lasted until its area's next turn, and was discarded."""

    area: int
    cards: Cards


class Scored(Tagged, frozen=True):
    seat: int
    points: int
    cards_left: int


class Stalled(Tagged, frozen=True):
    pass


class Dealt(Tagged, frozen=True):
    round: int
    lead: int


Event: TypeAlias = Played | Added | Took | Rotated | Beaten | Cleared | Scored | Stalled | Dealt


class Table(msgspec.Struct):
    """What everyone can see."""

    rulebook: bool
    areas_each: int
    totals: list[int]
    sets: list[Cards] = []
    area: int = 0
    """The area whose turn it is."""
    mover: int | None = None
    lead: int = 0
    out: list[int] = []
    """The seats that have scored in this round, in order."""
    round: int = 0
    turn: int = 0
    turns_left: int = 0
    """Until the round is stopped."""
    stalled: bool = False
    history: list[tuple[int, ...]] = []
    """Each finished round's `out`."""
    log: list[Event] = []

    @property
    def duel(self) -> bool:
        return self.areas_each == 2

    @property
    def prizes(self) -> tuple[int, ...]:
        """The points for going out first, and second. The round ends when all are taken."""
        return (1,) if self.duel else (2, 1)

    @property
    def goal(self) -> int:
        return 2 if self.duel else 4

    def owner(self, area: int) -> int:
        return area // self.areas_each

    def area_with(self, size: int) -> int | None:
        """Where the set of this size lies. There is never more than one."""
        for area, cards in enumerate(self.sets):
            if len(cards) == size:
                return area
        return None


class RoundEnded(msgspec.Struct, frozen=True):
    """Announced, and never stored: the last position, before the next deal. Hands stay secret."""

    table: Table
    hand_sizes: tuple[int, ...]


class State(msgspec.Struct):
    table: Table
    chance: Chance
    hands: list[list[Card]] = []
    aside: list[Card] = []
    discards: list[Card] = []
    known: list[list[Card]] = []
    """For each seat, the cards that everyone saw go into its hand, as they now lie."""


class Memory(msgspec.Struct, frozen=True):
    discards: Cards = ()
    known: tuple[Cards, ...] = ()


class View(msgspec.Struct, frozen=True):
    seat: int | None
    table: Table
    hand: Cards
    hand_sizes: tuple[int, ...]
    memory: Memory
