"""Everything that a cog works with."""

from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractContextManager, asynccontextmanager, suppress
from types import SimpleNamespace
from typing import Any, cast

import discord
from discord import app_commands
from discord.ext import commands

from host import Host, Refusal
from host.seating import require_seat
from rules.words import _
from storage import StorageError, Store
from storage.records import Match
from ui.delivery import Delivery
from ui.delivery.herald import Herald
from ui.delivery.message import MatchMessages
from ui.delivery.pages import Pages
from ui.delivery.wire import Wire
from ui.emoji import Emoji
from ui.languages import current, nearest, reading
from ui.look import AnyLook
from ui.page import Page
from ui.render import Renderer
from ui.reply import NOT_OFFERED, Reply
from ui.router import Router

IN_DMS_TOO = app_commands.allowed_contexts(guilds=True, dms=True)
"""Any other command is offered in servers alone."""
CLOSING_GRACE = 2.0
"""Seconds for messages in flight to land at shutdown. Any that do not are sent at the next start."""


class _Looks(dict[str, AnyLook]):
    def __missing__(self, game_id: str) -> AnyLook:
        """A game whose package has been removed still has a name in histories and lists."""
        game = SimpleNamespace(id=game_id, title=game_id, cooperative=False)
        return cast(AnyLook, SimpleNamespace(game=game, emoji="❔"))


class Room:
    def __init__(
        self, client: commands.AutoShardedBot, host: Host, looks: Mapping[str, AnyLook], wire: Wire
    ) -> None:
        self.host, self.looks, self.tree = host, _Looks(looks), client.tree
        host.games = self.looks.keys()
        self.renderer = Renderer()
        self.router = Router(self.renderer, host.peers, self._language_for)
        self.emoji = Emoji(wire, self.renderer, looks.values(), host.clock.wall)
        self.pages = Pages(host, self.looks, self.emoji.of)
        self.delivery = Delivery(client, host, self.looks, self.renderer, wire=wire, pages=self.pages)
        self.herald = Herald(host, self.pages, self.delivery, self.renderer)
        self.has_dms = True
        """The demo has none."""
        self.web_url = ""
        """Where players reach the live table, if there is one."""

    @property
    def store(self) -> Store:
        """For the operator's commands. A cog asks the host."""
        return self.host.store

    async def close(self) -> None:
        await self.router.tasks.close(CLOSING_GRACE)
        await self.emoji.close()
        await self.host.stop()
        await self.herald.close(CLOSING_GRACE)
        await self.delivery.close(CLOSING_GRACE)
        await self.renderer.painters.close()
        await self.store.close()

    async def _language_for(self, asked: discord.Interaction[Any]) -> str:
        own, servers = (
            nearest(asked.locale.value),
            nearest(asked.guild_locale.value if asked.guild_locale else ""),
        )
        guild_id = asked.guild_id if asked.guild_id and asked.client.get_guild(asked.guild_id) else 0
        with suppress(StorageError):
            await self.host.note_languages(asked.user.id, own, guild_id, servers)
            return await self.pages.language_of(asked.user.id)
        return own

    async def in_public(self, reply: Reply) -> AbstractContextManager[None]:
        """For an answer that the whole channel reads."""
        guild_id = reply.interaction.guild_id
        return reading(await self.pages.language_in(guild_id) if guild_id else current())

    def look(self, game_id: str) -> AnyLook:
        if game_id not in self.looks:
            raise Refusal(NOT_OFFERED)
        return self.looks[game_id]

    async def match(self, reply: Reply, match_id: int) -> Match:
        match = await self.host.match(match_id, reply.person)
        await self.delivery.saw(match, reply)
        return match

    @asynccontextmanager
    async def redrawing(self, reply: Reply, match_id: int) -> AsyncIterator[MatchMessages]:
        """Runs the block, and answers the click by redrawing the table or the panel that it was on."""
        match = await self.match(reply, match_id)
        if not reply.on_public_message:
            require_seat(match, reply.user_id)
        elif reply.channel_id != match.channel_id:
            raise Refusal(_("That table has moved to another channel. /turns has a link to it."))
        async with self.delivery.redrawing(reply, match_id) as messages:
            yield messages

    async def text_mode(self, reply: Reply) -> bool:
        barred = reply.in_server and not reply.interaction.app_permissions.attach_files
        return barred or (await self.host.preferences(reply.user_id)).text_mode

    async def show(self, reply: Reply, page: Page) -> None:
        """A private page with pictures, or in words for those who need that."""
        await reply.show(page.as_text() if await self.text_mode(reply) else page)


class RoomCog(commands.Cog):
    def __init__(self, room: Room) -> None:
        self.room, self.host, self.delivery = room, room.host, room.delivery
        self.answering = room.router.answering
        self.add_routes(room.router)

    def add_routes(self, router: Router) -> None:
        """Name the clicks that this cog takes."""
