"""The operator's commands on PostgreSQL."""

import asyncio
import shutil
from pathlib import Path

import pytest

from ops import cli, settings
from ops.verify import check_stored
from storage import Store
from storage.postgres import transfer
from tests.harness import open_club

RELEASED = sorted((Path(__file__).parents[1] / "released").glob("format-*.sqlite"))


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    async def run(*arguments, **values):
        with monkeypatch.context() as changed:
            for name, value in values.items():
                changed.setenv(name, str(value))
            status = await asyncio.to_thread(cli.main, arguments)
        said = "".join(capsys.readouterr())
        assert "hunter2" not in said
        return status, said

    return run


async def matches_in(database):
    store = Store(database)
    await store.open(read_only=True)
    try:
        ids = await store.database.column("SELECT id FROM matches ORDER BY id")
        found = [await store.matches.load(each) for each in ids]
        return (
            found,
            [await check_stored(store, each.id) for each in found if each.seed],
            await store.matches.last_id(),
        )
    finally:
        await store.close()


@pytest.mark.parametrize("sample", RELEASED, ids=lambda path: path.stem)
async def test_a_released_database_goes_over_whole_and_comes_back(sample, postgres, command, tmp_path):
    path, url = Path(shutil.copy(sample, tmp_path / "cardroom.db")), await postgres.new_database()
    status, said = await command("copy-to", url)
    assert status == 0 and "reads back the same" in said and path.read_bytes() == sample.read_bytes()
    before = await matches_in(path)
    assert await matches_in(url) == before and any(match.status == "playing" for match in before[0])

    status, said = await command("copy-to", url)
    assert status == 2 and "not empty" in said
    running = next(match.id for match in before[0] if match.status == "playing")
    assert "is sound" in (await command("verify", str(running), DATABASE_URL=url))[1]
    assert (await command("backup", "copy.db", DATABASE_URL=url))[0] == 0
    assert (await matches_in(tmp_path / "copy.db"))[:2] == before[:2]
    assert "copy-to" in (await command("restore", "copy.db", DATABASE_URL=url))[1]


async def test_a_copy_that_differs_leaves_nothing(postgres, command, tmp_path, monkeypatch):
    shutil.copy(RELEASED[0], tmp_path / "cardroom.db")
    url, numbers = await postgres.new_database(), iter(range(10**6))
    monkeypatch.setattr(transfer, "_digest", lambda row: next(numbers))
    status, said = await command("copy-to", url)
    assert status == 2 and "does not read back the same" in said
    assert await Store(url).database.inspect() == (0, [])


async def test_a_match_in_progress_goes_on_after_the_copy(club, postgres, command):
    table = await club.start("heroes")
    await table.move()
    url = await postgres.new_database()
    assert "already running" in (await command("copy-to", url))[1]
    await club.env.bot.close()
    assert (await command("copy-to", url))[0] == 0
    club.settings["DATABASE_URL"] = url
    await club.restart(3600)
    assert (await table.finish()).rated and (await club.standing(club.ada)).rated == 1
    assert (await club.lobby()).id == table.id + 1


async def test_doctor_names_what_is_wrong(postgres, command, tmp_path):
    url = await postgres.new_database()
    assert "will be created" in (await command("doctor", DATABASE_URL=url))[1]
    assert "no database of that name" in (await command("doctor", DATABASE_URL=f"{url}x"))[1]
    async with open_club(tmp_path / "unused.db", DATABASE_URL=url) as club:
        await club.start()
    assert "is sound" in (await command("doctor", DATABASE_URL=url))[1]
    await postgres.ask(url, "UPDATE matches SET record = 'spoilt'")
    assert "table 1 is damaged" in (await command("doctor", DATABASE_URL=url))[1]
    await postgres.ask(url, "UPDATE cardroom_format SET version = 99")
    assert "newer release" in (await command("doctor", DATABASE_URL=url))[1]


@pytest.mark.parametrize("typed", ["0-2", "0, 1,2", " 0 – 2 ", "[0, 1, 2]", "2,0-1,1", '"0 1 2"'])
def test_shards_as_people_type_them(typed):
    given = {"DATABASE_URL": "postgres://a/b", "SHARD_COUNT": "4", "SHARD_IDS": typed}
    assert settings.parse(given).shard_ids == (0, 1, 2)


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"SHARD_IDS": "0"}, "needs SHARD_COUNT"),
        ({"SHARD_IDS": "0", "SHARD_COUNT": "2"}, "need PostgreSQL"),
        ({"SHARD_IDS": "0-2", "SHARD_COUNT": "2"}, "from 0 to 1"),
        ({"SHARD_IDS": "1-0", "SHARD_COUNT": "2"}, "from 0 to 1"),
        ({"SHARD_COUNT": "0"}, "SHARD_COUNT"),
        ({"DATABASE_URL": "mysql://a:hunter2@b/c"}, "DATABASE_URL"),
        ({"DATABASE_URL": "postgresql://a:hunter2/x@b/c"}, "%2F"),
        ({"DATABASE_URL": "postgresql://b/c", "BACKUP_FOLDER": "x"}, "is for SQLite"),
    ],
)
def test_a_bad_setting_is_named(given, named):
    with pytest.raises(settings.SettingsError, match=named) as error:
        settings.parse(given)
    assert "hunter2" not in str(error.value)
