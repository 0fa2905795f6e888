"""Has pictures painted in another process, each once however many messages show it."""

import asyncio
import pickle
from collections import deque
from collections.abc import Callable, Sequence
from typing import TypeAlias

from cachetools import LRUCache

from host.timing import Tasks
from host.workers import PATIENCE, Worker, WorkerDied
from ui.art.canvas import Sprite

SPRITE_BYTES = 8000
"""About what a picture's description takes, which is kept as its key."""
CACHED_BYTES = 32 * 2**20
"""Ten seconds of a busy bot. With less, one that fell behind would paint a table again for each reader."""
REMEMBERED = 256
"""For this many pictures, both ends remember each card and icon sent, so that it is sent once."""

Painted: TypeAlias = bytes | str
"""A PNG, or why there is none."""


class Unpainted(Exception):
    pass


class Painter(Worker[None, None]):
    """An order is sent without waiting for those before it, since on a busy bot each trip takes a while."""

    def __init__(self, deliver: Callable[[Sprite, Painted], None]) -> None:
        super().__init__("ui.art.studio")
        self._deliver, self._tasks = deliver, Tasks()
        self._orders: deque[list[Sprite]] = deque()
        self._pipe: asyncio.StreamWriter | None = None
        self._working = self._talking = False

    def order(self, sprites: list[Sprite]) -> None:
        self._orders.append(sprites)
        if self._talking:
            self._send(sprites)
        elif not self._working:
            self._working = True
            self._tasks.spawn(self._work())

    async def _work(self) -> None:
        """An order that the process dies at twice is given up."""
        fatal = None
        try:
            while self._orders:
                try:
                    await self.ask(None)
                except WorkerDied:
                    previous, fatal = fatal, next(iter(self._orders), None)
                    if fatal and fatal is previous:
                        self._finish(fatal, ["the painter died"] * len(fatal))
        finally:
            self._working = False

    async def talk(self, question: None, to: asyncio.StreamWriter, back: asyncio.StreamReader) -> None:
        if to is not self._pipe:
            self._pipe, self._pickler, self._sent = to, pickle.Pickler(to), 0
        for sprites in list(self._orders):
            self._send(sprites)
        while self._orders:
            self._talking, watchdog = True, asyncio.get_running_loop().call_later(PATIENCE, self.kill)
            try:
                answers = await back.readexactly(int.from_bytes(await back.readexactly(4)))
            finally:
                self._talking = False
                watchdog.cancel()
            self._finish(self._orders[0], pickle.loads(answers))

    def _send(self, sprites: list[Sprite]) -> None:
        if self._pipe is None or self._pipe.is_closing():
            return
        self._sent += len(sprites)
        try:
            self._pickler.dump((sprites, forget := self._sent >= REMEMBERED))
        except Exception as error:
            # Part of it may have gone, and then no later answer could be trusted to be for its own order.
            self._pipe = None
            self.kill()
            self._finish(sprites, [f"{type(error).__name__} in sending"] * len(sprites))
        else:
            if forget:
                self._pickler, self._sent = pickle.Pickler(self._pipe), 0

    def _finish(self, sprites: list[Sprite], answers: Sequence[Painted]) -> None:
        self._orders.remove(sprites)
        for sprite, answer in zip(sprites, answers, strict=True):
            self._deliver(sprite, answer)

    async def close(self) -> None:
        await self._tasks.close()
        await self.stop()


class Painters:
    """One process is enough: it outruns the bot, and a second would have to learn every card again."""

    def __init__(self) -> None:
        self.painter = Painter(self._deliver)
        self._painted: LRUCache[Sprite, bytes] = LRUCache(
            CACHED_BYTES, getsizeof=lambda png: len(png) + SPRITE_BYTES
        )
        self._waiting: dict[Sprite, list[asyncio.Future[Painted]]] = {}

    async def all(self, sprites: Sequence[Sprite]) -> list[bytes]:
        new = [s for s in dict.fromkeys(sprites) if s not in self._painted and s not in self._waiting]
        coming = [self._painted.get(sprite) or self._wait_for(sprite) for sprite in sprites]
        if new:
            self.painter.order(new)
        pictures = []
        for each in coming:
            if isinstance(picture := each if isinstance(each, bytes) else await each, str):
                raise Unpainted(picture)
            pictures.append(picture)
        return pictures

    def _wait_for(self, sprite: Sprite) -> asyncio.Future[Painted]:
        waiter: asyncio.Future[Painted] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(sprite, []).append(waiter)
        return waiter

    def _deliver(self, sprite: Sprite, picture: Painted) -> None:
        if isinstance(picture, bytes):
            self._painted[sprite] = picture
        for waiter in self._waiting.pop(sprite):
            if not waiter.cancelled():
                waiter.set_result(picture)

    async def close(self) -> None:
        await self.painter.close()
        for waiters in self._waiting.values():
            for waiter in waiters:
                waiter.cancel()
