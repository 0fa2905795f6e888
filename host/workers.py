"""Pools of helper processes, for work that would hold up the event loop.

These are plain subprocesses, not `multiprocessing`, which would import the host program's main module
again in each of them, and would leave them running after a `kill -9`. Each ends when its input closes.
"""

import asyncio
import os
import sys
from abc import ABC, abstractmethod
from asyncio.subprocess import PIPE, Process
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from host.timing import heed

Question = TypeVar("Question")
Reply = TypeVar("Reply")

SECRETS = ("DISCORD_TOKEN", "DATABASE_URL")
PATIENCE = 20
"""Seconds after which a worker is taken to be stuck."""
LONGEST_LINE = 2**24


class WorkerDied(Exception):
    pass


class Worker(ABC, Generic[Question, Reply]):
    def __init__(self, module: str, *flags: str) -> None:
        self._command = [sys.executable, "-m", module, *flags]
        self.process: Process | None = None

    @abstractmethod
    async def talk(self, question: Question, to: asyncio.StreamWriter, back: asyncio.StreamReader) -> Reply:
        """One exchange. A closed pipe shows as `OSError`, `ValueError` or `EOFError`."""

    async def ask(self, question: Question) -> Reply:
        """Starts the process if it is not running."""
        try:
            if self.process is None or self.process.returncode is not None:
                self.process = await asyncio.create_subprocess_exec(
                    *self._command,
                    stdin=PIPE,
                    stdout=PIPE,
                    limit=LONGEST_LINE,
                    cwd=Path(__file__).parent.parent,
                    env={name: value for name, value in os.environ.items() if name not in SECRETS},
                )
            assert self.process.stdin and self.process.stdout
            if self.process.stdin.is_closing():
                raise EOFError
            return await self.talk(question, self.process.stdin, self.process.stdout)
        except (OSError, ValueError, EOFError):
            await self.stop()
            raise WorkerDied from None

    def kill(self) -> None:
        if self.process and self.process.returncode is None:
            with suppress(ProcessLookupError):
                self.process.kill()

    async def stop(self) -> None:
        self.kill()
        if process := self.process:
            self.process = None
            await process.wait()


class Pool(Generic[Question, Reply]):
    def __init__(self, workers: Sequence[Worker[Question, Reply]]) -> None:
        self.workers = workers
        # Last in, first out: a quiet bot keeps using one process, and never starts the others.
        self._idle: asyncio.LifoQueue[Worker[Question, Reply]] = asyncio.LifoQueue()
        for worker in workers:
            self._idle.put_nowait(worker)
        self._asking: set[asyncio.Task[Reply]] = set()

    @property
    def busy(self) -> int:
        return len(self.workers) - self._idle.qsize()

    async def ask(self, question: Question) -> Reply:
        # The worker is free only once it has answered, even if the asker has gone.
        reply = asyncio.create_task(self._ask(await self._idle.get(), question))
        self._asking.add(reply)
        reply.add_done_callback(self._asking.discard)
        reply.add_done_callback(heed)
        return await asyncio.shield(reply)

    async def _ask(self, worker: Worker[Question, Reply], question: Question) -> Reply:
        watchdog = asyncio.get_running_loop().call_later(PATIENCE, worker.kill)
        try:
            return await worker.ask(question)
        finally:
            watchdog.cancel()
            self._idle.put_nowait(worker)

    async def close(self) -> None:
        for worker in self.workers:
            worker.kill()
        await asyncio.gather(*self._asking, return_exceptions=True)
        for worker in self.workers:
            await worker.stop()
