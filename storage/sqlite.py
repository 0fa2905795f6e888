"""The database as one SQLite file, which one process has to itself."""

import asyncio
import itertools
import sqlite3
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import aiosqlite
import filelock

from rules.words import _
from storage import backups, files
from storage.damage import damage_in
from storage.database import Database, Transaction
from storage.errors import StorageError, explained
from storage.migrations import APPLICATION_ID, MIGRATIONS

CLOSING = _.later("the bot is shutting down")
BUSY_SECONDS = 1.0
"""How long to wait for another program's lock: short enough to refuse a click in time."""
REWRITTEN_BYTES = 64 * 2**20
"""`scrub` rewrites a database of up to this size, which holds up moves for about a second."""


def _batching(batch: Sequence[Transaction]) -> type[sqlite3.Connection]:
    """aiosqlite makes a trip to its thread for each call, and on a busy machine every trip waits its
    turn. With this connection, one call runs all that is in `batch`."""

    class Batching(sqlite3.Connection):
        def commit(self) -> None:
            try:
                for transaction in batch:
                    for sql, rows in transaction:
                        if rows:
                            self.executemany(sql, rows)
                super().commit()
            finally:
                self.rollback()

    return Batching


def steps_from(version: int) -> Iterator[str]:
    for number, step in enumerate(MIGRATIONS[version:], version + 1):
        marks = f"PRAGMA application_id={APPLICATION_ID}; PRAGMA user_version={number};"
        yield f"BEGIN IMMEDIATE; {step} {marks} COMMIT;"


async def _migrate(connection: aiosqlite.Connection, version: int) -> None:
    for step in steps_from(version):
        await connection.executescript(step)


class SQLite(Database):
    def __init__(self, path: Path, backup_folder: Path | None = None) -> None:
        super().__init__()
        self.path, self.backups = path, backups.Folder(path, backup_folder)
        self._lock: filelock.BaseFileLock | None = None
        self._reader: aiosqlite.Connection | None = None
        self._writer: aiosqlite.Connection | None = None
        self._batch: list[Transaction] = []
        self._ids: dict[str, Iterator[int]] = {}

    async def open(self, *, read_only: bool = False) -> None:
        try:
            version = await (
                asyncio.to_thread(files.inspect, self.path) if read_only else self._open_writer()
            )
            if not version:
                raise StorageError("there is no database there; start the bot once first")
            # Reads have their own connection, so they see only what is committed and never wait for a write.
            self._reader = await aiosqlite.connect(f"{self.path.resolve().as_uri()}?mode=ro", uri=True)
            if version < len(MIGRATIONS):  # only a writer may migrate the file, so a copy in memory is
                stored, self._reader = (
                    self._reader,
                    await aiosqlite.connect(":memory:", check_same_thread=False),
                )
                try:
                    await stored.backup(self._reader)
                finally:
                    await stored.close()
                await _migrate(self._reader, version)
        except BaseException as error:
            await self.close()
            if isinstance(error, sqlite3.Error):
                raise explained(error) from None
            raise

    async def _open_writer(self) -> int:
        files.check_writable(self.path)
        self._lock = files.claim(self.path)
        version = await asyncio.to_thread(files.inspect, self.path)
        if not self.path.exists():
            self.path.touch(0o600)  # it holds every hand and seed
        if 0 < version < len(MIGRATIONS):
            await asyncio.to_thread(self.backups.take, f"format-{version}", time.time())
        self._writer = await aiosqlite.connect(
            self.path, isolation_level="IMMEDIATE", timeout=BUSY_SECONDS, factory=_batching(self._batch)
        )
        await self._writer.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON; "
            "PRAGMA secure_delete=ON;"
        )
        await _migrate(self._writer, version)
        return len(MIGRATIONS)

    async def close(self) -> None:
        await self._finish_writing()
        self._ids = {}
        connections, self._reader, self._writer = (self._reader, self._writer), None, None
        for connection in connections:
            if connection:
                await connection.close()
        if self._lock:
            self._lock.release()
            self._lock = None

    async def read(self, sql: str, *parameters: Any) -> list[Any]:
        if self._reader is None:
            raise StorageError(CLOSING)
        try:
            return list(await self._reader.execute_fetchall(sql, parameters))
        except sqlite3.Error as error:
            raise explained(error) from None

    async def inspect(self) -> tuple[int, list[str]]:
        files.check_writable(self.path)
        version = await asyncio.to_thread(files.inspect, self.path, thorough=True)
        return version, await asyncio.to_thread(damage_in, self.path) if version else []

    async def last_id(self, table: str) -> int:
        return max(await self.column("SELECT seq FROM sqlite_sequence WHERE name = ?", table), default=0)

    async def next_id(self, table: str) -> int:
        if table not in self._ids:
            self._ids.setdefault(table, itertools.count(await self.last_id(table) + 1))
        return next(self._ids[table])

    async def scrub(self, *, rewrite: bool) -> bool:
        if self._writer is None:
            raise StorageError(CLOSING)
        try:
            # secure_delete zeroes the rows, but a page that was rearranged earlier may keep a stray copy.
            if rewrite and self.path.stat().st_size <= REWRITTEN_BYTES:
                await self._writer.executescript("VACUUM")
            ((busy, *__),) = await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.Error as error:
            raise explained(error) from None
        return not busy

    async def _commit(self, transactions: Sequence[Transaction]) -> None:
        if self._writer is None:
            raise StorageError(CLOSING)
        self._batch[:] = transactions
        try:
            await self._writer.commit()
        except sqlite3.Error as error:
            raise explained(error) from None
        finally:
            self._batch.clear()
