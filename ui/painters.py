"""Has pictures painted in other processes, each once however many messages show it."""

import asyncio
import pickle
from collections.abc import Sequence

from cachetools import LRUCache

from host.timing import heed
from host.workers import Pool, Worker, WorkerDied
from ui.art.canvas import Sprite
from ui.art.studio import HEADER

PAINTERS = 1
"""A painter outruns the process that feeds it, and a second would have to learn every card again."""
CACHED_BYTES = 48 * 2**20
"""Enough that a hand outlasts a lap of the table, with several hundred tables playing."""
REMEMBERED = 256
"""For this many pictures, both ends remember each card and icon sent, so that it is sent once."""


class Unpainted(Exception):
    pass


class Painter(Worker[Sprite, bytes | str]):
    def __init__(self) -> None:
        super().__init__("ui.art.studio")
        self._pipe: asyncio.StreamWriter | None = None

    async def talk(
        self, question: Sprite, to: asyncio.StreamWriter, back: asyncio.StreamReader
    ) -> bytes | str:
        if to is not self._pipe:
            self._pipe, self._pickler, self._sent = to, pickle.Pickler(to), 0
        self._sent += 1
        forget = self._sent == REMEMBERED
        self._pickler.dump((question, forget))
        if forget:
            self._pipe = None
        painted, size = HEADER.unpack(await back.readexactly(HEADER.size))
        answer = await back.readexactly(size)
        return answer if painted else answer.decode()


class Painters:
    def __init__(self) -> None:
        self.pool = Pool([Painter() for _ in range(PAINTERS)])
        self._painted: LRUCache[Sprite, bytes] = LRUCache(CACHED_BYTES, getsizeof=len)
        self._painting: dict[Sprite, asyncio.Task[bytes]] = {}

    async def all(self, sprites: Sequence[Sprite]) -> list[bytes]:
        if sum(sprite not in self._painted for sprite in sprites) > 1:
            return await asyncio.gather(*map(self.png, sprites))
        return [await self.png(sprite) for sprite in sprites]

    async def png(self, sprite: Sprite) -> bytes:
        if (data := self._painted.get(sprite)) is not None:
            return data
        if (job := self._painting.get(sprite)) is None:
            job = self._painting[sprite] = asyncio.create_task(self._paint(sprite))
            job.add_done_callback(lambda _: self._painting.pop(sprite))
            job.add_done_callback(heed)
        data = self._painted[sprite] = await asyncio.shield(job)
        return data

    async def _paint(self, sprite: Sprite) -> bytes:
        try:
            answer = await self.pool.ask(sprite)
        except WorkerDied:
            answer = await self.pool.ask(sprite)
        if isinstance(answer, str):
            raise Unpainted(answer)
        return answer

    async def close(self) -> None:
        for job in self._painting.values():
            job.cancel()
        await self.pool.close()
