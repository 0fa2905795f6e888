"""The unmodified bot as a process of its own, pointed at the test server."""

import asyncio
import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import tests.offline.sitecustomize  # noqa: F401
from ops.settings import NAMES
from tests.loopback.server import TOKEN

ROOT = Path(__file__).parents[2]
PATIENCE = 90
"""Seconds to wait for anything. It is never a measure: it only ends a run that is stuck."""


async def until(condition, what, patience=PATIENCE):
    """Wait for `condition()` to be true, and return it."""
    deadline = time.monotonic() + patience
    while not (found := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        await asyncio.sleep(0.02)
    return found


class BotProcess:
    def __init__(self, server, folder, program=(str(ROOT / "bot.py"),), **settings):
        self.server, self.folder, self._program = server, folder, [sys.executable, *program]
        self.database = settings.get("DATABASE_URL") or folder / "cardroom.db"
        self._shard = server.gateway.shards[int(settings.get("SHARD_IDS", "0"))]
        self._log = folder / f"bot{settings.get('SHARD_IDS', '')}.log"
        self.settings = {"DISCORD_TOKEN": TOKEN, "COMPUTER_PACE": "0"} | settings
        self.process = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process:
            self.process.kill()
            self.process.wait()

    def _environment(self, changes):
        inherited = {name: value for name, value in os.environ.items() if name not in NAMES}
        return inherited | self.settings | changes | {"DISCORD_API_URL": self.server.url}

    @property
    def log(self):
        return self._log.read_text()

    @property
    def errors(self):
        return [line for line in self.log.splitlines() if "level=error" in line or "Traceback" in line]

    def spawn(self):
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                self._program, cwd=self.folder, env=self._environment({}), stdout=log, stderr=log
            )

    async def start(self):
        session = self._shard.session
        self.spawn()
        await until(lambda: self._shard.session != session or self.process.poll() is not None, "a login")
        assert self.process.poll() is None, self.log

    async def stop(self, number=signal.SIGTERM):
        """Its exit status."""
        self.process.send_signal(number)
        await until(lambda: self.process.poll() is not None and not self._shard.outbox, "an exit")
        return self.process.returncode

    async def command(self, *arguments, **settings):
        """Run the command line to its end, and return its status and all that it printed."""
        done = await asyncio.to_thread(
            subprocess.run,
            [*self._program, *map(str, arguments)],
            cwd=self.folder,
            env=self._environment(settings),
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        return done.returncode, done.stdout + done.stderr


@contextmanager
def one_for_each_shard(server, folder, url, **settings):
    count = len(server.gateway.shards)
    settings |= {"DATABASE_URL": url, "SHARD_COUNT": str(count)}
    with ExitStack() as stack:
        yield [
            stack.enter_context(BotProcess(server, folder, SHARD_IDS=str(n), **settings))
            for n in range(count)
        ]
