from itertools import chain

import pytest

from rules import BadSetup, IllegalMove
from rules.contract import forget
from rules.games.sluffoff import GAME
from rules.games.sluffoff.model import (
    BLACK,
    BLUE,
    CONFIRM,
    GREEN,
    PURPLE,
    RED,
    SLUFF,
    WHITE,
    YELLOW,
    GiveBack,
    Play,
    Take,
    rank_of,
)
from tests.games.sluffoff.positions import bidding, cards, counts, make, play, playing
from tests.kit import random_match

ALL_REDS = [Take(RED)] * 3
ALL_WHITES_GO = [*ALL_REDS, *[Take(GREEN)] * 3, CONFIRM, *[Take(RED, 0)] * 3, Take(GREEN, 0)]
FIFTEEN = [Take(BLUE)] * 5 + [Take(RED), Take(YELLOW), Take(GREEN)] * 3 + [Take(PURPLE)]


def position(*hands, **rest):
    return playing([cards(hand) for hand in hands], **rest)


def trumped(**chips):
    """Seat 1 has won a red trick with a blue card."""
    state = position("r9 g1 g2", "b1 g3 g4", "r1 g5 g6", chips=[{}, chips])
    return play(state, cards("r9 b1 r1"))


@pytest.mark.parametrize(("players", "top", "rounds"), [(3, 9, 6), (4, 12, 4), (5, 15, 5)])
def test_the_deal(players, top, rounds):
    state = GAME.start(players, 1)
    assert [len(GAME.view(state, seat).hand) for seat in range(players)] == [15] * players
    for suit in zip(*state.hands, strict=True):
        assert sorted(map(rank_of, chain(*suit))) == list(range(1, top + 1))
    assert (state.table.supply, state.table.rounds) == ([5, 3, 3, 3, 3, 4], rounds)


@pytest.mark.parametrize(("players", "asked", "played"), [(3, None, 6), (3, 2, 2), (4, 5, 4), (5, 1, 1)])
def test_the_first_player_moves_on_and_leads_in_every_round(players, asked, played):
    openers = {}
    for state, seat, _ in random_match(GAME, players, 4, rounds=asked):
        if seat is not None:
            openers.setdefault((state.table.round, state.table.bidding), seat)
    start = openers[1, True]
    assert list(openers.values()) == [(start + index // 2) % players for index in range(2 * played)]


@pytest.mark.parametrize("rounds", [0, 7, "2", True])
def test_rounds_must_be_a_listed_number(rounds):
    with pytest.raises(BadSetup, match="rounds"):
        GAME.start(3, 1, rounds=rounds)


def test_a_bid_is_one_turn_and_may_be_empty():
    state = make(bidding(), Take(RED), Take(BLUE), Take(RED))
    assert (GAME.to_act(state), GAME.turn(state)) == ((0,), 0)
    table = make(state, CONFIRM, CONFIRM, CONFIRM).table
    assert table.chips == [counts(blue=1, red=2), counts(), counts()]
    assert (table.supply, table.bidding, table.sluffer) == ([4, 1, 3, 3, 3, 4], False, None)


def test_an_empty_colour_is_taken_from_a_chosen_earlier_bidder_for_a_white_chip():
    state = make(bidding(), Take(RED), Take(RED), CONFIRM, Take(RED), CONFIRM)
    assert [m for m in GAME.moves(state, 2) if type(m) is Take and m.colour == RED] == [
        Take(RED, 0),
        Take(RED, 1),
    ]
    table = make(state, Take(RED, 1)).table
    assert table.chips == [counts(red=2), counts(white=1), counts(red=1)]
    assert table.supply[WHITE] == 3


@pytest.mark.parametrize(
    ("before", "move", "why"),
    [
        (ALL_REDS, Take(RED), "no red chip left"),
        (ALL_REDS, Take(RED, 0), "earlier bidder"),
        ([*ALL_REDS, CONFIRM], Take(RED, 2), "earlier bidder"),
        ([*ALL_REDS, CONFIRM], Take(RED, -3), "earlier bidder"),
        ([Take(RED), CONFIRM], Take(RED, 0), "supply still has"),
        (ALL_WHITES_GO, Take(GREEN, 0), "No white chip"),
        ([], Take(WHITE), "A bid is made of"),
        (FIFTEEN, Take(PURPLE), "only 15 tricks"),
        ([SLUFF], SLUFF, "already has a Sluffer"),
        ([Take(RED)], SLUFF, "taken a chip"),
        ([], Play(1), "bidding comes first"),
        ([CONFIRM] * 3, Take(RED), "bidding is over"),
        ([CONFIRM] * 3, Play(999), "do not hold"),
    ],
)
def test_a_refusal_says_why(before, move, why):
    state = make(bidding(), *before)
    assert move not in GAME.moves(state, state.table.mover)
    with pytest.raises(IllegalMove, match=why):
        make(state, move)


def test_a_bidder_with_nothing_to_choose_is_passed_over():
    state = make(bidding(4), SLUFF, *FIFTEEN, CONFIRM, Take(PURPLE), Take(PURPLE), *[Take(BLUE, 1)] * 4)
    assert GAME.moves(state, 2) == [CONFIRM]
    assert not make(state, CONFIRM).table.bidding


def test_suit_must_be_followed():
    state = play(position("r5 g1", "r1 b9", "g2 g3"), cards("r5"))
    with pytest.raises(IllegalMove, match="play a red card"):
        play(state, cards("b9"))
    assert GAME.to_act(state) == (1,)


@pytest.mark.parametrize(
    ("trick", "winner"), [("r5 r9 r7", 1), ("r2 g9 p9", 0), ("r9 b1 r8", 1), ("r9 b1 b2", 2), ("b3 r9 b2", 0)]
)
def test_the_winner_leads_next(trick, winner):
    hands = [f"{each} y{seat + 1} y{seat + 4}" for seat, each in enumerate(trick.split())]
    assert GAME.to_act(play(position(*hands), cards(trick))) == (winner,)


@pytest.mark.parametrize("colour", ["red", "blue", "white"])
def test_the_only_chip_that_fits_goes_back_by_itself(colour):
    table = trumped(green=1, **{colour: 2}).table
    assert (table.chips[1], table.trick) == (counts(green=1, **{colour: 1}), [])


def test_the_winner_chooses_among_several_kinds():
    state = trumped(red=1, blue=1, white=1, green=1)
    assert GAME.moves(state, 1) == [GiveBack(RED), GiveBack(BLUE), GiveBack(WHITE)]
    with pytest.raises(IllegalMove, match="only red or blue or white"):
        make(state, GiveBack(GREEN))
    with pytest.raises(IllegalMove, match="choose a chip"):
        play(state, cards("g3"))
    assert make(state, GiveBack(BLUE)).table.chips[1] == counts(red=1, white=1, green=1)


def test_blue_does_not_pay_for_a_trick_won_in_another_suit():
    state = position("r9 g1", "r2 g3", "r1 g5", chips=[{"blue": 1, "red": 1, "white": 1}])
    with pytest.raises(IllegalMove, match="won with a blue card"):
        make(play(state, cards("r9 r2 r1")), GiveBack(BLUE))


@pytest.mark.parametrize(("before", "after"), [(4, 3), (0, 0)])
def test_a_black_chip_comes_from_the_sluffer_while_they_have_one(before, after):
    state = position("r9 g1 g2", "r2 g3 g4", "r1 g5 g6", chips=[{"blue": 1}, {"black": before}], sluffer=1)
    assert play(state, cards("r9 r2 r1")).table.chips[:2] == [counts(blue=1, black=1), counts(black=after)]


def test_the_sluffer_wins_tricks_without_chips():
    state = position("r9 g1 g2", "r2 g3 g4", "r1 g5 g6", chips=[{"black": 4}], sluffer=0)
    table = play(state, cards("r9 r2 r1")).table
    assert (table.mover, table.chips[0][BLACK], table.last.chip) == (0, 4, None)


def test_the_last_trick_plays_itself_and_what_is_left_is_scored():
    chips = [{"purple": 2, "white": 2}, {"yellow": 1}, {"black": 4}]
    state = position("r9 g1", "r2 g9", "r1 g5", chips=chips, sluffer=2, rounds=1)
    result = GAME.result(play(state, cards("r9 r2 r1")))
    assert (result.scores, result.places) == ((-8, -5, -3), (3, 2, 1))


def test_the_last_trick_still_asks_which_chip_and_a_tie_is_shared():
    chips = [{"red": 1, "green": 1, "white": 1}, {"yellow": 1}, {"blue": 2}]
    state = position("r9 g9", "r2 g1", "r1 g5", chips=chips, rounds=1)
    state = make(play(state, cards("r9 r2 r1")), GiveBack(RED))
    assert GAME.moves(state, 0) == [GiveBack(GREEN), GiveBack(WHITE)]
    result = GAME.result(make(state, GiveBack(WHITE)))
    assert (result.scores, result.won) == ((-2, -2, -4), (True, True, False))


def test_a_sample_deals_no_played_card_and_no_suit_shown_out_of():
    state = play(position("r9 g1 g2 g3", "y1 y2 g4 g5", "r1 r2 r3 y3"), cards("r9 y1 r1"))
    samples = [GAME.sample(GAME.view(state, 0), seed) for seed in range(20)]
    assert all(sample.hands[2][RED] == cards("r2 r3") for sample in samples)
    assert all(sample.unplayed == state.unplayed for sample in samples)
    assert len({str(sample.hands) for sample in samples}) == 4


def test_a_view_without_its_memory_can_still_be_sampled():
    view = forget(GAME.view(trumped(red=1), 0))
    assert forget(GAME.view(GAME.sample(view, 1), 0)) == view
