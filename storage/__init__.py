"""SQLite through aiosqlite, or PostgreSQL through asyncpg. All of the project's SQL is in this package."""

from storage.errors import StorageError
from storage.store import Store

__all__ = ["StorageError", "Store"]
