"""Playing is the only way to a result, and no one player can deny the others theirs."""

import pytest

from ops.verify import check_stored
from storage import backups, files
from tests.messages import alt_texts, labels, text


async def due(table, person):
    match = await table.match()
    return match.seats[match.seat_of(person.id)].wait.due


async def play_alone(club, table, person):
    """The others never move."""
    while not (await table.match()).over:
        await (table.move(person) if person in await table.asked() else club.env.advance_time(121))
    return await table.match()


async def test_f2_someone_who_never_moves_is_placed_last(club):
    for _ in range(4):
        table = await club.start("heroes", abilities="off")
        match = await play_alone(club, table, club.ada)
        assert match.outcome.places == (1, 2) and (await check_stored(club.room.store, table.id))[0].left[1]
    assert "a computer played for them" in text(table.message)


async def test_f2_coming_back_for_the_last_moves_does_not_claim_the_computers_work(club):
    table = await club.start(deck="party")
    await club.leave(club.bo, table)
    while "Round 2 of 2" not in alt_texts(table.message):
        await table.move(club.ada)
    for _ in range(4):
        await table.move(club.ada)
    await club.press(club.bo, table.message, "I'm back")
    match = await table.finish()
    assert match.seats[1].forfeited and match.outcome.places == (1, 2)


async def test_f2_one_lapse_costs_only_that_turn(club):
    table = await club.start(deck="party")
    await club.env.advance_time(121)
    assert not any(seat.forfeited for seat in (await table.finish()).seats)


async def test_f3_an_erased_player_is_rated_against_as_a_leaver_would_be(club):
    gains = []
    for quit_ in (lambda person, table: club.erase(person), club.leave):
        winner, loser, third = (club.member(name) for name in ("Win", "Lose", "Third"))
        earlier = await club.start("heroes", [loser, third])
        await club.leave(third, earlier)
        await earlier.finish()
        table = await club.start("heroes", [winner, loser])
        await quit_(loser, table)
        match = await play_alone(club, table, winner)
        gains.append(match.seats[0].rating)
        assert not any(seat.strength for seat in match.seats)
    assert gains[0] == gains[1] and gains[0][1] > 1116


async def test_f4_leaving_and_coming_back_gives_no_time(club):
    club.room.host._computer_pace = 30
    table = await club.start()
    mover, _ = await table.mover_and_other()
    deadline = await due(table, mover)
    for _ in range(3):
        await club.leave(mover, table)
        await club.env.advance_time(15)
        await club.press(mover, table.message, "I'm back")
        assert await due(table, mover) == deadline


async def test_f4_resuming_gives_its_presser_only_what_they_had_left(club):
    table = await club.start()
    mover, other = await table.mover_and_other()
    for resumer, left in ((mover, 20), (other, 120)):
        await club.env.advance_time(100 if resumer is mover else 0)
        await club.more(mover, table, "Ask to pause")
        await club.more(other, table, "Agree to pause")
        await club.env.advance_time(3000)
        await club.press(resumer, table.message, "Resume")
        assert await due(table, mover) - club.room.host.clock.now() == pytest.approx(left, abs=1)


async def test_f_a_rated_match_is_not_ended_or_paused_behind_a_silent_players_back(club):
    table = await club.start()
    silent, other = await table.mover_and_other()
    for _ in range(2):
        await club.env.advance_time(121)
        await table.move(other)
    assert (await table.match()).seats[table.people.index(silent)].away == "silent"
    await club.more(other, table, "Ask to pause")
    await club.more(other, table, "Ask to end")
    await club.click(other, table.dm(other), f"end:{table.id}")
    assert (await table.match()).status == "playing"


async def test_f_a_moderator_cannot_end_their_own_match(club):
    moderator = club.member("Mod", manage_messages=True)
    table = await club.start(people=[moderator, club.bo])
    more = club.answer(await club.press(moderator, table.message, "More"))
    assert "End table" not in labels(more)
    assert "your own table" in club.refusal(await club.click(moderator, more, f"end:{table.id}"))


async def test_f_a_leaver_loses_even_if_the_match_is_then_given_up(club):
    table = await club.start("heroes")
    await club.leave(club.bo, table)
    await club.press(club.ada, club.answer(await club.more(club.ada, table, "End table")), "Yes, end it")
    assert (await club.standing(club.bo)).rating == 905 and await club.standing(club.ada) is None
    assert "**Bo** had walked out" in text(table.message)


async def test_f5_seats_are_drawn_by_lot(lots, club):
    orders = set()
    for _ in range(8):
        table = await club.start("heroes", [club.ada, club.bo, club.cleo])
        names = (await table.match()).names
        orders.add(names[(names.index("Ada") + 1) % 3])
    assert orders == {"Bo", "Cleo"} and (await table.finish()).status == "finished"


@pytest.mark.sqlite_only
async def test_f6_a_restored_match_is_unrated_and_says_why(club, tmp_path):
    table, database = await club.start("heroes"), club.room.store.database.path
    files.back_up(database, tmp_path / "copy.db", in_use=True)
    await table.finish()
    await club.env.bot.close()
    backups.restore(tmp_path / "copy.db", database, 0)
    await club.restart()
    assert "restored from a backup" in text(table.message) and "· Rated" not in text(table.message)
    await table.finish()
    assert (await club.standing(club.ada)).rated == 0
    later = await club.start("heroes")
    await club.restart()
    assert (await later.match()).rated


async def test_f7_equals_share_a_rank_under_todays_names_unless_a_moderator_removes_them(club):
    robin, twin, moderator = (
        club.member("Robin"),
        club.member("Robin"),
        club.member("Mod", manage_messages=True),
    )
    for winner, loser in ((club.ada, club.bo), (twin, robin)):
        table = await club.start("heroes", [loser, winner])
        await club.leave(loser, table)
        await table.finish()
    club.env.backend.get_member(club.guild.id, club.ada.id).nick = "Adelaide"
    board = await club.slash(moderator, "leaderboard", game="heroes")
    ranks = [line.partition(":")[0] for line in text(board).splitlines()[1:5]]
    assert ranks == ["1. Adelaide", "1. Robin", "3. Bo", "3. Robin"]
    assert "Only a moderator" in club.refusal(
        await club.click(club.bo, board, "listing:heroes:0:0", str(club.ada.id))
    )
    await club.choose(moderator, board, "Adelaide")
    await (await club.start("heroes")).finish()
    assert "Adelaide" not in text(await club.slash(club.bo, "leaderboard", game="heroes"))
    await club.choose(moderator, await club.slash(moderator, "leaderboard", game="heroes"), "Adelaide")
    assert "Adelaide" in text(await club.slash(club.bo, "leaderboard", game="heroes"))
