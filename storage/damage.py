"""Finds the records that cannot be read, in a file whose pages are sound."""

from pathlib import Path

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


def damage_in(path: Path) -> list[str]:
    found = []
    with files.reading(path) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        columns = MATCH_COLUMNS if version > 1 else MATCH_COLUMNS.rpartition(",")[0]
        for row in connection.execute(f"SELECT id, {columns} FROM matches"):
            try:
                read_match(*row)
            except DamagedMatch as error:
                found.append(str(error))
        sql = "SELECT DISTINCT match_id FROM moves WHERE NOT json_valid(move)"
        found += [f"the moves of table {match_id} are damaged" for (match_id,) in connection.execute(sql)]
        for key, column, table, kind, finding in _RECORDS:
            for name, record in connection.execute(f"SELECT {key}, CAST({column} AS BLOB) FROM {table}"):
                try:
                    msgspec.json.decode(record, type=kind)
                except UNREADABLE:
                    found.append(finding.format(name))
    return found
