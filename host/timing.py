"""The host's time, its one timer, and its background tasks."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from host.errors import log_fault

SLACK = 0.01
"""A timer may fire a hair early, so anything due within this is due."""


class Clock:
    """Time that runs only while players can reach the bot, so downtime is charged to nobody."""

    def __init__(self, wall: Callable[[], float]) -> None:
        self.wall = wall
        self.downtime = 0.0
        self._stopped_at: float | None = 0.0

    @property
    def running(self) -> bool:
        return self._stopped_at is None

    def now(self) -> float:
        return self.wall() - self.downtime if self._stopped_at is None else self._stopped_at

    def stop(self, at: float | None = None) -> None:
        self._stopped_at = self.now() if at is None else at

    def start(self) -> None:
        self.downtime, self._stopped_at = self.wall() - self.now(), None

    def date(self, deadline: float) -> int:
        """The Unix time at which a deadline falls, if the bot stays up."""
        return round(deadline + (self.downtime if self.running else self.wall() - self.now()))


class Alarm:
    """Rings once, at the earliest moment that it has been asked for."""

    def __init__(self, now: Callable[[], float], ring: Callable[[], object]) -> None:
        self._now, self._ring = now, ring
        self._at: float | None = None
        self._timer: asyncio.TimerHandle | None = None

    @property
    def is_set(self) -> bool:
        return self._at is not None

    def set(self, at: float) -> None:
        at = at if self._at is None else min(at, self._at)
        self.cancel()
        self._at = at
        self._timer = asyncio.get_running_loop().call_later(max(at - self._now(), 0), self._fire)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._at = self._timer = None

    def _fire(self) -> None:
        self._at = self._timer = None
        self._ring()


def heed(future: asyncio.Future[Any]) -> None:
    """For shielded work whose asker may have gone: asyncio complains of an error that nobody read."""
    if not future.cancelled():
        future.exception()


class Tasks:
    """Work that is started when there is some, and ends when there is none."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()
        self._closed = False

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        if self._closed:
            work.close()
            return
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log_fault("background task failed", error)

    async def close(self, grace: float = 0) -> None:
        """Give what is running `grace` seconds, and then cancel it."""
        self._closed = True
        if self._running and grace:
            await asyncio.wait(self._running, timeout=grace)
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)
