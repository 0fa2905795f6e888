"""Arboretum's moves, state and view."""

from enum import IntEnum

import msgspec

from rules.chance import Chance
from rules.games.arboretum.garden import Card, Garden, Spot
from rules.parts import Tagged


class Draw(Tagged, frozen=True):
    pile: int | None = None
    """The seat whose discard pile it is, or `None` for the deck."""


class Plant(Tagged, frozen=True):
    card: Card
    spot: Spot


class Discard(Tagged, frozen=True):
    card: Card


Move = Draw | Plant | Discard


class Drew(Tagged, frozen=True):
    """From the deck."""

    seat: int


class Took(Tagged, frozen=True):
    seat: int
    pile: int
    card: Card


class Planted(Tagged, frozen=True):
    seat: int
    card: Card


class Discarded(Tagged, frozen=True):
    seat: int
    card: Card


class DeckRanOut(Tagged, frozen=True):
    pass


Event = Drew | Took | Planted | Discarded | DeckRanOut
"""These are only announced. The table's log keeps whole turns."""


class Phase(IntEnum):
    DRAW = 0
    PLANT = 1
    DISCARD = 2


class Turn(msgspec.Struct, array_like=True):
    """What everyone saw of one turn, so far."""

    seat: int
    draws: list[tuple[int, Card] | None] = []
    """A pile and its card, or `None` for a card from the deck."""
    planted: Card | None = None
    discarded: Card | None = None


class Table(msgspec.Struct):
    """What everyone can see."""

    rulebook: bool
    species: int
    gardens: list[Garden]
    piles: list[list[Card]]
    """Each seat's discards, the top one last."""
    mover: int | None = None
    phase: Phase = Phase.DRAW
    turn: int = 0
    log: list[Turn] = []
    """The last is the turn in progress."""

    @property
    def cards(self) -> range:
        return range(8 * self.species)

    def face_up(self) -> list[Card]:
        planted = [card for garden in self.gardens for card in garden.values()]
        return planted + [card for pile in self.piles for card in pile]


class State(msgspec.Struct):
    table: Table
    chance: Chance
    hands: list[list[Card]]
    """Each in the order drawn."""
    deck: list[Card]
    """The top card is last."""
    known: list[list[Card]]
    """The cards that each seat took from a pile, in sight of all, and still holds."""


class View(msgspec.Struct, frozen=True):
    seat: int | None
    table: Table
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    deck_size: int
    revealed: tuple[tuple[Card, ...], ...]
    """Every hand, once the match is over."""
    memory: tuple[tuple[Card, ...], ...]
    """`State.known`."""
