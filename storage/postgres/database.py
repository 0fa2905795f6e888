"""The database on a PostgreSQL server.

A process writes through one session, which also holds its locks. So once that session has been ended,
nothing that the process had in hand can be committed.
"""

from collections.abc import Sequence
from typing import Any

from storage import damage, files
from storage.database import Database, Transaction
from storage.errors import StorageError
from storage.migrations import MIGRATIONS, TABLES
from storage.postgres import dialect
from storage.postgres.connection import Link, for_a_long_job
from storage.sqlite import REWRITTEN_BYTES

SESSION = "cardroom"
"""The application name of the sessions that hold leases."""
NEWS = "cardroom"
"""The channel that every process listens to."""
_MIGRATING = 0x43415244


async def format_of(connection: Any) -> int:
    """0 if it is new."""
    if not await connection.fetchval("SELECT to_regclass('cardroom_format')::text"):
        return 0
    version: int = await connection.fetchval("SELECT version FROM cardroom_format")
    if version > len(MIGRATIONS):
        raise files.too_new(version)
    return version


async def migrate(connection: Any) -> None:
    """One process does it, in one transaction, and the others wait."""
    async with connection.transaction():
        await connection.execute("SELECT pg_advisory_xact_lock($1)", _MIGRATING)
        if await connection.fetchval("SHOW server_encoding") != "UTF8":
            raise StorageError("its encoding must be UTF8")
        if not (version := await format_of(connection)):
            await connection.execute(dialect.PRELUDE)
        for number in range(version + 1, len(MIGRATIONS) + 1):
            await connection.execute(
                f"{dialect.migration(number)} UPDATE cardroom_format SET version = {number}"
            )


class Postgres(Database):
    shared = True

    def __init__(self, url: str) -> None:
        super().__init__()
        self.url = url
        self.session = Link(url, SESSION, reconnects=False)
        self._reader = Link(url, "cardroom reader", reconnects=False)

    async def open(self, *, read_only: bool = False) -> None:
        async with for_a_long_job(self.url) as connection:
            if not read_only:
                await migrate(connection)
            elif await format_of(connection) < len(MIGRATIONS):
                raise StorageError("this release has not run on that database; start the bot once first")
        self._reader.reconnects = True
        if not read_only:
            await self.session.open()

    async def close(self) -> None:
        await self._finish_writing()
        self._reader.reconnects = False
        self._reader.close()
        self.session.close()

    async def read(self, sql: str, *parameters: Any) -> list[Any]:
        return await self._reader.fetch(dialect.query(sql), *parameters)

    async def last_id(self, table: str) -> int:
        (last,) = await self.column(f"SELECT last_value - (NOT is_called)::int FROM {table}_id_seq")
        return int(last)

    async def next_id(self, table: str) -> int:
        return int((await self.session.fetch(f"SELECT nextval('{table}_id_seq')"))[0][0])

    def telling(self, subject: str, *numbers: int) -> Transaction:
        return [("SELECT pg_notify(?, ?)", [(NEWS, " ".join([subject, *map(str, numbers)]))])]

    async def scrub(self, *, rewrite: bool) -> bool:
        async with for_a_long_job(self.url, lock_timeout="1s") as connection:
            small = (
                await connection.fetchval("SELECT pg_database_size(current_database())") <= REWRITTEN_BYTES
            )
            await connection.execute(f"VACUUM {'FULL' * (rewrite and small)} {', '.join(TABLES)}")
        return True

    async def inspect(self) -> tuple[int, list[str]]:
        async with for_a_long_job(self.url) as connection, connection.transaction(readonly=True):
            version, found = await format_of(connection), []
            if not await connection.fetchval("SELECT has_schema_privilege(current_schema(), 'CREATE')"):
                raise StorageError("its user may not create tables there; make it the database's owner")
            for sql, judge in damage.checks(version) if version else ():
                found += [
                    each async for row in connection.cursor(dialect.query(sql)) if (each := judge(*row))
                ]
            return version, found

    async def _commit(self, transactions: Sequence[Transaction]) -> None:
        async with self.session.using() as connection, connection.transaction():
            for sql, rows in (statement for transaction in transactions for statement in transaction):
                if rows:
                    await connection.executemany(dialect.query(sql), rows)
