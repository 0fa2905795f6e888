"""Keeps calls under a rate, and serves the most urgent first when they have to wait."""

import asyncio
import heapq
import itertools
import math
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from host.timing import Alarm


class Ticket:
    """A call lets others that arrive up to `patience` seconds later go first, and so never starves."""

    def __init__(self, patience: float = 0) -> None:
        self.patience = patience
        self.requeue: Callable[[], None] | None = None

    def change(self, patience: float) -> None:
        """Less patience moves a call that is already waiting up its queue."""
        hurried, self.patience = patience < self.patience, patience
        if hurried and self.requeue:
            self.requeue()


class Gate:
    """A call holds its slot until `period` after it *ends*, so no delay on the way can bunch arrivals."""

    def __init__(self, slots: int, period: float, now: Callable[[], float]) -> None:
        self._free, self._period, self._now = slots, period, now
        self._cooling: deque[float] = deque()
        self._waiting: list[tuple[float, int, asyncio.Task[None]]] = []
        self._asleep: set[asyncio.Task[None]] = set()
        self._order = itertools.count()
        self._alarm = Alarm(now, self._admit)

    @property
    def queued(self) -> int:
        return len(self._asleep)

    def close(self) -> None:
        self._alarm.cancel()

    @asynccontextmanager
    async def slot(self, ticket: Ticket | None = None) -> AsyncIterator[None]:
        self._admit()
        if self._free:
            self._free -= 1
        else:
            await self._queue(ticket or Ticket())
        try:
            yield
        finally:
            self._release()

    async def _queue(self, ticket: Ticket) -> None:
        # A sleep that admission cuts short. simcord stops its clock for a task that awaits a bare future.
        nap = asyncio.create_task(asyncio.sleep(math.inf))

        def line_up() -> None:
            heapq.heappush(self._waiting, (self._now() + ticket.patience, next(self._order), nap))

        self._asleep.add(nap)
        ticket.requeue = line_up
        line_up()
        self._admit()
        try:
            await asyncio.gather(nap, return_exceptions=True)
        except asyncio.CancelledError:
            if nap not in self._asleep:
                self._release()
            self._asleep.discard(nap)
            raise
        finally:
            ticket.requeue = None

    def _release(self) -> None:
        self._cooling.append(self._now() + self._period)
        self._admit()

    def _admit(self) -> None:
        # The upper bound frees a slot if the system's clock has been set back.
        while self._cooling and not 0.001 < self._cooling[0] - self._now() <= self._period + 0.001:
            self._cooling.popleft()
            self._free += 1
        while self._waiting and self._free:
            if (nap := heapq.heappop(self._waiting)[2]) in self._asleep:
                self._asleep.remove(nap)
                self._free -= 1
                nap.cancel()
        if self._asleep and self._cooling:
            self._alarm.set(self._cooling[0])
