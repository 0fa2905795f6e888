"""Takes the daily copy, and deletes the bot's own copies when they are a week old."""

import asyncio
from collections.abc import Callable

from host.errors import log
from host.limits import DAY, HOUR
from host.timing import Alarm, Tasks
from storage import StorageError
from storage.backups import Folder


class Backups:
    def __init__(self, folder: Folder, now: Callable[[], float], *, daily: bool) -> None:
        self._folder, self._now, self._daily = folder, now, daily
        self._tasks = Tasks()
        self._alarm = Alarm(now, self.start)

    def start(self) -> None:
        self._tasks.spawn(self._tend())

    async def close(self) -> None:
        await self._tasks.close()
        self._alarm.cancel()

    async def _tend(self) -> None:
        now = round(self._now())  # names hold whole seconds, and a timer may fire early
        try:
            again = await asyncio.to_thread(self._do_what_is_due, now)
        except (StorageError, OSError) as error:
            log.error("backup failed", cause=str(error))
            again = now + HOUR
        if again is not None:
            self._alarm.set(again)

    def _do_what_is_due(self, now: float) -> float | None:
        self._folder.expire(now)  # first, since a full disk may be why a copy fails
        if not self._daily:
            return self._folder.expire(now)
        last = max((taken for taken in self._folder.copies("daily").values() if taken <= now), default=0)
        if now - last >= DAY:
            self._folder.take("daily", last := now)
        return min(last + DAY, self._folder.expire(now) or last + DAY)
