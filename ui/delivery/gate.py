"""Keeps calls under a rate, and serves the most urgent first when they have to wait."""

import asyncio
import heapq
import itertools
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from host.timing import Alarm


class Gate:
    """A call holds its slot until `period` after it *ends*, so no delay on the way can bunch arrivals."""

    def __init__(self, slots: int, period: float, now: Callable[[], float]) -> None:
        self._free, self._period, self._now = slots, period, now
        self._cooling: deque[float] = deque()
        self._waiting: list[tuple[float, int, asyncio.Future[None]]] = []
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
        admitted = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (self._now() + patience, next(self._order), admitted))
        self._admit()
        try:
            await admitted
            yield
        finally:
            if admitted.done() and not admitted.cancelled():
                self._cooling.append(self._now() + self._period)
                self._admit()

    def _admit(self) -> None:
        while self._cooling and self._cooling[0] <= self._now() + 0.001:
            self._cooling.popleft()
            self._free += 1
        while self._waiting and self._free:
            _, _, admitted = heapq.heappop(self._waiting)
            if not admitted.cancelled():
                self._free -= 1
                admitted.set_result(None)
        if self._waiting and self._cooling:
            self._alarm.set(self._cooling[0])
