"""Penguin's cards, moves, events, state and view."""

from typing import NamedTuple, TypeAlias

import msgspec

from rules.chance import Chance
from rules.games.penguin.pyramid import Pyramid, Spot
from rules.parts import Tagged


class Card(NamedTuple):
    suit: int
    rank: int
    """1 to 9, or 0 in the party deck, which has no numbers."""

    @property
    def points(self) -> int:
        return self.rank or 1


STANDARD_DECK = tuple(Card(suit, rank) for suit in range(4) for rank in range(1, 10))
PARTY_DECK = tuple(Card(suit, 0) for suit, count in enumerate((8, 7, 7, 7, 7)) for _ in range(count))


class Place(Tagged, frozen=True):
    card: Card
    spot: Spot


class Placed(Tagged, frozen=True):
    seat: int
    card: Card
    row: int


class WentOut(Tagged, frozen=True):
    seat: int
    cards_left: int


class Scored(Tagged, frozen=True):
    round: int
    points: tuple[int, ...]


Event: TypeAlias = Placed | WentOut | Scored


class Table(msgspec.Struct):
    """What everyone can see."""

    party: bool
    rounds: int
    lead: int
    mover: int | None
    pyramid: Pyramid
    totals: list[int]
    out: list[bool] = []
    round: int = 0
    turn: int = 0
    history: list[tuple[int, ...]] = []
    """Each finished round's change to each total."""
    log: list[Event] = []

    @property
    def deck(self) -> tuple[Card, ...]:
        return PARTY_DECK if self.party else STANDARD_DECK


class Filled(NamedTuple):
    """Announced after `Placed`."""

    spot: Spot


class RoundEnded(NamedTuple):
    """Announced in place of `Scored`, before the next deal. The cards left are shown, to be counted."""

    table: Table
    hands: tuple[tuple[Card, ...], ...]


class State(msgspec.Struct):
    table: Table
    chance: Chance
    hands: list[list[Card]] = []
    aside: list[Card] = []
    lacks: list[int] = []
    """For each seat, a bit for each suit that it showed it has none of, by going out."""


class View(msgspec.Struct, frozen=True):
    seat: int | None
    table: Table
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    memory: tuple[int, ...]
    """`State.lacks`."""
