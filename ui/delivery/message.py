"""What is known of a match's messages while the bot runs. None of it is stored."""

import asyncio
import math
import time
from collections.abc import Awaitable
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from host.timing import Alarm
from ui.delivery.board import Address, Board
from ui.delivery.gate import Ticket
from ui.page import Page
from ui.render import NOTHING, Attached

Kind: TypeAlias = Literal["table", "signpost", "dm", "private", "notice", "to_delete"]
LATELY = 10


@dataclass(eq=False)
class Message:
    """One message to keep current; or one person's notices; or the messages to delete."""

    kind: Kind
    user_id: int
    address: Address
    stale: bool = False
    """Anyone may set it. Only a send that is about to look at the match clears it."""

    # The scheduler's.
    alarm: Alarm | None = None
    ticket: Ticket = field(default_factory=Ticket)
    running: bool = False
    holds: int = 0
    """Clicks that are about to redraw it with their answers."""
    failures: int = 0
    away: str = ""

    # The sender's.
    sent_at: float = 0

    # The notifier's.
    not_before: float = 0
    """A notice is being held until its person has looked away."""

    # Its own, through `write`.
    written_at: float = -math.inf
    """By the machine's own clock."""
    _shown: int | None = None
    _sources: object = None
    """What the page that it shows was made from."""
    _attached: Attached = field(default_factory=dict)
    _writes: int = 0
    _writing: int = 0

    @property
    def busy(self) -> bool:
        return self.stale or self.running or bool(self.holds)

    @property
    def attached(self) -> Attached:
        return self._attached if self.address.message_id else NOTHING

    @property
    def version(self) -> tuple[int, int]:
        """What was drawn for one version may be out of date for the next, or need pictures that it lacks."""
        return self.address.message_id, self._writes

    def shows(self, page: Page) -> bool:
        return bool(self.address.message_id) and self._shown == hash(page)

    def is_drawn_from(self, sources: object) -> bool:
        return self._shown is not None and bool(self.address.message_id) and self._sources == sources

    def drawn_from(self, sources: object) -> None:
        self._sources = sources

    def doubt(self) -> None:
        """What it shows is no longer known."""
        self._shown, self._attached, self.stale = None, {}, True

    async def write(self, page: Page, sources: object, sending: Awaitable[Attached | None]) -> None:
        """If two writes overlap, either may land last, so it is sent once more."""
        self._writes, self._writing = self._writes + 1, self._writing + 1
        alone, number = self._writing == 1, self._writes
        self._shown, self._sources, self._attached = None, None, {}
        try:
            now_attached = await sending
        finally:
            self._writing, self.written_at = self._writing - 1, time.perf_counter()
        if alone and number == self._writes:
            self._shown, self._sources, self._attached = hash(page), sources, now_attached or {}
        else:
            self.doubt()


@dataclass(eq=False)
class MatchMessages:
    match_id: int
    guild_id: int
    board: Board
    inherited: bool
    """Another process had them first, and may have died between a post and its record."""
    by_kind: dict[tuple[Kind, int], Message] = field(default_factory=dict)
    revision: int = 0
    awaiting_hands: bool = False
    """These two are the match's, when the scheduler last looked at it."""

    # The tracker's.
    saved: bytes | None = None
    saved_as_current: int | None = None
    """The revision that the database knows them all to show."""
    saving: asyncio.Lock = field(default_factory=asyncio.Lock)
    retired: bool = False
    """The match is over and its last state shown, so nothing more is sent."""
    given_up: bool = False
    """They are another process's now."""

    @property
    def is_writing(self) -> bool:
        return any(each.running or each.holds for each in self.by_kind.values())

    @property
    def may_have_written(self) -> bool:
        """Whether any has been edited lately, or is being."""
        return self.is_writing or any(
            time.perf_counter() - each.written_at < LATELY for each in self.by_kind.values()
        )

    def of(self, kind: Kind, user_id: int = 0) -> Message:
        if (kind, user_id) not in self.by_kind:
            owner = self.board.player(user_id) if user_id and kind != "notice" else self.board
            address = Address() if kind in ("to_delete", "notice") else getattr(owner, kind)
            self.by_kind[kind, user_id] = Message(kind, user_id, address)
        return self.by_kind[kind, user_id]
