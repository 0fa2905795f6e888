"""Inuit's moves, events, state and view."""

from typing import TypeAlias

import msgspec

from rules.chance import Chance
from rules.games.inuit.cards import ANIMALS, OCCUPATIONS, PEOPLE
from rules.parts import Tagged


class Scout(Tagged, frozen=True):
    """Turn up one more card."""


class Hunt(Tagged, frozen=True):
    animal: int
    number: int


class Settle(Tagged, frozen=True):
    """The Elder places one person."""

    person: int
    occupation: int


class Arm(Tagged, frozen=True):
    """The Warrior keeps one person card face down, as a weapon."""

    person: int


class Call(Tagged, frozen=True):
    """The Shaman takes one Spirit or Rite."""

    card: int


class Retrain(Tagged, frozen=True):
    source: int
    target: int


class Trade(Tagged, frozen=True):
    rival: int
    take: int
    give: int


class Challenge(Tagged, frozen=True):
    rival: int


class Done(Tagged, frozen=True):
    """Leave the rest of a Rite, of an occupation's strength or of an extra occupation unused."""


Move: TypeAlias = Scout | Hunt | Settle | Arm | Call | Retrain | Trade | Challenge | Done


class Did(Tagged, frozen=True):
    """Moves of one type, made one after another."""

    seat: int
    moves: tuple[Hunt | Settle | Arm | Call | Retrain | Trade, ...]


class Scouted(Tagged, frozen=True):
    seat: int
    cards: tuple[int, ...]


class Journeyed(Tagged, frozen=True):
    seat: int
    cards: tuple[int, ...]


class Thawed(Tagged, frozen=True):
    seat: int
    discarded: int


class Shared(Tagged, frozen=True):
    seat: int
    gifts: tuple[tuple[int, int], ...]
    """Each giver, and their animal."""


class Contested(Tagged, frozen=True):
    seat: int
    rival: int
    weapons: int
    """0 when the prize was a seal."""


class Passed(Tagged, frozen=True):
    seat: int


class NightFell(Tagged, frozen=True):
    pass


Event: TypeAlias = Did | Scouted | Journeyed | Thawed | Shared | Contested | Passed | NightFell


class TurnedUp(Tagged, frozen=True):
    """Cards that the rules, and no Scout or Journey, brought to the middle."""

    cards: tuple[int, ...]


class Stopped(Tagged, frozen=True):
    seat: int


class Compelled(Tagged, frozen=True):
    """The rules make the seat's only move."""

    seat: int


Announcement: TypeAlias = Event | TurnedUp | Stopped | Compelled
"""The last three are never logged. `Did` and `Scouted` are announced a move at a time."""


class Village(msgspec.Struct, array_like=True):
    """No rule asks who works where, so the people and the strengths are counted apart."""

    strengths: list[int] = msgspec.field(default_factory=lambda: [1] * len(OCCUPATIONS))
    held: list[int] = msgspec.field(default_factory=lambda: [0] * PEOPLE.stop)
    """How many there are of each kind of animal and person."""
    weapons: int = 0
    spirits: tuple[int, ...] = ()

    @property
    def animals(self) -> list[int]:
        return self.held[: ANIMALS.stop]

    @property
    def size(self) -> int:
        return sum(self.held[PEOPLE.start :])


class Table(msgspec.Struct, array_like=True):
    """What everyone can see."""

    villages: list[Village]
    middle: list[int]
    """How many there are of each kind."""
    deck_size: int
    lead: int
    mover: int
    turn: int = 0
    night: bool = False
    over: bool = False

    powers: list[int] = []
    """The mover's strengths as the turn began, or 0 for an occupation that has been used."""
    scouts: int = 0
    """How many more cards the mover may turn up."""
    using: int | None = None
    takes: int = 0
    """How many more cards the occupation in use may take."""
    rite: int | None = None
    """A Rite that awaits a choice."""
    rite_uses: int = 0
    extras: int = 0
    """The further occupations that Rites have granted."""
    fresh: list[int] = []
    """The cards turned up this turn."""
    log: list[Event] = []

    @property
    def round(self) -> int:
        return self.turn // len(self.villages) + 1

    @property
    def may_stop(self) -> bool:
        """Whether the turn's one required card has been taken."""
        return 0 in self.powers


class State(msgspec.Struct, array_like=True):
    table: Table
    chance: Chance
    deck: list[int]
    """Its top is the end of the list."""
    gone: list[int] = []
    """The cards that were seen and no longer show: weapons, used Rites and discards."""


class View(msgspec.Struct, frozen=True):
    seat: int | None
    table: Table
    memory: tuple[int, ...]
    """`State.gone`."""
