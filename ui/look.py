"""How a game looks and reads. A cog fills this in, and everything else on Discord is shared.

Every string that a look returns is plain text, escaped on its way out. Only `rules` is Markdown.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, Literal, TypeAlias

import msgspec

from rules.advice import Advice
from rules.contract import Game, M, Options, Result, Setting, V
from ui.art.canvas import Canvas
from ui.art.glyphs import Glyph
from ui.art.names import tags_of
from ui.story import Moment, Told

Tone: TypeAlias = Literal["plain", "primary", "go", "danger"]


@dataclass(frozen=True)
class Scene(Generic[V, M]):
    """All that a message is made from."""

    view: V
    """Without its memory. In a panel, it is as the player's tentative moves would leave it."""
    names: tuple[str, ...]
    to_act: tuple[int, ...]
    result: Result | None
    """At a real table it has those who left placed last, whatever the cards say."""
    moves: Sequence[M] = ()
    """The seat's legal moves."""
    chosen: Sequence[M] = ()
    """Part-way through a move's steps, the moves that are still possible. Otherwise empty."""
    drafted: Sequence[M] = ()
    """The tentative moves that await confirming."""
    arrangement: int = 0
    """Which of the look's `arrangements` the player has picked."""

    @cached_property
    def tags(self) -> tuple[str, ...]:
        """The names, as a picture can draw them."""
        return tags_of(self.names)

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
    key: str = ""
    """What a posted control remembers, so that its label can change. With none, that is the label."""
    target: str = ""
    """The piece of the table's or the hand's picture that this means, if it has a place there."""
    glyph: str = ""
    """The name of one of the look's `glyphs`. Once that is an emoji, it takes the place of `emoji`."""
    short: str = ""
    """The label beside that glyph, where less will then do: "4" for "Red 4"."""


class Passage(Generic[V, M]):
    """One move, as a seat or a spectator saw it. The move itself may be secret, so it is not here."""

    def __init__(
        self, seat: int, events: Sequence[Any], now: Scene[V, M], scenes: Callable[[int], Scene[V, M]]
    ) -> None:
        self.seat, self.names, self.reader = seat, now.names, now.view.seat
        self.events = events
        """All that the rules announced during it. These are public."""
        self.now = now
        """The present, for a game that leaves some of its past to memory."""
        self._scenes = scenes

    @cached_property
    def before(self) -> Scene[V, M]:
        """It lists no legal moves, and nor does `after`. Each is worked out only if it is asked for."""
        return self._scenes(0)

    @cached_property
    def after(self) -> Scene[V, M]:
        return self._scenes(1)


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
    options: Mapping[str, Setting] = field(default_factory=dict)
    """Those that it teaches. The match that it leads into has them, and its number of players."""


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
    """The most lines that a table or panel shows, if that many fit. **More** has the rest."""
    arrangements: tuple[str, ...] = ()
    """Labels for the ways that a player can lay out their hand, if there is more than one."""
    turns_each: int = 0
    """How often the move comes to one player in a match, for the length of a slow one. By default, twice
    `minutes`."""
    glyphs: Sequence[Glyph] = ()
    """The emoji that its steps use."""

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
        """What the view's own log says happened lately, oldest first. It serves where no moves are to
        hand."""

    @abstractmethod
    def ending(self, scene: Scene[V, M]) -> list[str]:
        """How the final scores came about. The places are shown above it."""

    @abstractmethod
    def steps(self, scene: Scene[V, M], move: M) -> Sequence[Step]:
        """The taps that make a legal move. A step with only one answer is skipped."""

    @abstractmethod
    def reason(self, scene: Scene[V, M], move: M) -> str:
        """One short sentence in favour of any legal move, and true of this position."""

    def explain(self, scene: Scene[V, M], advice: Advice[M]) -> str:
        """For a hint or a review: why `advice.best` beats `advice.other`, in at most 240 characters.

        It is in the game's own terms, and from the advice's facts. The two moves are named beside it, and
        so is a close choice. It names no card that the seat cannot see. By default, it is `reason`.
        """
        return self.reason(scene, advice.best.move)

    def tell(self, passage: Passage[V, M]) -> Sequence[Told]:
        """All that one move made happen, in order. By default, the lines that it added to `story`."""
        old, new = self.story(passage.before), self.story(passage.after)
        kept = next(n for n in range(min(len(old), len(new)), -1, -1) if new[:n] == old[len(old) - n :])
        return [Told(line, seat=passage.seat) for line in new[kept:]]

    def moments(self, passage: Passage[V, M]) -> Sequence[Moment]:
        """The rounds, hands or adventures that one move ended, as a spectator saw them."""
        return ()

    def terms(self, scene: Scene[V, M], options: Options) -> list[str]:
        """The options in force, for the table's small print."""
        return [o.saying(o.choices[options.get(o.name, o.default)]) for o in self.game.options]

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

    def glossary_at(self, scene: Scene[V, M]) -> Mapping[str, Sequence[str]]:
        """For a piece, the names in `glossary` that pressing it shows. One that bears such a name needs
        none."""
        return {}


AnyLook: TypeAlias = Look[Any, Any]
AnyScene: TypeAlias = Scene[Any, Any]
