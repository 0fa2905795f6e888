"""What the queries need of a database, and transactions that share a commit when several are waiting.

Queries are written once, in SQL that both databases take. `postgres/dialect.py` has the few differences.
"""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from contextlib import suppress
from typing import Any, TypeAlias

from storage.errors import Conflict, StorageError

Row: TypeAlias = Sequence[Any]
Statement: TypeAlias = tuple[str, Sequence[Row]]
"""SQL, and the rows of parameters to run it with."""
Transaction: TypeAlias = Sequence[Statement]


def upsert(table: str, key: str, others: str) -> str:
    """SQL that stores a row. Its values are those of `key`'s columns, and then of the `others`."""
    marks = ", ".join("?" for _ in f"{key}, {others}".split(", "))
    updates = ", ".join(f"{name} = excluded.{name}" for name in others.split(", "))
    return (
        f"INSERT INTO {table} ({key}, {others}) VALUES ({marks}) ON CONFLICT ({key}) DO UPDATE SET {updates}"
    )


class Database(ABC):
    shared = False
    """Whether other processes may be writing to it."""

    def __init__(self) -> None:
        self.last_failure = ""
        """Why the latest write failed, if it did."""
        self._waiting: list[tuple[Transaction, asyncio.Future[None]]] = []
        self.unhurried: dict[Hashable, Transaction] = {}
        """Writes that may be lost. They go with the next commit, ahead of the rest."""
        self._flusher: asyncio.Task[None] | None = None

    @abstractmethod
    async def open(self, *, read_only: bool = False) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def read(self, sql: str, *parameters: Any) -> list[Any]: ...

    @abstractmethod
    async def inspect(self) -> tuple[int, list[str]]:
        """Its format, 0 if it is new, and its damaged records. It need not be open, and is not changed."""

    @abstractmethod
    async def last_id(self, table: str) -> int: ...

    @abstractmethod
    async def next_id(self, table: str) -> int:
        """One that no row has had."""

    @abstractmethod
    async def scrub(self, *, rewrite: bool) -> bool:
        """Leave no copy of deleted rows in the files. Returns False if a reader is still using them."""

    @abstractmethod
    async def _commit(self, transactions: Sequence[Transaction]) -> None: ...

    def telling(self, subject: str, *numbers: int) -> Transaction:
        """Statements that let any other process know of a change, once it is committed."""
        return ()

    async def column(self, sql: str, *parameters: Any) -> list[Any]:
        return [row[0] for row in await self.read(sql, *parameters)]

    async def write(self, transaction: Transaction) -> None:
        """All of it is on the disk when this returns, or none of it."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((transaction, done))
        if self._flusher is None:
            self._flusher = asyncio.create_task(self._flush())
        await done

    async def run(self, sql: str, *parameters: Any) -> None:
        await self.write([(sql, [parameters])])

    async def _finish_writing(self) -> None:
        if self._flusher or self.unhurried:
            with suppress(StorageError):
                await self.write(())

    async def _flush(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                unhurried, self.unhurried = self.unhurried, {}
                together = [*unhurried.values(), *(transaction for transaction, _ in batch)]
                shared_error = await self._try(together)
                # A conflict is one transaction's fault, so each then gets its own try.
                separately = len(together) > 1 and isinstance(shared_error, Conflict)
                for transaction, done in batch:
                    error = await self._try([transaction]) if separately else shared_error
                    self.last_failure = "" if isinstance(error, Conflict) else str(error or "")
                    if done.cancelled():
                        continue
                    if error is None:
                        done.set_result(None)
                    else:
                        done.set_exception(error)
        finally:
            self._flusher = None

    async def _try(self, transactions: Sequence[Transaction]) -> Exception | None:
        try:
            await self._commit(transactions)
        except Exception as error:
            return error
        return None
