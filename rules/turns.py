"""The part of the contract that is the same in every game where one seat acts at a time."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from rules.contract import Game, M, V


class _Table(Protocol):
    mover: int | None
    """`None` once the match is over."""
    turn: int


class _State(Protocol):
    @property
    def table(self) -> _Table: ...


S = TypeVar("S", bound=_State)


class TurnGame(Game[S, V, M]):
    def to_act(self, state: S) -> Sequence[int]:
        mover = state.table.mover
        return () if mover is None else (mover,)

    def turn(self, state: S) -> int:
        return state.table.turn
