"""People's preferences and servers' settings."""

import pytest

from tests.messages import labels, move_controls, text

pytestmark = pytest.mark.both_databases


async def test_a_hand_kept_in_the_channel_sends_no_dm_and_reminds_there(club):
    for person in (club.ada, club.bo):
        await club.prefer(person, "Keep my hand in the channel")
    table = await club.start()
    mover, _ = await table.mover_and_other()
    await club.env.advance_time(61)
    _, reminder = club.public()
    assert reminder.ping_user_ids == [mover.id] and not club.dms(club.ada) + club.dms(club.bo)
    assert move_controls(club.answer(await club.press(mover, reminder, "My hand")))
    await club.prefer(mover, "Send my hand by DM")
    assert move_controls(table.dm(mover))


async def test_reminders_can_be_turned_off(club):
    table = await club.start()
    mover, _ = await table.mover_and_other()
    await club.prefer(mover, "Turn reminders off")
    await club.restart()
    await club.env.advance_time(100)
    assert len(club.dms(mover)) == len(club.public()) == 1


async def test_text_mode_changes_a_panel_at_once_and_only_ones_own(club):
    table = await club.start()
    await club.prefer(club.ada, "Turn text mode on")
    assert not table.dm(club.ada).attachments and "You hold" in text(table.dm(club.ada))
    assert table.dm(club.bo).attachments and table.message.attachments


async def test_only_a_manager_changes_settings(club, manager):
    page = await club.slash(manager, "settings")
    assert "Manage Server" in club.refusal(await club.click(club.ada, page, "setting:threads"))
    assert not (await club.room.store.servers.settings(club.guild.id)).threads


async def test_channels_and_games_can_be_limited(club, manager):
    page, allowed = await club.slash(manager, "settings"), club.guild.create_text_channel("cards")
    await club.pick_many(manager, page, "setting:channels", [allowed.id])
    await club.pick_many(manager, page, "setting:games", ["dnup"])
    assert "not allow games in this channel" in text(await club.slash(club.ada, "dnup play"))
    assert "does not offer Penguin" in text(await club.slash(club.ada, "penguin play", allowed))
    assert "Start" in labels(await club.slash(club.ada, "dnup play", allowed))
    games = text(await club.slash(club.ada, "games"))
    assert "DNUP" in games and "Penguin" not in games and allowed.mention in games


async def test_a_rematch_keeps_to_the_allowed_channels(club, manager):
    table = await club.start("heroes")
    await table.finish()
    allowed = club.guild.create_text_channel("cards")
    await club.pick_many(manager, await club.slash(manager, "settings"), "setting:channels", [allowed.id])
    assert "not allow games" in club.refusal(await club.press(club.ada, table.dm(club.ada), "Rematch"))


async def test_a_lobby_that_cannot_point_to_its_thread_is_deleted(club, manager):
    await club.press(manager, await club.slash(manager, "settings"), "Turn threads on")
    table = await club.lobby()
    club.env.inject_error("POST", "/interactions/*", status=503)
    club.send(club.ada, table.message, f"start:{table.id}")
    await club.env.settle()
    assert not any(labels(message) for message in club.public())
    assert any("My hand" in labels(message) for message in club.public(club.channel.threads[0]))


async def test_defaults_apply_unless_the_command_says_otherwise(club, manager):
    page = await club.slash(manager, "settings")
    await club.choose(manager, page, "Slow (a day a turn)")
    await club.choose(manager, page, "Penguin · Deck: Party (colours, no numbers)")
    usual = text(await club.slash(club.ada, "penguin play"))
    asked = text(await club.slash(club.ada, "penguin play", pace="fast", deck="standard"))
    assert "Pace: Slow" in usual and "Deck: Party" in usual
    assert "Pace: Fast" in asked and "Deck: Standard" in asked


async def test_each_match_can_have_a_thread(club, manager):
    await club.press(manager, await club.slash(manager, "settings"), "Turn threads on")
    table = await club.start("heroes")
    (thread,) = club.channel.threads
    assert thread.mention in text(table.message)
    table.message = next(message for message in club.public(thread) if "My hand" in labels(message))
    assert (await table.finish()).status == "finished"


async def test_a_match_stays_in_the_channel_if_its_thread_is_refused(club, manager):
    await club.press(manager, await club.slash(manager, "settings"), "Turn threads on")
    club.env.inject_error("POST", "*/threads", status=403, code=50013)
    assert "My hand" in labels((await club.start()).message)
