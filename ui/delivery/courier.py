"""One attempt to bring one message up to date, and what to make of Discord's refusals."""

from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager

import discord

from host import Host
from host.errors import log
from storage.records import Match
from ui import refusals
from ui.delivery.board import Line, Site, give_up
from ui.delivery.gate import Gate, Ticket
from ui.delivery.notifier import Notifier
from ui.delivery.pages import Pages
from ui.delivery.wire import Wire
from ui.page import Page
from ui.refusals import NETWORK_ERRORS
from ui.render import Rendered, Renderer

TROUBLE_SECONDS = 600
"""How long a channel that refused is left alone. Refusals count toward a ban, so none is retried soon."""
MOST_REFUSALS = 6
"""A message that is locked or forbidden is tried this often with nobody moving, in case that was brief."""
DRAWN_AT_ONCE = 2
"""Answers to clicks are drawn outside this limit, so on a busy machine only other messages fall behind."""


class PictureRefused(Exception):
    """The message is worth sending again, in words."""


def _may_pass(error: Exception) -> bool:
    return (
        refusals.is_passing(error)
        if isinstance(error, discord.HTTPException)
        else not isinstance(error, discord.RateLimited)
    )


@asynccontextmanager
async def writing(line: Line, page: Page) -> AsyncIterator[None]:
    """Notes what a message shows. If two writes overlap, either may land last, so that is unknown."""
    line.writes += 1
    line.writing += 1
    alone, ticket, line.shown = line.writing == 1, line.writes, None
    try:
        yield
    finally:
        line.writing -= 1
    if alone and ticket == line.writes:
        line.shown = hash(page)
    else:
        line.shown, line.stale = None, True


class Courier:
    def __init__(self, host: Host, pages: Pages, renderer: Renderer, wire: Wire) -> None:
        self._host, self._pages, self._renderer, self._wire = host, pages, renderer, wire
        self._now, self._notifier = host.clock.wall, Notifier(host, pages.looks, renderer, wire)
        self.easel = Gate(DRAWN_AT_ONCE, 0, self._now)

    async def attempt(self, site: Site, line: Line) -> bool:
        """Returns whether the board changed in a way that other messages show. Passing errors rise."""
        if line.kind == "litter":
            await self._tidy(site, line)
            return False

        def facts() -> tuple[object, ...]:
            table = site.board.table
            return table.message_id, table.trouble, line.place.trouble, len(site.board.litter)

        before, match = facts(), await self._host.keeper.get(site.match_id)
        if line.kind == "notice":
            return await self._notifier.tell(site, line, match)
        if line.user_id in match.people if line.user_id else match.has_table:
            await self._show(site, line, match)
        if line.kind == "signpost" and not line.stale:
            line.place.message_id, line.place.token = 0, ""  # it says all that it ever will
        if line.kind == "table" and match.wants_thread and line.place.message_id and not line.holds:
            await self._move_to_thread(site, line, match)
        return before != facts()

    async def _move_to_thread(self, site: Site, line: Line, match: Match) -> None:
        """Without one, the match stays in its channel."""
        name = f"{self._pages.looks[match.game].game.title}, table {match.id}"
        thread_id = None
        try:
            thread_id = await self._wire.open_thread(line.place, name)
        except NETWORK_ERRORS as error:
            if getattr(error, "code", 0) == refusals.THREAD_EXISTS:
                thread_id = line.place.message_id  # an earlier try made it, and a thread has its message's id
            elif _may_pass(error) and line.failures < refusals.PATIENT_TRIES:
                raise
            else:
                log.warning("thread not made", match=match.id, **refusals.details(error))
        await self._host.relocate(
            match.id, thread_id or match.channel_id, match.channel_id if thread_id else 0
        )

    async def _show(self, site: Site, line: Line, match: Match) -> None:
        place = line.place
        token = place.token if place.has_token(self._now()) else ""
        if not token and not await self._may_call(line, match):
            return
        try:
            if not token:
                await self._call(site, line, match)
            elif (drawn := await self._draw(site, line, line.ticket)) and place.token:
                token = place.token  # a click may have brought a newer one meanwhile
                async with writing(line, drawn[0]):
                    await self._send(line, drawn[1], self._wire.edit_by_token(place, drawn[1]))
                place.trouble, place.refusals = "", 0
        except PictureRefused:
            line.stale = True
        except NETWORK_ERRORS as error:
            if isinstance(error, discord.HTTPException) and not refusals.is_passing(error):
                await self._refused(site, line, error, token)
            elif line.kind == "dm" and not place.message_id and line.failures >= refusals.PATIENT_TRIES:
                give_up(site, place, getattr(error, "code", 0), self._now())
            else:
                raise

    async def _send(self, line: Line, content: Rendered, call: Awaitable[None]) -> None:
        try:
            await call
        except discord.HTTPException as error:
            if self._renderer.falls_back(content, line.place.channel_id, error):
                raise PictureRefused from None
            raise

    async def _may_call(self, line: Line, match: Match) -> bool:
        place = line.place
        if line.kind == "private" or (place.trouble and self._now() - place.trouble_at < TROUBLE_SECONDS - 1):
            return False
        if line.kind == "table" or place.message_id:
            return True
        wanted = line.kind == "dm" and await self._notifier.reaches_by_dm(match, line.user_id)
        return wanted and not match.over and place.trouble != "closed"

    async def _changed_page(self, site: Site, line: Line) -> tuple[Match, Page] | None:
        """What the message should show, unless it does, or a click is about to redraw it."""
        line.stale = bool(line.holds)
        match = await self._host.keeper.get(site.match_id)
        if line.holds or (line.user_id and line.user_id not in match.people):
            return None
        page = await self._pages.current(match, site.board, line)
        return None if line.place.message_id and line.shown == hash(page) else (match, page)

    async def _draw(self, site: Site, line: Line, ticket: Ticket | None) -> tuple[Page, Rendered] | None:
        async with self.easel.slot(ticket):
            if (changed := await self._changed_page(site, line)) is None:
                return None
            match, page = changed
            return page, await self._renderer.render(
                page, line.place.channel_id, match=match.id, move=match.moves
            )

    async def _call(self, site: Site, line: Line, match: Match) -> None:
        """Edit or post within the rate limit. The page is drawn after the wait, so it is the newest."""
        place = line.place
        if place.message_id:
            async with self.easel.slot(line.ticket):
                if await self._changed_page(site, line) is None:
                    return
        elif line.kind == "dm":
            async with self._wire.dm_gate.slot():
                place.channel_id = await self._notifier.dm_channel(match.id, line.user_id)
        else:
            place.channel_id = match.channel_id
        async with self._wire.slot("edit" if place.message_id else "post", place.channel_id, line.ticket):
            if (drawn := await self._draw(site, line, None)) is None:
                return
            line.sent_at, editing = self._now(), bool(place.message_id)
            async with writing(line, drawn[0]):
                call = self._wire.edit(place, drawn[1]) if editing else self._post(match, line, drawn[1])
                await self._send(line, drawn[1], call)
        place.trouble, place.refusals = "", 0
        if not editing and (site.restored or line.failures):
            # The nonce may have brought back an earlier post, with its earlier page.
            line.shown, line.stale = None, True

    async def _post(self, match: Match, line: Line, content: Rendered) -> None:
        place, seat = line.place, match.seat_of(line.user_id) if line.user_id else ""
        nonce = f"{match.id}{line.kind[0]}{seat}.{place.posts}.{int(match.opened_at) % 10_000}"
        place.message_id = await self._wire.post(place.channel_id, content, nonce)
        place.posts += 1
        place.token = ""

    async def _refused(self, site: Site, line: Line, error: discord.HTTPException, token: str) -> None:
        """Find another way if there is one, and otherwise leave the message alone for a while."""
        board, place, code = site.board, line.place, error.code
        line.stale = True
        if token:
            if place.token == token:
                place.token = ""
        elif code == refusals.UNKNOWN_MESSAGE and place.message_id:
            place.message_id = 0
        elif code in (refusals.TOO_MANY_EDITS, refusals.THREAD_ARCHIVED) and place.message_id:
            board.discard(place)  # a new message also opens an archived thread again
        elif line.kind == "signpost":
            board.discard(place)
        elif code == refusals.MISSING_PERMISSION and line.kind == "table" and board.pictures:
            board.pictures = False
        else:
            line.stale = False
            if refusals.is_of_content(error):
                log.error("message refused", match=site.match_id, kind=line.kind, **refusals.details(error))
                if line.kind != "dm" or place.message_id:
                    return
            if code == refusals.MISSING_PERMISSION:
                board.pictures = True  # text was refused too, so pictures were not the cause
            if code == refusals.UNKNOWN_CHANNEL and line.kind == "dm":
                await self._host.store.people.change(line.user_id, dm_channel_id=None)
            give_up(site, place, code, self._now())

    async def _tidy(self, site: Site, line: Line) -> None:
        litter, panels, place = site.board.litter, site.board.old_panels, line.place
        while litter or panels:
            private = bool(panels)
            try:
                if private:
                    await self._wire.delete_by_token(panels[0])
                elif place.trouble and self._now() - place.trouble_at < TROUBLE_SECONDS - 1:
                    return
                else:
                    async with self._wire.slot("delete", litter[0][0], line.ticket):
                        await self._wire.delete(*litter[0])
            except discord.HTTPException as error:
                if refusals.is_passing(error):
                    raise
                if error.status == 403 and not private and not place.refusals:
                    give_up(site, place, error.code, self._now())  # one more try, later
                    return
            del (panels if private else litter)[0]
            place.trouble, place.refusals = "", 0
