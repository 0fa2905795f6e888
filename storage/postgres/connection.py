"""One connection, which takes one thing at a time, and whose failures are put in words."""

import asyncio
import json
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

import asyncpg

from rules.words import _
from storage.errors import Conflict, PassingError, StorageError

PATIENCE = 5.0
"""Seconds after which a database that has not answered is taken to be gone."""
UNREACHABLE = _.later("the database cannot be reached")

_GONE = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
)
_CAUSES: dict[type[Exception], StorageError] = {
    asyncpg.InvalidAuthorizationSpecificationError: StorageError("PostgreSQL refused its user or password"),
    asyncpg.InvalidCatalogNameError: StorageError("there is no database of that name; create it first"),
    asyncpg.InsufficientPrivilegeError: StorageError("its user lacks a right; make it the database's owner"),
    asyncpg.DuplicateTableError: StorageError("it is another program's database"),
    asyncpg.ClientConfigurationError: StorageError("its URL has a part that PostgreSQL does not take"),
    asyncpg.ReadOnlySQLTransactionError: PassingError(_.later("the database is read-only")),
    asyncpg.DiskFullError: PassingError(_.later("the database's disk is full")),
    asyncpg.TooManyConnectionsError: PassingError(_.later("the database has too many connections")),
    asyncpg.LockNotAvailableError: PassingError(_.later("the database is locked by another program")),
}


@contextmanager
def explaining() -> Iterator[None]:
    """The server's own text is left out, since it can quote a row."""
    try:
        yield
    except (asyncpg.IntegrityConstraintViolationError, asyncpg.TransactionRollbackError):
        raise Conflict from None
    except (*_GONE, asyncpg.PostgresError) as error:
        known = next((cause for kind, cause in _CAUSES.items() if isinstance(error, kind)), None)
        if known:
            raise type(known)(*known.args) from None
        if isinstance(error, _GONE):
            raise PassingError(UNREACHABLE) from None
        raise StorageError(_.later("the database failed ({error})", error=type(error).__name__)) from None


async def connect(url: str, name: str, patience: float | None = PATIENCE, **settings: str) -> Any:
    connection = await asyncpg.connect(
        url,
        timeout=PATIENCE,
        command_timeout=patience,
        server_settings={"application_name": name, **settings},
    )
    await connection.set_type_codec("jsonb", encoder=json.dumps, decoder=json.loads, schema="pg_catalog")
    return connection


@asynccontextmanager
async def for_a_long_job(url: str, **settings: str) -> AsyncIterator[Any]:
    with explaining():
        connection = await connect(url, "cardroom job", None, **settings)
        try:
            yield connection
        finally:
            connection.terminate()


class Link:
    def __init__(self, url: str, name: str, *, reconnects: bool) -> None:
        self._url, self._name, self.reconnects = url, name, reconnects
        self._connection: Any = None
        self._turn = asyncio.Lock()

    @property
    def is_open(self) -> bool:
        return self._connection is not None and not self._connection.is_closed()

    async def open(self) -> None:
        self.close()
        with explaining():
            self._connection = await connect(self._url, self._name, lock_timeout="2s")

    def close(self) -> None:
        if self.is_open:
            self._connection.terminate()

    @asynccontextmanager
    async def using(self) -> AsyncIterator[Any]:
        with explaining():
            async with asyncio.timeout(2 * PATIENCE), self._turn:
                if not self.is_open:
                    if not self.reconnects:
                        raise PassingError(UNREACHABLE)
                    await self.open()
                try:
                    yield self._connection
                except TimeoutError:
                    self.close()
                    raise

    async def fetch(self, sql: str, *parameters: Any) -> list[Any]:
        async with self.using() as connection:
            return [tuple(row) for row in await connection.fetch(sql, *parameters)]
