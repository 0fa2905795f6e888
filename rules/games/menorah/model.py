"""The Menorah Game's moves, events, state and view."""

from typing import Self, TypeAlias

import msgspec

from rules.chance import Chance
from rules.games.menorah.tiles import Mat, Tile, exchanged
from rules.parts import Tagged

STARTING_COINS = 12
DECKS = 3
"""The match ends when the deck has run out this many times."""
MOST_FETCHES = 3
"""In a row, by one player."""


class TurnUp(Tagged, frozen=True):
    pass


class Fetch(Tagged, frozen=True):
    pile: int
    payment: Tile | None = None
    """A tile from the mat, or `None` for coins."""


class Buy(Tagged, frozen=True):
    pass


class Sell(Tagged, frozen=True):
    pass


class Auction(Tagged, frozen=True):
    pass


class Bid(Tagged, frozen=True):
    coins: int


class Pass(Tagged, frozen=True):
    pass


class PayOff(Tagged, frozen=True):
    payment: Tile | None = None
    """A tile from the mat, or `None` for coins: the soldier's value, or all of too few."""


Move: TypeAlias = TurnUp | Fetch | Buy | Sell | Auction | Bid | Pass | PayOff


class Bought(Tagged, frozen=True):
    seat: int
    tile: Tile


class Sold(Tagged, frozen=True):
    seat: int
    tile: Tile


class Auctioned(Tagged, frozen=True):
    seat: int
    tile: Tile
    buyer: int | None
    price: int


class Fetched(Tagged, frozen=True):
    seat: int
    tile: Tile
    pile: int
    payment: Tile | None


class PaidOff(Tagged, frozen=True):
    """It leaves out how many coins were paid, which would tell whether they were enough."""

    seat: int
    tile: Tile
    payment: Tile | None


class Reshuffled(Tagged, frozen=True):
    deck: int


Event: TypeAlias = Bought | Sold | Auctioned | Fetched | PaidOff | Reshuffled


class TurnedUp(Tagged, frozen=True):
    seat: int
    tile: Tile


class OutOfFetches(Tagged, frozen=True):
    seat: int


class PutUp(Tagged, frozen=True):
    seat: int
    tile: Tile


class Answered(Tagged, frozen=True):
    """A bid, or 0 for a pass. It leaves out why, and whether an order gave it."""

    seat: int
    bid: int


Interim: TypeAlias = TurnedUp | OutOfFetches | PutUp | Answered
"""What happens on the way to an `Event`. It is announced, but not logged."""


class Table(msgspec.Struct):
    """What everyone can see."""

    advanced: bool
    active: int
    """Whose turn it is: in an auction, the seller."""
    mover: int | None
    piles: list[list[Tile]]
    fetches: list[int]
    """How many turns running each seat has fetched."""
    soldiers: list[Tile]
    """Those that have not been turned up."""
    offer: Tile | None = None
    """The tile that is face up and not yet settled."""
    bids: list[int] | None = None
    """In an auction, the answers so far from the seller's left. A pass is 0."""
    deck: int = 1
    turn: int = 1
    finisher: int | None = None
    stalled: bool = False
    log: list[Event] = []

    @property
    def high_bid(self) -> int:
        return max(self.bids) if self.bids else 0

    def bidder(self, index: int) -> int:
        """The seat that gives the answer at this index of `bids`."""
        return (self.active + 1 + index) % len(self.piles)


class Holdings(msgspec.Struct):
    """Every seat's mat and coins."""

    mats: list[Mat] = []
    coins: list[int] = []

    def copy(self) -> Self:
        return type(self)(self.mats.copy(), self.coins.copy())

    def trade(self, seat: int, coins: int, gained: Tile | None, lost: Tile | None) -> None:
        self.coins[seat] = max(self.coins[seat] + coins, 0)
        if gained or lost:
            self.mats[seat] = exchanged(self.mats[seat], gained, lost)


class State(msgspec.Struct):
    table: Table
    chance: Chance
    deck: list[Tile]
    """The next tile is the last."""
    held: Holdings
    counted: Holdings
    """A watcher's tally, made from public trades alone. It is never read from `held`."""


class View(msgspec.Struct, frozen=True):
    seat: int | None
    table: Table
    deck_size: int
    mat: Mat
    coins: int
    revealed: Holdings | None
    """Every mat and purse, once the match is over."""
    memory: Holdings
    """`State.counted`."""
