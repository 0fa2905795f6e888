"""How a game looks and reads. A cog fills this in, and everything else on Discord is shared.

Every string that a look returns is plain text, escaped on its way out. Only `rules` is Markdown.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeAlias

import msgspec

from rules.contract import Game, M, Result, V
from ui.art.canvas import Canvas
from ui.art.fonts import drawable

Tone: TypeAlias = Literal["plain", "primary", "go", "danger"]


@dataclass(frozen=True)
class Scene(Generic[V, M]):
    """All that a message is made from."""

    view: V
    """Without its memory. In a panel, it is as the player's tentative moves would leave it."""
    names: tuple[str, ...]
    to_act: tuple[int, ...]
    result: Result | None
    moves: Sequence[M] = ()
    """The seat's legal moves."""
    chosen: Sequence[M] = ()
    """Part-way through a move's steps, the moves that are still possible. Otherwise empty."""
    drafted: Sequence[M] = ()
    """The tentative moves that await confirming."""
    arrangement: int = 0
    """Which of the look's `arrangements` the player has picked."""

    @property
    def tags(self) -> tuple[str, ...]:
        """The names, as a picture can draw them."""
        return tuple(drawable(name, f"Player {seat + 1}") for seat, name in enumerate(self.names))

    def won(self, seat: int) -> bool:
        return self.result is not None and self.result.won[seat]


class Step(msgspec.Struct, frozen=True):
    """One tap on the way to a move. Moves that begin with equal steps share those controls."""

    ask: str
    """The question that this answers. Steps with the same question are shown together."""
    label: str
    """At most 80 characters, and best under 20. Steps that differ have different labels."""
    note: str = ""
    """A second line, at most 100 characters. More than five answers with notes become a menu."""
    emoji: str | None = None
    tone: Tone = "plain"
    confirm: bool = False
    """Wait for the tap even when there is no other answer."""


@dataclass(frozen=True)
class Teach(Generic[M]):
    """One idea of a lesson. The learner, in seat 0, goes on by making just these moves."""

    say: str
    moves: Sequence[M]
    """One move; or tentative moves and the one that confirms them."""
    otherwise: str
    """Why this is the move to make, said after any other."""


@dataclass(frozen=True)
class Scripted(Generic[M]):
    """A move of a lesson that is made without the learner."""

    seat: int
    move: M


@dataclass(frozen=True)
class Lesson(Generic[M]):
    players: int
    deal: Callable[[], Any]
    """Makes the lesson's opening state, the same every time."""
    script: Sequence[Teach[M] | Scripted[M]]
    closing: str


class Look(ABC, Generic[V, M]):
    game: Game[Any, V, M]
    emoji: str
    blurb: str
    """What the game is, in at most 90 characters."""
    minutes: int
    rules: str
    """The rules in Markdown, short enough for a phone: at most 2,000 characters."""
    lesson: Lesson[M]
    story_lines: int = 6
    """How many lines of `story` a table or panel shows. **More** has the rest."""
    arrangements: tuple[str, ...] = ()
    """Labels for the ways that a player can lay out their hand, if there is more than one."""

    @abstractmethod
    def table(self, scene: Scene[V, M]) -> Sequence[Canvas]:
        """The spectator's picture. Use more than one (at most five) only where one cannot be read."""

    @abstractmethod
    def hand(self, scene: Scene[V, M]) -> Canvas:
        """The seat's own picture. It is shown under the table's, and painted only when it changes."""

    @abstractmethod
    def describe_table(self, scene: Scene[V, M]) -> list[str]:
        """What `table` shows beyond `headline` and `standing`, in sentences that read well aloud.

        It is the alt text, and it replaces the picture in text mode, so it is enough to play by.
        """

    @abstractmethod
    def describe_hand(self, scene: Scene[V, M]) -> list[str]:
        """Likewise for `hand`."""

    @abstractmethod
    def headline(self, scene: Scene[V, M]) -> str:
        """Where the match stands, such as "Round 2 of 3"."""

    @abstractmethod
    def standing(self, scene: Scene[V, M], seat: int) -> str:
        """A seat's public score in a few words, without its name."""

    @abstractmethod
    def story(self, scene: Scene[V, M]) -> list[str]:
        """What happened lately, oldest first."""

    @abstractmethod
    def ending(self, scene: Scene[V, M]) -> list[str]:
        """How the final scores came about. The places are shown above it."""

    @abstractmethod
    def steps(self, scene: Scene[V, M], move: M) -> Sequence[Step]:
        """The taps that make a legal move. A step with only one answer is skipped."""

    @abstractmethod
    def reason(self, scene: Scene[V, M], move: M) -> str:
        """For a hint: one short sentence in favour of any legal move, and true of this position."""

    def ordered(self, scene: Scene[V, M]) -> Sequence[M]:
        """The legal moves, in the order that their controls should have."""
        return scene.moves

    def tentative(self, move: M) -> bool:
        """Whether the panel holds this move back, where it can be undone, until one that is not.

        Such a move must reveal nothing, and leave the same seat to act.
        """
        return False

    def advice(self, scene: Scene[V, M]) -> list[str]:
        """Lines for the seat alone, shown over its controls, such as the cost of calling."""
        return []

    def glossary(self, scene: Scene[V, M]) -> list[tuple[str, str]]:
        """The name and text of each card in sight whose text matters. **Cards** shows them."""
        return []


AnyLook: TypeAlias = Look[Any, Any]
AnyScene: TypeAlias = Scene[Any, Any]
