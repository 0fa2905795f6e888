"""Keeps each tournament's message current, and makes its announcements."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord
from cachetools import LRUCache

from host import Host
from host.errors import Lost, log
from host.timing import Alarm, Tasks
from rules.words import _
from storage import StorageError
from storage.tournaments import Tournament
from ui import refusals
from ui.delivery.board import Address
from ui.delivery.delivery import Delivery
from ui.delivery.pages import Pages
from ui.delivery.sender import TROUBLE_SECONDS
from ui.languages import reading
from ui.layouts.match import link
from ui.layouts.tournament import LINKED, announcement_page, event_page
from ui.page import Page
from ui.render import Renderer
from ui.reply import Reply

RETRY_SECONDS = 10


class Herald:
    def __init__(self, host: Host, pages: Pages, delivery: Delivery, renderer: Renderer) -> None:
        self._host, self._looks, self._delivery, self._renderer = host, pages.looks, delivery, renderer
        self._language_in = pages.language_in
        self._wire, self._now = delivery.wire, host.clock.wall
        self._tasks, self._alarm = Tasks(), Alarm(self._now, self._retry)
        self._stale: set[int] = set()
        self._busy: set[int] = set()
        self._not_before: dict[int, float] = {}
        self._shown: LRUCache[int, int] = LRUCache(1000)
        """The hash of each one's page."""
        host.director.listeners.append(self.refresh)

    async def close(self, grace: float) -> None:
        await self._tasks.close(grace)
        self._alarm.cancel()

    def refresh(self, event_id: int) -> None:
        self._stale.add(event_id)
        if (later := self._not_before.get(event_id, 0)) > self._now() + 0.01:
            self._alarm.set(later)
        elif event_id not in self._busy:
            self._not_before.pop(event_id, None)
            self._busy.add(event_id)
            self._tasks.spawn(self._run(event_id))

    def doubt(self) -> None:
        """Another process may have written any of the messages."""
        self._shown.clear()

    def _retry(self) -> None:
        for event_id in list(self._stale):
            self.refresh(event_id)

    async def present(self, reply: Reply, event: Tournament) -> None:
        """Answer with a new tournament's message."""
        async with self._holding(event.id):
            page = await self._page(event)
            if posted := await reply.post(page, private=False):
                await self._host.tournament_shown(event.id, posted=posted[0])
                self._shown[event.id] = hash(page)
            else:
                await reply.say(_("It is on its way."))

    @asynccontextmanager
    async def _holding(self, event_id: int) -> AsyncIterator[None]:
        self._busy.add(event_id)
        try:
            yield
        finally:
            self._busy.discard(event_id)
            self._host.tend_tournament(event_id)

    async def table_link(self, match_id: int) -> str:
        match = await self._host.keeper.get(match_id)
        return link(match, 0 if match.parent_id else await self._delivery.table_id(match_id))

    async def _page(self, event: Tournament) -> Page:
        links = {}
        running = [each.match_id for played in event.rounds[-1:] for each in played.tables if not each.places]
        for match_id in running[:LINKED]:
            with suppress(Lost):
                links[match_id] = await self.table_link(match_id)
        with reading(await self._language_in(event.guild_id)):
            return event_page(
                self._looks, event, self._host.clock, links, self._host.director.obstacles.get(event.id, "")
            )

    async def _run(self, event_id: int) -> None:
        """Changes that come meanwhile share one more edit."""
        try:
            while event_id in self._stale:
                self._stale.discard(event_id)
                event = await self._host.director.get(event_id)
                if event.stage != "draft" and not event.settled and self._host.peers.keeps(event.guild_id):
                    await self._show(event)
                    await self._announce(event)
                    await self._host.tournament_shown(event.id, revision=event.revision)
        except Lost:
            pass
        except (*refusals.NETWORK_ERRORS, StorageError) as error:
            log.warning("tournament not shown", tournament=event_id, **refusals.details(error))
            lasting = isinstance(error, discord.HTTPException) and not refusals.is_passing(error)
            if lasting and event.over:
                await self._host.tournament_shown(
                    event_id, told=[each.serial for each in event.owed], revision=event.revision
                )
            else:
                self._not_before[event_id] = self._now() + (TROUBLE_SECONDS if lasting else RETRY_SECONDS)
                self.refresh(event_id)
        finally:
            self._busy.discard(event_id)

    async def _show(self, event: Tournament) -> None:
        page = await self._page(event)
        if event.message_id and self._shown.get(event.id) == hash(page):
            return
        self._shown.pop(event.id, None)
        try:
            await self._send(event, page)
        except discord.HTTPException as error:
            if event.message_id and error.code in (
                refusals.UNKNOWN_MESSAGE,
                refusals.TOO_MANY_EDITS,
                refusals.THREAD_ARCHIVED,
            ):
                await self._host.tournament_shown(event.id, posted=0)
                self._stale.add(event.id)
                await self._show(await self._host.director.get(event.id))
                return
            if not page.pictures or refusals.is_passing(error):
                raise
            await self._send(event, page.as_text())
        if event.message_id:
            self._shown[event.id] = hash(page)
        else:
            self._stale.add(
                event.id
            )  # the nonce may have brought back an earlier post, with its earlier page

    async def _send(self, event: Tournament, page: Page) -> None:
        content = await self._renderer.render(page, event.channel_id)
        async with self._wire.slot("edit" if event.message_id else "post", event.channel_id):
            if event.message_id:
                await self._wire.edit(Address(event.channel_id, event.message_id), content)
                return
            posted = await self._wire.post(event.channel_id, content, f"t{event.id}.{event.posts}")
        await self._host.tournament_shown(event.id, posted=posted)

    async def _announce(self, event: Tournament) -> None:
        for said in event.owed:
            pinged = [each for each in said.people if (await self._host.preferences(each)).reminders]
            if said.people or said.occasion in ("corrected", "cancelled", "few"):
                with reading(await self._language_in(event.guild_id)):
                    content = await self._renderer.render(announcement_page(self._looks, event, said, pinged))
                async with self._wire.slot("post", event.channel_id):
                    await self._wire.post(event.channel_id, content, f"a{event.id}.{said.serial}")
            await self._host.tournament_shown(event.id, told=[said.serial])
