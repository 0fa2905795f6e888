"""A day for each turn."""

import asyncio

from tests.kit import every_game
from tests.messages import text

HOUR = 3600


def notices_sent(club, person):
    path = f"/channels/{person.user.dm_channel.id}/messages"
    posts = [call for call in club.limited_calls() if (call.method, call.path) == ("POST", path)]
    return sum("It is your turn" in str(call.json) for call in posts)


async def test_a_slow_match_over_days_and_restarts_has_one_notice_a_turn(club):
    table = await club.start(pace="slow", deck="party")
    turns, idle_tasks = dict.fromkeys((club.ada.id, club.bo.id), 0), set()
    while waiting := await table.asked():
        (mover,) = waiting
        turns[mover.id] += 1
        await club.env.advance_time(20 * HOUR)
        idle_tasks |= {task.get_coro().__qualname__ for task in asyncio.all_tasks()}
        if len(await table.log()) % 9 == 0:
            await club.restart(downtime=30 * HOUR)
        assert notices_sent(club, mover) == turns[mover.id] and len(club.dms(mover)) <= 2
        await table.move(mover)
    assert {move.mover for move in await table.log()} == {"person"} and min(turns.values()) > 10
    assert not [name for name in idle_tasks if name.startswith(("Host.", "Delivery."))]


async def test_a_sleeping_match_is_not_loaded_or_redrawn_at_a_restart(club):
    await club.start(pace="slow")
    calls = len(club.limited_calls())
    await club.restart(downtime=HOUR)
    assert not club.room.host.keeper._cache
    assert not [call for call in club.limited_calls()[calls:] if call.path.startswith("/channels/")]


async def test_a_slow_turn_lapses_after_a_day(club):
    table = await club.start(pace="slow")
    await club.env.advance_time(24 * HOUR + 1)
    assert [move.mover for move in await table.log()] == ["computer"]


@every_game
async def test_a_slow_match_starts_on_its_games_standing_order(club, game):
    table = await club.start(game.id, computers=1, pace="slow")
    orders = [seat.order for seat in (await table.match()).seats if seat.user_id]
    assert orders == [game.slow_order] * 2 and bool(game.slow_order) == bool(game.orders)


async def test_turns_lists_the_tables_that_wait_with_links(club):
    assert "No table is waiting" in text(await club.slash(club.ada, "turns"))
    mine, theirs = await club.start(pace="slow"), await club.start(pace="slow")
    for table, person in ((mine, club.ada), (theirs, club.bo)):
        if await table.asked() != [person]:
            await table.move()
    waiting, _, others = text(await club.slash(club.ada, "turns")).partition("Your other tables")
    assert f"/{mine.message.id})" in waiting and f"/{theirs.message.id})" not in waiting
    assert f"/{theirs.message.id})" in others
