"""One browser tab: what it has been sent, and what it has yet to read."""

import asyncio
from typing import Any

import msgspec

from rules.words import said
from storage.links import Link
from ui.languages import reading
from web import limits
from web.drawing import unsent
from web.frames import Frame, changes

DEAD, BUSY, BAD = 4001, 4002, 4003
"""Why a socket is closed. After the first, the page does not come back."""


class Tab:
    def __init__(self, link: Link, language: str) -> None:
        self.link, self.language = link, language
        self.is_seen = self.is_replaying = False
        self.close_code = 0
        self._outbox: asyncio.Queue[bytes] = asyncio.Queue()
        self._unread = 0
        self._parts: dict[str, bytes] = {}
        self._shapes: set[str] = set()
        self.closed = asyncio.Event()

    def send(self, **message: Any) -> None:
        """It never waits, so a slow browser delays nobody."""
        if self._unread > limits.UNREAD_BYTES:
            self.close(BUSY)
        elif not self.close_code:
            self._outbox.put_nowait(data := msgspec.json.encode(message))
            self._unread += len(data)

    def show(self, frame: Frame) -> None:
        """Nothing is sent for a change that this seat cannot see."""
        if afresh := len(self._shapes) > limits.KNOWN_SHAPES:
            self._shapes, self._parts = set(), {}
        if changed := changes(frame, self._parts):
            shapes: dict[str, msgspec.Raw] = {}
            unsent(frame.needs.values(), self._shapes, shapes)
            self.send(frame=changed, shapes=shapes, afresh=afresh)

    def close(self, code: int, why: str = "") -> None:
        if not self.close_code:
            with reading(self.language):
                self._outbox.put_nowait(msgspec.json.encode({"closing": said(why)}))
            self._outbox.put_nowait(b"")
            self.close_code = code
            self.closed.set()

    async def next_message(self) -> bytes:
        """Empty after the last."""
        data = await self._outbox.get()
        self._unread -= len(data)
        return data
