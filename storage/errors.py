"""What went wrong with the database, in words that say what to do."""

import sqlite3

from rules.words import _


class StorageError(Exception):
    """The database refused. The message names the cause, and nothing was changed."""


class PassingError(StorageError):
    """Its cause may go away by itself."""


class Conflict(StorageError):
    def __init__(self) -> None:
        super().__init__(_.later("the match was changed by something else meanwhile"))


class DamagedMatch(StorageError):
    """One match's record cannot be read. The rest of the database is not affected."""


_CAUSES = {
    sqlite3.SQLITE_FULL: _.later("the disk is full"),
    sqlite3.SQLITE_BUSY: _.later("the database is locked by another program"),
    sqlite3.SQLITE_LOCKED: _.later("the database is locked by another program"),
    sqlite3.SQLITE_READONLY: _.later("the database is read-only"),
    sqlite3.SQLITE_IOERR: _.later("the disk could not be read or written"),
    sqlite3.SQLITE_CORRUPT: _.later("the database is damaged"),
    sqlite3.SQLITE_NOTADB: _.later("the file is not a database, or is damaged"),
    sqlite3.SQLITE_CANTOPEN: _.later("the file cannot be opened"),
}
_PASSING = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_IOERR)


def explained(error: sqlite3.Error) -> StorageError:
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if primary_code == sqlite3.SQLITE_CONSTRAINT:
        return Conflict()
    kind = PassingError if primary_code in _PASSING else StorageError
    return kind(_CAUSES.get(primary_code, _.later("the database failed ({error})", error=error)))
