"""Has pictures painted in other processes, each once however many messages show it."""

import asyncio
import pickle
from collections.abc import Sequence
from itertools import islice

from cachetools import LRUCache

from host.timing import Tasks, heed
from host.workers import Pool, Worker, WorkerDied
from ui.art.canvas import Sprite

BATCH = 12
SPRITE_BYTES = 8000
"""About what a picture's description takes, which is kept as its key."""
CACHED_BYTES = 12 * 2**20
"""Enough for a few seconds of a busy bot, by when each reader of a table has its picture."""
REMEMBERED = 256
"""For this many pictures, both ends remember each card and icon sent, so that it is sent once."""


class Unpainted(Exception):
    pass


class Painter(Worker[list[Sprite], list[bytes | str]]):
    def __init__(self) -> None:
        super().__init__("ui.art.studio")
        self._pipe: asyncio.StreamWriter | None = None

    async def talk(
        self, question: list[Sprite], to: asyncio.StreamWriter, back: asyncio.StreamReader
    ) -> list[bytes | str]:
        if to is not self._pipe:
            self._pipe, self._pickler, self._sent = to, pickle.Pickler(to), 0
        self._sent += len(question)
        forget = self._sent >= REMEMBERED
        self._pickler.dump((question, forget))
        if forget:
            self._pipe = None
        answers: list[bytes | str] = pickle.loads(
            await back.readexactly(int.from_bytes(await back.readexactly(4)))
        )
        return answers


class Painters:
    """One process is enough: it outruns the bot, and a second would have to learn every card again.

    It is given all the pictures that are waiting at once, since on a busy bot each trip takes a while.
    """

    def __init__(self) -> None:
        self.pool = Pool([Painter()])
        self._painted: LRUCache[Sprite, bytes] = LRUCache(
            CACHED_BYTES, getsizeof=lambda png: len(png) + SPRITE_BYTES
        )
        self._wanted: dict[Sprite, asyncio.Future[bytes]] = {}
        self._tasks = Tasks()

    async def all(self, sprites: Sequence[Sprite]) -> list[bytes]:
        coming = [self._painted.get(sprite) or self._want(sprite) for sprite in sprites]
        return [each if isinstance(each, bytes) else await asyncio.shield(each) for each in coming]

    def _want(self, sprite: Sprite) -> asyncio.Future[bytes]:
        if not self._wanted:
            self._tasks.spawn(self._paint())
        if (wanted := self._wanted.get(sprite)) is None:
            wanted = self._wanted[sprite] = asyncio.get_running_loop().create_future()
            wanted.add_done_callback(heed)
        return wanted

    async def _paint(self) -> None:
        while batch := list(islice(self._wanted, BATCH)):
            answers = await self._ask(batch) or await self._ask(batch) or ["the painter died"] * len(batch)
            for sprite, answer in zip(batch, answers, strict=True):
                if isinstance(answer, str):
                    self._wanted.pop(sprite).set_exception(Unpainted(answer))
                else:
                    self._painted[sprite] = answer
                    self._wanted.pop(sprite).set_result(answer)

    async def _ask(self, batch: list[Sprite]) -> list[bytes | str] | None:
        try:
            return await self.pool.ask(batch)
        except WorkerDied:
            return None

    async def close(self) -> None:
        await self._tasks.close()
        for wanted in self._wanted.values():
            wanted.cancel()
        await self.pool.close()
