"""Copies that the bot takes, and putting one back."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from ops import cli
from storage import StorageError, Store, files
from storage.migrations import MIGRATIONS
from tests.harness import open_club

DAY = 86_400
RELEASED = Path(__file__).parents[1] / "released" / "format-1.sqlite"


@pytest.fixture
def database(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_PATH", "cardroom.db")
    return Path(shutil.copy(RELEASED, tmp_path / "cardroom.db"))


def matches_in(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("SELECT count(*) FROM matches").fetchone()[0]


async def test_a_copy_is_taken_before_a_migration(database):
    for _ in range(2):
        store = Store(database)
        await store.open()
        await store.close()
    (copy,) = store.database.backups.path.iterdir()
    assert (files.inspect(copy), files.inspect(database)) == (1, len(MIGRATIONS)) and matches_in(
        copy
    ) == matches_in(database)


async def test_with_nowhere_to_copy_it_a_database_is_not_migrated(database):
    Path("cardroom-backups").touch()
    with pytest.raises(StorageError, match="for backups cannot be made"):
        await Store(database).open()
    assert files.inspect(database) == 1


def test_an_older_database_verifies_without_being_changed(database, capsys):
    assert (
        cli.main(["verify", "1"]) == 0
        and "names and the table's number are not checked" in capsys.readouterr().out
    )
    assert database.read_bytes() == RELEASED.read_bytes()


async def test_daily_copies_last_a_week_and_other_files_are_left_alone(tmp_path):
    folder = tmp_path / "copies"
    folder.mkdir()
    (folder / "cardroom-mine.db").touch()
    async with open_club(tmp_path / "cardroom.db", BACKUP_FOLDER=folder) as club:
        for day in range(10):
            await (club.restart() if day == 3 else club.env.settle())
            assert len(list(folder.glob("*-daily-*"))) == min(day + 1, 7)
            await club.env.advance_time(DAY)
    assert (folder / "cardroom-mine.db").exists()


async def test_restore_keeps_what_it_replaces_and_refuses_while_the_bot_runs(database, capsys):
    store = Store(Path("empty.db"))
    await store.open()
    await store.close()
    lock = files.claim(database)
    assert cli.main(["restore", "empty.db"]) == 2 and "already running" in capsys.readouterr().err
    lock.release()
    assert cli.main(["restore", "empty.db"]) == 0
    (kept,) = Path().glob("cardroom-replaced-*.db")
    assert kept.name in capsys.readouterr().out
    assert matches_in(database) == 0 and kept.read_bytes() == RELEASED.read_bytes()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "no such file"),
        (b"", "empty"),
        (b"junk" * 999, "not a database"),
        (RELEASED.read_bytes()[:9000], "damaged"),
    ],
    ids=["missing", "empty", "junk", "cut"],
)
def test_restore_checks_the_file(database, capsys, data, cause):
    if data is not None:
        Path("bad.db").write_bytes(data)
    assert cli.main(["restore", "bad.db"]) == 2 and cause in capsys.readouterr().err
    assert database.read_bytes() == RELEASED.read_bytes()


async def test_m4_a_log_left_beside_a_backup_is_refused_by_name_and_restore_clears_it(database):
    store = Store(database)
    await store.open()
    await store.matches.delete(1)
    log = Path("cardroom.db-wal").read_bytes()
    await store.close()
    shutil.copy(RELEASED, database)
    Path("cardroom.db-wal").write_bytes(log)
    with pytest.raises(StorageError, match=r"cardroom\.db-wal"):
        await Store(database).open()
    assert cli.main(["restore", str(shutil.copy(RELEASED, "copy.db"))]) == 0
    await store.open()
    assert await store.matches.load(1)
    await store.close()
