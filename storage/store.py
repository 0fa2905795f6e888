"""The one object that the rest of the bot holds."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

from storage.daily import Daily
from storage.database import Database, upsert
from storage.errors import StorageError
from storage.links import Links
from storage.matches import Matches
from storage.results import Results
from storage.settings import People, Servers
from storage.sqlite import SQLite
from storage.tournaments import Tournaments


def require_asyncpg() -> None:
    if not find_spec("asyncpg"):
        raise StorageError('PostgreSQL needs asyncpg: install Cardroom with its "postgres" extra')


def _postgres(url: str) -> Database:
    require_asyncpg()
    from storage.postgres.database import Postgres

    return Postgres(url)


class Store:
    def __init__(self, path: Path | str, backup_folder: Path | None = None) -> None:
        """`path` is a SQLite file, or a PostgreSQL URL."""
        self.database = _postgres(path) if isinstance(path, str) else SQLite(path, backup_folder)
        self.matches = Matches(self.database)
        self.results = Results(self.database)
        self.daily = Daily(self.database)
        self.tournaments = Tournaments(self.database)
        self.links = Links(self.database)
        self.people = People(self.database)
        self.servers = Servers(self.database)

    async def open(self, *, read_only: bool = False) -> None:
        """Create or migrate the database, and claim it. `read_only` works beside a running bot."""
        await self.database.open(read_only=read_only)

    async def close(self) -> None:
        await self.database.close()

    async def fact(self, name: str) -> Any:
        rows = await self.database.read("SELECT value FROM facts WHERE name = ?", name)
        return rows[0][0] if rows else None

    async def set_fact(self, name: str, value: str | float) -> None:
        await self.database.run(upsert("facts", "name", "value"), name, value)
