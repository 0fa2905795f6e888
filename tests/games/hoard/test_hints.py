from random import Random

from ai.advice import compare
from ai.search import Budget
from cogs.games.hoard import LOOK
from rules.games.hoard import GAME
from rules.games.hoard.model import Salvage, Save, Steal
from tests.games.hoard.positions import item, position, run
from tests.kit import NAMES, copy
from ui.choices import scene_of

VASES, RINGS = "red vase I, red vase II, red vase III", "blue ring I, blue ring II, blue ring III"
MASK, BELL = Save(item("green mask V")), Save(item("red bell I"))


def explained(state, best, other):
    advice = compare(GAME, GAME.view(state, 0), best, other, Random(1), Budget(40, 1))
    return advice, LOOK.explain(scene_of(GAME, state, 0, NAMES[: len(state.hoards)]), advice)


def last_save(rivals=RINGS):
    """Seat 0 makes the last save of the match, so nothing is left to chance."""
    state = position(
        ["red bell I, green mask V", "blue bell II"], [VASES, f"{rivals}, blue bell III"], rounds=4
    )
    state.table.opener = 1
    return state


def test_a_last_save_is_worth_exactly_what_it_adds_to_the_final_lead():
    state = last_save()
    advice, words = explained(state, MASK, BELL)
    (a, b), (c, d) = (GAME.result(run(copy(GAME, state), move)).scores for move in (MASK, BELL))
    assert advice.edges["lead"] == ((a - b) - (c - d), 0)
    assert words == (
        "You already have 3 in red, so one more looks more useful in green, where you have 0. "
        f"In simulated play it gains about {(a - b) - (c - d)} points on your best rival."
    )


def test_what_is_said_of_a_race_does_not_depend_on_older_saves():
    hoards = RINGS, "green key I, green key II, green sword V"
    first, second = (explained(last_save(rivals), MASK, BELL) for rivals in hoards)
    assert first[0].edges["lead"] != second[0].edges["lead"]
    races = [{k: v for k, v in advice.best.facts.items() if "race" in k} for advice, _ in (first, second)]
    assert len(races[0]) == 3 and races[0] == races[1]
    assert first[1].split(". ")[0].rstrip(".") == second[1].split(". ")[0].rstrip(".")


def test_an_edge_that_only_memory_shows_is_admitted_and_not_given_away():
    state = last_save("green sword V, green mask I, green mask II")
    assert explained(state, BELL, MASK)[1].startswith(
        "It brings your hoard to 1 in bells, 4 in red and 2 in era I. Its edge shows only when"
    )


def test_a_last_theft_names_the_threat():
    hoards = ["red vase I, red vase II", "blue ring I, blue ring II"]
    displays = ["red vase III, red bell I", "blue ring III, green mask V, blue bell II"]
    state = run(position(displays, hoards, rounds=3), Save(item("red vase III")))
    assert explained(state, Steal(1, item("green mask V")), Salvage())[1].startswith(
        "Your hoard is complete, so take the item that Bo would most likely save."
    )


def test_a_rivals_latest_save_may_be_told_since_the_table_shows_it():
    displays = ["red bell I, green bell III", "blue bell II", "yellow sword V"]
    state = position(displays, ["", "red vase II", "blue ring II"])
    state.table.opener, state.table.latest[1].saved = 1, item("red vase II")
    assert explained(state, Save(item("green bell III")), BELL)[1].startswith(
        "It counts in green, which looks more open than red, where Bo just saved one."
    )
