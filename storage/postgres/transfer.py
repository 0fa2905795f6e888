"""Copies a whole database from SQLite to PostgreSQL, and back."""

import hashlib
import sqlite3
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from storage import files
from storage.database import Row
from storage.errors import StorageError
from storage.migrations import MIGRATIONS, TABLES
from storage.postgres.connection import for_a_long_job
from storage.postgres.database import format_of, migrate
from storage.postgres.dialect import FLAGS
from storage.sqlite import steps_from

_NUMBERED = ("matches", "tournaments")


def _digest(row: Iterable[Any]) -> int:
    plain = [int(value) if isinstance(value, bool) else value for value in row]
    return int.from_bytes(hashlib.blake2b(repr(plain).encode(), digest_size=16).digest())


@contextmanager
def _at_latest_format(path: Path) -> Iterator[sqlite3.Connection]:
    """The file is left as it is, and no bot can start on it meanwhile."""
    if not (version := files.inspect(path, thorough=True)):
        raise StorageError("there is no database there yet")
    lock = files.claim(path)
    try:
        with files.reading(path) as source, closing(sqlite3.connect("")) as scratch:
            if version < len(MIGRATIONS):
                source.backup(scratch)
                scratch.executescript("".join(steps_from(version)))
            latest = source if version == len(MIGRATIONS) else scratch
            # A damaged record comes along, and stays damaged.
            latest.text_factory = lambda data: data.decode(errors="replace").replace("\0", "\ufffd")
            yield latest
    finally:
        lock.release()


def _rows(source: sqlite3.Connection, table: str) -> Iterator[Row]:
    cursor = source.execute(f"SELECT * FROM {table}")
    flags = [column[0] in FLAGS for column in cursor.description]
    return (
        [bool(value) if flag else value for flag, value in zip(flags, row, strict=True)] for row in cursor
    )


async def copy_to(path: Path, url: str) -> dict[str, int]:
    """All of it or none, and only if every row reads back the same. Returns each table's number of rows."""
    counts = {}
    with _at_latest_format(path) as source:
        async with for_a_long_job(url) as target, target.transaction():
            await migrate(target)
            if any([await target.fetchval(f"SELECT true FROM {table} LIMIT 1") for table in TABLES]):
                raise StorageError("the PostgreSQL database is not empty, and a copy never overwrites")
            for table in TABLES:
                marks = ", ".join(
                    f"${n}" for n, _ in enumerate(source.execute(f"PRAGMA table_info({table})"), 1)
                )
                await target.executemany(f"INSERT INTO {table} VALUES ({marks})", _rows(source, table))
                counts[table], difference = 0, sum(map(_digest, _rows(source, table)))
                async for row in target.cursor(f"SELECT * FROM {table}", prefetch=1000):
                    counts[table], difference = counts[table] + 1, difference - _digest(row)
                if difference:
                    raise StorageError(f"the copy of its table {table} does not read back the same")
            for table, last in source.execute("SELECT name, seq FROM sqlite_sequence WHERE seq > 0"):
                await target.execute(f"SELECT setval('{table}_id_seq', $1)", last)
    return counts


async def back_up(url: str, target: Path) -> None:
    """A consistent copy, as the SQLite file that a backup always is."""
    if not target.parent.is_dir():
        raise StorageError(f"the folder {target.parent} does not exist")
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        path = Path(folder) / "copy.db"
        async with (
            for_a_long_job(url) as source,
            source.transaction(isolation="repeatable_read", readonly=True),
        ):
            if await format_of(source) < len(MIGRATIONS):
                raise StorageError("this release has not run on that database; start the bot once first")
            with closing(sqlite3.connect(path)) as copy, copy:
                copy.executescript("".join(steps_from(0)))
                for table in TABLES:
                    async for row in source.cursor(f"SELECT * FROM {table}", prefetch=1000):
                        copy.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", tuple(row))
                copy.execute("DELETE FROM sqlite_sequence")
                for table in _NUMBERED:
                    last = await source.fetchval(f"SELECT last_value FROM {table}_id_seq")
                    copy.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, last))
        files.back_up(path, target)
