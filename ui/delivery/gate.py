"""Keeps calls under a rate, and serves the most urgent first when they have to wait."""

import asyncio
import heapq
import itertools
import math
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from host.timing import Alarm


class Gate:
    """A call holds its slot until `period` after it *ends*, so no delay on the way can bunch arrivals."""

    def __init__(self, slots: int, period: float, now: Callable[[], float]) -> None:
        self._free, self._period, self._now = slots, period, now
        self._cooling: deque[float] = deque()
        self._waiting: list[tuple[float, int, asyncio.Task[None]]] = []
        self._order = itertools.count()
        self._alarm = Alarm(now, self._admit)

    @property
    def queued(self) -> int:
        return len(self._waiting)

    def close(self) -> None:
        self._alarm.cancel()

    @asynccontextmanager
    async def slot(self, patience: float = 0) -> AsyncIterator[None]:
        """A call lets others that arrive up to `patience` seconds later go first, and so never starves."""
        self._admit()
        if self._free:
            self._free -= 1
        else:
            await self._queue(patience)
        try:
            yield
        finally:
            self._release()

    async def _queue(self, patience: float) -> None:
        # A sleep that admission cuts short. simcord stops its clock for a task that awaits a bare future.
        nap = asyncio.create_task(asyncio.sleep(math.inf))
        entry = (self._now() + patience, next(self._order), nap)
        heapq.heappush(self._waiting, entry)
        self._admit()
        try:
            await asyncio.gather(nap, return_exceptions=True)
        except asyncio.CancelledError:
            if entry in self._waiting:
                self._waiting.remove(entry)
                heapq.heapify(self._waiting)
            else:
                self._release()
            raise

    def _release(self) -> None:
        self._cooling.append(self._now() + self._period)
        self._admit()

    def _admit(self) -> None:
        # The upper bound frees a slot if the system's clock has been set back.
        while self._cooling and not 0.001 < self._cooling[0] - self._now() <= self._period + 0.001:
            self._cooling.popleft()
            self._free += 1
        while self._waiting and self._free:
            self._free -= 1
            heapq.heappop(self._waiting)[2].cancel()
        if self._waiting and self._cooling:
            self._alarm.set(self._cooling[0])
