"""One process's part in the whole: its session, which is its lease, and the shards whose tables it keeps.

Twice a second it shows that it is alive, ends any session that has fallen silent, takes the tables that
nobody keeps, and gives back those whose own process has returned.
"""

import asyncio
import time
from collections.abc import Set
from contextlib import suppress

import discord

from host.errors import log, log_fault
from ops.cluster.peers import SharedPeers
from ops.cluster.reach import Reach
from ops.cluster.relay import Redraw, Relay
from ops.settings import Settings
from storage import StorageError, Store
from storage.errors import PassingError
from storage.postgres.coordination import Coordination
from storage.postgres.database import Postgres
from ui.delivery.message import MatchMessages
from ui.room import Room

BEAT_SECONDS = 0.5
LEASE_SECONDS = 8
"""A process that is silent for this long loses its session."""
UNKEPT_SECONDS = 3
"""How long a shard's tables wait for their own process, before another takes them."""
LOGIN_SECONDS = 5.2
"""Discord allows a login every 5."""

COUNT, RUNNING, CONNECTED, TABLES = "shard count", "running", "connected", "tables"
"""Locks. All but the first are numbered by shard."""


class Member:
    def __init__(self, store: Store, settings: Settings) -> None:
        assert isinstance(store.database, Postgres)
        self._database, self._coordination = store.database, Coordination(store.database)
        count = settings.shard_count or 1  # alone, it makes no difference how many Discord gives it
        self.peers = SharedPeers(self._coordination, count, frozenset(settings.shard_ids or range(count)))
        self._connected: Set[int] = frozenset()
        self._announced: set[int] = set()
        self._listening: set[int] = set()
        self._unkept_since: dict[int, float] = {}
        self._lost: list[MatchMessages] = []
        self._beating, self._joined = asyncio.Lock(), False

    def attach(self, client: discord.Client, room: Room) -> None:
        self._client, self._room, self._host = client, room, room.host
        self.peers.reach = Reach(room.host.clock.now)

    async def start(self) -> None:
        """The process that had these shards before may not have lost its session yet."""
        self._relay = Relay(self._client, self._room, self.peers)
        give_up_at = time.perf_counter() + LEASE_SECONDS + 1
        while not await self._join():
            if time.perf_counter() > give_up_at:
                raise StorageError(
                    "another copy of Cardroom is already running on it with the same shards, or with another "
                    "SHARD_COUNT; stop that one first"
                )
            await asyncio.sleep(BEAT_SECONDS)
        self.peers.in_background(self._keep_beating())

    async def close(self) -> None:
        await self.peers.tasks.close()
        if self._joined:
            with suppress(StorageError):
                await self._say_what_is_reached()

    async def connected(self, shards: Set[int]) -> None:
        self._connected = frozenset(shards)
        self.peers.reach.direct &= self._connected if 0 in shards else frozenset()
        await self._beat()

    async def wait_to_log_in(self) -> None:
        while True:
            with suppress(StorageError):
                if len(self.peers.own) == self.peers.count or await self._coordination.take_turn(
                    "login", LOGIN_SECONDS
                ):
                    return
            await asyncio.sleep(BEAT_SECONDS / 2)

    async def _join(self) -> bool:
        peers, coordination, clock = self.peers, self._coordination, self._host.clock
        await coordination.end_silent_sessions(LEASE_SECONDS)
        if not await coordination.take("joining", [0]):
            return False
        counts, running = await coordination.held_by_others(COUNT, RUNNING)
        if free := not (counts - {peers.count} or running & peers.own):
            await coordination.share(COUNT, peers.count)
            await coordination.take(RUNNING, peers.own)
            stopped_at = None if running else await self._room.store.fact("time") or clock.wall()
            clock.stop(await coordination.host_time(stopped_at))
            clock.start()
            await coordination.add_shards(peers.count, clock.now())
            await self._relay.listen_to_all()
            self._room.store.people.forget(None)
            self._room.store.servers.forget(None)
            self._joined, self._announced, self._unkept_since = True, set(), {}
            self._listening = set()
        await coordination.release("joining", [0])
        return free

    async def _keep_beating(self) -> None:
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            await self._beat()

    async def _beat(self) -> None:
        async with self._beating:
            try:
                if self._joined or await self._rejoin():
                    await self._look_around()
            except StorageError as error:
                self._fall_out(error)
            except Exception as error:
                log_fault("beat failed", error)
                self._fall_out(PassingError("its part in the cluster failed"))

    def _fall_out(self, error: StorageError) -> None:
        if self._joined:
            log.warning("database lost", cause=str(error))
        self._joined, self._database.last_failure = False, str(error)
        self._database.session.close()
        self._database.unhurried.clear()
        self._host.suspend()
        self.peers.session_ended()
        self.peers.reach.direct = frozenset()
        self._let_go()

    async def _rejoin(self) -> bool:
        if self.peers.locks_held:  # what was begun under the old session must fail first
            return False
        await self._database.session.open()
        if not await self._join():
            self._database.session.close()
            return False
        log.info("database is back")
        self._relay.context.run(self._room.pages.presence.on_change_elsewhere, None)
        self._database.last_failure = ""
        return True

    def _let_go(self) -> None:
        self._host.keeper.drop()
        self._lost += [each for each in self._room.delivery.give_up() if each.may_have_written]

    async def _say_what_is_reached(self) -> None:
        news = self.peers.reach.beat(await self._coordination.shards(), self._connected)
        await self._coordination.save(self._host.clock.now(), news)

    async def _look_around(self) -> None:
        peers, coordination, now = self.peers, self._coordination, time.perf_counter()
        await self._say_what_is_reached()
        if fresh := self._connected - self._announced:
            self._announced |= await coordination.take(CONNECTED, fresh)
        if await coordination.end_silent_sessions(LEASE_SECONDS):
            log.warning("ended the session of a silent process")
        connected, kept = await coordination.held_by_others(CONNECTED, TABLES)
        if returned := peers.kept & connected:
            await self._give_back(returned)
        unkept = set(range(peers.count)) - kept - connected - peers.kept
        self._unkept_since = {shard: self._unkept_since.get(shard, now) for shard in unkept}
        orphans = {shard for shard, since in self._unkept_since.items() if now - since > UNKEPT_SECONDS}
        if wanted := orphans | (unkept & self._announced):
            await self._keep(await coordination.take(TABLES, wanted))
        for messages in [each for each in self._lost if not each.is_writing]:
            if peers.shard_of(messages.guild_id) in kept | peers.kept:
                await self._relay.send(messages.guild_id, Redraw(messages.match_id, messages.board))
                self._lost.remove(messages)

    async def _give_back(self, shards: Set[int]) -> None:
        await self._database.write(())  # with it go the boards that were waiting for a commit
        self.peers.kept -= shards
        self._let_go()
        await self._coordination.release(TABLES, shards)
        log.info("tables given back", shards=sorted(shards))

    async def _keep(self, shards: Set[int]) -> None:
        if not shards:
            return
        await self._relay.listen_to(shards - self._listening)
        self._listening |= shards
        self.peers.kept |= shards
        self._room.herald.doubt()
        self._relay.context.run(self._take_up, shards)
        log.info("tables taken", shards=sorted(shards))

    def _take_up(self, shards: Set[int]) -> None:
        self._host.resume()
        self._room.delivery.catch_up(lambda guild_id: self.peers.shard_of(guild_id) in shards)
