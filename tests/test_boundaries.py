"""Lines that the import rules cannot hold."""

import ast
import re
import sys
from pathlib import Path

import pytest

from host import Host
from storage import Store, records

ROOT = Path(__file__).parents[1]
PARTS = {"store", "keeper", "lobbies", "thinkers", "privacy", "admission", "directory"}
INNER_DOORS = {"playing", "seated", "vacate", "relocate", "open", "stop", "resume", "suspend"}
FIELDS = {name for kind in (records.Match, records.Seat, records.Terms) for name in kind.__struct_fields__}
MUTATORS = {"append", "extend", "insert", "remove", "pop", "clear", "sort", "reverse", "update"}
BUTTONS = ("I'm back", "My hand", "Add computer", "Resume", "Join", "Rematch", "More", "End table", "Hint")


def sources(*packages):
    return {
        path.relative_to(ROOT): path.read_text() for each in packages for path in (ROOT / each).rglob("*.py")
    }


def trespasses(source):
    for node in ast.walk(ast.parse(source)):
        if (
            isinstance(node, ast.Name)
            and node.id in ("setattr", "getattr")
            and "match" in source.splitlines()[node.lineno - 1]
        ):
            yield node.id
        if not isinstance(node, ast.Attribute | ast.Subscript):
            continue
        path = re.findall(r"\w+", ast.unparse(node))
        if (
            isinstance(node, ast.Attribute)
            and path[-2:-1] in (["host"], ["room"])
            and node.attr in PARTS | INNER_DOORS
        ):
            yield ast.unparse(node)
        alters = not isinstance(node.ctx, ast.Load) or path[-1] in MUTATORS
        if alters and path[0] != "self" and set(path[1:]) & FIELDS:
            yield ast.unparse(node)


def test_no_cog_alters_a_match_or_reaches_through_the_host():
    common = {path: source for path, source in sources("cogs").items() if "games" not in path.parts}
    assert len(common) > 10
    assert not {path: found for path, source in common.items() if (found := list(trespasses(source)))}
    assert not [
        path
        for path, source in sources("cogs/games").items()
        if re.search(r"(?m)^(from|import) host", source)
    ]


@pytest.mark.parametrize(
    "line",
    [
        "self.host.keeper.get(1)",
        "self.room.store.people",
        "self.host.seated(1, 2)",
        "match.terms.options[name] = 1",
        "old.seats.append(seat)",
        "setattr(match.terms, term, value)",
    ],
)
def test_the_check_sees_a_trespass(line):
    assert list(trespasses(line))


def test_the_hosts_refusals_name_no_button():
    for path, source in sources("host").items():
        tree = ast.parse(source)
        comments = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        for node in ast.walk(tree):
            if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in comments:
                named = [b for b in BUTTONS if re.search(rf"(?<=[\w,] ){b}\b|\*\*", node.value)]
                assert not named and not re.search(r"(?i)\b(press|click|tap|button)\b", node.value), (
                    path,
                    node.value,
                )


def test_the_host_keeps_its_released_attributes(tmp_path):
    host = Host(Store(tmp_path / "db"), lambda: 0, 0)
    released = (
        "store clock keeper lobbies thinkers enforces_deadlines open resume suspend stop state_of playing"
    )
    assert all(
        hasattr(host, name) for name in f"{released} seated start move hint end vacate relocate".split()
    )
    assert all(
        hasattr(host.lobbies, name) for name in ("load", "tables_of", "open", "change", "join", "rematch")
    )


def test_only_one_module_uses_a_librarys_private_names():
    found = {
        str(path)
        for path, source in sources("ai", "cogs", "host", "ops", "rules", "storage", "ui", "web").items()
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Attribute)
        and (
            re.fullmatch(r"_[^_].*|__cog.*|im|http", node.attr)
            and node.attr not in ("_replace", "_fields", "_exit")
        )
        and ast.unparse(node.value) != "self"
    }
    assert found == {str(Path("ui/internals.py"))}


@pytest.mark.parametrize(
    "event", [("socket.connect", None, ("192.0.2.1", 443)), ("socket.getaddrinfo", "example.invalid", 443)]
)
def test_x10_only_loopback_can_be_reached(event):
    """The events are only announced: no socket is made."""
    with pytest.raises(RuntimeError, match="only loopback"):
        sys.audit(*event)
