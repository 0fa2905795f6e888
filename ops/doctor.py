"""`cardroom doctor`: checks a set-up, leaves nothing changed, and says how to mend what is wrong."""

import difflib
from collections.abc import Mapping
from urllib.parse import urlsplit

import discord

from cogs.looks import left_out
from ops import serve
from ops.client import Cardroom
from ops.rehearsal import Rehearsal
from ops.report import Report
from ops.settings import NAMES, Settings, SettingsError, parse, public_name
from storage import StorageError, Store, files
from storage.migrations import MIGRATIONS
from ui.router import invite_link

MEND_DATABASE = "Point DATABASE_PATH at a file that Cardroom can write, or restore a backup."
MEND_URL = "Check DATABASE_URL, and that PostgreSQL is running."
MOST_FINDINGS = 20
ENTRY_POINT = 4
"""The type of command that launches an Activity."""


async def doctor(values: Mapping[str, str], channel_id: int | None = None) -> int:
    report = Report()
    settings = _check_settings(report, values)
    for package, cause in left_out().items():
        report.fail("games", f"{package} is left out, because {cause}. Mend or uninstall that package.")
    if settings:
        usable = await _check_database(report, settings)
        try:
            await _check_discord(report, settings, usable, channel_id)
        except StorageError as error:
            report.fail("commands", f"not checked, because {error}.")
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
    if settings.web_address:
        host, port = settings.web_address
        url = settings.web_url or f"http://{host}:{port}"
        if url.startswith("https:") or urlsplit(url).hostname in ("127.0.0.1", "localhost", "::1"):
            report.ok("live table", f"players reach it at {url}")
        else:
            report.fail(
                "live table",
                f"{url} would carry keys and hands unencrypted. Put it behind HTTPS, and set WEB_URL.",
            )
    elif settings.web_url:
        report.fail("live table", "WEB_URL does nothing without WEB_ADDRESS.")
    return settings


async def _check_database(report: Report, settings: Settings) -> bool:
    """Whether there is one that can be read."""
    url = settings.database_url
    path = public_name(url) if url else settings.database_path
    try:
        version, damage = await Store(settings.database).database.inspect()
    except StorageError as error:
        report.fail("database", f"{path} cannot be used: {error}. {MEND_URL if url else MEND_DATABASE}")
        return False
    for finding in damage[:MOST_FINDINGS]:
        report.fail("database", f"{finding}. The rest goes on without it; only a backup can bring it back.")
    if len(damage) > MOST_FINDINGS:
        report.fail(
            "database", f"{len(damage)} records are damaged in all. Check the disk, and restore a backup."
        )
    if not damage:
        current = version == len(MIGRATIONS)
        state = "is sound" if current else f"will be {'upgraded' if version else 'created'} at the next start"
        report.ok("database", f"{path} {state}")
    if folder := settings.backup_folder:
        nearest = next(each for each in (folder.resolve(), *folder.resolve().parents) if each.exists())
        try:
            files.check_writable(nearest / "copy.db")
            report.ok("backups", f"a copy goes into {folder} each day")
        except StorageError as error:
            report.fail("backups", f"BACKUP_FOLDER cannot be used: {error}.")
    return version == len(MIGRATIONS) if url else version > 0


async def _check_application(report: Report, bot: Cardroom, has_database: bool) -> None:
    assert bot.application is not None
    if bot.application.interactions_endpoint_url:
        report.fail(
            "application",
            "it has an Interactions Endpoint URL, so Discord sends every command and click there, "
            "and none to "
            "the bot. Clear it in the Developer Portal, under General Information.",
        )
    if any(command.type.value == ENTRY_POINT for command in await bot.tree.fetch_commands()):
        report.fail(
            "application",
            "it has an Activity's Launch command, which makes every sync fail. Turn Activities off in the "
            "Developer Portal.",
        )
    if has_database:
        await bot.room.store.open(read_only=True)
    if has_database and await bot.commands_are_current():
        report.ok("commands", "Discord has this release's commands")
    else:
        report.fail(
            "commands", "Discord does not have this release's commands. Start the bot, which syncs them."
        )


async def _check_discord(
    report: Report, settings: Settings, has_database: bool, channel_id: int | None
) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    bot = Cardroom(settings)
    try:
        await bot.look_in(serve.require_token(settings))
        assert bot.application_id is not None
        report.ok("token", f"accepted for {bot.user}. Invite it with {invite_link(bot.application_id)}")
        await _check_application(report, bot, has_database)
        if channel_id is not None:
            await Rehearsal(report, bot, channel_id).run()
    except SettingsError as error:
        report.fail("token", str(error))
    except discord.LoginFailure:
        report.fail("token", serve.REJECTED)
    except serve.UNREACHABLE as error:
        report.fail("token", f"not checked. {serve.unreachable(settings, error)}")
    finally:
        await bot.close()
