"""The command line."""

import argparse
import asyncio
import re
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from host.archive import Unsound
from ops import settings, verify
from ops.doctor import doctor
from ops.new_game import new_game
from ops.serve import serve
from storage import StorageError, backups, files
from storage.errors import PassingError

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


def _restore(backup: Path, database: Path) -> None:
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
    commands.add_parser("verify", help="replay a match from its seed, and check it").add_argument(
        "match", help="a table's number, or a downloaded file"
    )
    commands.add_parser(
        "new-game", help="write a small, whole game, as the package cardroom-ID"
    ).add_argument("id")
    commands.add_parser("check-game", help="run the shared suites on an installed game").add_argument("id")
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
            files.back_up(chosen.database_path, args.file)
            print(f"Copied {chosen.database_path} to {args.file}.")
        elif args.command == "restore":
            _restore(args.file, chosen.database_path)
        elif args.command == "verify":
            print(asyncio.run(verify.verify_stored(chosen.database_path, int(args.match[:30]))))
        else:
            return asyncio.run(serve(chosen))
    except StorageError as error:
        verb = {"backup": "back up", "restore": "restore"}.get(args.command, "use")
        told = f"Cannot {verb} {chosen.database_path} (DATABASE_PATH): {error}. It was left untouched."
        print(told, file=sys.stderr)
        return 1 if isinstance(error, PassingError) else MISCONFIGURED
    return 0
