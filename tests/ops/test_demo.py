"""The demo, without its browser."""

from ops.demo import demo_room
from tests.messages import move_controls, text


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


async def test_three_people_share_a_lobby_and_each_ends_up_with_one_private_panel():
    async with demo_room() as (env, guest, preview):
        channel, (_, friend, _) = env.guild.channels["games"], preview.viewers

        def seen_by(person):
            return [m for m in env.backend.messages[channel.id].values() if m.visible_to(person.id)]

        assert "DM" not in text(seen_by(guest)[0]) + text(
            (await guest.slash(channel, "preferences")).response
        )
        table = (await guest.slash(channel, "penguin play")).response
        await friend.click(table, label="Join")
        await guest.click(table, label="Start")
        assert "You hold" in str(seen_by(guest)[-1].components)
        for label in ("More", "My hand", "My hand"):
            await guest.click(table, label=label)
        assert [message.is_ephemeral for message in seen_by(guest)] == [False, True]
