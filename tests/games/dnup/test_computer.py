import pytest

import ai
from rules.games.dnup import GAME
from rules.games.dnup.model import Add, Rotate
from tests.games.dnup.positions import card, play, position


def choices(state, level):
    return {ai.choose(GAME, GAME.view(state, 0), level, seed, iterations=12) for seed in range(8)}


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_going_out_is_never_missed(level):
    assert choices(position(["3/8 3/9", "1/9", "2/4"]), level) == {play("3/8 3/9")}
    assert choices(position(["3/8", "1/9", "2/4"], ["", "3/9", ""]), level) == {Add(card("3/8"), 1)}


def test_normal_rotates_four_values_into_one():
    assert choices(position(["1/6 2/6 3/6 4/6", "1/9 2/5 3/7", "2/4 4/7 5/8"]), "normal") == {Rotate()}


def test_normal_plays_the_lower_of_two_last_cards_first_to_win_a_duel_round():
    assert choices(position(["3/8 7/1", "2/4"]), "normal") == {play("3/8")}
