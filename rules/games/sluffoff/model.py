"""Sluff Off!'s cards, chips, moves, events, state and view."""

from collections.abc import Iterable
from typing import TypeAlias

import msgspec

from rules.chance import Chance
from rules.parts import Tagged

BLUE, RED, YELLOW, GREEN, PURPLE, WHITE, BLACK = range(7)
"""The kinds of chip. The first five are also the suits, and blue is trump."""
SUITS = range(5)
COLOURS = ("blue", "red", "yellow", "green", "purple", "white", "black")
HAND_SIZE = 15

Card: TypeAlias = int
"""Sixteen times the suit, plus the rank. Code that runs for every card takes the suit with `>> 4`."""
Hand: TypeAlias = list[list[Card]]
"""The cards of each suit, lowest first."""


def card_of(suit: int, rank: int) -> Card:
    return suit << 4 | rank


def suit_of(card: Card) -> int:
    return card >> 4


def rank_of(card: Card) -> int:
    return card & 15


def beats(card: Card, best: Card) -> bool:
    """Whether `card` takes over a trick that `best` is winning."""
    return card > best if card >> 4 == best >> 4 else card >> 4 == BLUE


def by_suit(cards: Iterable[Card]) -> Hand:
    hand: Hand = [[], [], [], [], []]
    for card in sorted(cards):
        hand[card >> 4].append(card)
    return hand


def in_order(first: int, players: int) -> list[int]:
    return [(first + step) % players for step in range(players)]


DECKS = {
    players: tuple(card_of(suit, rank) for suit in SUITS for rank in range(1, 3 * players + 1))
    for players in (3, 4, 5)
}


class Take(Tagged, frozen=True):
    """Add one chip to a bid, from the supply or from the earlier bidder `source`."""

    colour: int
    source: int | None = None


class Confirm(Tagged, frozen=True):
    """End a bid."""


class Sluff(Tagged, frozen=True):
    """Become the Sluffer, in place of a bid."""


class Play(Tagged, frozen=True):
    card: Card


class GiveBack(Tagged, frozen=True):
    kind: int


Move: TypeAlias = Take | Confirm | Sluff | Play | GiveBack

CONFIRM, SLUFF = Confirm(), Sluff()
PLAYS = {card: Play(card) for card in DECKS[5]}


class Took(Tagged, frozen=True):
    """A chip went from one player to another."""

    seat: int
    source: int
    colour: int


class Bid(Tagged, frozen=True):
    seat: int
    chips: tuple[int, ...]


class Sluffed(Tagged, frozen=True):
    seat: int


class Trick(Tagged, frozen=True):
    leader: int
    cards: tuple[Card, ...]
    winner: int
    chip: int | None
    """The kind given back; or `BLACK`, which was taken; or `None`, for the Sluffer."""


class Scored(Tagged, frozen=True):
    round: int
    sluffer: int | None
    chips: tuple[tuple[int, ...], ...]
    penalties: tuple[int, ...]


Event: TypeAlias = Took | Bid | Sluffed | Trick | Scored


class Picked(Tagged, frozen=True):
    """A chip came from the supply. This is only announced, and never logged."""

    seat: int
    colour: int


class Played(Tagged, frozen=True):
    """This too is only announced."""

    seat: int
    card: Card
    led: bool


class Table(msgspec.Struct):
    """What everyone can see."""

    players: int
    rounds: int
    leader: int
    mover: int | None = None
    first: int = 0
    """Who bids first in this round, and leads its first trick."""
    round: int = 0
    turn: int = 0
    bidding: bool = True
    sluffer: int | None = None
    supply: list[int] = []
    """How many there are of each kind of chip but black."""
    chips: list[list[int]] = []
    """How many of each kind each seat holds."""
    tricks: int = HAND_SIZE
    finished: int = 0
    """The tricks of this round that are over."""
    trick: list[Card] = []
    """In the order played. It stays here, complete, while its winner chooses a chip."""
    best: Card = 0
    """The card that is winning `trick`."""
    last: Trick | None = None
    scored: Scored | None = None
    """How the latest finished round ended."""
    history: list[tuple[int, ...]] = []
    """Each finished round's penalties."""
    log: list[Event] = []

    @property
    def top_rank(self) -> int:
        return rank_of(DECKS[self.players][-1])

    @property
    def winning(self) -> int:
        """The seat that played `best`."""
        return (self.leader + self.trick.index(self.best)) % self.players

    @property
    def yet_to_bid(self) -> list[int]:
        """The seats whose bids are not confirmed, the next one first."""
        if not self.bidding or self.mover is None:
            return []
        order = in_order(self.first, self.players)
        return order[order.index(self.mover) :]

    @property
    def scores(self) -> list[int]:
        return [-sum(penalties[seat] for penalties in self.history) for seat in range(self.players)]


class State(msgspec.Struct):
    table: Table
    chance: Chance
    hands: list[Hand] = []
    unplayed: Hand = []
    """All the hands together, which anyone who counts cards knows."""
    voids: list[int] = []
    """For each seat, a bit for each suit that it has failed to follow."""


class Memory(msgspec.Struct, frozen=True):
    voids: tuple[int, ...] = ()
    unplayed: tuple[tuple[Card, ...], ...] = ()


class View(msgspec.Struct, frozen=True):
    seat: int | None
    table: Table
    hand: tuple[Card, ...]
    memory: Memory
