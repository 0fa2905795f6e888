"""A full disk, a locked database, code that raises, dead workers, and upgrades."""

import sqlite3
from contextlib import closing
from unittest.mock import AsyncMock

import pytest

import rules
import storage.sqlite
import ui.painters
from ai.worker import Answer
from cogs.looks import LOOKS
from host import thinkers
from rules.games.penguin.game import Penguin
from tests.messages import alt_texts, labels, move_controls, text
from ui.art import paint
from ui.art.canvas import Canvas
from ui.art.marks import marked
from ui.choices import scene_of


def boom(*arguments):
    raise RuntimeError("the 9 of hearts")


def errors(logs):
    """The errors logged so far, which the test thereby expects."""
    found = [entry for entry in logs if entry["log_level"] == "error"]
    logs.clear()
    assert "hearts" not in str(found)
    return found


@pytest.mark.sqlite_only
async def test_d7_a_locked_database_refuses_the_move_and_keeps_the_match(club, logs, monkeypatch):
    monkeypatch.setattr(storage.sqlite, "BUSY_SECONDS", 0.05)
    await club.restart()
    table = await club.start()
    mover, _ = await table.mover_and_other()
    control, before = await table.last_tap(mover), await table.match()
    with closing(sqlite3.connect(club.settings["DATABASE_PATH"])) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "locked by another program" in club.refusal(await club.click(mover, table.dm(mover), *control))
        assert await table.match() == before and errors(logs)
    await club.click(mover, table.dm(mover), *control)
    assert len(await table.log()) == 1


@pytest.mark.sqlite_only
async def test_d7_a_full_disk_refuses_the_move_and_clocks_try_again(club, logs):
    table = await club.start()
    mover, _ = await table.mover_and_other()
    control, before = await table.last_tap(mover), await table.match()
    writer = club.room.store.database._writer
    # SQLite's own ceiling on pages gives the error of a full disk, and the trigger makes each move meet it.
    await writer.executescript(
        """CREATE TABLE ballast (data);
        CREATE TRIGGER heavy AFTER INSERT ON moves BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END;
        PRAGMA max_page_count = 1;"""
    )
    assert "the disk is full" in club.refusal(await club.click(mover, table.dm(mover), *control))
    assert await table.match() == before
    await club.env.advance_time(130)
    assert not await table.log() and errors(logs)
    await writer.executescript("PRAGMA max_page_count = 99999")
    await club.env.advance_time(16)
    assert [move.mover for move in await table.log()] == ["computer"]


async def test_d8_a_game_that_raises_pauses_its_own_table(club, logs, monkeypatch):
    table, other = await club.start(), await club.start("dnup")
    mover, _ = await table.mover_and_other()
    control, state = await table.last_tap(mover), await table.state()
    with monkeypatch.context() as broken:
        broken.setattr(Penguin, "apply", boom)
        refusal = club.refusal(await club.click(mover, table.dm(mover), *control))
        await other.move()
    assert "The match is kept" in refusal and "hearts" not in refusal
    assert "something went wrong" in text(table.message) and await table.state() == state
    (entry,) = errors(logs)
    assert (entry["match"], entry["move"]) == (table.id, 1) and "RuntimeError" in entry["error"]
    await club.press(mover, table.message, "Resume")
    await table.move()


def unpaintable(look, scene):
    canvas = Canvas()
    canvas.box(0, 0, 99, 99, "no such colour")
    return [canvas]


@pytest.mark.parametrize("picture", [boom, unpaintable])
async def test_d8_a_picture_that_raises_gives_way_to_words(painted, club, logs, monkeypatch, picture):
    table = await club.start()
    monkeypatch.setattr(type(LOOKS["penguin"]), "table", picture)
    await table.move()
    assert "could not be drawn" in text(table.message) and "The base, from the left" in text(table.message)
    await table.move()
    assert {entry["match"] for entry in errors(logs)} == {table.id}


async def test_d8_painters_that_die_or_forget_still_paint_each_picture(painted, club, monkeypatch):
    monkeypatch.setattr(ui.painters, "REMEMBERED", 3)
    table, look = await club.start(), LOOKS["penguin"]
    for number in range(6):
        if number == 4:
            club.room.renderer.painters.painter.kill()
        await table.move()
        (canvas,) = look.table(scene_of(look.game, await table.state(), None, ("Ada", "Bo")))
        lap = await (await club.room.pages.position(await table.match())).recap(None)
        assert club.download(table.message) == paint.png(marked(canvas, lap.marks, ("Ada", "Bo")))


async def test_d8_a_look_that_raises_keeps_the_match(club, logs, monkeypatch):
    table = await club.start()
    with monkeypatch.context() as broken:
        broken.setattr(type(LOOKS["penguin"]), "tell", boom)
        await table.move()
        assert "The match is kept" in text(table.message) and errors(logs)
        assert "Leave" in labels(club.answer(await club.press(club.ada, table.message, "More")))
        logs.clear()
    await club.restart()
    await table.move()
    assert len(await table.log()) == 2


async def test_d8_a_search_that_dies_gives_way_to_normal_and_the_pool_recovers(club, logs, monkeypatch):
    table = await club.start(people=[club.ada], computers=1, level="hard")
    line_of, levels = thinkers.line_of, []

    def send_and_kill(request):
        levels.append(request.level)
        if len(levels) == 1:
            for worker in club.room.host.thinkers.searching.workers:
                worker.kill()
        return line_of(request)

    monkeypatch.setattr(thinkers, "line_of", send_and_kill)
    for _ in range(2):
        await table.move()
    assert levels == ["hard", "normal", "hard"] and "failed" not in text(table.message)
    assert [entry["error"] for entry in errors(logs)] == ["the worker died"]


async def test_d8_a_computer_that_always_fails_still_moves_and_the_table_is_told(club, logs, monkeypatch):
    monkeypatch.setattr(thinkers.Thinker, "ask", AsyncMock(return_value=Answer(error="KeyError")))
    table = await club.start(people=[club.ada], computers=1)
    await table.move()
    assert "moved at random" in text(table.message) and move_controls(table.dm(club.ada))
    assert all(entry["match"] == table.id and entry["move"] for entry in errors(logs))


async def test_d9_a_new_state_format_is_rebuilt_from_the_moves(club, monkeypatch):
    table = await club.start()
    for _ in range(3):
        await table.move()
    state, dump, load = await table.state(), Penguin.dump, Penguin.load
    monkeypatch.setattr(Penguin, "format", 2)
    monkeypatch.setattr(Penguin, "dump", lambda self, state: b"new" + dump(self, state))
    monkeypatch.setattr(Penguin, "load", lambda self, data: load(self, data[3:]))
    await club.restart()
    assert await table.state() == state
    await table.move()
    assert (await table.match()).state.startswith(b"new")


async def test_d9_a_match_keeps_the_rules_that_it_began_under(club, monkeypatch):
    old = await club.start()
    game, deal = rules.GAMES["penguin"], Penguin.deal

    def one_round(*arguments):
        state = deal(game, *arguments)
        state.table.rounds = 1
        return state

    for name, value in {"earlier": (Penguin(),), "version": 2, "deal": one_round}.items():
        monkeypatch.setitem(vars(game), name, value)
    await club.restart()
    new = await club.start()
    assert "Round 1 of 1" in alt_texts(new.message)
    await old.move()
    await club.more(club.ada, old, "Ask to end")
    await club.more(club.bo, old, "Agree to end")
    assert "Round 1 of 3" in alt_texts(club.answer(await club.press(club.ada, old.message, "Replay")))
