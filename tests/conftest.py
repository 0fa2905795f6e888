import io
import itertools
import random
from contextlib import nullcontext
from types import SimpleNamespace

import pytest
import structlog
from hypothesis import settings
from PIL import Image

import host.host
import host.play
import host.thinkers
import host.timekeeper
from tests.harness import open_club
from ui.painters import Painters

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """A test that calls into the bot sees the simulated time, as the bot's own tasks do."""
    club = item.funcargs.get("club")
    with club.env.time_context() if club else nullcontext():
        return (yield)


@pytest.fixture
def logs():
    with structlog.testing.capture_logs() as entries:
        yield entries


@pytest.fixture
def painted():
    """Ask for this before `club` to have real pictures."""


@pytest.fixture
def lots():
    """Ask for this to have seats drawn by lot. Otherwise people sit in the order that they joined."""


@pytest.fixture
async def club(request, tmp_path, monkeypatch, logs):
    """The bot, with seeded deals and computers. A logged error fails the test, unless the test clears it."""
    if "painted" not in request.fixturenames:
        blank = io.BytesIO()
        Image.new("1", (1, 1)).save(blank, "PNG")

        async def unpainted(self, sprite):
            # What would be drawn still shows in the bytes, so that pictures can be compared.
            return blank.getvalue() + b"%d" % hash(sprite)

        monkeypatch.setattr(Painters, "png", unpainted)
    seeds = itertools.count(2**200)
    monkeypatch.setattr(host.host, "secrets", SimpleNamespace(randbits=lambda _: next(seeds)))
    monkeypatch.setattr(host.timekeeper, "secrets", random.Random(1))
    if "lots" not in request.fixturenames:
        monkeypatch.setattr(host.play, "drawn_by_lot", lambda seats, seed: seats)
    monkeypatch.setattr(host.thinkers, "secrets", SimpleNamespace(randbits=random.Random(1).getrandbits))
    async with open_club(tmp_path / "cardroom.db") as opened:
        yield opened
    errors = [entry for entry in logs if entry["log_level"] == "error"]
    assert not errors, "\n".join(map(str, errors[:3]))
