"""A hint's reason, in staged positions."""

import pytest

from ai.advice import advise
from cogs.games.sluffoff.hints import explain
from rules.games.sluffoff import GAME
from rules.games.sluffoff.model import BLUE, CONFIRM, RED, GiveBack, Play, Take, by_suit
from tests.games.sluffoff.positions import bidding, cards, play, playing


def hint(state, played=None, iterations=100):
    view = GAME.view(state, state.table.mover)
    advice = advise(GAME, view, 1, iterations, played=played)
    return advice, explain(view, view.seat, advice)


@pytest.mark.parametrize(
    ("chips", "card", "reason"),
    [
        ({"red": 1}, "r7", "It wins, and you can give back a red chip."),
        ({}, "r1", "It ducks a trick that you have no chip for"),
    ],
)
def test_the_last_to_play_is_told_what_the_trick_is_worth(chips, card, reason):
    state = playing([cards("r5 g8 r9"), cards("r2 g9 r8"), cards("r1 r7 g1")], [{}, {}, chips], rounds=1)
    advice, told = hint(play(state, cards("r5 r2")))
    assert advice.best.move == Play(*cards(card)) and told.startswith(reason)
    assert advice.best["wins"] == bool(chips) != advice.other["wins"]


def test_a_high_card_is_shed_for_the_black_chip_that_it_would_win():
    state = playing([cards("r9 r3"), cards("r4 r2"), cards("r8 r1")], rounds=1)
    advice, told = hint(play(state, cards("r9 r4")))
    assert (advice.best["penalty"], advice.other["penalty"]) == (0, 3)
    assert told.startswith("If kept, red 8 is likely to win you a black chip later.") and "3.0 points" in told


def test_the_chance_of_winning_is_that_of_the_unseen_cards():
    state = playing([cards("r5 r2 g1"), cards("r7 r1 g2"), cards("r9 g3 g4")], [{}, {"red": 1}], rounds=1)
    state = play(state, cards("r5"))
    advice, _ = hint(state, iterations=1000)
    line = next(each for each in (advice.best, advice.other) if each.move == Play(*cards("r7")))
    # Of the 10 ways to give them 3 of the 5 unseen cards, 3 have the 9 without the 2 to duck with.
    assert line["wins"] == pytest.approx(0.7, abs=0.1)


def test_a_chip_given_back_is_compared_with_the_one_kept():
    hands = [cards("r5 g1"), cards("r2 g2"), cards("b1 b9")]
    state = play(playing(hands, [{}, {}, {"red": 1, "blue": 1}], rounds=1), cards("r5 r2 b1"))
    advice, told = hint(state, GiveBack(BLUE))
    assert advice.best.move == GiveBack(RED) and told.startswith("It keeps your blue chip")


def test_a_bid_counts_the_tricks_of_the_whole_hand():
    state = bidding(rounds=1)
    hand = cards("b1 b2 b3 b4 b5 b6 b7 b8 b9 r1 r2 y1 y2 g1 p1")
    rest = [card for suit in state.unplayed for card in suit if card not in hand]
    state.hands, state.table.sluffer = [by_suit(each) for each in (hand, rest[::2], rest[1::2])], 2
    advice, told = hint(state, CONFIRM, 40)
    assert isinstance(advice.best.move, Take) and advice.best["tricks:blue"] == 9
    assert told.startswith("Expect to win about 9.") and "Stopping now risks a black chip" in told
