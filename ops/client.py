"""The Discord client, and its life from login to close."""

import asyncio
import hashlib
import json
import sys
import zlib
from collections.abc import Coroutine
from contextlib import suppress
from contextvars import copy_context
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

import discord
from discord import app_commands
from discord.ext import commands

from cogs.all import make_cogs
from cogs.looks import LOOKS, left_out
from host import Host
from host.errors import log, log_fault
from host.peers import Peers
from ops import traffic
from ops.backups import Backups
from ops.monitor import Monitor
from ops.settings import Settings, SettingsError
from storage import Store
from storage.errors import PassingError
from storage.sqlite import SQLite
from ui import internals
from ui.delivery.wire import Wire
from ui.directory import DiscordDirectory
from ui.languages import digest_of
from ui.refusals import is_passing
from ui.room import Room
from ui.translator import Translator
from web.server import Server

if TYPE_CHECKING:
    from ops.cluster.member import Member

T = TypeVar("T")

SHORT_GAP = 30
"""After a gap of up to this many seconds, deadlines are shown that much early until their next redraw."""
LAUNCH_COMMAND = (
    "If this application has Activities turned on, its Launch command is the cause: "
    "turn them off in the Developer Portal, under Activities."
)


def _now() -> float:
    return discord.utils.utcnow().timestamp()


@cache
def _release_digest() -> int:
    """Changes with any of the code that messages are drawn by."""
    root = Path(__file__).parents[1]
    return zlib.crc32(
        b"".join(path.read_bytes() for each in ("cogs", "ui") for path in sorted((root / each).rglob("*.py")))
    )


def _member_of(store: Store, settings: Settings) -> "Member | None":
    if not store.database.shared:
        return None
    from ops.cluster.member import Member

    return Member(store, settings)


class Tree(app_commands.CommandTree["Cardroom"]):
    async def interaction_check(self, interaction: discord.Interaction["Cardroom"]) -> bool:
        return await self.client.room.router.admits(interaction)


class Cardroom(commands.AutoShardedBot):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=False, private_channel=False
            ),
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            guild_ready_timeout=1.0,
            max_ratelimit_timeout=30,
            shard_count=settings.shard_count,
            shard_ids=cast(list[int], list(settings.shard_ids) or None),
            http_trace=internals.adding(traffic.middlewares(settings.api_url)),
        )
        self.settings = settings
        store = Store(settings.database, settings.backup_folder)
        self._member, self._backups = _member_of(store, settings), None
        peers = self._member.peers if self._member else Peers()
        wire = Wire(self, _now, peers)
        self.room = Room(
            self, Host(store, _now, settings.computer_pace, DiscordDirectory(self, wire), peers), LOOKS, wire
        )
        if self._member:
            self._member.attach(self, self.room)
        if isinstance(store.database, SQLite):
            self._backups = Backups(store.database.backups, _now, daily=settings.backup_folder is not None)
        self._monitor = (
            Monitor(self.room, settings.monitor_address, self.is_connected)
            if settings.monitor_address
            else None
        )
        self._web = Server(self.room) if settings.web_address else None
        self._shards_up: set[int] = set()
        self._redrawn_for: float | None = None
        """The downtime that the posted deadlines allow for."""
        self._only_looking = self._logged_in = False
        self._shutdown: asyncio.Task[None] | None = None

    async def login(self, token: str) -> None:
        # The database comes first, so that a second copy or a damaged file costs no gateway login.
        await self.room.host.open()
        try:
            if self._member:
                await self._member.start()
            self._logged_in = True
            await super().login(token)
        except BaseException:
            await self._close_room()
            raise
        if self._backups:
            self._backups.start()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await super().before_identify_hook(shard_id, initial=initial)
        if self._member:
            await self._member.wait_to_log_in()

    async def look_in(self, token: str) -> None:
        """Log in only to ask questions: the database is not claimed, and nothing is synced."""
        self._only_looking = self._logged_in = True
        await super().login(token)

    def run_inside(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """As one of the bot's own tasks, which on a simulated Discord have its time and its connection."""
        return self._context.run(asyncio.create_task, work)

    async def setup_hook(self) -> None:
        self._context = copy_context()
        for cog in make_cogs(self.room):
            await self.add_cog(cog)
        if self._only_looking:
            return
        if self._monitor:
            await self._monitor.start()
        if self._web and self.settings.web_address:
            try:
                await self._web.start(*self.settings.web_address, self.settings.web_url)
            except OSError as error:
                raise SettingsError(f"WEB_ADDRESS cannot be used: {error.strerror}.") from None
        async with self.room.host.peers.lock("commands"):
            if not await self.commands_are_current():
                await self._sync()
            await self.room.host.note_release(
                _release_digest()
                ^ zlib.crc32(" ".join(LOOKS).encode(), bool(self._web))
                ^ self._catalogues_digest()
            )
        for package, cause in left_out().items():
            log.warning("game left out", package=package, cause=cause)
        await self.room.emoji.start()

    async def _sync(self) -> None:
        try:
            await self.tree.set_translator(Translator())
            await self.tree.sync()
        except discord.HTTPException as error:
            if is_passing(error):
                raise
            cause = " ".join(error.text.split())
            raise SettingsError(
                f"Discord refused the commands (status {error.status}, code {error.code}): "
                f"{cause}\n{LAUNCH_COMMAND}"
            ) from None
        await self.room.store.set_fact("commands", self._commands_digest())
        log.info("commands synced")

    def _catalogues_digest(self) -> int:
        return digest_of(frozenset(look.blurb for look in LOOKS.values()))

    def _commands_digest(self) -> str:
        payload = [
            self.application_id,
            self._catalogues_digest(),
            *(command.to_dict(self.tree) for command in self.tree.get_commands()),
        ]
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
        if self._shutdown:
            return
        if self._member:
            await self._member.connected(self._reached())
        elif len(self._shards_up) == self.shard_count and not self.room.host.clock.running:
            self.room.host.resume()
            downtime = self.room.host.clock.downtime
            if self._redrawn_for is None or downtime - self._redrawn_for > SHORT_GAP:
                self._redrawn_for = downtime
                self.room.delivery.catch_up()

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.on_shard_connect(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        # Clicks in DMs all arrive on one shard, so any shard's absence can keep any player from moving.
        self._shards_up.discard(shard_id)
        if not self._member:
            self.room.host.suspend()
        elif not self._shutdown:
            await self._member.connected(self._reached())

    def _reached(self) -> set[int]:
        """With no `SHARD_COUNT`, all that Discord asks for count as one."""
        if self.settings.shard_count:
            return self._shards_up
        return {0} if len(self._shards_up) == self.shard_count else set()

    def is_connected(self) -> bool:
        return len(self._shards_up) == len(self.shard_ids or range(self.shard_count or 1))

    async def on_ready(self) -> None:
        while not self._shutdown:
            with suppress(PassingError):
                await self.room.host.servers_are({guild.id for guild in self.guilds})
                return
            await asyncio.sleep(SHORT_GAP)

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        if error := sys.exception():
            log_fault("event failed", error, handler=event_method)

    async def close(self) -> None:
        self._shutdown = self._shutdown or asyncio.create_task(self._release())
        await asyncio.shield(self._shutdown)

    async def _close_room(self) -> None:
        if self._web:
            await self._web.close()
        if self._member:
            await self._member.close()
        await self.room.close()

    async def _release(self) -> None:
        if self._monitor:
            await self._monitor.close()
        if self._backups:
            await self._backups.close()
        await self._close_room()
        # Before login, discord.py has made nothing that needs closing, and would fail to.
        if self._logged_in:
            await super().close()
