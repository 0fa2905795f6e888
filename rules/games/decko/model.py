"""DECKO's moves, events, state and view."""

from enum import IntEnum
from typing import ClassVar, TypeAlias

import msgspec

from rules.chance import Chance
from rules.games.decko.editions import FIRST, SECOND, Edition
from rules.parts import Tagged
from rules.poker import Card

ROUNDS = 12
SMALLEST_DECK = 8
MOST_JOKERS = 3
MOST_BETS = 3
"""A bet and two raises."""
_ORDERS = [[(*range(seat + 1, seats), *range(seat + 1)) for seat in range(seats)] for seats in range(6)]


class Phase(IntEnum):
    KEEP = 0
    BET = 1
    GROW = 2
    OVER = 3


class Action(IntEnum):
    CHECK = 0
    CALL = 1
    BET = 2
    RAISE = 3


class Keep(Tagged, frozen=True):
    """The cards that are neither kept nor burnt go back."""

    cards: tuple[Card, ...]
    burn: Card | None = None


class Fold(Tagged, frozen=True):
    pass


class Call(Tagged, frozen=True):
    """With nothing to call, a check."""


class Raise(Tagged, frozen=True):
    """With nothing to call, a bet."""


class Take(Tagged, frozen=True):
    card: Card


class Buy(Tagged, frozen=True):
    design: str
    replace: str | None = None


class Pass(Tagged, frozen=True):
    pass


Move: TypeAlias = Keep | Fold | Call | Raise | Take | Buy | Pass
FOLD, CALL, RAISE, PASS = Fold(), Call(), Raise(), Pass()


class Earning(msgspec.Struct, frozen=True, array_like=True, gc=False):
    seat: int
    design: str
    chips: int


class Began(Tagged, frozen=True):
    round: int
    loans: tuple[int, ...]
    earnings: tuple[Earning, ...]


class Burnt(Tagged, frozen=True):
    seat: int
    earnings: tuple[Earning, ...]


class Acted(Tagged, frozen=True):
    seat: int
    action: Action
    chips: int
    """The seat's whole bet since the last deal; for a call, what it added."""
    all_in: bool


class Folded(Tagged, frozen=True):
    seat: int
    earnings: tuple[Earning, ...]


class Dealt(Tagged, frozen=True):
    board: tuple[Card, ...]


class Ended(Tagged, frozen=True):
    round: int
    won: tuple[int, ...]


class Grew(Tagged, frozen=True):
    seat: int
    move: Take | Buy | Pass
    price: int = 0


Event: TypeAlias = Began | Burnt | Acted | Folded | Dealt | Ended | Grew


class Shown(msgspec.Struct, frozen=True, array_like=True, gc=False):
    seat: int
    cards: tuple[Card, ...]
    river: tuple[Card, ...]
    """The seat's private river card, if it has one."""
    jokers: tuple[str, ...]
    strength: int


class Outcome(msgspec.Struct, frozen=True, array_like=True):
    """How a hand ended."""

    round: int
    board: tuple[Card, ...]
    shown: tuple[Shown, ...]
    """Empty if all but one folded."""
    pots: tuple[tuple[int, tuple[int, ...]], ...]
    """Each pot's chips and winners, the main pot first."""
    won: tuple[int, ...]
    earnings: tuple[Earning, ...]

    def winner(self, seat: int) -> bool:
        return self.won[seat] > 0


class Kept(msgspec.Struct, frozen=True, gc=False):
    """A seat chose its cards, and burnt none. It is announced, and never logged."""

    seat: int


class Settled(msgspec.Struct, frozen=True):
    """Where each seat's chips went in a hand. It is announced in place of `Ended`, and never logged."""

    outcome: Outcome
    dealer: int
    staked: tuple[int, ...]
    returned: tuple[int, ...]
    refunds: tuple[Earning, ...]
    """Those paid earlier, on folding."""
    chips: tuple[int, ...]
    """Afterwards."""


class Seat(msgspec.Struct, array_like=True, gc=False):
    deck_size: int
    chips: int
    jokers: tuple[str, ...] = ()
    bought: tuple[str, ...] = ()
    """Special cards, of which some may since have been burnt."""
    debt: int = 0
    earned: int = 0
    spent: int = 0
    held: int = 0
    """The number of cards kept, once they are chosen."""
    paid: int = 0
    folded: bool = False
    action: Action | None = None
    """Its latest since the last deal to the board."""

    @property
    def score(self) -> int:
        return self.chips - self.debt


class Table(msgspec.Struct, array_like=True):
    """What everyone can see."""

    edition: ClassVar[Edition] = SECOND
    """It goes with the type, so that every edition stores a table alike."""

    seats: list[Seat]
    dealer: int
    shop_cards: list[str]
    """The oldest first, as are the jokers."""
    shop_jokers: list[str]
    round: int = 0
    turn: int = 0
    ante: int = 0
    bet_size: int = 0
    phase: Phase = Phase.KEEP
    waiting: list[int] = []
    """Those still to keep cards, all at once; or still to bet or to grow, in order."""
    board: tuple[Card, ...] = ()
    level: int = 0
    """What a seat must have paid in this hand to stay in."""
    floor: int = 0
    """The level at the last deal to the board."""
    bets: int = 0
    offer: tuple[Card, ...] = ()
    """The free cards that the seat now growing chooses between."""
    last: Outcome | None = None
    log: list[Event] = []

    @property
    def pot(self) -> int:
        return sum([seat.paid for seat in self.seats])

    @property
    def antes_to_come(self) -> tuple[int, ...]:
        return self.edition.antes[self.round :]

    @property
    def shop(self) -> list[str]:
        return self.shop_cards + self.shop_jokers

    def still_in(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if not seat.folded]

    def after(self, seat: int) -> tuple[int, ...]:
        """Every seat, starting on the left of this one."""
        return _ORDERS[len(self.seats)][seat]

    def to_call(self, seat: int) -> int:
        player = self.seats[seat]
        owed = self.level - player.paid
        return owed if owed < player.chips else player.chips

    def to_raise(self, seat: int) -> int:
        player = self.seats[seat]
        owed = self.level + self.bet_size - player.paid
        return owed if owed < player.chips else player.chips


class Record(msgspec.Struct, array_like=True, gc=False):
    """What anyone who watched a seat closely would remember."""

    owned: tuple[Card, ...]
    """Every card that ever went into its deck, sorted."""
    seen: tuple[Card, ...] = ()
    """Those that it has shown or gained since it last burnt one, which are surely still there."""
    actions: tuple[tuple[int, Action], ...] = ()
    """Its betting in this hand, each with the size of the board at the time."""


class State(msgspec.Struct, array_like=True):
    table: Table
    chance: Chance
    records: list[Record]
    decks: list[tuple[Card, ...]]
    """Sorted, the cards in hand included. A deck has no order until it is drawn from."""
    hands: list[tuple[Card, ...]] = []
    stock: tuple[Card, ...] = ()
    """The five cards of the board, and then a river for each seat, should it have its own."""


class View(msgspec.Struct, frozen=True):
    seat: int | None
    table: Table
    deck: tuple[Card, ...]
    hand: tuple[Card, ...]
    glimpses: tuple[tuple[int, Card], ...]
    """The cards of the stock that this seat alone has seen, each with its place."""
    memory: tuple[Record, ...]

    @property
    def river(self) -> tuple[Card, ...]:
        return tuple(card for place, card in self.glimpses if place >= 5)


class FirstTable(Table):
    edition: ClassVar[Edition] = FIRST


class FirstState(State):
    table: FirstTable


class FirstView(View, frozen=True):
    table: FirstTable
