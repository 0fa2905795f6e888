"""Finds the records that cannot be read, in a file whose pages are sound."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from storage import files
from storage.decoding import MATCH_COLUMNS, UNREADABLE, read_match
from storage.errors import DamagedMatch
from storage.records import Preferences, ServerSettings

_RECORDS = (
    ("match_id", "record", "boards", dict, "the list of table {}'s messages is damaged"),
    ("user_id", "record", "people", Preferences, "one person's preferences are damaged"),
    ("guild_id", "record", "servers", ServerSettings, "the settings of server {} are damaged"),
    ("guild_id", "members", "teams", list[int], "a team's record in server {} is damaged"),
    ("guild_id", "names", "teams", list[str], "a team's record in server {} is damaged"),
)


def _damaged_match(*row: Any) -> str:
    try:
        read_match(*row)
    except DamagedMatch as error:
        return str(error)
    return ""


def _damaged_record(kind: Any, finding: str, name: int, record: bytes) -> str:
    try:
        msgspec.json.decode(record, type=kind)
    except UNREADABLE:
        return finding.format(name)
    return ""


def checks(version: int) -> Iterator[tuple[str, Callable[..., str]]]:
    """Queries, each with what says how one of its rows is damaged, if it is."""
    columns = MATCH_COLUMNS if version > 1 else MATCH_COLUMNS.rpartition(",")[0]
    yield f"SELECT id, {columns} FROM matches", _damaged_match
    yield (
        "SELECT DISTINCT match_id FROM moves WHERE NOT json_valid(move)",
        "the moves of table {} are damaged".format,
    )
    for key, column, table, kind, finding in _RECORDS:
        yield f"SELECT {key}, CAST({column} AS BLOB) FROM {table}", partial(_damaged_record, kind, finding)


def damage_in(path: Path) -> list[str]:
    with files.reading(path) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        return [
            found
            for sql, judge in checks(version)
            for row in connection.execute(sql)
            if (found := judge(*row))
        ]
