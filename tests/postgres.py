"""A PostgreSQL server of the tests' own, in a temporary folder, on loopback."""

import glob
import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import asyncpg

_FOLDERS = [*sorted(glob.glob("/usr/lib/postgresql/*/bin"), reverse=True), os.environ.get("PATH", "")]  # noqa: PTH207
INITDB = shutil.which("initdb", path=os.pathsep.join(_FOLDERS))
MISSING = "PostgreSQL's initdb is not installed, so nothing is tested on PostgreSQL"
OWNER = {"user": "nobody"} if hasattr(os, "geteuid") and os.geteuid() == 0 else {}
"""PostgreSQL refuses to run as root."""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    def __init__(self, folder, durable):
        self._folder, self._port, self._numbers = folder, free_port(), itertools.count(1)
        self._run("initdb", "-U", "cardroom", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        self._options = f"-p {self._port} -h 127.0.0.1 -k '' -c fsync={durable}"

    def _run(self, program, *arguments):
        command = [Path(INITDB).resolve().with_name(program), "-D", self._folder / "data", *arguments]
        subprocess.run(command, cwd=self._folder, check=True, stdout=subprocess.DEVNULL, **OWNER)

    def start(self):
        self._run("pg_ctl", "-l", self._folder / "log", "-o", self._options, "start")

    def stop(self):
        """As a power cut would, but for the disk's cache."""
        self._run("pg_ctl", "-m", "immediate", "stop")

    @property
    def pid(self):
        return int((self._folder / "data" / "postmaster.pid").read_text().split()[0])

    def url(self, name):
        return f"postgresql://cardroom:hunter2@127.0.0.1:{self._port}/{name}"

    async def ask(self, url, sql):
        connection = await asyncpg.connect(url)
        try:
            return await connection.fetch(sql)
        finally:
            await connection.close()

    async def new_database(self):
        """Its URL."""
        name = f"test{next(self._numbers)}"
        await self.ask(self.url("postgres"), f"CREATE DATABASE {name}")
        return self.url(name)

    async def bytes_of(self, url):
        """All that the database's own files hold."""
        await self.ask(url, "CHECKPOINT")
        ((number,),) = await self.ask(url, "SELECT oid FROM pg_database WHERE datname = current_database()")
        return b"".join(
            path.read_bytes() for path in (self._folder / "data" / "base" / str(number)).iterdir()
        )


@contextmanager
def running(*, durable=False):
    with tempfile.TemporaryDirectory(prefix="cardroom-postgres-") as folder:
        if OWNER:
            shutil.chown(folder, **OWNER)
        server = Postgres(Path(folder), durable)
        server.start()
        try:
            yield server
        finally:
            server.stop()
