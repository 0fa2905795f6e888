"""The database as a file: checking it before it is touched, keeping it to one bot, and copying it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import filelock

from storage.errors import StorageError, explained
from storage.migrations import APPLICATION_ID, MIGRATIONS

QUICK_CHECK_BYTES = 128 * 2**20
"""Every page of a database up to this size is checked at start. `doctor` checks any size."""
SKIPPED_TABLES = 100_000


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            yield connection
    except sqlite3.Error as error:
        raise explained(error) from None


def _writable(path: Path) -> bool:
    # The mode is checked too, because root may write to a file that was marked read-only on purpose.
    return os.access(path, os.W_OK) and bool(path.stat().st_mode & 0o222)


def check_writable(path: Path) -> None:
    if path.is_dir():
        raise StorageError("it is a folder, not a file")
    if not path.parent.is_dir():
        raise StorageError(f"the folder {path.parent} does not exist")
    if not _writable(path.parent):
        raise StorageError(f"the folder {path.parent} is read-only")
    if path.exists() and not _writable(path):
        raise StorageError("the database is read-only")


def companions(path: Path) -> list[Path]:
    """The files that SQLite keeps beside a database that is in use, and leaves there after a crash."""
    return [path.with_name(path.name + suffix) for suffix in ("-wal", "-shm")]


def _refuse_stray_log(path: Path) -> None:
    """A backup is not in WAL mode, so a log beside it is another file's. SQLite would apply it anyway."""
    log = companions(path.resolve())[0]
    if not (path.is_file() and log.exists() and log.stat().st_size):
        return
    with suppress(OSError), path.open("rb") as file:
        if file.read(19)[18:] == b"\x01":
            raise StorageError(
                f"it is a backup, and {log.name} beside it belongs to the database that it replaced; "
                "move that file away, or use cardroom restore"
            )


def too_new(version: int) -> StorageError:
    return StorageError(
        f"it was written by a newer release (format {version}; this one reads up to "
        f"{len(MIGRATIONS)}), so upgrade Cardroom"
    )


def inspect(path: Path, *, thorough: bool = False, in_use: bool = False) -> int:
    """The database's format, 0 if it is new; or why this release cannot use it. Changes nothing.

    Say `in_use` if this process has it open: reading it as a plain file would drop SQLite's locks.
    """
    if not path.exists():
        return 0
    if not in_use:
        _refuse_stray_log(path)
    with reading(path) as connection:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        ours = connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
        if version > len(MIGRATIONS) and ours:
            raise too_new(version)
        if not ours and (version or connection.execute("SELECT 1 FROM sqlite_master").fetchone()):
            raise StorageError("it is another program's database")
        checked = thorough or path.stat().st_size <= QUICK_CHECK_BYTES
        if checked and connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise StorageError("the database is damaged")
    return version


def claim(path: Path) -> filelock.BaseFileLock:
    """The lock that keeps a second bot away. The system frees it if this process dies."""
    lock = filelock.FileLock(f"{path.resolve()}.lock", thread_local=False)
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        raise StorageError("another copy of Cardroom is already running on it; stop that one first") from None
    except OSError as error:
        raise StorageError(f"its lock file cannot be made ({error.strerror})") from None
    return lock


def _ready_for_restoring(copy: Path) -> None:
    """By then its messages will show later moves or a seed, and later tables will have posted buttons."""
    try:
        with closing(sqlite3.connect(copy)) as connection, connection:
            connection.execute("UPDATE matches SET stale = 1 WHERE status NOT IN ('finished', 'closed')")
            connection.execute("UPDATE sqlite_sequence SET seq = seq + ?", (SKIPPED_TABLES,))
            if connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'links'").fetchone():
                connection.execute("DELETE FROM links")  # any of them may have been replaced since
            connection.execute("INSERT OR REPLACE INTO facts VALUES ('restored', 1)")
    except sqlite3.Error as error:
        raise explained(error) from None


def back_up(path: Path, target: Path, *, in_use: bool = False) -> None:
    """A consistent copy in one file, whether or not the bot is running."""
    if not inspect(path, in_use=in_use):
        raise StorageError("there is no database there yet")
    if target.exists():
        raise StorageError(f"{target} already exists, and a backup never overwrites")
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(0o600)
        with reading(path) as connection:
            connection.execute("VACUUM INTO ?", (str(partial),))
        _ready_for_restoring(partial)
        with partial.open("r+b") as written:
            os.fsync(written.fileno())
        partial.rename(target)
    except OSError as error:
        raise StorageError(f"{target} cannot be written ({error.strerror})") from None
    finally:
        if partial.exists():
            partial.unlink()
