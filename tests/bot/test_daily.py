"""The daily deal."""

import json

import pytest

from tests.bot.test_front_door import in_dm
from tests.harness import Table
from tests.messages import labels, text

pytestmark = pytest.mark.both_databases

DAY = 86_400


async def begin(club, person):
    panel = await club.slash(person, "daily")
    table = Table(club, await club.room.store.matches.last_id(), panel, [person])
    table.hands[person.id] = panel
    table.rng.seed(1)
    return table


@pytest.fixture
def quick_game(monkeypatch):
    monkeypatch.setattr("host.daily._game_of_day", lambda day: "heroes")


@pytest.mark.parametrize("game", ["decko", "bossmonster", "dnup"])
@pytest.mark.one_in(3)
async def test_everyone_gets_the_same_deal_and_the_same_replies(lots, club, game, monkeypatch):
    monkeypatch.setattr("host.daily._game_of_day", lambda day: game)
    logs = []
    for person in (club.ada, club.bo):
        table = await begin(club, person)
        for _ in range(5):
            await table.move()
            assert not {"Hint", "Undo"} & set(labels(table.message))
        logs.append(await table.log())
        await club.restart()
    match = await table.match()
    assert logs[0] == logs[1] and match.seed != match.replies and not club.public()


async def test_one_try_a_board_a_streak_and_a_result_that_spoils_nothing(club, quick_game):
    seeds = []
    for day in (1, 2):
        for person in (club.bo, club.ada):
            table = await begin(club, person)
            while not (await table.match()).over:
                await table.move()
        seeds.append((await table.match()).seed)
        results = await club.slash(club.ada, "daily")
        assert "1. Bo" in text(results) and "1. Ada" in text(results) and f"streak {day}" in text(results)
        assert await club.room.store.matches.last_id() == 2 * day
        await club.press(club.ada, results, "Share here")
        assert "already shared" in club.refusal(await club.press(club.ada, results, "Share here"))
        await club.env.advance_time(DAY)
    assert seeds[0] != seeds[1] and "of 3 · streak 2" in text(club.public()[-1])
    assert "Alone against normal computers" in text(await club.slash(club.ada, "profile"))
    await club.erase(club.bo)
    assert str(club.bo.id).encode() not in await club.database_bytes()


async def test_s1_no_route_opens_the_deal_until_the_day_closes(club, quick_game):
    table = await begin(club, club.ada)
    while not (await table.match()).over:
        await table.move()
    match, page = await table.match(), await club.slash(club.ada, "privacy")

    async def export():
        return json.loads(club.download(club.answer(await club.press(club.ada, page, "Export my data"))))

    for custom_id in ("watch:1", "replay:1:0:2:0", "download:1", "review:1", "retry:1:0"):
        assert "until midnight" in club.refusal(await club.click(club.ada, table.message, custom_id))
    assert "one try" in club.refusal(await club.click(club.ada, table.message, "rematch:1"))
    for custom_id in ("more:1", "cards:1", "knock:1:1", "watch:1"):
        assert "no seat" in club.refusal(
            await club.click(club.bo, await club.slash(club.bo, "help"), custom_id)
        )
    await club.press(club.ada, table.message, "More")
    seen = str([await export(), *map(text, club.messages())])
    assert (
        match.seed not in seen and match.replies not in seen and "moves" not in (await export())["matches"][0]
    )
    await club.env.advance_time(DAY)
    assert (await export())["matches"][0]["seed"] == match.seed
    assert "Replay, move 0" in text(club.answer(await club.press(club.ada, table.message, "Replay")))


@pytest.mark.parametrize("down", [False, True])
async def test_midnight_ends_an_unfinished_try_in_a_dm_too(club, down):
    panel = await in_dm(club, club.ada, "daily")
    await (club.restart(downtime=DAY + 5) if down else club.env.advance_time(DAY + 5))
    assert "its day ended" in text(panel)
    await in_dm(club, club.ada, "daily")
    today, yesterday = [await club.room.host.keeper.get(match_id) for match_id in (2, 1)]
    assert today.game != yesterday.game and today.day == yesterday.day + 1
