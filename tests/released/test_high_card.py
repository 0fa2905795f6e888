"""A game that was written for release 1 is played through Discord."""

import pytest

import ai
import rules
from cogs.looks import LOOKS
from ops.verify import check_stored
from tests import stand_ins
from tests.messages import labels, move_controls, text
from tests.released import high_card


@pytest.fixture(autouse=True)
def installed(monkeypatch):
    for parts, part in (
        (rules.GAMES, high_card.GAME),
        (ai.PLAYERS, high_card.PLAYER),
        (LOOKS, high_card.LOOK),
    ):
        monkeypatch.setitem(parts, "highcard", part)
    stand_ins.think_in_threads(monkeypatch)


async def test_it_is_played_told_and_replayed(painted, club):
    table = await club.start("highcard", computers=1, level="hard", hints=True)
    await club.press(club.ada, table.dm(club.ada), "Hint")
    assert "cheapest" in text(table.dm(club.ada))
    await table.move(club.ada)
    await table.move(club.bo)
    assert all(f"{name} showed" in text(table.dm(club.ada)) for name in ("Pipbot", "Bo"))
    await table.finish()
    assert (await check_stored(club.room.store, table.id))[0].result
    replay = club.answer(await club.press(club.ada, table.message, "Replay"))
    await club.press(club.ada, replay, "End")
    assert "scored a point" in text(replay)


async def test_its_lesson_leads_into_a_match(club):
    lesson = await club.slash(club.ada, "highcard learn")
    for label in ("1", "5"):
        await club.press(club.ada, lesson, label)
    assert move_controls(club.answer(await club.press(club.ada, lesson, labels(lesson)[0])))
