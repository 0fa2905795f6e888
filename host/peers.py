"""What a host needs to know of the other processes on its database. This one has none."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from weakref import WeakValueDictionary


class Elsewhere(Exception):
    """Another process keeps this server's tables, so the request is for that one."""

    def __init__(self, guild_id: int) -> None:
        super().__init__()
        self.guild_id = guild_id


class Peers:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.errands: dict[str, Callable[[int, int], Awaitable[int]]] = {}
        """By name: what must be done where a server's channels are known. Each takes a match and a person."""

    async def run_errand(self, guild_id: int, name: str, match_id: int, user_id: int) -> int:
        return await self.errands[name](match_id, user_id)

    def tell(self, subject: str, *numbers: int) -> None:
        """Let the other processes know of something that is not stored."""

    def keeps(self, guild_id: int) -> bool:
        """Whether this process runs the server's clocks and computers, and writes its messages."""
        return True

    def require(self, guild_id: int) -> None:
        if not self.keeps(guild_id):
            raise Elsewhere(guild_id)

    def hears(self, guild_id: int) -> bool:
        """Whether the server is on one of this process's own shards."""
        return True

    def lock(self, name: str) -> AbstractAsyncContextManager[None]:
        return self._locks.setdefault(name, asyncio.Lock())

    def quota(self, name: str, size: int, seconds: float) -> AbstractAsyncContextManager[None]:
        """One of `size` turns that all processes share. It is free again `seconds` after its use."""
        return nullcontext()

    def reachable_until(self, guild_id: int) -> float:
        """The host's time up to which the server's clicks are known to have been arriving."""
        return math.inf

    def seconds_lost(self, guild_id: int) -> float:
        """How long they could not, in all, while the host's time ran."""
        return 0
