"""Databases and match files that cannot be used."""

import json
import sqlite3
from contextlib import closing

import msgspec
import pytest

import rules
from host import archive
from ops import cli
from rules.chance import seed_hash, seed_text
from storage import StorageError, Store
from tests.kit import recording


def alter(path, sql):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(sql)


def scribble(path):
    data = path.read_bytes()
    path.write_bytes(data[:8192] + b"\xff" * 8192 + data[16384:])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b"not a database " * 99), "not a database"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (scribble, "damaged"),
        (lambda path: path.chmod(0o444), "read-only"),
        (lambda path: alter(path, "PRAGMA user_version=99"), "newer release"),
        (lambda path: alter(path, "PRAGMA application_id=7"), "another program"),
    ],
)
async def test_a_database_that_cannot_be_used_is_refused_and_left_untouched(tmp_path, spoil, cause):
    store = Store(tmp_path / "cardroom.db")
    await store.open()
    await store.close()
    spoil(store.database.path)
    before = store.database.path.read_bytes()
    with pytest.raises(StorageError, match=cause):
        await store.open()
    assert store.database.path.read_bytes() == before


@pytest.fixture
def match_file():
    match = recording(rules.edition("penguin", 1))
    names = [f"Player {seat}" for seat in range(match["players"])]
    seed = seed_text(match["seed"]), seed_hash(match["seed"])
    head = archive.KIND, 1, 7, "penguin", 1, {}, names, *seed, [False] * len(names)
    return msgspec.to_builtins(archive.MatchFile(*head, match["result"], match["moves"]))


def verify(tmp_path, capsys, data):
    (tmp_path / "match.json").write_bytes(data)
    return cli.main(["verify", str(tmp_path / "match.json")]), "".join(capsys.readouterr())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_download_verifies_anywhere(tmp_path, capsys, match_file, encoding):
    status, output = verify(tmp_path, capsys, json.dumps(match_file, indent=2).encode(encoding))
    assert status == 0 and "is sound" in output and match_file["seed_hash"] in output


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seed": "ff"}, "does not match the hash"),
        ({"seed": "no"}, "hexadecimal"),
        ({"game": "chess"}, "no game called"),
        ({"rules_version": 9}, "version 9"),
        ({"format": 9}, "newer release"),
        ({"kind": "other"}, "not a match file"),
        ({"options": {"seed": 1}}, "no option called"),
        ({"players": ["Ada"]}, "players, not 1"),
        ({"moves": [[0, "pass"]]}, "move 1 is not legal"),
        ({"moves": [[0, ["Place", [-1, 0], [0, 0]]]]}, "move 1 is not legal"),
        ({"moves": []}, "do not lead to its result"),
        ({"result": None}, "do not lead to its result"),
        ({"left": []}, "do not lead to its result"),
        ({"moves": "none"}, "damaged"),
        ({"kind": " " * 2**21}, "larger than 2 MiB"),
    ],
)
def test_an_altered_file_is_refused_with_the_cause(tmp_path, capsys, match_file, change, cause):
    status, output = verify(tmp_path, capsys, json.dumps(match_file | change).encode())
    assert status == 1 and cause in output


@pytest.mark.parametrize(
    "change", [{"game": "x" * 10**6}, {"moves": [[0, ["\x1b[2J\n"]]]}, {"options": {"\x1b" * 999: 1}}]
)
def test_m5_a_refusal_is_one_short_printable_line(tmp_path, capsys, match_file, change):
    status, output = verify(tmp_path, capsys, json.dumps(match_file | change).encode())
    assert (
        status == 1 and output.strip().isprintable() and len(output) < 200 + len(str(tmp_path / "match.json"))
    )


@pytest.mark.parametrize("data", [b"", b"\xff\x00\xfe", b"[" * 100_000, b'{"kind": "cardroom-m'])
def test_a_damaged_file_is_refused(tmp_path, capsys, data):
    status, output = verify(tmp_path, capsys, data)
    assert status == 1 and "damaged" in output
