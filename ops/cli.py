"""The command line."""

import argparse
import asyncio
import sys
from collections.abc import Sequence
from pathlib import Path

from host.archive import Unsound
from ops import settings, verify
from ops.doctor import doctor
from ops.serve import serve
from storage import StorageError, files
from storage.errors import PassingError

MISCONFIGURED = 2
"""The exit status for what a restart cannot mend."""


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
    commands.add_parser("doctor", help="check the settings, the database, the token and the commands")
    commands.add_parser("backup", help="copy the database, even while the bot runs").add_argument(
        "file", type=Path, help="the new file to write"
    )
    commands.add_parser("verify", help="replay a match from its seed, and check it").add_argument(
        "match", help="a table's number, or a downloaded file"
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
    if args.command == "verify" and not (args.match.isascii() and args.match.isdigit()):
        print(verify.summary(verify.read_file(Path(args.match)), over=True))
        return 0
    values = settings.gather(Path.cwd())
    if args.command == "doctor":
        return asyncio.run(doctor(values))
    chosen = settings.parse(values)
    try:
        if args.command == "backup":
            files.back_up(chosen.database_path, args.file)
            print(f"Copied {chosen.database_path} to {args.file}.")
        elif args.command == "verify":
            print(asyncio.run(verify.verify_stored(chosen.database_path, int(args.match[:30]))))
        else:
            return asyncio.run(serve(chosen))
    except StorageError as error:
        verb = "back up" if args.command == "backup" else "use"
        told = f"Cannot {verb} {chosen.database_path} (DATABASE_PATH): {error}. It was left untouched."
        print(told, file=sys.stderr)
        return 1 if isinstance(error, PassingError) else MISCONFIGURED
    return 0
