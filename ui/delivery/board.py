"""Where a match's messages are. The structs are stored; a `Site` adds what only matters while running."""

import asyncio
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

import msgspec

from host.errors import log
from host.timing import Alarm
from ui import refusals
from ui.delivery.gate import Ticket
from ui.layouts.controls import Cursor

Kind: TypeAlias = Literal["table", "signpost", "dm", "private", "notice", "litter"]
Trouble: TypeAlias = Literal["", "closed", "gone", "forbidden", "locked"]

_TABLE_TROUBLES: dict[int, Trouble] = {
    refusals.UNKNOWN_CHANNEL: "gone",
    refusals.THREAD_LOCKED: "locked",
    refusals.THREAD_ARCHIVED: "locked",
}
TOKEN_SECONDS = 14 * 60
"""Discord allows 15 minutes."""


class Place(msgspec.Struct, omit_defaults=True):
    channel_id: int = 0
    message_id: int = 0
    posts: int = 0
    """How many messages have been posted here. It makes each post's nonce."""
    token: str = ""
    """An interaction's, which edits the message outside the rate limit."""
    token_at: float = 0
    followup: bool = False
    trouble: Trouble = ""
    trouble_at: float = 0
    refusals: int = 0
    """In a row."""

    def has_token(self, now: float) -> bool:
        return bool(self.token) and now - self.token_at < TOKEN_SECONDS


class Hint(msgspec.Struct):
    path: tuple[int, ...]
    """The taps of the whole move."""
    labels: tuple[str, ...]
    """Of each of those taps."""
    reason: str
    drafted: int
    """How many tentative moves had been made when it was given. Its reason is for the next."""


class Desk(msgspec.Struct, omit_defaults=True):
    """One person's messages, and the choice that they have half made."""

    dm: Place = msgspec.field(default_factory=Place)
    private: Place = msgspec.field(default_factory=Place)
    notice: Place = msgspec.field(default_factory=Place)
    """A reminder that release 1 posted."""
    seen_at: float = 0
    """When they last pressed anything of this match."""
    pinged: tuple[int | str, float] = (-1, 0)
    """The turn that they were last told of, and when."""
    told_of_closed_dm: bool = False
    plays_in_channel: bool = False
    decision: int = 0
    """The decision that the cursor's code and page, and the hint, belong to."""
    cursor: Cursor = Cursor()
    advised: Hint | None = None

    def cursor_at(self, decision: int) -> Cursor:
        return self.cursor if decision == self.decision else Cursor(arrangement=self.cursor.arrangement)

    def point(self, decision: int, cursor: Cursor) -> None:
        if decision != self.decision:
            self.advised = None
        self.decision, self.cursor = decision, cursor


class Board(msgspec.Struct, omit_defaults=True):
    table: Place = msgspec.field(default_factory=Place)
    signpost: Place = msgspec.field(default_factory=Place)
    """The message that the match's thread hangs from, until it says so."""
    pictures: bool = True
    """Whether the bot may attach files in the table's channel."""
    desks: dict[int, Desk] = {}
    litter: list[tuple[int, int]] = []
    """The channel and id of each message that has been replaced, and is to be deleted."""
    old_panels: list[Place] = []
    """Likewise for those that only their tokens can delete, as private panels are."""
    told: dict[int, tuple[int, int]] = {}
    """By its serial, each notice that has been seen to: the channel and id of its message, or zeros."""
    retired_at: int | None = None
    """Once the match is over and all is shown: how many notices it had had by then."""

    def desk(self, user_id: int) -> Desk:
        return self.desks.get(user_id) or self.desks.setdefault(user_id, Desk())

    def discard(self, place: Place) -> None:
        if place.message_id:
            self.litter.append((place.channel_id, place.message_id))
        place.message_id, place.token = 0, ""


@dataclass(eq=False)
class Line:
    """The work of keeping one message current."""

    kind: Kind
    user_id: int
    place: Place
    alarm: Alarm | None = None
    ticket: Ticket = field(default_factory=Ticket)
    shown: int | None = None
    """The hash of the page that the message shows, if that is known."""
    stale: bool = False
    running: bool = False
    holds: int = 0
    """Clicks that are about to redraw it with their answers."""
    writes: int = 0
    writing: int = 0
    failures: int = 0
    sent_at: float = 0
    away: str = ""
    not_before: float = 0
    """A notice is being held until its person has looked away."""


@dataclass(eq=False)
class Site:
    match_id: int
    board: Board
    saved: bytes | None
    restored: bool
    """It began before this process, which may have died between a post and its record."""
    retired: bool = False
    """The match is over and its last state shown, so nothing more is sent."""
    revision: int = 0
    shown_revision: int | None = None
    saving: asyncio.Lock = field(default_factory=asyncio.Lock)
    lines: dict[tuple[Kind, int], Line] = field(default_factory=dict)

    def line(self, kind: Kind, user_id: int = 0) -> Line:
        if (kind, user_id) not in self.lines:
            place = (
                getattr(self.board.desk(user_id) if user_id else self.board, kind)
                if kind not in ("litter", "notice")
                else Place()
            )
            self.lines[kind, user_id] = Line(kind, user_id, place)
        return self.lines[kind, user_id]


def give_up(site: Site, place: Place, code: int, now: float) -> None:
    """Discord has refused, so leave the message alone for a while."""
    if place is site.board.table:
        place.trouble = _TABLE_TROUBLES.get(code, "forbidden")
    else:
        place.trouble = "closed" if code in refusals.CLOSED_DMS else "forbidden"
    place.trouble_at, place.refusals = now, place.refusals + 1
    log.warning("message unreachable", match=site.match_id, code=code)
