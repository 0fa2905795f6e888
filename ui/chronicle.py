"""A match's recent moves, replayed with their events, so that any stretch of them can be told to any seat."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any

from rules.contract import AnyGame, forget
from storage.records import LoggedMove, Mover
from ui.languages import current
from ui.look import AnyLook, AnyScene, Passage, Scene
from ui.page import Picture

LONGEST_LAP = 60


@dataclass
class _Entry:
    events: Sequence[object]
    states: tuple[bytes, bytes]
    """Before and after."""
    moments: dict[tuple[str, ...], list[Picture]] = field(default_factory=dict)
    """Once drawn: by the language and the names that are in them."""


@lru_cache(maxsize=64)
def _loaded(game: AnyGame, packed: bytes) -> Any:
    return game.load(packed)


@lru_cache(maxsize=128)
def _scene_of(game: AnyGame, packed: bytes, seat: int | None, names: tuple[str, ...]) -> AnyScene:
    """Each reader of a table asks for the same few states, one after the other."""
    state = _loaded(game, packed)
    return Scene(forget(game.view(state, seat)), names, tuple(game.to_act(state)), game.result(state))


def last_turn(seats: Sequence[int], movers: Sequence[Mover], seat: int, *, own: bool) -> int:
    """Where the seat's latest run of moves began. With `own`, only those that its player chose count."""
    chosen = ("person",) if own else ("person", "computer", "forced")
    for index in reversed(range(len(seats))):
        if seats[index] == seat and movers[index] in chosen:
            while index and seats[index - 1] == seat and movers[index - 1] in chosen:
                index -= 1
            return index
    return 0


class Chronicle:
    """Moves count from 0. Those before `first` are known only by who made them."""

    def __init__(self, game: AnyGame, state: Any, log: Sequence[LoggedMove], first: int = 0) -> None:
        self.game, self.first = game, first
        self.seats = [move.seat for move in log[:first]]
        self.movers: list[Mover] = [move.mover for move in log[:first]]
        self._entries: list[_Entry] = []
        self.actors: list[int | None] = []
        """Like `seats`, with `None` for a pass in an interrupt, which is nobody's turn."""
        for move in log[:first]:
            state = game.apply(state, move.seat, self._noted(state, move))
        self.packed = game.dump(state)
        self.extend(log[first:])

    def __len__(self) -> int:
        return len(self.seats)

    def _noted(self, state: Any, logged: LoggedMove) -> Any:
        move = self.game.load_move(logged.move)
        self.actors.append(None if move == self.game.passing(state, logged.seat) else logged.seat)
        return move

    def extend(self, log: Iterable[LoggedMove]) -> None:
        game, state = self.game, self.game.load(self.packed)
        for move in log:
            state, events = game.witness(state, move.seat, self._noted(state, move))
            before, self.packed = self.packed, game.dump(state)
            self._entries.append(_Entry(events, (before, self.packed)))
            self.seats.append(move.seat)
            self.movers.append(move.mover)

    def forget_before(self, first: int) -> None:
        if first > self.first:
            self._entries, self.first = self._entries[first - self.first :], first

    def _scene(self, entry: _Entry, now: AnyScene, side: int) -> AnyScene:
        return _scene_of(self.game, entry.states[side], now.view.seat, now.names)

    def passage(self, number: int, now: AnyScene) -> Passage[Any, Any]:
        """A move as seen by the seat that `now` belongs to."""
        entry = self._entries[number - self.first]
        return Passage(self.seats[number], entry.events, now, partial(self._scene, entry, now))

    def moments(self, look: AnyLook, start: int, public: AnyScene) -> list[Picture]:
        found = []
        for number in range(start, len(self)):
            entry = self._entries[number - self.first]
            if (key := (current(), *public.names)) not in entry.moments:
                drawn = look.moments(self.passage(number, public))
                entry.moments[key] = [Picture(each.picture.sprite(), tuple(each.words)) for each in drawn]
            found += entry.moments[key]
        return found


def last_lap(seats: Sequence[int | None], to_act: Sequence[int]) -> int:
    """Where the stretch begins that the table tells and marks: after the last turn of whoever is to act.

    It rests on who moved, and never on how, since a standing order's answer must look like any other.
    """
    end = len(seats)
    while end and len(to_act) == 1 and seats[end - 1] in (to_act[0], None):
        end -= 1  # they are part-way through their turn
    lasts = [next((n + 1 for n in reversed(range(end)) if seats[n] == seat), 0) for seat in to_act]
    start = min(lasts, default=max(len(seats) - len(set(seats)), 0))
    return max(min(start, max(len(seats) - 1, 0)), len(seats) - LONGEST_LAP)
