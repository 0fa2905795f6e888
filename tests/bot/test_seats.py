"""Latecomers, resigning, voting out, moderators, quiet hosts, and playing alone."""

import pytest

from host.seating import game_of
from ops.verify import check_stored
from tests.messages import button_id, labels, move_controls, text


@pytest.fixture
async def moderator(club):
    return club.member("Mod", manage_messages=True)


async def under_more(club, person, table):
    return labels(club.answer(await club.press(person, table.message, "More")))


async def test_a_latecomer_takes_a_computers_seat_if_all_agree_and_is_not_rated(club):
    table = await club.start("dnup", computers=1)
    view = game_of(await table.match()).view(await table.state(), 1)
    await club.more(club.cleo, table, "Take Pipbot's seat")
    await club.more(club.ada, table, "Let Cleo in")
    assert "**Cleo** asks for Pipbot's seat" in text(table.message) and not club.dms(club.cleo)
    await club.more(club.bo, table, "Let Cleo in")
    table.people.append(club.cleo)
    assert game_of(await table.match()).view(await table.state(), 1) == view and table.dm(club.cleo)
    match = await table.finish()
    assert [bool(seat.rating) for seat in match.seats] == [True, False, True] and not match.seats[1].forfeited
    assert (await club.standing(club.cleo, "dnup")).played == 1


@pytest.mark.parametrize("answer", ["no", "none"])
async def test_a_latecomer_who_is_turned_away_is_told_and_cannot_ask_again(club, answer):
    table = await club.start(computers=1, pace="slow")
    await club.more(club.cleo, table, "Take Pipbot's seat")
    await (club.more(club.bo, table, "Turn Cleo away") if answer == "no" else club.env.advance_time(86_401))
    assert "did not agree to seat you" in text(club.public()[-1]) and club.public()[-1].ping_user_ids == [
        club.cleo.id
    ]
    assert "not open to you" in club.refusal(
        await club.click(club.cleo, table.message, f"knock:{table.id}:1")
    )
    await club.erase(club.cleo)
    assert str(club.cleo.id).encode() not in await club.database_bytes()


@pytest.mark.parametrize("how", ["leaves", "resigns", "erases"])
async def test_s1_nobody_ever_sees_two_seats_cards(club, how):
    table = await club.start(computers=1)
    if how == "erases":
        await club.erase(club.bo)
    else:
        await club.click(club.bo, table.message, f"{'leave:yes' if how == 'leaves' else 'resign'}:{table.id}")
    for seat in range(3):
        assert "not open to you" in club.refusal(
            await club.click(club.bo, table.message, f"knock:{table.id}:{seat}")
        )
    assert "not open" in club.refusal(await club.click(club.cleo, table.message, f"knock:{table.id}:2"))


async def test_practice_is_closed_to_others_and_company_ends_going_back(club):
    practice, shared = [await club.start(people=[club.ada], computers=1) for _ in range(2)]
    for table in (practice, shared):
        await table.move()
    await club.press(club.ada, practice.dm(club.ada), "Undo")
    assert not any("seat" in label for label in await under_more(club, club.bo, practice))
    await club.more(club.bo, shared, "Take Pipbot's seat")
    await club.more(club.ada, shared, "Let Bo in")
    assert "Undo" not in labels(shared.dm(club.ada)) and "Time is up" in text(shared.message)


async def test_after_a_resignation_the_last_player_claims_the_win(club):
    table = await club.start("dnup", computers=1)
    assert "everyone else has left" in club.refusal(
        await club.click(club.ada, table.message, f"claim:{table.id}")
    )
    await club.press(club.bo, club.answer(await club.more(club.bo, table, "Resign")), "Yes, resign")
    assert "for good" in club.refusal(await club.click(club.bo, table.message, f"return:{table.id}"))
    assert not await club.room.host.tables_of(club.bo.id)
    await club.more(club.ada, table, "Claim the win")
    assert (await check_stored(club.room.store, table.id))[0].result.places == (1, 2, 3)
    assert "Ada wins!" in text(table.message) and "**Bo** (resigned)" in text(table.message)
    assert [(await club.standing(person, "dnup")).rating for person in table.people] == [1116, 905]
    replay = club.answer(await club.press(club.ada, table.message, "Replay"))
    await club.click(club.ada, replay, f"replay:{table.id}:{len(await table.log())}:0:5")
    assert "win was claimed" in text(replay)


async def test_the_table_votes_out_someone_who_has_lapsed_twice(club):
    table = await club.start(people=[club.ada, club.bo, club.cleo])
    assert "twice" in club.refusal(await club.click(club.ada, table.message, f"motion:{table.id}:oust2:ask"))
    while (await table.match()).seats[2].lapses < 2:
        await (club.env.advance_time(121) if await table.asked() == [club.cleo] else table.move())
    await club.more(club.ada, table, "Vote Cleo out")
    assert "asked to vote **Cleo** out" in text(table.message) and not (await table.match()).seats[2].gone
    await club.more(club.bo, table, "Vote Cleo out")
    assert "Cleo was voted out" in text(table.message) and "I'm back" not in labels(table.dm(club.cleo))
    assert "voted you out" in text(club.dms(club.cleo)[-1])


async def test_a_moderator_pauses_and_unseats(club, moderator):
    table = await club.start(people=[club.ada, club.bo, club.cleo])
    await club.more(moderator, table, "Pause table")
    assert "only a moderator" in club.refusal(await club.press(club.ada, table.message, "Resume"))
    await club.choose(moderator, club.answer(await club.press(moderator, table.message, "More")), "Bo")
    await club.press(moderator, table.message, "Resume")
    assert await table.asked() and "A moderator unseated Bo" in text(table.message)


async def test_a_moderator_voids_a_result_once(club, moderator):
    await (await club.start("heroes")).finish()
    before = [await club.standing(person) for person in (club.ada, club.bo)]
    table = await club.start("heroes")
    await table.finish()
    await club.restart()
    question = club.answer(await club.more(moderator, table, "Void the result"))
    void = button_id(question, "Yes, void it")
    for _ in range(2):
        await club.click(moderator, question, void)
    for person, old in zip(table.people, before, strict=True):
        new = await club.standing(person)
        assert (new.played, new.won, new.streak, new.rated, new.rating) == (
            old.played,
            old.won,
            old.streak,
            1,
            old.rating,
        )
        assert "voided the result" in text(club.dms(person)[-1])
    assert "voided this result" in text(table.message) and "**void**" in text(
        await club.slash(club.ada, "history")
    )


@pytest.mark.parametrize("verb", ["halt", "unseat", "void"])
async def test_a_moderator_has_no_such_power_at_their_own_table_and_nobody_else_anywhere(
    club, moderator, verb
):
    table = await club.start("heroes", [moderator, club.bo])
    before = await (table.finish() if verb == "void" else table.match())
    for person, told in ((moderator, "only a player"), (club.cleo, "Only a moderator")):
        value = str(club.bo.id) if verb == "unseat" else None
        assert told in club.refusal(await club.click(person, table.message, f"{verb}:{table.id}", value))
    assert await table.match() == before


@pytest.mark.parametrize("label", ["Start", "Cancel"])
async def test_a_lobby_whose_host_is_quiet_is_its_players(club, label):
    table = await club.lobby()
    assert "host, Ada" in club.refusal(await club.press(club.bo, table.message, label))
    await club.env.advance_time(301)
    assert "host, Ada" in club.refusal(await club.press(club.cleo, table.message, label))
    await club.press(club.bo, table.message, label)
    assert (await table.match()).status != "lobby"


async def test_a_full_lobby_offers_a_second_table_which_later_people_share(club):
    table = await club.lobby("inuit", computers=2, pace="fast")
    offers = [
        club.answer(await club.press(person, table.message, "Join"))
        for person in (club.cleo, club.member("Dev"))
    ]
    second = club.answer(await club.press(club.cleo, offers[0], "Open a second table"))
    await club.press(club.member("Eve"), table.message, "Open a second table")
    assert (
        "1. Cleo (host)\n2. Eve" in text(second) and "Pace: Fast" in text(second) and len(club.public()) == 2
    )


async def test_a_lobby_starts_by_itself_when_full_if_asked_and_says_how_long_a_slow_match_is(club):
    table = await club.lobby("inuit", [club.ada], computers=2, pace="leisurely")
    assert "likely to last" in text(table.message) and "3 days a turn" in text(table.message)
    await club.choose(club.ada, table.message, "Start by itself when full")
    await club.press(club.bo, table.message, "Join")
    assert "My hand" in labels(table.message)


async def test_someone_alone_has_no_clock_and_can_hide_their_table(club):
    table = await club.lobby(people=[club.ada], computers=1)
    await club.choose(club.ada, table.message, "Hide the table if I play alone")
    panel = club.answer(await club.press(club.ada, table.message, "Start"))
    moves = (await table.match()).moves
    await club.env.advance_time(20 * 86_400)
    assert not club.public() and move_controls(panel) and (await table.match()).moves == moves
    assert "no seat" in club.refusal(
        await club.click(club.bo, await club.slash(club.bo, "help"), f"more:{table.id}")
    )
    assert move_controls(
        club.answer(await club.press(club.ada, await club.slash(club.ada, "turns"), "Open table 1"))
    )
    await club.env.advance_time(11 * 86_400)
    assert (await table.match()).over
