"""What makes a test of the whole bot quick, and the same every time."""

import asyncio
import io
import itertools
import random
from types import SimpleNamespace

from PIL import Image

import ai.levels
import ai.worker
import host.host
import host.limits
import host.play
import host.thinkers
from ui.painters import Painters


def skip_painting(monkeypatch):
    blank = io.BytesIO()
    Image.new("1", (1, 1)).save(blank, "PNG")

    async def unpainted(self, sprites):
        # What would be drawn still shows in the bytes, so that pictures can be compared.
        return [blank.getvalue() + b"%d" % hash(sprite) for sprite in sprites]

    monkeypatch.setattr(Painters, "all", unpainted)


def seed_chance(monkeypatch, first=2**200):
    seeds = itertools.count(first)
    monkeypatch.setattr(host.host, "secrets", SimpleNamespace(randbits=lambda _: next(seeds)))
    monkeypatch.setattr(host.thinkers, "secrets", SimpleNamespace(randbits=random.Random(1).getrandbits))
    lots = random.Random(first)
    monkeypatch.setattr("host.tournaments.director.secrets", SimpleNamespace(randbits=lots.getrandbits))
    monkeypatch.setattr("host.tournaments.course.secrets", SimpleNamespace(SystemRandom=lambda: lots))


def seat_in_order(monkeypatch):
    monkeypatch.setattr(host.play, "drawn_by_lot", lambda seats, seed: seats)


def think_in_threads(monkeypatch):
    """Starting a computer's process after each restart would be most of a long test's time."""
    monkeypatch.setattr(
        host.thinkers.Thinker, "ask", lambda self, request: asyncio.to_thread(ai.worker.answer, request)
    )
    monkeypatch.setattr(ai.levels, "THINKING_SECONDS", 0.01)


def pass_at_once(monkeypatch):
    """simcord would wait, in real time, while someone with nothing to use seems to think."""
    monkeypatch.setattr(host.limits, "SEEMING_TO_THINK", (0, 0), raising=False)


def call_at_any_rate(monkeypatch):
    """simcord would wait, in real time, for a gate to open."""
    monkeypatch.setattr("ui.delivery.wire.NEW_DMS", 1000)
    monkeypatch.setattr("ui.delivery.wire.CALLS_A_SECOND", 1000)


def upload_no_emoji(monkeypatch):
    monkeypatch.setattr("ui.emoji.BATCH_SECONDS", 10**9)


def sync_in_english(monkeypatch):
    """discord.py asks for each of some thousand strings in each of its locales, at every start."""
    monkeypatch.setattr("ops.client.Translator", lambda: None)
