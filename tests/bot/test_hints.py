"""Hints, and the pool that computers think in."""

import asyncio

import pytest

import ai.levels
import rules
from ai.worker import Answer
from host import thinkers
from tests.kit import every_game
from tests.messages import labels, text


@pytest.fixture(autouse=True)
def brief_searches(monkeypatch):
    monkeypatch.setattr(ai.levels, "THINKING_SECONDS", 0.05)


@every_game
async def test_a_person_alone_gets_a_legal_move_and_a_reason(club, game):
    table = await club.start(game.id, [club.ada], computers=2)
    panel, before = table.dm(club.ada), await table.match()
    await club.press(club.ada, panel, "Hint")
    hint = next(line for line in text(panel).splitlines() if "Hint:" in line)
    assert ". " in hint and "Hint:" not in text(table.message) and await table.match() == before
    await table.move()
    assert "Hint:" not in text(panel)


async def test_hints_are_off_among_friends(club):
    table = await club.start()
    mover, _ = await table.mover_and_other()
    assert "Hint" not in labels(table.dm(mover))
    assert "Hints are off" in club.refusal(await club.click(mover, table.dm(mover), f"hint:{table.id}:1:"))


async def test_the_table_shows_that_a_hint_was_taken(club):
    table = await club.start(hints=True)
    mover, other = await table.mover_and_other()
    await club.press(mover, table.dm(mover), "Hint")
    assert f"{mover.name} took a hint" in text(table.message)
    assert "Hint:" in text(table.dm(mover)) and "Hint:" not in text(table.dm(other))


async def test_a_busy_pool_thinks_less_and_never_queues(monkeypatch):
    game, requests, release = rules.GAMES["penguin"], [], asyncio.Event()
    state = game.start(2, 1)
    seat = game.to_act(state)[0]

    async def ask(self, request):
        requests.append(request)
        if request.level == "hard":
            await release.wait()
        return Answer(game.dump_move(game.moves(state, seat)[0]))

    monkeypatch.setattr(thinkers.Thinker, "ask", ask)
    monkeypatch.setattr(thinkers, "CORES", 2)
    monkeypatch.setattr(thinkers, "SEARCHERS", 4)
    pool, view = thinkers.Thinkers(), game.view(state, seat)
    asks = [asyncio.create_task(pool.choose(game, view, "hard")) for _ in range(5)]
    await asks[-1]  # while the other four are still searching
    release.set()
    await asyncio.gather(*asks)
    await pool.close()
    shares = sorted(request.seconds / 0.05 for request in requests if request.level == "hard")
    assert shares == pytest.approx([1 / 2, 2 / 3, 1, 1])
