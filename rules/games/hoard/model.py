"""Hoard's moves, state and view."""

from typing import Literal, TypeAlias

import msgspec

from rules.chance import Chance
from rules.parts import Tagged

Step: TypeAlias = Literal["save", "take", "keep"]


class Save(Tagged, frozen=True):
    item: int


class Steal(Tagged, frozen=True):
    victim: int
    item: int


class Salvage(Tagged, frozen=True):
    pass


class Keep(Tagged, frozen=True):
    """One of the two items drawn. The other is discarded."""

    item: int


Move: TypeAlias = Save | Steal | Salvage | Keep


class Saved(msgspec.Struct, frozen=True):
    seat: int
    item: int


class Taken(msgspec.Struct, frozen=True):
    seat: int
    item: int
    victim: int | None
    """`None` for the discard pile."""
    unasked: bool = False
    """There was nothing to steal."""


class Kept(msgspec.Struct, frozen=True):
    seat: int
    item: int


class Discarded(msgspec.Struct, frozen=True):
    seat: int
    item: int


Event: TypeAlias = Saved | Taken | Kept | Discarded


class Turn(msgspec.Struct, array_like=True, gc=False):
    """What a player has done in one turn, so far."""

    saved: int | None = None
    taken: int | None = None
    victim: int | None = None
    """Whose item was taken; `None` for the discard pile's."""
    kept: int | None = None
    discarded: int | None = None


class Table(msgspec.Struct):
    """What everyone can see."""

    rounds: int
    opener: int
    mover: int | None
    displays: list[list[int]]
    latest: list[Turn]
    """Each seat's latest turn. This is the whole history, so a saved item drops out of it at the next."""
    step: Step = "save"
    turn: int = 0

    @property
    def round(self) -> int:
        return self.turn // len(self.displays) + 1

    @property
    def idle_keep(self) -> bool:
        """After a player's last save, neither item that they draw can reach any hoard."""
        return self.step == "keep" and self.round == self.rounds


class State(msgspec.Struct):
    table: Table
    chance: Chance
    deck: list[int]
    """Drawn from the end."""
    discards: list[int]
    hoards: list[list[int]]
    drawn: list[int] = []


class Memory(msgspec.Struct, frozen=True):
    """What was seen going into each hoard and onto the discard pile, oldest first."""

    hoards: tuple[tuple[int, ...], ...] = ()
    discards: tuple[int, ...] = ()


class View(msgspec.Struct, frozen=True):
    seat: int | None
    table: Table
    hoard: tuple[int, ...]
    drawn: tuple[int, ...]
    hoard_sizes: tuple[int, ...]
    top_discard: int | None
    deck_size: int
    revealed: tuple[tuple[int, ...], ...]
    """Every hoard, once the match is over."""
    memory: Memory
