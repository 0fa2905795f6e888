"""`cardroom demo`: the real bot on a simulated Discord, in a browser."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import discord
import simcord

from ops import logs
from ops.client import Cardroom
from ops.serve import stop_signal
from ops.settings import Settings, SettingsError

SETTLE_SECONDS = 120
"""A click's result is shown once the computers have answered it, and five hard ones take a while."""


@asynccontextmanager
async def demo_room(
    port: int | None = None,
) -> AsyncIterator[tuple[simcord.Env, simcord.MemberActor, simcord.Preview]]:
    """One channel, one person, and a database that is thrown away."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with tempfile.TemporaryDirectory(prefix="cardroom-demo-") as folder:
        bot = Cardroom(Settings(database_path=Path(folder) / "demo.db", computer_pace=0))
        # simcord would wait out any clock that is nearly due, and so spend the player's turn.
        bot.room.host.enforces_deadlines = False
        async with simcord.run(bot, shard_count=1, check_errors=False, settle_timeout=SETTLE_SECONDS) as env:
            try:
                env.backend.edit_bot_profile("Cardroom")
                guild = env.create_guild("Cardroom demo")
                channel = guild.create_text_channel("games")
                manager = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
                guest = guild.add_member(env.create_user("Guest"), roles=[manager])
                # The page shows one channel, so a DM could never be seen.
                await bot.room.store.people.change(guest.id, hand_by_dm=False, reminders=False)
                await guest.slash(channel, "help")
                async with env.preview(channel, viewers=[guest], layout="channel", port=port) as preview:
                    yield env, guest, preview
            finally:
                await bot.close()


async def demo(port: int | None) -> int:
    logs.configure(Settings(log_level="warning"))
    stop = stop_signal()
    try:
        async with demo_room(port) as (_, _, preview):
            print(f"The demo is at {preview.url}", flush=True)
            print("Pick a game there, or type /penguin play. Ctrl+C stops it.", flush=True)
            await stop.wait()
    except (OSError, simcord.SetupError) as error:
        raise SettingsError(f"The demo cannot start: {error}") from None
    return 0
