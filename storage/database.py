"""Connections, and transactions that share a commit when several are waiting."""

import asyncio
import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeAlias

import aiosqlite
import filelock

from storage import files
from storage.errors import StorageError, explained
from storage.migrations import APPLICATION_ID, MIGRATIONS

Row: TypeAlias = Sequence[Any]
Statement: TypeAlias = tuple[str, Sequence[Row]]
"""SQL, and the rows of parameters to run it with."""
Transaction: TypeAlias = Sequence[Statement]

BUSY_SECONDS = 1.0
"""How long to wait for another program's lock: short enough to refuse a click in time."""


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.last_failure = ""
        """Why the latest write failed, if it did."""
        self._lock: filelock.BaseFileLock | None = None
        self._reader: aiosqlite.Connection | None = None
        self._writer: aiosqlite.Connection | None = None
        self._waiting: list[tuple[Transaction, asyncio.Future[None]]] = []
        self._flusher: asyncio.Task[None] | None = None

    async def open(self, *, read_only: bool = False) -> None:
        try:
            if not read_only:
                await self._open_writer()
            elif await asyncio.to_thread(files.inspect, self.path) != len(MIGRATIONS):
                raise StorageError("there is no database of this release there; start the bot once first")
            # Reads have their own connection, so they see only what is committed and never wait for a write.
            self._reader = await aiosqlite.connect(f"{self.path.resolve().as_uri()}?mode=ro", uri=True)
        except BaseException as error:
            await self.close()
            if isinstance(error, sqlite3.Error):
                raise explained(error) from None
            raise

    async def _open_writer(self) -> None:
        files.check_writable(self.path)
        self._lock = files.claim(self.path)
        version = await asyncio.to_thread(files.inspect, self.path)
        if not self.path.exists():
            self.path.touch(0o600)  # it holds every hand and seed
        self._writer = await aiosqlite.connect(self.path, isolation_level="IMMEDIATE", timeout=BUSY_SECONDS)
        await self._writer.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON; "
            "PRAGMA secure_delete=ON;"
        )
        for number, step in enumerate(MIGRATIONS[version:], version + 1):
            marks = f"PRAGMA application_id={APPLICATION_ID}; PRAGMA user_version={number};"
            await self._writer.executescript(f"BEGIN IMMEDIATE; {step} {marks} COMMIT;")

    async def close(self) -> None:
        if self._flusher:
            await self._flusher
        connections, self._reader, self._writer = (self._reader, self._writer), None, None
        for connection in connections:
            if connection:
                await connection.close()
        if self._lock:
            self._lock.release()
            self._lock = None

    async def read(self, sql: str, *parameters: Any) -> list[Any]:
        if self._reader is None:
            raise StorageError("the bot is shutting down")
        try:
            return list(await self._reader.execute_fetchall(sql, parameters))
        except sqlite3.Error as error:
            raise explained(error) from None

    async def write(self, transaction: Transaction) -> None:
        """All of it is on the disk when this returns, or none of it."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((transaction, done))
        if self._flusher is None:
            self._flusher = asyncio.create_task(self._flush())
        await asyncio.shield(done)

    async def run(self, sql: str, *parameters: Any) -> None:
        await self.write([(sql, [parameters])])

    async def _flush(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                shared_error = await self._commit([transaction for transaction, _ in batch])
                # A broken constraint is one transaction's fault, so each then gets its own try.
                separately = len(batch) > 1 and isinstance(shared_error, sqlite3.IntegrityError)
                for transaction, done in batch:
                    error = await self._commit([transaction]) if separately else shared_error
                    if isinstance(error, sqlite3.Error):
                        error = explained(error)
                    self.last_failure = str(error or "")
                    if error is None:
                        done.set_result(None)
                    else:
                        done.set_exception(error)
        finally:
            self._flusher = None

    async def _commit(self, transactions: Sequence[Transaction]) -> Exception | None:
        if self._writer is None:
            return StorageError("the bot is shutting down")
        try:
            # aiosqlite's public calls make a trip to its thread for each statement, and on a busy
            # machine every trip waits its turn. This makes one.
            await self._writer._execute(_run_all, self._writer._conn, transactions)  # type: ignore[no-untyped-call]
        except Exception as error:
            return error
        return None


def _run_all(connection: sqlite3.Connection, transactions: Sequence[Transaction]) -> None:
    with connection:
        for transaction in transactions:
            for sql, rows in transaction:
                if rows:
                    connection.executemany(sql, rows)
