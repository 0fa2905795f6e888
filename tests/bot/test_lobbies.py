"""Opening, joining, changing and starting a table."""

import pytest

from host import limits
from tests.messages import button_id, labels, move_controls, text

pytestmark = pytest.mark.both_databases


async def test_a_lobby_seats_its_opener_and_shows_its_options(club):
    table = await club.lobby("dnup", [club.ada], computers=2, level="hard", rules="rulebook")
    assert labels(table.message) == ["Join", "Leave", "Add computer", "Start", "Cancel"]
    assert "1. Ada (host)\n2. Pipbot\n3. Acebot" in text(table.message)
    assert "Rules: Rulebook" in text(table.message) and "Computers: Hard" in text(table.message)


async def test_the_host_changes_options_and_the_match_uses_them(club):
    table = await club.lobby()
    await club.choose(club.ada, table.message, "Deck: Party (colours, no numbers)")
    await club.choose(club.ada, table.message, "Pace: Fast (45 seconds a turn)")
    assert "host, Ada" in club.refusal(await club.choose(club.bo, table.message, "Computers: Hard"))
    await club.press(club.ada, table.message, "Start")
    assert (await table.state()).table.party
    await club.env.advance_time(46)
    assert "ran out of time" in text(table.message)


async def test_p6_the_next_person_becomes_host_and_the_last_to_leave_closes_it(club):
    table = await club.lobby(computers=1)
    await club.press(club.ada, table.message, "Leave")
    assert "Bo (host)" in text(table.message)
    await club.press(club.bo, table.message, "Leave")
    assert "closed, because everyone left" in text(table.message) and not labels(table.message)


async def test_p6_an_idle_lobby_closes_and_says_so(club):
    table = await club.lobby()
    await club.env.advance_time(29 * 60)
    assert "Start" in labels(table.message)
    await club.env.advance_time(61)
    assert "closed, because nobody started it" in text(table.message)


async def test_p7_a_bystander_is_told_who_may(club):
    table = await club.lobby()
    for label in ("Start", "Cancel", "Add computer"):
        assert "host, Ada" in club.refusal(await club.press(club.cleo, table.message, label))
    await club.press(club.ada, table.message, "Start")
    mover, _ = await table.mover_and_other()
    move = move_controls(table.dm(mover))[0][0]
    for custom_id in (move, button_id(table.message, "My hand")):
        assert "Only the players" in club.refusal(await club.click(club.cleo, table.message, custom_id))
    assert "Only a moderator" in club.refusal(await club.click(club.cleo, table.message, f"end:{table.id}"))
    assert (await table.match()).moves == 0


async def test_p7_a_moderator_ends_any_table(club):
    moderator = club.member("Mod", manage_messages=True)
    waiting, running = await club.lobby(), await club.start()
    await club.press(moderator, waiting.message, "Cancel")
    question = club.answer(await club.more(moderator, running, "End table"))
    await club.press(moderator, question, "Keep it")
    assert await running.asked()
    for label in ("End table", "Yes, end it"):
        await club.press(moderator, question, label)
    assert "A moderator closed" in text(waiting.message)
    assert "**Ended** by a moderator" in text(running.message)
    assert not any(move_controls(running.dm(person)) for person in running.people)


async def test_p8_each_refusal_names_its_cause(club):
    table = await club.lobby("sluffoff")
    assert "already have a seat" in club.refusal(await club.press(club.bo, table.message, "Join"))
    assert "at least 3 players" in club.refusal(await club.press(club.ada, table.message, "Start"))
    assert "not in this lobby" in club.refusal(await club.press(club.cleo, table.message, "Leave"))
    for _ in range(3):
        await club.press(club.ada, table.message, "Add computer")
    assert "at most 5" in club.refusal(await club.press(club.cleo, table.message, "Join"))


async def test_c6_lobbies_are_limited_for_each_person_and_each_server(club, monkeypatch):
    monkeypatch.setattr(limits, "LOBBIES_PER_SERVER", 7)
    for _ in range(5):
        await club.lobby(people=[club.ada])
    assert "5 lobbies, which is the limit" in text(await club.slash(club.ada, "penguin play"))
    for _ in range(2):
        await club.lobby(people=[club.bo])
    assert "7 open lobbies, which is the limit" in text(await club.slash(club.cleo, "penguin play"))
    assert len(club.public()) == 7


async def test_c6_a_person_sits_at_a_limited_number_of_tables(club, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_PER_PERSON", 1)
    await club.start()
    table = await club.lobby(people=[club.cleo])
    assert "which is the limit" in club.refusal(await club.press(club.ada, table.message, "Join"))


async def test_an_invited_lobby_and_a_removal(club):
    table = await club.lobby(people=[club.ada])
    await club.choose(club.ada, table.message, "Invited people only")
    assert "for invited people" in club.refusal(await club.press(club.bo, table.message, "Join"))
    await club.pick_many(club.ada, table.message, f"invite:{table.id}", [club.bo.id])
    await club.press(club.bo, table.message, "Join")
    assert "2. Bo" in text(table.message)
    await club.choose(club.ada, table.message, "Remove Bo")
    await club.choose(club.ada, table.message, "Anyone may join")
    assert "removed you" in club.refusal(await club.press(club.bo, table.message, "Join"))
    assert (await table.match()).people == [club.ada.id]


async def test_a_rematch_is_one_lobby_on_the_same_terms(club):
    table = await club.start(computers=1, pace="fast")
    await club.more(club.ada, table, "Ask to end")
    await club.more(club.bo, table, "Agree to end")
    assert "those who played" in club.refusal(await club.press(club.cleo, table.message, "Rematch"))
    lobby = club.answer(await club.press(club.bo, table.message, "Rematch"))
    await club.press(club.ada, table.dm(club.ada), "Rematch")
    assert "1. Bo (host)\n2. Pipbot\n3. Ada" in text(lobby) and "Pace: Fast" in text(lobby)
    assert len(club.public()) == 2
