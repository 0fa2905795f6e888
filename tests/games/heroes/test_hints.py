"""A hint gives the real reason, and its figures are right."""

from math import comb

import pytest

from ai.advice import advise
from cogs.games.heroes import LOOK
from rules.games.heroes import GAME
from tests.games.heroes.positions import move, play, position
from tests.kit import NAMES
from ui.choices import scene_of


def hint(state, played=None, iterations=300):
    found = advise(GAME, GAME.view(state, 0), 1, iterations, played=played)
    return found, LOOK.explain(scene_of(GAME, state, 0, NAMES[: len(state.hands)]), found)


def test_a_win_on_the_spot_is_called_one():
    found, told = hint(position("R4", "P12 P1 P3", "S2 S3"))
    assert (found.best.move, told) == (move("P12"), "It sheds all that you hold, so you go out at once.")


def test_a_slayer_is_explained_by_the_cards_that_it_sheds():
    found, told = hint(position("R4", "P12 P1 P6 P9 R1 S6", "S2 S3 R5 R7"), played=move("P1"))
    assert found.best.move == move("P12") and told.startswith("It sheds 4 cards at once, against 1.")


def test_an_extra_turn_that_cannot_be_followed_is_called_a_draw():
    _, told = hint(position("R4", "P2 P1 R6", "S8 S3 R5 R7"), played=move("P2"))
    assert told.startswith("You could not follow your paper 2, so its extra turn would only be a draw.")


def test_the_threat_of_a_last_card_that_was_seen_comes_first():
    state = play(position("R6", "P4 S5 P1 S7 P6", "R1"), "P4", rival=1)
    _, told = hint(state, played=move("S5", sign=2))
    assert told.startswith("A rival goes out before your next turn about 1% of the time, against 99%.")


def test_the_chance_that_a_rival_is_stuck_is_the_exact_one():
    found, _ = hint(position("R4", "P1 P6 R8", "S2 S3 R5"), played=move("P1"), iterations=3000)
    line = next(each for each in (found.best, found.other) if each.move == move("P1"))
    # Of 35 unseen cards, 13 scissors and rock 1 answer it. The rival holds 3.
    assert line["stuck"] == pytest.approx(comb(21, 3) / comb(35, 3), abs=3 * line.facts["stuck"].error)
