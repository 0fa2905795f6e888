"""Any one call can fail, or any one record be damaged, and the rest carries on."""

import asyncio
import gc
import sqlite3
from contextlib import closing

import pytest

from host.archive import Unsound
from ops.verify import check_stored
from storage.damage import damage_in
from tests.messages import labels, move_controls, text
from tests.weather import Weather

pytestmark = pytest.mark.sqlite_only


async def damage(club, sql):
    await club.env.bot.close()
    with closing(sqlite3.connect(club.settings["DATABASE_PATH"])) as database, database:
        database.execute(sql)
    found = damage_in(club.room.store.database.path)
    await club.restart(downtime=100)
    return found


async def test_m1_a_click_on_a_copy_that_was_not_deleted_leaves_one_lobby(club):
    table = await club.lobby(people=[club.ada])
    club.env.inject_error("DELETE", "/channels/*", status=500, times=2)
    club.send(club.ada, await club.slash(club.ada, "help"), f"fetch:{table.id}")
    await club.env.advance_time(0)
    assert len(club.public()) == 2
    club.send(club.bo, table.message, f"join:{table.id}")
    await club.env.advance_time(20)
    (lobby,) = club.public()
    assert "2. Bo" in text(lobby)


async def test_m1_a_lobby_whose_answer_and_its_lookup_are_both_lost_is_not_doubled(club, monkeypatch):
    rules, weather = await club.slash(club.ada, "penguin rules"), Weather(monkeypatch)
    weather.fail(0, "lost")
    weather.fail(1, "refused")
    club.send(club.ada, rules, "play:penguin")
    await club.env.settle()
    assert len(weather.failed) == 2 and len(club.copies_of(1)) == 1


async def test_m2_a_dm_that_is_always_too_soon_is_like_a_closed_one(club):
    club.env.inject_error("POST", "/users/@me/channels", status=400, code=40003, times=None)
    lobby = await club.lobby(pace="slow")
    club.send(club.ada, lobby.message, f"start:{lobby.id}")
    await club.env.advance_time(601)
    _, *told, reminder = club.public()
    assert all("cannot send you a DM" in text(each) for each in told) and len(told) == 2
    assert "It is your turn" in text(reminder)
    club.env.backend.faults.clear()
    await club.env.advance_time(700)
    assert lobby.dm(club.ada)


@pytest.mark.parametrize(
    "spoiled",
    [
        "record = 'x' || substr(record, 2)",
        "record = replace(record, 'Ada', 'Adb')",
        "record = record || x'ff'",
        "state = x'00'",
    ],
)
async def test_m3_a_damaged_match_is_lost_alone_and_named(club, logs, spoiled):
    lost, other = await club.start(), await club.start()
    before = text(other.message)
    assert await damage(club, f"UPDATE matches SET {spoiled} WHERE id = 1") == [
        "the record of table 1 is damaged"
    ]
    assert text(other.message) != before
    await other.move()
    assert "damaged" in club.refusal(await club.press(club.ada, lost.message, "My hand"))
    assert "Start" in labels(await club.slash(club.ada, "dnup play"))
    with pytest.raises(Unsound, match="damaged"):
        await check_stored(club.room.store, 1)
    await club.erase(club.bo)
    assert str(club.bo.id).encode() not in await club.database_bytes()
    assert {entry["event"] for entry in logs if entry["log_level"] == "error"} == {"match damaged"}
    logs.clear()


@pytest.mark.parametrize("table_name", ["boards", "people", "servers"])
async def test_m3_any_other_damaged_record_is_named_and_play_goes_on(club, table_name):
    table = await club.start()
    await club.room.store.servers.mark_present([club.guild.id])
    assert await damage(club, f"UPDATE {table_name} SET record = 'x' || record")
    await club.prefer(club.ada, "Turn text mode on")
    assert move_controls(table.dm(await table.move())) == [] and await club.start("dnup")


async def test_m6_a_stop_while_workers_are_busy_is_quiet(club, caplog):
    table = await club.lobby(people=[club.ada], computers=3, level="hard")
    club.send(club.ada, table.message, f"start:{table.id}")
    await club.env.settle()
    custom_id, value = await table.last_tap(club.ada)
    club.send(club.ada, table.dm(club.ada), custom_id, value and [value])
    while not club.room.host.thinkers.searching.busy:
        await asyncio.sleep(0)
    await club.env.bot.close()
    await club.env.settle()
    gc.collect()
    assert "never retrieved" not in caplog.text
