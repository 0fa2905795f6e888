import pytest

from rules import IllegalMove
from rules.games.menorah import GAME
from rules.games.menorah.model import Auction, Bid, Buy, Fetch, Pass, PayOff, Sell, TurnUp
from rules.games.menorah.tiles import CHEAP, DEAR, KIND, SOLDIER, TILES, VALUE, WILD, laid_out, lit
from tests.games.menorah.positions import SEVEN, mat, play, position, tile, tiles


def test_the_tiles():
    values = [
        [VALUE[each] for each in TILES if KIND[each] == kind] for kind in (*CHEAP, *DEAR, WILD, SOLDIER)
    ]
    assert values == [[2, 3, 4, 5, 6]] * 4 + [[5, 6, 7, 8]] * 4 + [[9, 9, 10, 10], [4, 4, 6, 6]]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_deal_turns_up_the_first_tile(players):
    state = GAME.start(players, 3)
    assert (state.held.coins, state.held.mats) == ([12] * players, [()] * players)
    assert len(state.deck) == 43 and state.table.offer in TILES
    assert {GAME.start(players, seed).table.mover for seed in range(30)} == set(range(players))


def test_buying_pays_the_value_to_the_bank():
    state = play(position("teal 7"), TurnUp(), Buy())
    assert (state.held.coins, state.held.mats[0], GAME.to_act(state)) == ([5, 12, 12], mat("teal 7"), (1,))


@pytest.mark.parametrize(("candle", "takings"), [("red 2", 1), ("red 3", 1), ("teal 7", 3), ("wild 10", 5)])
def test_selling_takes_half_rounded_down(candle, takings):
    state = play(position(candle), TurnUp(), Sell())
    assert (state.held.coins[0], state.table.piles) == (12 + takings, [tiles(candle), [], []])


@pytest.mark.parametrize(
    ("answers", "coins", "buyer"),
    [
        ((Bid(3), Pass(), Pass()), [15, 9, 12], 1),
        ((Bid(3), Bid(12), Pass()), [24, 12, 0], 2),
        ((Bid(3), Bid(4), Bid(5)), [7, 12, 12], 0),
        ((Pass(), Pass(), Bid(1)), [11, 12, 12], 0),
        ((Pass(), Pass(), Pass()), [12, 12, 12], None),
    ],
)
def test_an_auction_goes_once_round_with_the_seller_last(answers, coins, buyer):
    state = play(position("teal 7"), TurnUp(), Auction())
    for seat, answer in zip((1, 2, 0), answers, strict=True):
        assert GAME.turn(state) == 1
        state = GAME.apply(state, seat, answer)
    assert state.held.coins == coins
    assert state.held.mats == [mat("teal 7") if seat == buyer else () for seat in range(3)]
    assert state.table.piles[0] == (tiles("teal 7") if buyer is None else [])
    assert (GAME.to_act(state), GAME.turn(state)) == ((1,), 2)


def test_bids_run_from_one_over_the_last_to_the_whole_purse():
    state = play(position("teal 7", coins=(12, 12, 5)), TurnUp(), Auction(), Bid(3))
    assert list(GAME.moves(state, 2)) == [Pass(), Bid(4), Bid(5)]


def test_fetching_with_coins_takes_the_top_of_any_pile():
    state = play(position(piles=("", "red 2, pink 6")), Fetch(1))
    assert (state.held.coins, state.held.mats[0]) == ([6, 12, 12], mat("pink 6"))
    assert state.table.piles == [[], tiles("red 2"), []]


def test_a_tile_paid_lands_after_the_fetched_one_is_taken():
    state = play(position(mats=["red 6"], piles=["blue 2, pink 6"]), Fetch(0, tile("red 6")))
    assert (state.held.coins[0], state.held.mats[0]) == (12, mat("pink 6"))
    assert state.table.piles[0] == tiles("blue 2, red 6")


def test_the_ways_to_fetch():
    state = position(mats=["red 4, wild 9, wild 9"], coins=(4, 0), piles=("blue 4", "pink 5"))
    red, wild = tiles("red 4, wild 9")
    assert list(GAME.moves(state, 0)) == [TurnUp(), Fetch(0), Fetch(0, red), Fetch(0, wild), Fetch(1, wild)]


def test_after_three_fetches_in_a_row_a_tile_is_turned_up():
    state = position("pink 5, pink 6, pink 7, pink 8", coins=(12, 12), piles=["red 2, red 3, blue 2, blue 3"])
    state = play(state, Fetch(0), TurnUp(), Sell(), Fetch(0), TurnUp(), Sell())
    assert state.table.offer is None and not GAME.stalled(state)
    state = play(state, Fetch(0), TurnUp(), Sell())
    assert state.table.offer == tile("pink 8") and GAME.stalled(state)
    assert Fetch(0) in GAME.moves(play(state, Sell(), Fetch(1)), 0)


@pytest.mark.parametrize(
    ("coins", "held", "payments"),
    [
        (6, "red 5", [None]),
        (6, "red 6, pink 8", [None, "red 6", "pink 8"]),
        (5, "red 5, pink 8", ["pink 8"]),
        (5, "red 5", [None]),
        (0, "", [None]),
    ],
)
def test_the_ways_to_buy_off_a_soldier(coins, held, payments):
    state = play(position("soldier 6", [held], (coins, 12)), TurnUp())
    assert list(GAME.moves(state, 0)) == [PayOff(each and tile(each)) for each in payments]


@pytest.mark.parametrize(("before", "after"), [(12, 6), (6, 0), (4, 0)])
def test_a_soldier_leaves_play_and_the_turn_is_taken_again(before, after):
    state = play(position("soldier 6", coins=(before, 12), piles=["red 2"]), TurnUp(), PayOff())
    assert (state.held.coins[0], GAME.to_act(state), GAME.turn(state)) == (after, (0,), 1)
    assert (state.table.offer, state.table.piles) == (None, [tiles("red 2"), []])
    assert state.table.soldiers == tiles("soldier 4, soldier 4, soldier 6")


def test_a_tile_given_to_a_soldier_is_discarded_and_a_spare_takes_its_place():
    state = play(position("soldier 4", ["red 2, red 5"]), TurnUp(), PayOff(tile("red 5")))
    assert (state.held.coins[0], state.table.piles[0]) == (12, tiles("red 5"))
    assert laid_out(state.held.mats[0]) == ([tile("red 2"), *[None] * 7], [])


def test_the_higher_of_a_colour_is_placed():
    places, spares = laid_out(mat("red 3, red 6, red 2"))
    assert (places[0], spares, lit(mat("red 3, red 6, red 2"))) == (tile("red 6"), tiles("red 2, red 3"), 1)


def test_a_wild_candle_moves_when_its_colour_is_gained():
    assert laid_out(mat("wild 9"))[0][6:] == [None, tile("wild 9")]
    assert laid_out(mat("wild 9, pink 5"))[0][6:] == tiles("wild 9, pink 5")
    assert lit(mat("wild 9, wild 9, wild 10, pink 5")) == 4


@pytest.mark.parametrize("candle", ["pink 5", "wild 9"])
def test_the_first_full_menorah_wins(candle):
    state = play(position(candle, [SEVEN, "red 3", "red 4, red 5"], (9, 3, 2)), TurnUp(), Buy())
    result = GAME.result(state)
    assert (result.places, result.scores, GAME.stalled(state)) == ((1, 2, 3), (8, 1, 1), False)


def test_a_rival_can_finish_by_winning_an_auction():
    state = play(position("pink 5", ["", SEVEN], (12, 1)), TurnUp(), Auction(), Bid(1), Pass())
    assert GAME.result(state).won == (False, True)


def test_giving_up_one_colour_for_the_eighth_does_not_finish():
    state = play(position(mats=[SEVEN], piles=["pink 5"]), Fetch(0, tile("teal 5")))
    assert GAME.result(state) is None


def test_advanced_scoring_can_beat_the_finisher():
    rival = "red 3, red 6, purple 8, orange 8, wild 10, pink 7"
    state = position("pink 5", [SEVEN, rival, "blue 5"], (8, 25, 1), scoring="advanced")
    result = GAME.result(play(state, TurnUp(), Buy()))
    assert result.scores == (28 + 3 + 5, 39 + 19, 5 + 1)
    assert result.places == (2, 1, 3)


def test_an_empty_deck_is_made_anew_once_its_last_tile_is_settled():
    state = play(position("red 4", piles=("", "blue 2, blue 3"), last=True), TurnUp(), Sell())
    assert sorted([*state.deck, state.table.offer]) == tiles("red 4, blue 2, blue 3")
    assert (state.table.piles, state.table.deck, GAME.to_act(state)) == ([[], [], []], 2, (1,))


def test_the_match_ends_when_the_deck_runs_out_for_the_third_time():
    state = position("red 4", ["blue 2", "teal 5", "red 2, pink 5"], (5, 5, 0), last=True)
    state = play(state, TurnUp(), Sell(), Sell())
    assert GAME.result(state) is None
    state = play(state, Sell())
    assert state.held.coins == [7, 7, 2]
    assert (GAME.result(state).places, GAME.stalled(state)) == ((2, 2, 1), True)


@pytest.mark.parametrize(("scoring", "scores"), [("basic", (1, 1)), ("advanced", (4 + 2, 8 + 4))])
def test_the_match_ends_when_no_deck_can_be_made(scoring, scores):
    state = play(position("red 4", ["", "pink 8"], (12, 9), last=True, scoring=scoring), TurnUp(), Buy())
    assert (GAME.result(state).scores, GAME.result(state).places) == (scores, (2, 1))


@pytest.mark.parametrize(
    ("draw", "moves", "why"),
    [
        ("teal 7", [Buy()], "Turn up a tile, or fetch"),
        ("teal 7", [Fetch(1)], "no tile on that pile"),
        ("teal 7", [Fetch(-2)], "no tile on that pile"),
        ("teal 7", [Fetch(0)], "costs 6 coins, and you have only 3"),
        ("teal 7", [Fetch(0, tile("red 5"))], "worth 6 or more"),
        ("teal 7", [Fetch(0, tile("red 6"))], "not on your mat"),
        ("teal 7", [TurnUp(), Buy()], "costs 7 coins"),
        ("teal 7", [TurnUp(), Fetch(0)], "Buy, sell or auction"),
        ("teal 7", [TurnUp(), Auction(), Sell()], "bid or pass"),
        ("teal 7", [TurnUp(), Auction(), Bid(0)], "lowest bid that you can make is 1"),
        ("teal 7", [TurnUp(), Auction(), Bid(2), Bid(2)], "lowest bid that you can make is 3"),
        ("teal 7", [TurnUp(), Auction(), Bid(13)], "you have only 12"),
        ("soldier 4", [TurnUp(), Sell()], "buy off the soldier"),
        ("soldier 4", [TurnUp(), PayOff()], "must discard a tile worth 4"),
        ("soldier 6", [TurnUp(), PayOff(tile("red 5"))], "worth 6 or more"),
    ],
)
def test_a_refusal_says_why(draw, moves, why):
    state = play(position(draw, ["red 5"], (3, 12), ["pink 6"]), *moves[:-1])
    with pytest.raises(IllegalMove, match=why):
        play(state, moves[-1])
