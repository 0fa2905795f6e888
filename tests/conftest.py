import os
from collections import Counter
from contextlib import nullcontext

import pytest
import structlog
from hypothesis import settings

import tests.offline.sitecustomize  # noqa: F401
from tests import postgres as server
from tests import stand_ins
from tests.harness import open_club

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """A test that calls into the bot sees the simulated time, as the bot's own tasks do."""
    club = item.funcargs.get("club")
    with club.env.time_context() if club else nullcontext():
        return (yield)


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="open every test's club on PostgreSQL instead")
    parser.addoption("--long", action="store_true", help="run every case of the tests marked one_in")


def pytest_collection_modifyitems(config, items):
    seen = Counter()

    def is_kept(item):
        seen[item.function] += 1
        marker = item.get_closest_marker("one_in")
        return not marker or (seen[item.function] + len(item.originalname)) % marker.args[0] == 0

    if not config.getoption("--long"):
        items[:] = filter(is_kept, items)


def pytest_generate_tests(metafunc):
    if "database" not in metafunc.fixturenames or metafunc.definition.get_closest_marker("sqlite_only"):
        return
    if metafunc.config.getoption("--postgres"):
        metafunc.parametrize("database", ["postgres"], indirect=True)
    elif metafunc.definition.get_closest_marker("both_databases"):
        metafunc.parametrize("database", ["sqlite", "postgres"], indirect=True)


@pytest.fixture(scope="session")
def postgres():
    if not server.INITDB:
        (pytest.fail if os.environ.get("REQUIRE_POSTGRES") else pytest.skip)(server.MISSING)
    with server.running() as running:
        yield running


@pytest.fixture
def database(request):
    """The PostgreSQL server; or `None`, for SQLite."""
    return request.getfixturevalue("postgres") if getattr(request, "param", "") == "postgres" else None


@pytest.fixture
def logs():
    with structlog.testing.capture_logs() as entries:
        yield entries


@pytest.fixture
def painted():
    """Ask for this before `club` to have real pictures."""


@pytest.fixture
def emoji():
    """Ask for this to have emoji uploaded. Otherwise the time for that never comes."""


@pytest.fixture
def lots():
    """Ask for this to have seats drawn by lot. Otherwise people sit in the order that they joined."""


@pytest.fixture
def paced():
    """Ask for this to have calls and new DMs kept to their rates."""


@pytest.fixture
def localised():
    """Ask for this to have the commands synced with their translations."""


@pytest.fixture
def live():
    """Ask for this to have the live table served."""


@pytest.fixture
async def club(request, tmp_path, monkeypatch, logs, database):
    """The bot, with seeded deals and computers. A logged error fails the test, unless the test clears it."""
    if "painted" not in request.fixturenames:
        stand_ins.skip_painting(monkeypatch)
    if "lots" not in request.fixturenames:
        stand_ins.seat_in_order(monkeypatch)
    stand_ins.seed_chance(monkeypatch)
    stand_ins.pass_at_once(monkeypatch)
    if "paced" not in request.fixturenames:
        stand_ins.call_at_any_rate(monkeypatch)
    if "emoji" not in request.fixturenames:
        stand_ins.upload_no_emoji(monkeypatch)
    if "localised" not in request.fixturenames:
        stand_ins.sync_in_english(monkeypatch)
    url = await database.new_database() if database else ""
    web = server.free_port() if "live" in request.fixturenames else ""
    async with open_club(tmp_path / "cardroom.db", DATABASE_URL=url, WEB_ADDRESS=str(web)) as opened:
        opened.postgres = database
        yield opened
    errors = [entry for entry in logs if entry["log_level"] == "error"]
    assert not errors, "\n".join(map(str, errors[:3]))


@pytest.fixture
async def manager(club):
    return club.member("Manager", manage_guild=True)
