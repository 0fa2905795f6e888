"""The host's questions about other processes, answered through PostgreSQL."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Set
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext, suppress
from contextvars import Context
from typing import Any

from host.peers import Peers
from host.timing import Tasks
from ops.cluster.reach import Reach
from storage import StorageError
from storage.postgres.coordination import Coordination

POLL_SECONDS = 0.03


class SharedPeers(Peers):
    reach: Reach
    send_errand: Callable[[int, str, int, int], Awaitable[int]]

    def __init__(self, coordination: Coordination, count: int, own: Set[int]) -> None:
        super().__init__()
        self.coordination, self.count, self.own = coordination, count, own
        self.kept: Set[int] = frozenset()
        """The shards whose tables this process keeps: its own, and any whose process is away."""
        self.tasks = Tasks()
        self.locks_held = 0
        self._taken: defaultdict[str, set[int]] = defaultdict(set)

    def shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self.count

    def keeps(self, guild_id: int) -> bool:
        return self.shard_of(guild_id) in self.kept

    def hears(self, guild_id: int) -> bool:
        return self.shard_of(guild_id) in self.own

    def reachable_until(self, guild_id: int) -> float:
        return self.reach.until(self.shard_of(guild_id))

    def seconds_lost(self, guild_id: int) -> float:
        return self.reach.lost(self.shard_of(guild_id))

    def in_background(self, work: Coroutine[Any, Any, None]) -> None:
        """Outside the caller's context, and so in real time even where that is simulated."""
        Context().run(self.tasks.spawn, work)

    def tell(self, subject: str, *numbers: int) -> None:
        if len(self.own) < self.count:
            self.in_background(self._tell(" ".join([subject, *map(str, numbers)])))

    async def _tell(self, news: str) -> None:
        with suppress(StorageError):  # everyone looks again when they are back
            await self.coordination.announce(news)

    async def run_errand(self, guild_id: int, name: str, match_id: int, user_id: int) -> int:
        if self.keeps(guild_id):
            return await super().run_errand(guild_id, name, match_id, user_id)
        return await self.send_errand(guild_id, name, match_id, user_id)

    def session_ended(self) -> None:
        self.kept, self._taken = frozenset(), defaultdict(set)

    @asynccontextmanager
    async def lock(self, name: str) -> AsyncIterator[None]:
        async with super().lock(name), self.quota(name, 1, 0):
            self.locks_held += 1
            try:
                yield
            finally:
                self.locks_held -= 1

    def quota(self, name: str, size: int, seconds: float) -> AbstractAsyncContextManager[None]:
        return nullcontext() if len(self.own) == self.count else self._turn(name, size, seconds)

    @asynccontextmanager
    async def _turn(self, name: str, size: int, seconds: float) -> AsyncIterator[None]:
        async with super().lock(f"queue for {name}"):
            while True:
                taken = self._taken[name]
                asking = asyncio.ensure_future(self.coordination.take(name, set(range(size)) - taken, 1))
                try:
                    if got := await asyncio.shield(asking):
                        break
                except asyncio.CancelledError:
                    self.in_background(self._give_back(name, taken, asking, 0))
                    raise
                await asyncio.sleep(POLL_SECONDS)
            taken |= got
        try:
            yield
        finally:
            self.in_background(self._give_back(name, taken, asking, seconds))

    async def _give_back(
        self, name: str, taken: set[int], asking: asyncio.Future[set[int]], wait: float
    ) -> None:
        with suppress(StorageError):  # it went with the session
            got = await asking
            await asyncio.sleep(wait)
            if self._taken.get(name) is taken:
                await self.coordination.release(name, got)
                taken -= got
                if not taken and not self._locks.get(f"queue for {name}"):
                    self._taken.pop(name, None)
