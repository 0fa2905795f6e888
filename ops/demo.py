"""`cardroom demo`: the real bot on a simulated Discord, in a browser."""

import tempfile
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any, cast

import discord
import simcord
from simcord.backend.cdn import CDN_BASE

import rules
from host import Person
from ops import logs
from ops.client import Cardroom
from ops.serve import stop_signal
from ops.settings import Settings, SettingsError
from storage.records import Terms
from ui.art.tiles import cutout

SETTLE_SECONDS = 120
"""A click's result is shown once the computers have answered it, and five hard ones take a while."""
PEOPLE = ("Guest", "Friend", "Rival")


def _clear_away(env: simcord.Env, bot: Cardroom, event: str, payload: Mapping[str, Any]) -> None:
    """At each command or click, dismiss that person's private messages, but for this one and their live
    panels."""
    if event != "INTERACTION_CREATE":
        return
    user_id, channel_id = int(payload["member"]["user"]["id"]), int(payload["channel_id"])
    kept = {int(payload.get("message", {}).get("id", 0)), *bot.room.delivery.live_panels(user_id)}
    for message in list(env.backend.messages[channel_id].values()):
        if message.is_ephemeral and message.visible_to(user_id) and message.id not in kept:
            env.backend.delete_message(channel_id, message.id)


@asynccontextmanager
async def demo_room(
    port: int | None = None,
) -> AsyncIterator[tuple[simcord.Env, simcord.MemberActor, simcord.Preview]]:
    """One channel, three people to switch between, and a database that is thrown away."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with tempfile.TemporaryDirectory(prefix="cardroom-demo-") as folder:
        bot = Cardroom(
            Settings(database_path=Path(folder) / "demo.db", computer_pace=0, web_address=("127.0.0.1", 0))
        )
        # simcord would wait out any timer that is nearly due, and so spend the player's turn.
        bot.room.host.enforces_deadlines = bot.room.emoji.paced = False
        bot.room.has_dms = False  # the page shows one channel
        async with simcord.run(bot, shard_count=1, check_errors=False, settle_timeout=SETTLE_SECONDS) as env:
            try:
                env.backend.edit_bot_profile("Cardroom")
                guild = env.create_guild("Cardroom demo")
                # The page shows one channel, so a tournament's tables must not go into threads.
                no_threads = discord.PermissionOverwrite(create_public_threads=False)
                channel = guild.create_text_channel("games", overwrites={guild.default_role: no_threads})
                manager = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
                people = [
                    guild.add_member(env.create_user(name), roles=[manager] * (name == "Guest"))
                    for name in PEOPLE
                ]
                for person in people:
                    await bot.room.store.people.change(person.id, hand_by_dm=False, reminders=False)
                    await person.slash(channel, "help")
                env.backend.subscribers.append(partial(_clear_away, env, bot))
                assets = {
                    f"{CDN_BASE}/emojis/{emoji_id}.png": ("emoji.png", cutout(glyph.sprite))
                    for emoji_id, glyph in bot.room.emoji.images().items()
                }
                async with env.preview(
                    channel, viewers=people, layout="channel", assets=assets, port=port
                ) as preview:
                    yield env, people[0], preview
            finally:
                await bot.close()


async def live_match(env: simcord.Env, person: simcord.MemberActor) -> str:
    """Deals a private match against computers, and returns the link to its seat."""

    async def deal() -> str:
        room, player = cast(Cardroom, env.bot).room, Person(person.id, PEOPLE[0])
        terms = Terms(pace="", private=True)
        match = await room.host.open_lobby(player, rules.GAMES["penguin"], terms, computers=2)
        await room.host.start(match.id, player)
        return f"{room.web_url}/#{(await room.host.new_link(match.id, player))[0]}"

    return await cast(Cardroom, env.bot).run_inside(deal())


async def demo(port: int | None) -> int:
    logs.configure(Settings(log_level="warning"))
    stop = stop_signal()
    try:
        async with demo_room(port) as (env, guest, preview):
            link = await live_match(env, guest)
            print(f"The demo is at {preview.url}", flush=True)
            print("Pick a game there, or type /penguin play. Viewing as switches between three people.")
            print(f"Or go straight to a live table: {link}")
            print("Ctrl+C stops it.", flush=True)
            await stop.wait()
    except (OSError, simcord.SetupError) as error:
        raise SettingsError(f"The demo cannot start: {error}") from None
    return 0
