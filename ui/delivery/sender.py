"""One attempt to bring one message up to date, and what to make of Discord's refusals."""

from collections.abc import Awaitable
from typing import NamedTuple

import discord

from host import Host
from host.errors import log
from rules.words import _
from storage.records import Match
from ui import refusals
from ui.delivery.gate import Gate, Ticket
from ui.delivery.message import MatchMessages, Message
from ui.delivery.notifier import Notifier
from ui.delivery.pages import Pages
from ui.delivery.wire import Wire
from ui.languages import reading
from ui.page import Page
from ui.refusals import NETWORK_ERRORS
from ui.render import Attached, Rendered, Renderer

TROUBLE_SECONDS = 600
"""How long a channel that refused is left alone. Refusals count toward a ban, so none is retried soon."""
MOST_REFUSALS = 6
"""A message that is locked or forbidden is tried this often with nobody moving, in case that was brief."""
DRAWN_AT_ONCE = 2
"""Answers to clicks are drawn outside this limit, so on a busy machine only other messages fall behind.

An answer takes a dozen turns of the event loop, and in each it waits for this many pages to be built.
"""


class Drawn(NamedTuple):
    page: Page
    content: Rendered
    sources: object
    version: object


class PictureRefused(Exception):
    """The message is worth sending again, in words."""


def _may_pass(error: Exception) -> bool:
    return (
        refusals.is_passing(error)
        if isinstance(error, discord.HTTPException)
        else not isinstance(error, discord.RateLimited)
    )


class Sender:
    def __init__(self, host: Host, pages: Pages, renderer: Renderer, wire: Wire) -> None:
        self._host, self._pages, self._renderer, self._wire = host, pages, renderer, wire
        self._now, self._notifier = host.clock.wall, Notifier(host, pages, renderer, wire)
        self.drawing = Gate(DRAWN_AT_ONCE, 0, self._now)

    def is_current(self, messages: MatchMessages, message: Message, match: Match) -> bool:
        return message.is_drawn_from(self._pages.sources(match, messages.board, message))

    async def attempt(self, messages: MatchMessages, message: Message) -> bool:
        """Returns whether the board changed in a way that other messages show. Passing errors rise."""
        if message.kind == "to_delete":
            await self._tidy(messages, message)
            return False

        def facts() -> tuple[object, ...]:
            table = messages.board.table
            return table.message_id, table.trouble, message.address.trouble, len(messages.board.to_delete)

        before, match = facts(), await self._host.keeper.get(messages.match_id)
        if message.kind == "notice":
            return await self._notifier.tell(messages, message, match)
        if message.user_id in match.people if message.user_id else match.has_table:
            await self._show(messages, message, match)
        if message.kind == "signpost" and not message.stale:
            message.address.message_id, message.address.token = 0, ""  # it says all that it ever will
        if (
            message.kind == "table"
            and match.wants_thread
            and message.address.message_id
            and not message.holds
        ):
            await self._move_to_thread(messages, message, match)
        return before != facts()

    async def _move_to_thread(self, messages: MatchMessages, message: Message, match: Match) -> None:
        """Without one, the match stays in its channel."""
        with reading(await self._pages.language_for(match, 0)):
            name = _("{game}, table {table}", game=self._pages.looks[match.game].game.title, table=match.id)
        thread_id = None
        try:
            thread_id = await self._wire.open_thread(message.address, name)
        except NETWORK_ERRORS as error:
            if getattr(error, "code", 0) == refusals.THREAD_EXISTS:
                thread_id = (
                    message.address.message_id
                )  # an earlier try made it, and a thread has its message's id
            elif _may_pass(error) and message.failures < refusals.PATIENT_TRIES:
                raise
            else:
                log.warning("thread not made", match=match.id, **refusals.details(error))
        await self._host.relocate(
            match.id, thread_id or match.channel_id, match.channel_id if thread_id else 0
        )

    async def _show(self, messages: MatchMessages, message: Message, match: Match) -> None:
        address = message.address
        token = address.token if address.has_token(self._now()) else ""
        if not token and not await self._may_call(message, match):
            return
        try:
            if not token:
                await self._call(messages, message, match)
            elif (drawn := await self._draw(messages, message, message.ticket)) and address.token:
                token = address.token  # a click may have brought a newer one meanwhile
                await self._write(message, drawn, self._wire.edit_by_token(address, drawn.content))
                address.trouble, address.refusals = "", 0
        except PictureRefused:
            message.stale = True
        except NETWORK_ERRORS as error:
            if isinstance(error, discord.HTTPException) and not refusals.is_passing(error):
                await self._refused(messages, message, error, token)
            elif (
                message.kind == "dm" and not address.message_id and message.failures >= refusals.PATIENT_TRIES
            ):
                messages.board.give_up(address, getattr(error, "code", 0), self._now(), messages.match_id)
            else:
                raise

    async def _write(self, message: Message, drawn: Drawn, sending: Awaitable[Attached | None]) -> None:
        try:
            await message.write(drawn.page, drawn.sources, sending)
        except discord.HTTPException as error:
            if self._renderer.falls_back(drawn.content, message.address.channel_id, error):
                raise PictureRefused from None
            raise

    async def _may_call(self, message: Message, match: Match) -> bool:
        address = message.address
        if message.kind == "private" or (
            address.trouble and self._now() - address.trouble_at < TROUBLE_SECONDS - 1
        ):
            return False
        if message.kind == "table" or address.message_id:
            return True
        wanted = message.kind == "dm" and await self._notifier.reaches_by_dm(match, message.user_id)
        return wanted and not match.over and address.trouble != "closed"

    async def _draw(self, messages: MatchMessages, message: Message, ticket: Ticket | None) -> Drawn | None:
        """What the message should show, unless it does, or a click is about to redraw it."""
        async with self.drawing.slot(ticket):
            message.stale = bool(message.holds)
            match = await self._host.keeper.get(messages.match_id)
            left = message.user_id and message.user_id not in match.people
            if message.holds or messages.given_up or left:
                return None
            sources, version = self._pages.sources(match, messages.board, message), message.version
            if message.is_drawn_from(sources):
                return None
            page = await self._pages.current(match, messages.board, message)
            if message.shows(page):
                message.drawn_from(sources)
                return None
            content = await self._renderer.render(
                page, message.address.channel_id, message.attached, match=match.id, move=match.moves
            )
        if message.holds or message.version != version:
            message.stale = True
            return None
        return Drawn(page, content, sources, version)

    async def _call(self, messages: MatchMessages, message: Message, match: Match) -> None:
        """Edit or post within the rate limit. An edit is drawn before its wait, so no slot idles for that."""
        address, drawn = message.address, None
        if address.message_id:
            if (drawn := await self._draw(messages, message, message.ticket)) is None:
                return
        elif message.kind == "dm":
            async with self._wire.new_dm():
                address.channel_id = await self._notifier.dm_channel(match.id, message.user_id)
        else:
            address.channel_id = match.channel_id
        async with self._wire.slot(
            "edit" if address.message_id else "post", address.channel_id, message.ticket
        ):
            outdated = message.stale or message.holds or messages.given_up
            if drawn is None or outdated or drawn.version != message.version:
                drawn = await self._draw(messages, message, None)
            if drawn is None:
                return
            message.sent_at, editing = self._now(), bool(address.message_id)
            content = drawn.content
            sending = self._wire.edit(address, content) if editing else self._post(match, message, content)
            await self._write(message, drawn, sending)
        address.trouble, address.refusals = "", 0
        if not editing and (messages.inherited or message.failures):
            # The nonce may have brought back an earlier post, with its earlier page.
            message.doubt()

    async def _post(self, match: Match, message: Message, content: Rendered) -> None:
        address, seat = message.address, match.seat_of(message.user_id) if message.user_id else ""
        nonce = f"{match.id}{message.kind[0]}{seat}.{address.posts}.{int(match.opened_at) % 10_000}"
        address.message_id = await self._wire.post(address.channel_id, content, nonce)
        address.posts += 1
        address.token = ""

    async def _refused(
        self, messages: MatchMessages, message: Message, error: discord.HTTPException, token: str
    ) -> None:
        """Find another way if there is one, and otherwise leave the message alone for a while."""
        board, address, code = messages.board, message.address, error.code
        message.stale = True
        if token:
            if address.token == token:
                address.token = ""
        elif code == refusals.UNKNOWN_MESSAGE and address.message_id:
            address.message_id = 0
        elif code in (refusals.TOO_MANY_EDITS, refusals.THREAD_ARCHIVED) and address.message_id:
            board.discard(address)  # a new message also opens an archived thread again
        elif message.kind == "signpost":
            board.discard(address)
        elif code == refusals.MISSING_PERMISSION and message.kind == "table" and board.pictures:
            board.pictures = False
        else:
            message.stale = False
            if refusals.is_of_content(error):
                log.error(
                    "message refused", match=messages.match_id, kind=message.kind, **refusals.details(error)
                )
                if message.kind != "dm" or address.message_id:
                    return
            if code == refusals.MISSING_PERMISSION:
                board.pictures = True  # text was refused too, so pictures were not the cause
            if code == refusals.UNKNOWN_CHANNEL and message.kind == "dm":
                await self._host.store.people.change(message.user_id, dm_channel_id=None)
            messages.board.give_up(address, code, self._now(), messages.match_id)

    async def _tidy(self, messages: MatchMessages, message: Message) -> None:
        to_delete, panels, address = messages.board.to_delete, messages.board.old_panels, message.address
        while to_delete or panels:
            private = bool(panels)
            try:
                if private:
                    await self._wire.delete_by_token(panels[0])
                elif address.trouble and self._now() - address.trouble_at < TROUBLE_SECONDS - 1:
                    return
                else:
                    async with self._wire.slot("delete", to_delete[0][0], message.ticket):
                        await self._wire.delete(*to_delete[0])
            except discord.HTTPException as error:
                if refusals.is_passing(error):
                    raise
                if error.status == 403 and not private and not address.refusals:
                    messages.board.give_up(
                        address, error.code, self._now(), messages.match_id
                    )  # one more try, later
                    return
            del (panels if private else to_delete)[0]
            address.trouble, address.refusals = "", 0
