"""History, replays and downloads. Every game's replay is also stepped through after its whole match."""

import discord
import pytest

from host import archive
from tests.messages import text

pytestmark = pytest.mark.both_databases


async def test_history_leads_to_a_replay_and_a_file_that_verifies(club):
    assert "no past matches" in text(await club.slash(club.ada, "history"))
    table = await club.start("heroes")
    match = await table.finish()
    history = await club.slash(club.ada, "history")
    assert f"13 Heroes, table 1: **{'1st' if match.outcome.won[0] else '2nd'} of 2**" in text(history)
    replay = club.answer(await club.choose(club.ada, history, "13 Heroes, table 1"))
    assert replay.is_ephemeral and f"move 0 of {match.moves}" in text(replay)
    file = archive.unpack(club.download(club.answer(await club.press(club.ada, replay, "Download"))))
    assert archive.verify(file) == await table.state() and file.result == match.outcome


async def test_a_replay_shows_the_pictures_that_each_seat_saw(club):
    table = await club.start()
    for _ in range(2):
        await table.move()
    seen = {
        name: club.shown(message)[1]
        for name, message in (("Bo", table.dm(club.bo)), ("a spectator", table.message))
    }
    await table.move()
    await club.more(club.ada, table, "Ask to end")
    await club.more(club.bo, table, "Agree to end")
    replay = club.answer(await club.press(club.cleo, table.message, "Replay"))
    await club.press(club.cleo, replay, "End")
    await club.press(club.cleo, replay, "Back")
    for name, pictures in seen.items():
        await club.choose(club.cleo, replay, f"Seen by {name}")
        assert club.shown(replay)[1] == pictures


@pytest.mark.parametrize("status", ["playing", "paused"])
async def test_a_match_that_could_go_on_has_no_replay_or_download(club, status):
    table = await club.start()
    for person in table.people if status == "paused" else ():
        await club.leave(person, table)
    assert (await table.match()).status == status
    for custom_id in ("watch:1", "replay:1:0:2:0", "download:1"):
        assert "still running" in club.refusal(await club.click(club.ada, table.message, custom_id))


async def test_a_match_in_a_hidden_channel_is_not_replayed_to_outsiders(club):
    hidden = {club.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    hidden |= {person: discord.PermissionOverwrite(view_channel=True) for person in (club.ada, club.bo)}
    table = await club.start("heroes", channel=club.guild.create_text_channel("staff", overwrites=hidden))
    await table.finish()
    anywhere = await club.slash(club.cleo, "help")
    assert "cannot see" in club.refusal(await club.click(club.cleo, anywhere, "watch:1"))
