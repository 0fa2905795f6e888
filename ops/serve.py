"""`cardroom`: hosting on Discord until it is told to stop."""

import asyncio
import gc
import signal
import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

import aiohttp
import discord

from host.errors import log
from ops import logs
from ops.client import Cardroom
from ops.settings import Settings, SettingsError
from ui.router import invite_link

HOW_TO_GET_A_TOKEN = """\
  1. Open https://discord.com/developers/applications and press New Application.
  2. On its Bot page, press Reset Token, and copy the token.
  3. Put it in a file called .env in this folder, as DISCORD_TOKEN=your-token."""
NO_TOKEN = (
    f"DISCORD_TOKEN is not set. To get one:\n{HOW_TO_GET_A_TOKEN}\nTo play with no Discord account, "
    "run the demo: cardroom demo, or ./run demo."
)
REJECTED = (
    "Discord rejected DISCORD_TOKEN. It may have been reset, or be the client secret. "
    f"To get a new one:\n{HOW_TO_GET_A_TOKEN}"
)
UNREACHABLE = (
    aiohttp.ClientError,
    OSError,
    discord.HTTPException,
    discord.RateLimited,
    discord.GatewayNotFound,
    discord.ConnectionClosed,
)


def require_token(settings: Settings) -> str:
    if not settings.token:
        raise SettingsError(NO_TOKEN)
    if not (settings.token.isascii() and settings.token.isprintable()) or " " in settings.token:
        raise SettingsError(
            f"DISCORD_TOKEN has a space or a character that no token has. To get one:\n{HOW_TO_GET_A_TOKEN}"
        )
    return settings.token


def unreachable(settings: Settings, error: Exception) -> str:
    if isinstance(error, discord.RateLimited):
        return f"Discord is limiting this bot's calls. Try again in {error.retry_after:.0f} seconds."
    cause = f"status {error.status}" if isinstance(error, discord.HTTPException) else type(error).__name__
    where = "the server named by DISCORD_API_URL" if settings.api_url else "Discord"
    return f"Could not connect to {where} ({cause}). Check the network, and try again."


def stop_signal() -> asyncio.Event:
    """An event that SIGTERM or Ctrl+C sets."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


def run_quickly(main: Coroutine[Any, Any, int]) -> int:
    if sys.platform == "win32":
        return asyncio.run(main)
    import uvloop

    return uvloop.run(main)


async def serve(settings: Settings) -> int:
    token = require_token(settings)
    logs.configure(settings)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    bot, stop = Cardroom(settings), stop_signal()
    running, stopping = asyncio.create_task(_run(bot, token)), asyncio.create_task(stop.wait())
    try:
        await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
        if running.done():
            running.result()
    except discord.LoginFailure:
        raise SettingsError(REJECTED) from None
    except UNREACHABLE as error:
        print(unreachable(settings, error), file=sys.stderr)
        return 1
    finally:
        stopping.cancel()
        running.cancel()
        with suppress(asyncio.CancelledError, Exception):
            await running
        await bot.close()
    log.info("stopped")
    return 0


async def _run(bot: Cardroom, token: str) -> None:
    await bot.login(token)
    assert bot.application_id is not None
    print(f"Invite the bot to a server: {invite_link(bot.application_id)}", flush=True)
    gc.freeze()  # what start-up made lasts for good, so collections need not walk it
    gc.set_threshold(2500, 1, 300)  # the young often, while they are too few to hold up a click
    await bot.connect()
