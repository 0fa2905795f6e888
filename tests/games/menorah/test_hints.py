"""A hint's reason is the real one, and its figures are right."""

from itertools import permutations

import pytest

from ai.advice import advise
from cogs.games.menorah import LOOK
from rules.advice import Advice, Estimate, Line
from rules.games.menorah import GAME
from rules.games.menorah.model import Auction, Bid, Buy, Fetch, Pass, PayOff, Sell, TurnUp
from rules.games.menorah.tiles import KIND, SOLDIER, TILES
from tests.games.menorah.positions import SEVEN, play, position, tile
from tests.kit import NAMES, positions
from ui.choices import scene_of


def words(state, advice):
    return LOOK.explain(scene_of(GAME, state, state.table.mover, NAMES[: len(state.held.mats)]), advice)


def searched(state, played, iterations=200):
    return advise(GAME, GAME.view(state, state.table.mover), 1, iterations, played=played)


def staged(best, other, **edges):
    edges = {name: Estimate(*each) for name, each in edges.items()}
    return Advice(Line(best, {}), Line(other, {}), edges, Estimate(0, 0), 1, 8)


def test_a_win_needs_no_figure():
    state = play(position("pink 8", [SEVEN]), TurnUp())
    advice = searched(state, Sell())
    assert (advice.best["places"], advice.best["coins"]) == (8, 4)
    assert words(state, advice) == "It completes your menorah and wins the match."


def test_a_block_is_explained_without_telling_the_rivals_need():
    state = play(position("pink 5", ["pink 6, wild 9", SEVEN], (6, 12)), TurnUp())
    advice = searched(state, Sell())
    assert advice.best.move == Buy()
    assert words(state, advice).endswith(
        "The pink 5 lights no new place, but buying keeps it from your rivals."
    )


def test_the_chance_of_winning_is_the_chance_of_the_draw():
    """Both lack only pink, so whoever turns it up from the last two tiles wins."""
    rival = "red 6, yellow 6, green 6, blue 6, purple 6, orange 6, teal 6"
    state = position("pink 5, red 3", last=True, coins=(12, 12), mats=[SEVEN, rival], piles=["red 4"])
    state.table.turn, state.table.deck = 60, 3
    shown = {*state.deck, *state.table.piles[0], *state.held.mats[0], *state.held.mats[1]}
    # The other candles lie under the red 4, out of reach before the match ends.
    state.table.piles[0][:0] = [each for each in TILES if each not in shown and KIND[each] != SOLDIER]
    advice = searched(state, TurnUp(), 2000)
    line = advice.best if advice.best.move == TurnUp() else advice.other
    mean, error = line.facts["wins"]
    assert error > 0 and mean == pytest.approx(0.5, abs=3 * error)


def test_the_risk_of_a_soldier_is_their_share_of_the_deck():
    state = position("soldier 4, red 2, red 3, red 4", piles=["pink 5"], last=True)
    assert words(state, staged(Fetch(0), TurnUp())) == (
        "The pink 5 would fill your pink place. The next tile is a soldier 25% of the time."
    )


def test_a_spare_is_paid_before_a_lit_candle():
    state = play(position("soldier 4", ["red 4, red 5, teal 7"]), TurnUp())
    advice = searched(state, PayOff(tile("teal 7")))
    assert words(state, advice).endswith("Giving up the teal 7 would cost you a lit place.")


@pytest.mark.parametrize(
    ("edges", "lead"),
    [
        (
            {"places": (0.6, 0.1), "coins": (-4, 0.1)},
            "Two simulated rounds on, you average 0.6 more places lit for 4.0",
        ),
        ({"places": (0.6, 0.4), "coins": (2, 0.1)}, "Two simulated rounds on, you average 2.0 more coins."),
        ({"places": (0.6, 0.4), "wins": (-0.2, 0.01)}, "The pink 5 would fill your pink place."),
    ],
)
def test_only_a_sure_edge_is_claimed(edges, lead):
    state = play(position("pink 5"), TurnUp(), Auction())
    assert words(state, staged(Bid(3), Pass(), **edges)).startswith(lead)


@pytest.mark.parametrize("scoring", ["basic", "advanced"])
def test_any_move_can_be_set_against_any_other(scoring):
    told = set()
    for state in positions(GAME, 3, 5, 60)[:-1]:
        state.table.advanced = scoring == "advanced"
        for pair in permutations(GAME.moves(state, state.table.mover)[:5], 2):
            told.add(words(state, staged(*pair)))
    assert len(told) > 50 and all(0 < len(each) <= 160 and each.endswith(".") for each in told)
