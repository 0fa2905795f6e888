"""The processes that computers think in.

These are plain subprocesses, not `multiprocessing`, which would import the host program's main module
again in each of them, and would leave them running after a `kill -9`.
"""

import asyncio
import os
import secrets
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

import ai.levels
import rules
from ai.worker import Answer, Request, send
from host.errors import log

CORES = os.cpu_count() or 1
SEARCHERS = min(2 * CORES, 8)
PATIENCE = 20
"""Seconds after which a worker is taken to be stuck."""


class NoAnswer(Exception):
    """The worker died, stuck, or met an error."""


class Worker:
    def __init__(self, flags: list[str]) -> None:
        self._flags = flags
        self.process: subprocess.Popen[bytes] | None = None

    def ask(self, request: Request) -> Answer:
        """Blocks, so it runs in a thread. Starts the process if it is not running."""
        try:
            if self.process is None or self.process.poll() is not None:
                self.stop()
                self.process = subprocess.Popen(
                    [sys.executable, "-m", "ai.worker", *self._flags],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    cwd=Path(ai.__file__).parent.parent,
                    env={name: value for name, value in os.environ.items() if name != "DISCORD_TOKEN"},
                )
            assert self.process.stdin and self.process.stdout
            send(self.process.stdin, request)
            return msgspec.json.decode(self.process.stdout.readline(), type=Answer)
        except (OSError, ValueError, msgspec.DecodeError):
            self.stop()
            return Answer(error="the worker died")

    def kill(self) -> None:
        if process := self.process:
            process.kill()

    def stop(self) -> None:
        if process := self.process:
            self.process = None
            with suppress(OSError), process:
                process.kill()


class Pool:
    def __init__(self, size: int, flags: list[str]) -> None:
        self.workers = [Worker(flags) for _ in range(size)]
        # Last in, first out: a quiet bot keeps using one process, and never starts the others.
        self._idle: asyncio.LifoQueue[Worker] = asyncio.LifoQueue()
        for worker in self.workers:
            self._idle.put_nowait(worker)
        self._threads = ThreadPoolExecutor(size, "cardroom-thinker")

    @property
    def busy(self) -> int:
        return len(self.workers) - self._idle.qsize()

    async def ask(self, request: Request) -> Answer:
        worker, loop = await self._idle.get(), asyncio.get_running_loop()
        watchdog = loop.call_later(PATIENCE, worker.kill)
        reply = loop.run_in_executor(self._threads, worker.ask, request)
        # The worker is free only once it has answered, even if the asker has gone.
        reply.add_done_callback(lambda _: watchdog.cancel())
        reply.add_done_callback(lambda _: self._idle.put_nowait(worker))
        return await asyncio.shield(reply)

    async def close(self) -> None:
        for worker in self.workers:
            worker.kill()
        await asyncio.to_thread(self._threads.shutdown)
        for worker in self.workers:
            worker.stop()


class Thinkers:
    """Searches have a pool of their own, so that a quick move never waits behind one."""

    def __init__(self) -> None:
        self.quick = Pool(2, [])
        self.searching = Pool(SEARCHERS, ["--background"])

    async def choose(self, game: rules.AnyGame, view: Any, level: str, **where: int) -> Any:
        """A move from `view` alone. If the level asked for fails, `normal` tries."""
        seed = secrets.randbits(64)
        # Searches never queue: more of them think for less time, and past the pool's size, not at all.
        seconds = ai.levels.THINKING_SECONDS * min(1, CORES / (self.searching.busy + 1))
        if level == "hard" and self.searching.busy == SEARCHERS:
            level = "normal"
        for attempt in (level, "normal"):
            pool = self.searching if attempt == "hard" else self.quick
            answer = await pool.ask(
                Request(game.id, game.version, msgspec.msgpack.encode(view), attempt, seed, seconds)
            )
            if not answer.error:
                return game.load_move(answer.move)
            log.error("computer failed", error=answer.error, difficulty=attempt, **where)
        raise NoAnswer

    async def close(self) -> None:
        await self.quick.close()
        await self.searching.close()
