"""`cardroom doctor`: checks a set-up, changes nothing, and says how to mend what is wrong."""

import asyncio
import difflib
from collections.abc import Mapping

import discord

from ops import endpoints, serve
from ops.client import Cardroom, invite_link
from ops.settings import NAMES, Settings, SettingsError, parse
from storage import StorageError, files
from storage.migrations import MIGRATIONS

MEND_DATABASE = "Point DATABASE_PATH at a file that Cardroom can write, or restore a backup."


class Report:
    def __init__(self) -> None:
        self.failed = False

    def ok(self, subject: str, finding: str) -> None:
        print(f"ok    {subject}: {finding}")

    def fail(self, subject: str, finding: str) -> None:
        self.failed = True
        print(f"FAIL  {subject}: {finding}")


async def doctor(values: Mapping[str, str]) -> int:
    report = Report()
    settings = _check_settings(report, values)
    current = await asyncio.to_thread(_check_database, report, settings) if settings else False
    if settings:
        await _check_discord(report, settings, current)
    return int(report.failed)


def _check_settings(report: Report, values: Mapping[str, str]) -> Settings | None:
    for name in sorted(values.keys() - set(NAMES)):
        if close := difflib.get_close_matches(name, NAMES, 1, 0.8):
            report.fail("settings", f"{name} is not a setting. Did you mean {close[0]}?")
    try:
        settings = parse(values)
    except SettingsError as error:
        report.fail("settings", f"{error} The other checks wait for that.")
        return None
    report.ok(
        "settings",
        (
            f"computers wait {settings.computer_pace:g} s; "
            f"the API is {'a proxy' if settings.api_url else 'Discord'}"
        ),
    )
    return settings


def _check_database(report: Report, settings: Settings) -> bool:
    """Whether it is in this release's format."""
    path = settings.database_path
    try:
        files.check_writable(path)
        version = files.inspect(path, thorough=True)
    except StorageError as error:
        report.fail("database", f"{path} cannot be used: {error}. {MEND_DATABASE}")
        return False
    current = version == len(MIGRATIONS)
    state = "is sound" if current else f"will be {'upgraded' if version else 'created'} at the next start"
    report.ok("database", f"{path} {state}")
    return current


async def _check_discord(report: Report, settings: Settings, database_is_current: bool) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    bot = Cardroom(settings)
    try:
        with endpoints.using(bot.endpoints):
            await bot.look_in(serve.require_token(settings))
            assert bot.application_id is not None
            report.ok("token", f"accepted for {bot.user}. Invite it with {invite_link(bot.application_id)}")
            if database_is_current:
                await bot.room.store.open(read_only=True)
            if database_is_current and await bot.commands_are_current():
                report.ok("commands", "Discord has this release's commands")
            else:
                report.fail(
                    "commands",
                    "Discord does not have this release's commands. Start the bot, which syncs them.",
                )
    except SettingsError as error:
        report.fail("token", str(error))
    except discord.LoginFailure:
        report.fail("token", serve.REJECTED)
    except serve.UNREACHABLE as error:
        report.fail("token", f"not checked. {serve.unreachable(settings, error)}")
    finally:
        await bot.close()
