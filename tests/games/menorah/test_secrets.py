"""Nothing public may depend on a mat or a purse, and standing orders keep to that too."""

import pytest

from rules.contract import forget
from rules.games.menorah import GAME
from rules.games.menorah.model import Auction, Bid, Buy, Pass, PayOff, Sell, TurnUp
from tests.games.menorah.positions import SEVEN, mat, play, position


@pytest.mark.parametrize(
    ("draws", "moves"),
    [
        ("red 4", [TurnUp(), Sell(), TurnUp(), Sell()]),
        ("teal 7", [TurnUp(), Auction(), Pass(), Pass()]),
        ("soldier 6, red 4", [TurnUp(), PayOff(), TurnUp(), Sell()]),
    ],
)
def test_rich_and_poor_tables_look_the_same_at_every_step(draws, moves):
    rich = position(draws, ["wild 9, blue 2", "pink 8"], (30, 30), ["orange 8"])
    poor = position(draws, ["blue 2, blue 3, green 2", ""], (0, 0), ["orange 8"])
    for move in moves:
        rich, poor = play(rich, move), play(poor, move)
        assert forget(GAME.view(rich, None)) == forget(GAME.view(poor, None))


def test_a_watcher_counts_what_is_bought_and_a_sample_keeps_to_it():
    state = play(position("teal 7, soldier 6"), TurnUp(), Buy(), PayOff())
    sample = GAME.sample(GAME.view(state, 2), 1)
    assert (sample.held.coins, sample.held.mats) == ([5, 6, 12], [mat("teal 7"), (), ()])
    assert sample.deck != state.deck and sorted(sample.deck) == sorted(state.deck)


def test_mats_and_coins_are_shown_once_the_match_is_over():
    state = play(position("pink 5", [SEVEN]), TurnUp())
    assert GAME.view(state, None).revealed is None
    assert GAME.view(play(state, Buy()), None).revealed.coins == [7, 12, 12]


@pytest.mark.parametrize(
    ("order", "before", "held", "coins", "answer"),
    [
        ("ask", Pass(), "", 0, None),
        ("pass", Pass(), "", 12, Pass()),
        ("eager", Pass(), "", 12, Bid(6)),
        ("eager", Bid(7), "", 12, Bid(8)),
        ("fair", Pass(), "", 12, Bid(5)),
        ("fair", Pass(), "wild 9", 5, Bid(5)),
        ("fair", Pass(), "", 4, Pass()),
        ("fair", Bid(6), "", 12, Bid(7)),
        ("fair", Bid(7), "", 12, Pass()),
        ("fair", Pass(), "teal 5", 12, Pass()),
    ],
)
def test_standing_orders(order, before, held, coins, answer):
    state = play(position("teal 8", ["", "", held], (12, 12, coins)), TurnUp(), Auction(), before)
    assert GAME.standing(state, 2, order) == answer
    assert GAME.passing(state, 2) == Pass()


@pytest.mark.parametrize(
    ("before", "coins", "answer"),
    [(Pass(), 12, Bid(5)), (Bid(10), 12, Bid(11)), (Pass(), 4, Bid(1)), (Bid(4), 4, Pass())],
)
def test_an_order_does_not_let_the_last_candle_go_while_it_can_bid(before, coins, answer):
    state = play(position("pink 8", ["", "", SEVEN], (12, 12, coins)), TurnUp(), Auction(), before)
    assert GAME.standing(state, 2, "fair") == answer


def test_no_order_or_short_clock_plays_a_players_own_turn():
    state = position("teal 8", coins=(12, 12))
    for moves in ([], [TurnUp()], [Auction(), Bid(2)]):
        state = play(state, *moves)
        assert [GAME.passing(state, 0), *(GAME.standing(state, 0, o) for o in GAME.orders)] == [None] * 5


def test_matches_ask_by_default_and_slow_ones_bid():
    assert (next(iter(GAME.orders)), GAME.slow_order) == ("ask", "fair")
