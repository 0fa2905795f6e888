"""A hint while bidding, through the bot."""

import time
from random import Random

import pytest

from ai.advice import compare
from ai.search import Budget
from rules.games.sluffoff.model import BLUE, CONFIRM, RED, SLUFF, Take
from tests.messages import text


def hint(panel):
    return next((line.partition("Hint: ")[2] for line in text(panel).splitlines() if "Hint: " in line), None)


@pytest.fixture
def bidder(club, monkeypatch):
    """Starts a match in which the computer would bid `plan`, less the chips that are already taken."""

    async def start(*plan):
        async def choose(game, view, level, **_):
            held = view.table.chips[view.seat]
            return next(move for move in plan if not (isinstance(move, Take) and held[move.colour]))

        async def advise(game, view, **_):
            best = await choose(game, view, "hard")
            other = next(move for move in game.moves(game.sample(view, 0), view.seat) if move != best)
            return compare(game, view, best, other, Random(0), Budget(16, 1, time.perf_counter))

        monkeypatch.setattr(club.room.host.thinkers, "choose", choose)
        monkeypatch.setattr(club.room.host.thinkers, "advise", advise)
        table = await club.start("sluffoff", [club.ada, club.bo, club.cleo], hints=True)
        person, _ = await table.mover_and_other()
        return person, table.dm(person)

    return start


async def test_a_hint_gives_the_whole_bid_and_never_a_chip_already_taken(club, bidder):
    person, panel = await bidder(Take(BLUE), Take(RED), CONFIRM)
    await club.press(person, panel, "Hint")
    taps, reason = hint(panel).split(". ", 1)
    assert taps == "Blue → Red → Confirm 2 tricks" and reason.startswith("Expect to win about")
    await club.press(person, panel, "Blue")
    assert hint(panel) == "Red → Confirm 2 tricks."
    await club.press(person, panel, "Red")
    assert hint(panel) == "Confirm 2 tricks."
    await club.press(person, panel, "Confirm 2 tricks")
    assert hint(panel) is None


async def test_a_hint_goes_when_another_chip_is_taken_and_a_new_one_builds_on_it(club, bidder):
    person, panel = await bidder(Take(BLUE), Take(RED), CONFIRM)
    await club.press(person, panel, "Hint")
    await club.press(person, panel, "Green")
    assert hint(panel) is None
    await club.press(person, panel, "Blue")
    await club.press(person, panel, "Hint")
    taps, reason = hint(panel).split(". ", 1)
    assert taps == "Red → Confirm 3 tricks" and "red" in reason


async def test_a_hint_to_be_the_sluffer_keeps_its_reason_to_the_last_tap(club, bidder):
    person, panel = await bidder(SLUFF)
    await club.press(person, panel, "Hint")
    assert hint(panel).startswith("Be the Sluffer → Confirm Sluffer. As the Sluffer you lose at most 4")
    await club.press(person, panel, "Be the Sluffer")
    assert hint(panel).startswith("Confirm Sluffer. As the Sluffer you lose at most 4")
