"""The tabs that are open at each table, and keeping them current."""

import asyncio
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

from cachetools import TTLCache

from host import Refusal
from host.errors import Lost, log_fault
from host.links import DEAD_LINK
from host.timing import Tasks
from rules.words import _
from storage import StorageError
from storage.links import Link
from storage.records import Match
from ui.languages import reading
from ui.room import Room
from web import limits
from web.frames import Cursor, Frame, Pictures, frame_of, lobby_frame
from web.prose import prose
from web.tab import DEAD, Tab

UNDRAWABLE = _.later(
    "This could not be shown, because something went wrong in this game's code. The match is kept."
)


@dataclass
class Visitor:
    """What one person's tabs at a table share, and find again after a reload."""

    cursor: Cursor = field(default_factory=Cursor)
    _allowance: float = limits.BURST
    _at: float = 0

    def spend(self, messages: int = 1) -> bool:
        now = time.perf_counter()
        self._allowance = min(limits.BURST, self._allowance + (now - self._at) * limits.MESSAGES_A_SECOND)
        self._allowance, self._at = max(self._allowance - messages, -1), now
        return self._allowance >= 0


@dataclass
class Table:
    match: Match
    """As last shown, or about to be."""
    tabs: list[Tab] = field(default_factory=list)
    queue: deque[tuple[Match, int]] = field(default_factory=lambda: deque(maxlen=limits.QUEUED_CHANGES))
    """Each change, so that moves can be followed one by one; and the one person it is for, or 0."""
    drawing: asyncio.Lock = field(default_factory=asyncio.Lock)


class Tables:
    def __init__(self, room: Room) -> None:
        self._room, self._host, self.tasks = room, room.host, Tasks()
        self._open: dict[int, Table] = {}
        self._visitors: TTLCache[tuple[int, int, bool], Visitor] = TTLCache(4 * limits.CONNECTIONS, 3600)
        room.host.keeper.listeners.append(self._changed)
        room.host.link_listeners.append(lambda user_id: self.tasks.spawn(self.check_links(user_id)))
        room.pages.presence.on_change_elsewhere = lambda match_id: self.tasks.spawn(self.look_again(match_id))

    def visitor(self, link: Link) -> Visitor:
        key = link.match_id, link.user_id, link.watching
        self._visitors[key] = found = self._visitors.get(key) or Visitor()
        return found

    def add(self, tab: Tab, match: Match) -> None:
        link, tabs = tab.link, self._open.setdefault(match.id, Table(match)).tabs
        same = [each for each in tabs if each.link.digest == link.digest and not each.close_code]
        if link.watching and sum(each.link.watching for each in tabs) >= limits.WATCHERS:
            raise Refusal(
                _.later(
                    "{watchers} people are watching this table, which is the limit.", watchers=limits.WATCHERS
                )
            )
        if not link.watching and len(same) >= limits.PER_LINK:
            same[0].close(
                DEAD,
                _.later(
                    "This link is open in {per_link} newer tabs, which is the limit.",
                    per_link=limits.PER_LINK,
                ),
            )
        tabs.append(tab)

    def remove(self, tab: Tab) -> None:
        if (table := self._open.get(tab.link.match_id)) and tab in table.tabs:
            table.tabs.remove(tab)
            if not table.tabs:
                del self._open[tab.link.match_id]

    def is_seen_by(self, link: Link) -> bool:
        tabs = table.tabs if (table := self._open.get(link.match_id)) else ()
        return any(each.is_seen and each.link.user_id == link.user_id for each in tabs)

    def _changed(self, match: Match) -> None:
        if self._room.pages.presence.is_watched_elsewhere(match.id):
            self._host.peers.tell("shown", match.id)
        if self._queue(match):
            self.tasks.spawn(self._draw(self._open[match.id]))

    def _queue(self, match: Match) -> bool:
        if (table := self._open.get(match.id)) is None or match.revision <= table.match.revision:
            return False
        table.match = match
        table.queue.append((match, 0))
        return True

    async def look_again(self, match_id: int | None = None) -> None:
        """Another process has changed the match. With none, anything may have been missed."""
        for each in list(self._open) if match_id is None else [match_id]:
            await self.show(each, 0)
        if match_id is None:
            for user_id in {tab.link.user_id for table in self._open.values() for tab in table.tabs}:
                await self.check_links(user_id)

    async def show(self, match_id: int, user_id: int) -> None:
        """When this returns, that person's tabs have been sent the present position. 0 is everyone."""
        if (table := self._open.get(match_id)) is None:
            return
        try:
            self._queue(await self._host.keeper.get(match_id))
            if not any(only in (0, user_id) for __, only in table.queue):
                table.queue.append((table.match, user_id))
        except Lost as lost:
            for tab in table.tabs:
                tab.close(DEAD, lost.args[0])
        except StorageError:
            return  # they are looked at again when it is back
        await self._draw(table)

    async def _draw(self, table: Table) -> None:
        async with table.drawing:
            while table.queue:
                (match, only), pictures, frames = (
                    table.queue.popleft(),
                    Pictures(),
                    dict[tuple[int | None, str], Frame](),
                )
                for tab in [each for each in table.tabs if only in (0, each.link.user_id)]:
                    if not self.still_opens(tab, match) or tab.is_replaying:
                        continue
                    seat = None if tab.link.watching else match.seat_of(tab.link.user_id)
                    with suppress(StorageError):
                        tab.language = await self._room.pages.language_of(tab.link.user_id)
                        if (key := (seat, tab.language)) not in frames:
                            with reading(tab.language):
                                frames[key] = await self._frame(match, seat, tab.link, pictures)
                        tab.show(frames[key])

    def still_opens(self, tab: Tab, match: Match | None = None) -> bool:
        table = self._open.get(tab.link.match_id)
        if table and not self._host.opens(tab.link, match or table.match):
            tab.close(DEAD, DEAD_LINK)
        return not tab.close_code

    async def _frame(self, match: Match, seat: int | None, link: Link, pictures: Pictures) -> Frame:
        host = self._host
        try:
            if not match.seed:
                return lobby_frame(self._room.looks[match.game], match, seat or 0)
            confirming = seat is not None and (await host.preferences(link.user_id)).confirm_moves
            position, cursor = await self._room.pages.position(match), self.visitor(link).cursor
            return await frame_of(position, seat, cursor, host.clock, pictures, confirming=confirming)
        except StorageError:
            raise
        except Exception as error:
            log_fault("layout failed", error, match=match.id, move=match.moves)
            return Frame({"ending": prose(_(UNDRAWABLE))}, {})

    async def check_links(self, user_id: int) -> None:
        theirs = [tab for table in self._open.values() for tab in table.tabs if tab.link.user_id == user_id]
        with suppress(StorageError):
            alive = await self._host.links_of(user_id) if theirs else []
            for tab in theirs:
                if tab.link not in alive:
                    tab.close(DEAD, DEAD_LINK)
