"""Pools of helper processes, for work that would hold up the event loop.

These are plain subprocesses, not `multiprocessing`, which would import the host program's main module
again in each of them, and would leave them running after a `kill -9`. Each ends when its input closes.
"""

import asyncio
import os
import subprocess
import sys
from abc import ABC, abstractmethod
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import IO, Generic, TypeVar

from host.timing import heed

Question = TypeVar("Question")
Reply = TypeVar("Reply")

SECRETS = ("DISCORD_TOKEN", "DATABASE_URL")
PATIENCE = 20
"""Seconds after which a worker is taken to be stuck."""


class WorkerDied(Exception):
    pass


class Worker(ABC, Generic[Question, Reply]):
    def __init__(self, module: str, *flags: str) -> None:
        self._command = [sys.executable, "-m", module, *flags]
        self.process: subprocess.Popen[bytes] | None = None

    @abstractmethod
    def talk(self, question: Question, to: IO[bytes], back: IO[bytes]) -> Reply:
        """One exchange. A closed pipe shows as `OSError`, `ValueError` or `EOFError`."""

    def ask(self, question: Question) -> Reply:
        """Blocks, so it runs in a thread. Starts the process if it is not running."""
        try:
            if self.process is None or self.process.poll() is not None:
                self.stop()
                self.process = subprocess.Popen(
                    self._command,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    cwd=Path(__file__).parent.parent,
                    env={name: value for name, value in os.environ.items() if name not in SECRETS},
                )
            assert self.process.stdin and self.process.stdout
            return self.talk(question, self.process.stdin, self.process.stdout)
        except (OSError, ValueError, EOFError):
            self.stop()
            raise WorkerDied from None

    def kill(self) -> None:
        if process := self.process:
            process.kill()

    def stop(self) -> None:
        if process := self.process:
            self.process = None
            with suppress(OSError), process:
                process.kill()


class Pool(Generic[Question, Reply]):
    def __init__(self, workers: Sequence[Worker[Question, Reply]]) -> None:
        self.workers = workers
        # Last in, first out: a quiet bot keeps using one process, and never starts the others.
        self._idle: asyncio.LifoQueue[Worker[Question, Reply]] = asyncio.LifoQueue()
        for worker in workers:
            self._idle.put_nowait(worker)
        self._threads = ThreadPoolExecutor(len(workers), "cardroom-worker")

    @property
    def busy(self) -> int:
        return len(self.workers) - self._idle.qsize()

    async def ask(self, question: Question) -> Reply:
        worker, loop = await self._idle.get(), asyncio.get_running_loop()
        watchdog = loop.call_later(PATIENCE, worker.kill)
        reply = loop.run_in_executor(self._threads, worker.ask, question)
        # The worker is free only once it has answered, even if the asker has gone.
        reply.add_done_callback(lambda _: watchdog.cancel())
        reply.add_done_callback(heed)
        reply.add_done_callback(lambda _: self._idle.put_nowait(worker))
        return await asyncio.shield(reply)

    async def close(self) -> None:
        for worker in self.workers:
            worker.kill()
        await asyncio.to_thread(self._threads.shutdown)
        for worker in self.workers:
            worker.stop()
