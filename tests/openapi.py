"""Checks every request of every game and command against Discord's OpenAPI description.

python -m tests.openapi PATH   (specs/openapi.json, from the repository discord/discord-api-spec)
"""

import argparse
import asyncio
import json
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import rules
import tests.offline.sitecustomize  # noqa: F401
from ops import logs
from ops.settings import Settings
from tests import stand_ins
from tests.harness import open_club
from tests.visits import every_command, press_everything
from ui.emoji import BATCH_SECONDS


class Judge:
    def __init__(self, description):
        self._description = description
        # A literal segment, such as @original, wins over a parameter.
        templates = sorted(description["paths"], key=lambda template: template.count("{"))
        self._paths = [(re.compile(re.sub(r"\{\w+}", "[^/]+", each)), each) for each in templates]

    def operation(self, call):
        template = next((each for pattern, each in self._paths if pattern.fullmatch(call.path)), call.path)
        return template, self._description["paths"].get(template, {}).get(call.method.lower())

    def fault(self, call):
        template, operation = self.operation(call)
        if operation is None:
            return f"{call.method} {template} is not described"
        body = operation.get("requestBody", {}).get("content", {}).get("application/json")
        if body is None or call.json is None:
            return f"{call.method} {template} takes no JSON" if call.json else None
        schema = body["schema"] | {"components": self._description["components"]}
        errors = list(Draft202012Validator(schema).iter_errors(_as_described(call.json)))
        error = max(_causes(errors), key=lambda each: len(each.absolute_path), default=None)
        return error and f"{call.method} {template}, at {error.json_path}: {error.message[-200:]}"


def _causes(errors):
    """Of the forms that a value might have had, those of another `type` say nothing of what is wrong."""
    for error in errors:
        wrong = {
            each.relative_schema_path[0] for each in error.context if list(each.relative_path) == ["type"]
        }
        yield from _causes([each for each in error.context if each.relative_schema_path[0] not in wrong])
        yield error


def _as_described(value, key=""):
    """discord.py sends ids and permissions as numbers. Discord takes either form, and describes one."""
    if isinstance(value, dict):
        return {name: _as_described(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [_as_described(item, key) for item in value]
    is_id = key in ("id", "recipient_id", "users") and type(value) is int
    return str(value) if is_id else value


async def exercise(club):
    manager, pressed = club.member("Manager", manage_guild=True), set()
    for _ in range(120):  # until every emoji is uploaded
        await club.env.advance_time(BATCH_SECONDS)
    await club.press(manager, await club.slash(manager, "settings"), "Turn threads on")
    for game in rules.GAMES.values():
        table = await club.start(game.id, computers=1, hints=True)
        (table.message,) = club.copies_of(table.id)
        await table.my_hand(club.bo)
        await club.env.advance_time(61)
        await table.finish()
        await press_everything(club, club.ada, table.message, set())
        for lobby in await club.room.host.tables_of(club.ada.id):
            await club.press(club.ada, club.copies_of(lobby.id)[0], "Cancel")
    await club.press(manager, await club.slash(manager, "settings"), "Turn threads off")
    await (await club.start("heroes", [manager, club.ada])).finish()
    table = await club.start("bossmonster", [manager, club.ada], hints=True)
    await press_everything(club, manager, table.dm(manager), pressed)
    await every_command(club, manager, club.ada, pressed)
    await club.erase(club.ada)


async def main(path):
    judge = Judge(json.loads(path.read_bytes()))
    logs.configure(Settings(log_level="warning"))
    with pytest.MonkeyPatch.context() as patch, tempfile.TemporaryDirectory() as folder:
        stand_ins.skip_painting(patch)
        stand_ins.think_in_threads(patch)
        patch.setattr("ai.review.SECONDS", 0.1)
        async with open_club(Path(folder) / "cardroom.db") as club:
            with club.env.time_context():
                await exercise(club)
            calls = list(club.env.http_requests)
    faults = Counter(filter(None, map(judge.fault, calls)))
    for fault, times in faults.most_common():
        print(f"{times} times: {fault}")
    kinds = {(call.method, judge.operation(call)[0]) for call in calls}
    print(f"{len(calls)} requests to {len(kinds)} operations; {faults.total()} do not fit.")
    return bool(faults)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    sys.exit(asyncio.run(main(parser.parse_args().path)))
