"""Every way into a lobby or a match passes the same checks, at that moment."""

import pytest
from simcord.backend.models import Overwrite

from tests.messages import labels, parts, text


async def finished(club, people=None, **options):
    table = await club.start("heroes", people, **options)
    if club.channel.threads:
        (table.message,) = club.copies_of(table.id)
    await table.finish()
    return table


async def turn_threads_on(club, manager):
    await club.press(manager, await club.slash(manager, "settings"), "Turn threads on")


@pytest.mark.parametrize(("setting", "cause"), [("games", "does not offer"), ("channels", "not allow games")])
async def test_e1_settings_that_change_hold_for_an_open_lobby(club, manager, setting, cause):
    table, other = await club.lobby(), club.guild.create_text_channel("cards")
    page = await club.slash(manager, "settings")
    await club.pick_many(manager, page, f"setting:{setting}", ["dnup" if setting == "games" else other.id])
    assert cause in club.refusal(await club.press(club.ada, table.message, "Start"))
    assert cause in club.refusal(await club.press(club.cleo, table.message, "Join"))
    await club.press(club.ada, table.message, "Cancel")
    assert (await table.match()).over


async def test_e2_a_lesson_and_a_rematch_each_get_their_own_thread(club, manager):
    await turn_threads_on(club, manager)
    table = await finished(club)
    await club.press(club.ada, table.message, "Rematch")
    (lobby,) = club.copies_of(2)
    await club.press(club.bo, lobby, "Join")
    await club.press(club.ada, lobby, "Start")
    await club.click(club.cleo, await club.slash(club.cleo, "penguin learn"), "practice:penguin")
    homes = [club.copies_of(match_id)[0].channel_id for match_id in (1, 2, 3)]
    assert homes == [thread.id for thread in club.channel.threads]


@pytest.mark.parametrize(("how", "cause"), [("banned", "no longer a member"), ("muted", "no longer post")])
async def test_e3_someone_who_is_shut_out_cannot_open_a_rematch(club, how, cause):
    table = await finished(club)
    if how == "banned":
        club.env.backend.remove_member(club.guild.id, club.bo.id)
    else:
        club.env.backend.set_overwrite(club.channel.id, Overwrite(club.bo.id, 1, 0, 1 << 11))
    assert cause in text(club.answer(await club.press(club.bo, table.dm(club.bo), "Rematch")))
    assert len(club.public()) == 1


async def test_e4_a_rematch_opens_once_its_thread_is_archived(club, manager):
    page = await club.slash(manager, "settings")
    await club.pick_many(manager, page, "setting:channels", [club.channel.id])
    thread = club.env.backend.create_thread(club.channel.id, "talk", club.ada.id)
    await club.env.settle()
    (handle,) = club.channel.threads
    table = await club.start("heroes", channel=handle)
    await table.finish()
    club.env.bot.get_guild(club.guild.id)._remove_thread(thread)  # as discord.py does when one is archived
    await club.press(club.bo, table.dm(club.bo), "Rematch")
    assert [message.channel_id for message in club.copies_of(2)] == [thread.id]


async def test_e4_a_rematch_says_that_its_channel_is_gone(club):
    table = await finished(club)
    club.env.backend.delete_channel(club.channel.id)
    assert "has been deleted" in text(club.answer(await club.press(club.bo, table.dm(club.bo), "Rematch")))
    assert not await club.room.host.tables_of(club.bo.id)


async def test_e5_a_rematch_keeps_seats_for_a_while(club):
    table = await finished(club, computers=4)
    lobby = club.answer(await club.press(club.ada, table.message, "Rematch"))
    assert "being kept" in club.refusal(await club.press(club.cleo, lobby, "Join")) and "seats kept" in text(
        lobby
    )
    await club.env.advance_time(301)
    await club.press(club.cleo, lobby, "Join")
    assert "6. Cleo" in text(lobby)


@pytest.mark.parametrize(("hints", "shown"), [({"hints": True}, "On"), ({}, "Only for a person alone")])
async def test_e5_a_rematch_keeps_the_terms(club, hints, shown):
    table = await finished(club, [club.ada], computers=1, **hints)
    assert f"Hints: {shown}" in text(club.answer(await club.press(club.ada, table.message, "Rematch")))


async def test_e5_an_erased_player_does_not_become_a_computer(club):
    table = await finished(club)
    await club.erase(club.bo)
    lobby = club.answer(await club.press(club.ada, table.message, "Rematch"))
    assert "Pipbot" not in text(lobby) and "erased their data" in text(lobby)


async def test_e6_a_manager_is_told_that_the_allowed_channel_is_gone(club, manager):
    doomed = club.guild.create_text_channel("cards")
    await club.pick_many(manager, await club.slash(manager, "settings"), "setting:channels", [doomed.id])
    club.env.backend.delete_channel(doomed.id)
    for command in ("penguin play", "games"):
        told = text(await club.slash(club.ada, command))
        assert "/settings" in told and "deleted" in told and str(doomed.id) not in told
    page = await club.slash(manager, "settings")
    assert not any(part.get("default_values") for part in parts(page))
    await club.press(manager, page, "Allow every channel")
    assert "Start" in labels(await club.slash(club.ada, "penguin play"))
