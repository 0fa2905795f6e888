import pytest

import ai
from rules.games.hoard import GAME
from rules.games.hoard.model import Save, Steal
from tests.games.hoard.positions import item, position, run


def choice(state, level):
    return ai.choose(GAME, GAME.view(state, 0), level, 1, iterations=60)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_last_save_opens_new_bonuses_rather_than_add_to_a_safe_lead(level):
    hoards = ["red vase I, red vase II, red vase III", "blue ring I, blue ring II, blue ring III"]
    state = position(["red bell I, green mask V", "blue bell II, blue bell III"], hoards, rounds=4)
    assert choice(state, level) == Save(item("green mask V"))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_last_theft_takes_what_the_rival_needs(level):
    hoards = ["red vase I, red vase II", "blue ring I, blue ring II"]
    state = position(
        ["red vase III, red bell I", "blue ring III, green mask V, blue bell II"], hoards, rounds=3
    )
    assert choice(run(state, Save(item("red vase III"))), level) == Steal(1, item("green mask V"))


def test_hard_remembers_the_early_saves_that_normal_has_forgotten():
    early = "green mask V, green mask I, green mask II"
    later = "blue ring I, blue ring II, blue ring III, blue bell II, blue bell III, blue bell IV"
    mine = ", ".join(
        f"red {kind} {era}"
        for kind, eras in (("vase", "I II III"), ("sword", "II III IV"), ("key", "IV V I"))
        for era in eras.split()
    )
    state = position(
        ["green vase IV, red book IV", "blue vase II, blue vase III"],
        [mine, f"{early}, {later}"],
        rounds=10,
    )
    forgetful, mindful = choice(state, "normal"), choice(state, "hard")
    # Green looks free to take, but the rival's three masks have put it out of reach.
    assert (forgetful, mindful) == (Save(item("green vase IV")), Save(item("red book IV")))
