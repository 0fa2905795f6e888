"""Looking back at a match."""

import json

import pytest

import ai.review
import ai.worker
from ops.verify import check_stored
from tests import stand_ins
from tests.kit import every_game
from tests.messages import check_limits, labels, move_controls, text


@pytest.fixture(autouse=True)
def brief(monkeypatch):
    monkeypatch.setattr(ai.review, "SECONDS", 0.5)
    stand_ins.think_in_threads(monkeypatch)


async def played_briefly(club, game, moves):
    table = await club.start(game.id, [club.ada], computers=2)
    for _ in range(moves):
        if not (await table.match()).over:
            await table.move()
    if not (await table.match()).over:
        await club.click(club.ada, table.message, f"end:{table.id}")
    return table


@every_game
async def test_every_game_is_reviewed_privately_from_the_players_own_view(club, game, monkeypatch):
    table, views, weigh = await played_briefly(club, game, 4), [], ai.worker.weigh
    monkeypatch.setattr(
        ai.worker, "weigh", lambda game, view, *rest: views.append(view) or weigh(game, view, *rest)
    )
    review = club.answer(await club.press(club.ada, table.dm(club.ada), "Review"))
    check_limits(review)
    assert review.is_ephemeral and ("You chose" in text(review) or "no move that was surely" in text(review))
    assert views and {view.seat for view in views} == {0} and "Review" not in labels(table.message)


async def test_a_review_shows_progress_is_kept_and_leads_to_practice(club, monkeypatch):
    monkeypatch.setattr(ai.review, "SECONDS", 2)
    table = await club.start("dnup")
    assert "still running" in club.refusal(await club.click(club.ada, table.message, "review:1"))
    await table.finish()
    assert "Only the players" in club.refusal(await club.click(club.cleo, table.message, "review:1"))
    review = club.answer(await club.press(club.ada, table.dm(club.ada), "Review"))
    first = text(review)
    assert "A costly decision" in first and review.attachments and "40%" in str(club.env.http_requests)
    await club.restart()
    monkeypatch.setattr(ai.review, "review", None)
    assert text(club.answer(await club.press(club.ada, table.dm(club.ada), "Review"))) == first

    (finding, *_), rating = (
        await club.room.store.results.review(1, club.ada.id),
        await club.standing(club.ada, "dnup"),
    )
    for _ in range(2):
        panel = club.answer(await club.press(club.ada, review, "Try from here"))
    practice, log = await club.room.host.keeper.get(2), await club.room.store.matches.log(2)
    assert [move.move for move in log] == [move.move for move in (await table.log())[: finding.move]]
    assert (
        practice.names == ("Ada", "Acebot")
        and "Practice" in text(panel)
        and await club.room.store.matches.last_id() == 2
    )
    await club.click(club.ada, panel, *move_controls(panel)[0])
    assert await check_stored(club.room.store, 2) and await club.standing(club.ada, "dnup") == rating

    export = club.answer(await club.press(club.ada, await club.slash(club.ada, "privacy"), "Export my data"))
    assert json.loads(club.download(export))["matches"][0]["review"][0]["move"] == finding.move + 1
    await club.erase(club.ada)
    assert not await club.room.store.database.read("SELECT * FROM reviews")
