"""The demo, without its browser."""

from ops.demo import demo_room
from tests.messages import move_controls


async def test_the_demo_waits_for_its_player_and_keeps_off_the_real_database(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_PATH", str(tmp_path / "real.db"))
    async with demo_room() as (env, guest, _):
        table = (
            await guest.slash(env.guild.channels["games"], "menorah play", computers=2, pace="fast")
        ).response
        await guest.click(table, label="Start")
        await env.advance_time(600)
        hand = await guest.click(table, label="My hand")
        assert move_controls(hand.followups[0] if hand.followups else hand.response)
        match = await env.bot.room.host.keeper.get(1)
        assert not match.news and not env.bot.room.host.keeper.moves_made["clock"]
    assert not list(tmp_path.iterdir())
