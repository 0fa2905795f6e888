"""The Discord client, and its life from login to close."""

import asyncio
import hashlib
import json
import sys
from typing import Any

import discord
import yarl
from discord.ext import commands

from cogs.all import make_cogs
from cogs.looks import LOOKS
from host import Host
from host.errors import log, log_fault
from ops import endpoints, uploads
from ops.monitor import Monitor
from ops.settings import Settings
from storage import Store
from ui.room import Room

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


class Cardroom(commands.AutoShardedBot):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            guild_ready_timeout=1.0,
        )
        self.settings = settings
        self.endpoints = endpoints.Endpoints(settings.api_url)
        host = Host(
            Store(settings.database_path), lambda: discord.utils.utcnow().timestamp(), settings.computer_pace
        )
        self.room = Room(self, host, LOOKS)
        self._monitor = Monitor(self.room, settings.monitor_address) if settings.monitor_address else None
        self._shards_up: set[int] = set()
        self._only_looking = False
        self._shutdown: asyncio.Task[None] | None = None

    async def login(self, token: str) -> None:
        # The database comes first, so that a second copy or a damaged file costs no gateway login.
        await self.room.host.open()
        try:
            with endpoints.using(self.endpoints):
                await super().login(token)
        except BaseException:
            await self.room.close()
            raise

    async def connect(self, *, reconnect: bool = True) -> None:
        with endpoints.using(self.endpoints):
            if self.endpoints.api:
                # discord.py asks only once, and returns to Discord's own gateway when a session is lost.
                self.endpoints.gateway = yarl.URL((await self.http.get_bot_gateway())[1])
            await super().connect(reconnect=reconnect)

    async def look_in(self, token: str) -> None:
        """Log in only to ask questions: the database is not claimed, and nothing is synced."""
        self._only_looking = True
        await super().login(token)

    async def setup_hook(self) -> None:
        uploads.join_up(self)
        for cog in make_cogs(self.room):
            await self.add_cog(cog)
        if self._only_looking:
            return
        if self._monitor:
            await self._monitor.start()
        if not await self.commands_are_current():
            await self.tree.sync()
            await self.room.store.set_fact("commands", self._commands_digest())
            log.info("commands synced")

    def _commands_digest(self) -> str:
        payload = [self.application_id, *(command.to_dict(self.tree) for command in self.tree.get_commands())]
        return hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()

    async def commands_are_current(self) -> bool:
        """Whether these were the last commands synced, and nothing else has replaced them since."""
        if await self.room.store.fact("commands") != self._commands_digest():
            return False
        on_discord = {command.name for command in await self.tree.fetch_commands()}
        return on_discord == {command.name for command in self.tree.get_commands()}

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        self.room.router.tasks.spawn(self.room.router.route(interaction))

    async def on_shard_connect(self, shard_id: int) -> None:
        self._shards_up.add(shard_id)
        if (
            len(self._shards_up) == self.shard_count
            and not self.room.host.clock.running
            and not self._shutdown
        ):
            self.room.host.resume()
            self.room.delivery.catch_up()

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.on_shard_connect(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        # Clicks in DMs all arrive on one shard, so any shard's absence can keep any player from moving.
        self._shards_up.discard(shard_id)
        self.room.host.suspend()

    async def on_ready(self) -> None:
        await self.room.privacy.reconcile({guild.id for guild in self.guilds})

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        if error := sys.exception():
            log_fault("event failed", error, handler=event_method)

    async def close(self) -> None:
        self._shutdown = self._shutdown or asyncio.create_task(self._release())
        await asyncio.shield(self._shutdown)

    async def _release(self) -> None:
        if self._monitor:
            await self._monitor.close()
        await self.room.close()
        # Before login, discord.py has made nothing that needs closing, and would fail to.
        if self.loop is not discord.client._loop:
            await super().close()
