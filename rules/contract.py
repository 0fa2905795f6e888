"""What every game promises. The host, the computers and the tests know a game by this alone."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

import msgspec

from rules.chance import Chance
from rules.witness import HEARD
from rules.words import _

Setting: TypeAlias = str | int | None
Options: TypeAlias = Mapping[str, Setting]


class IllegalMove(Exception):
    """A refused move. The message tells the player why."""


class BadSetup(ValueError):
    """A game, a number of seats, a seed or an option that does not exist."""


class Option(msgspec.Struct, frozen=True):
    """A variant that a lobby may choose. `choices` maps each value to its label."""

    name: str
    about: str
    choices: Mapping[Setting, str]
    default: Setting
    label: str = ""
    """Its name, for players to read."""

    @property
    def title(self) -> str:
        return self.label or self.name.capitalize()

    def saying(self, choice: str) -> str:
        return _("{option}: {choice}", option=self.title, choice=choice)


class Result(msgspec.Struct, frozen=True):
    """For each seat: its place (1 is best, and ties share), its score, and whether it won."""

    places: tuple[int, ...]
    scores: tuple[int, ...]
    won: tuple[bool, ...]


def ranked(scores: Sequence[int], merits: Sequence[Any]) -> Result:
    """Places by `merits`, the greatest first. A merit may be a tuple, to break ties."""
    places = tuple(1 + sum(other > merit for other in merits) for merit in merits)
    return Result(places, tuple(scores), tuple(place == 1 for place in places))


class SeatView(Protocol):
    """Every view is a frozen msgspec struct with at least these two fields."""

    @property
    def seat(self) -> int | None: ...

    @property
    def memory(self) -> object:
        """What the seat once saw and the table no longer shows. Its type, called bare, is empty."""


S = TypeVar("S")
V = TypeVar("V", bound=SeatView)
M = TypeVar("M")


def forget(view: V) -> V:
    """The view without its memory, which is all that a message may be made from."""
    fields: Any = view
    blank: V = msgspec.structs.replace(fields, memory=type(view.memory)())
    return blank


class Game(ABC, Generic[S, V, M]):
    """The rules of one game, over its types of state, view and move."""

    id: str
    title: str
    players: tuple[int, ...]
    options: tuple[Option, ...] = ()
    cooperative: bool = False

    version: int = 1
    """Raised when any outcome changes. The rules that it replaces go into `earlier`."""
    earlier: tuple["AnyGame", ...] = ()
    format: int = 1
    """Raised when `dump` changes. A match stored in another format is rebuilt from its moves."""

    state_type: type[S]
    view_type: type[V]
    move_type: Any

    orders: Mapping[str, str] = {}
    """The standing orders that a player may give, with their labels. The first is the default."""
    slow_order: str = ""
    """The standing order that everyone starts a slow match with."""
    undo_deals: int = 200
    """On how many deals a move must look the same before it can be taken back. See `may_expose`."""

    def start(self, players: int, seed: int, **options: Setting) -> S:
        if type(players) is not int or players not in self.players:
            seats = f"{self.players[0]} to {self.players[-1]}"
            raise BadSetup(f"{self.title} is for {seats} players, not {players!r}.")
        if type(seed) is not int or seed < 0:
            raise BadSetup("A seed is a whole number, 0 or more.")
        return self.deal(players, Chance.from_seed(seed), self.settle_options(options))

    def settle_options(self, given: Options) -> dict[str, Setting]:
        """Every option's value: those given, checked, and the defaults of the rest."""
        known = {option.name: option for option in self.options}
        for name, value in given.items():
            if name not in known:
                raise BadSetup(f"{self.title} has no option called {name!r}.")
            if not any(value == each and type(value) is type(each) for each in known[name].choices):
                allowed = ", ".join(str(each) for each in known[name].choices if each is not None)
                raise BadSetup(f"The option {name} must be one of {allowed}, not {value!r}.")
        return {name: given.get(name, option.default) for name, option in known.items()}

    @abstractmethod
    def deal(self, players: int, chance: Chance, options: Options) -> S:
        """The opening state. `start` has checked the arguments and filled in every option."""

    @abstractmethod
    def to_act(self, state: S) -> Sequence[int]:
        """The seats that may move now: several in a simultaneous phase, none at the end."""

    @abstractmethod
    def moves(self, state: S, seat: int) -> Sequence[M]:
        """Every legal move, once each. Empty just when the seat is not to act."""

    @abstractmethod
    def apply(self, state: S, seat: int, move: M) -> S:
        """The next state, which may be `state` itself; or `IllegalMove`, with nothing changed."""

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """All that the seat may know (`None` is a spectator). Later moves do not change it."""

    @abstractmethod
    def sample(self, view: V, seed: int) -> S:
        """A whole state that fits the view, its secrets dealt afresh."""

    @abstractmethod
    def result(self, state: S) -> Result | None:
        """How the match ended, or `None` while it runs."""

    @abstractmethod
    def turn(self, state: S) -> int:
        """A public number that rises with each new turn, and stays the same through its steps.

        A turn gets one reminder, and one lapse of the clock hands all of it to a computer.
        """

    def passing(self, state: S, seat: int) -> M | None:
        """In an interrupt, the move that lets it go by: a short clock makes it, blaming nobody."""
        return None

    def standing(self, state: S, seat: int, order: str) -> M | None:
        """The move that one of `orders` makes for a seat that is to act; `None` asks the player."""
        return None

    def forced(self, state: S, seat: int, order: str) -> M | None:
        """The move of a seat that has no real choice. It is made for them, unless that would give a secret
        away."""
        moves = self.moves(state, seat)
        return moves[0] if len(moves) == 1 else None

    def plainly_forced(self, view: V, seat: int) -> bool:
        """Whether a spectator, whose view this is, can tell that the seat has no choice: with one card,
        say."""
        return False

    def may_expose(self, view: V, move: M) -> bool:
        """Whether what the mover sees next could depend on a secret, too rarely for a few deals to show.

        Such a move cannot be taken back. A game that names all of its rare cases can lower `undo_deals`.
        """
        return False

    def witness(self, state: S, seat: int, move: M) -> tuple[S, tuple[object, ...]]:
        """Like `apply`, with the public events that the move announced. See `rules.witness`."""
        heard: list[object] = []
        token = HEARD.set(heard)
        try:
            return self.apply(state, seat, move), tuple(heard)
        finally:
            HEARD.reset(token)

    def stalled(self, state: S) -> bool:
        """Whether a rule that exists only to stop endless play has come into this match."""
        return False

    def dump(self, state: S) -> bytes:
        return msgspec.msgpack.encode(state)

    def load(self, data: bytes) -> S:
        return self._state_decoder.decode(data)

    def dump_move(self, move: M) -> str:
        return msgspec.json.encode(move).decode()

    def load_move(self, text: str) -> M:
        move: M = self._move_decoder.decode(text)
        return move

    def replay(self, players: int, seed: int, options: Options, log: Iterable[tuple[int, str]]) -> S:
        """The state after a log of seats and their dumped moves."""
        state = self.start(players, seed, **options)
        for seat, text in log:
            state = self.apply(state, seat, self.load_move(text))
        return state

    @cached_property
    def _state_decoder(self) -> msgspec.msgpack.Decoder[S]:
        return msgspec.msgpack.Decoder(self.state_type)

    @cached_property
    def _move_decoder(self) -> msgspec.json.Decoder[Any]:
        return msgspec.json.Decoder(self.move_type)


AnyGame: TypeAlias = Game[Any, Any, Any]
