"""The command line."""

import argparse
import asyncio
import dataclasses
import re
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from babel import Locale, UnknownLocaleError

from host.archive import Unsound
from ops import settings, verify
from ops.doctor import doctor
from ops.new_game import new_game
from ops.serve import run_quickly, serve
from storage import StorageError, backups, files
from storage.errors import PassingError
from storage.store import require_asyncpg

MISCONFIGURED = 2
"""The exit status for what a restart cannot mend."""


def _channel_id(text: str) -> int:
    """An id, a mention, or a link to the channel."""
    found = re.fullmatch(r"(?:<#|#|https://[\w.]+/channels/\d+/)?([0-9]{1,19})(?:>|/\d*)?", text.strip())
    if not found:
        raise argparse.ArgumentTypeError(
            "give the channel's id or link: right-click it, and choose Copy Link"
        )
    return int(found[1])


def _package(text: str) -> Path:
    if not (Path(text) / "__init__.py").exists():
        raise argparse.ArgumentTypeError("give the folder that has the package's __init__.py")
    return Path(text)


def _language(text: str) -> str:
    try:
        Locale.parse(code := text.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        raise argparse.ArgumentTypeError("give a language's code, such as it or zh_TW") from None
    return code


def _back_up(chosen: settings.Settings, target: Path) -> None:
    if chosen.database_url:
        require_asyncpg()
        from storage.postgres.transfer import back_up

        asyncio.run(back_up(chosen.database_url, target))
    else:
        files.back_up(chosen.database_path, target)
    source = settings.public_name(chosen.database_url) if chosen.database_url else chosen.database_path
    print(f"Copied {source} to {target}.")


def _copy_to(path: Path, url: str) -> None:
    require_asyncpg()
    from storage.postgres.transfer import copy_to

    rows = asyncio.run(copy_to(path, url))
    print(
        f"Copied {rows['matches']:,} matches, and {sum(rows.values()):,} rows in all, "
        f"to {settings.public_name(url)}."
    )
    print(
        "Every row reads back the same. Set DATABASE_URL, and start the bot. "
        f"Delete {path} when you are sure."
    )


def _restore(backup: Path, chosen: settings.Settings) -> None:
    if chosen.database_url:
        raise settings.SettingsError(
            "To restore to PostgreSQL, create an empty database, and run cardroom copy-to with its URL and "
            "with DATABASE_PATH set to the backup."
        )
    database = chosen.database_path
    kept, damage = backups.restore(backup, database, time.time())
    print(f"Restored {database} from {backup}.")
    for finding in damage:
        print(f"Warning: in the backup, {finding}.")
    if kept:
        print(f"The database that it replaces is kept as {kept}. Delete it when you are sure.")
    print("Matches in progress go on unrated. Anyone erased since the backup was taken is stored again.")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cardroom",
        description="A Discord bot that hosts card games. With no command, it runs on Discord.",
        epilog=(
            f"Settings come from the environment, or from .env in this folder: {', '.join(settings.NAMES)}."
        ),
    )
    commands = parser.add_subparsers(dest="command", title="commands")
    commands.add_parser("demo", help="play in a browser, with no Discord account").add_argument(
        "--port", type=int, help="the port on 127.0.0.1 (default: any that is free)"
    )
    commands.add_parser(
        "doctor", help="check the settings, the database, the token and the commands"
    ).add_argument(
        "--channel",
        type=_channel_id,
        metavar="ID",
        help="also try there each kind of call that a match makes",
    )
    commands.add_parser("backup", help="copy the database, even while the bot runs").add_argument(
        "file", type=Path, help="the new file to write"
    )
    commands.add_parser(
        "restore", help="put a backup in the database's place, keeping the old one"
    ).add_argument("file", type=Path, help="the backup")
    commands.add_parser("copy-to", help="copy the SQLite database into an empty PostgreSQL one").add_argument(
        "url", help="postgresql://user:password@host/name"
    )
    commands.add_parser("verify", help="replay a match from its seed, and check it").add_argument(
        "match", help="a table's number, or a downloaded file"
    )
    commands.add_parser(
        "new-game", help="write a small, whole game, as the package cardroom-ID"
    ).add_argument("id")
    commands.add_parser("check-game", help="run the shared suites on an installed game").add_argument("id")
    words = commands.add_parser(
        "translations", help="extract what players read, and merge it into the catalogues"
    )
    words.add_argument(
        "package", type=_package, nargs="?", help="a game's Python package (default: Cardroom itself)"
    )
    words.add_argument(
        "--add",
        type=_language,
        action="append",
        default=[],
        metavar="CODE",
        help="begin a language, such as it",
    )
    words.add_argument(
        "--check", action="store_true", help="change nothing, and fail if anything is out of date"
    )
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(arguments)
    try:
        return _run(args)
    except settings.SettingsError as error:
        print(error, file=sys.stderr)
        return MISCONFIGURED
    except Unsound as error:
        print(f"{args.match} does not verify: {str(error).rstrip('.')}.", file=sys.stderr)
        return 1


def _run(args: argparse.Namespace) -> int:
    if args.command == "demo":
        from ops.demo import demo  # simcord is loaded only for the demo

        return asyncio.run(demo(args.port))
    if args.command == "new-game":
        folder = new_game(args.id, Path.cwd()).name
        print(f"Wrote {folder}. Next: pip install -e ./{folder}, and then cardroom check-game {args.id}.")
        return 0
    if args.command == "translations":
        from ops.translations import translations

        return translations(args.package, args.add, only_checking=args.check)
    if args.command == "check-game":
        from ops.check_game import check_game

        return check_game(args.id)
    if args.command == "verify" and not (args.match.isascii() and args.match.isdigit()):
        print(verify.summary(verify.read_file(Path(args.match)), over=True))
        return 0
    values = settings.gather(Path.cwd())
    if args.command == "doctor":
        return asyncio.run(doctor(values, args.channel))
    chosen = settings.parse(values)
    try:
        if args.command == "backup":
            _back_up(chosen, args.file)
        elif args.command == "restore":
            _restore(args.file, chosen)
        elif args.command == "copy-to":
            chosen = dataclasses.replace(chosen, database_url="")
            _copy_to(chosen.database_path, settings.database_url(args.url))
        elif args.command == "verify":
            print(asyncio.run(verify.verify_stored(chosen.database, int(args.match[:30]))))
        else:
            return run_quickly(serve(chosen))
    except StorageError as error:
        verb = {"backup": "back up", "restore": "restore", "copy-to": "copy"}.get(args.command, "use")
        told = f"Cannot {verb} {chosen.database_name}: {error}. It was left untouched."
        print(told, file=sys.stderr)
        return 1 if isinstance(error, PassingError) else MISCONFIGURED
    return 0
