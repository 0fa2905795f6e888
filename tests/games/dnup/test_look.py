from dataclasses import replace

import pytest

from cogs.games.dnup import LOOK
from cogs.games.dnup.pictures import arranged
from ops.checks.looks import check_legible
from rules.games.dnup import GAME
from rules.games.dnup.deck import parse
from rules.games.dnup.model import Add, Rotate, Take
from tests.games.dnup.facts import check_conserved
from tests.games.dnup.positions import card, play, position, run
from tests.kit import NAMES
from ui.choices import follow, scene_of
from ui.look import Teach

ONES = "1/5 1/6 1/6 1/7 1/7 1/8 1/9 1/10 1/8 1/9"
TWOS = "2/4 2/4 2/5 2/5 2/6 2/9 2/10"


def scene(state, seat=0):
    return scene_of(GAME, state, seat, NAMES[: len(state.hands)])


def test_the_story_says_whose_set_was_beaten_and_what_it_became():
    state = run(position(["7/1 7/3 1/6", "1/9", "2/4"], ["", "", "6/2 6/4"]), play("7/1 7/3"))
    assert LOOK.story(scene(state)) == [
        "Ada beat Cleo's two 6s with two 7s.",
        "Cleo's two 6s went back as a 2 and a 4.",
    ]


def test_the_hand_sorts_by_either_end():
    first = scene(position(["1/9 4/2 6/3", "2/4"]))
    second = replace(first, arrangement=1)
    assert [card for card, _ in arranged(first)] == parse("1/9 4/2 6/3")
    assert [card for card, _ in arranged(second)] == parse("4/2 6/3 1/9")
    assert set(arranged(first)) == set(arranged(second))
    assert LOOK.hand(first).sprite() != LOOK.hand(second).sprite()
    assert LOOK.describe_hand(second)[1].startswith("Rotating would give a 2, with 4 at the other end; a 3")


def test_a_whole_value_takes_one_tap_and_part_of_one_asks_which():
    state = position(["6/1 6/2 7/1 7/1", "2/4"])

    def offers(*path):
        return [step.label for step in follow(GAME, LOOK, state, 0, NAMES[:2], path).offers]

    assert offers() == ["One 6…", "Two 6s", "One 7", "Two 7s", "Rotate my hand"]
    assert (offers(0), offers(1), offers(2)) == (["6/1", "6/2"], [], [])


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (play("7/1"), "It sends Bo's 6 back, so their hand grows from 1 to 2 cards."),
        (Add(card("3/1"), 2), "It sheds 1 card, and leaves you 1 value to play."),
        (Take(1), "It adds to your 7s, and leaves no single card to beat."),
        (Rotate(), "It turns your 2 values into 1."),
    ],
)
def test_a_reason_is_true_of_the_position(move, reason):
    assert LOOK.reason(scene(position(["3/1 7/1", "1/9", "2/4"], ["", "6/7", "3/4 3/5"])), move) == reason


@pytest.mark.parametrize(
    ("hands", "sets", "moves"),
    [
        ([f"{TWOS} 3/4 3/5 3/6 3/7", "4/6", "4/7", "4/8", "5/7"], ["", ONES, "", "", ""], [Rotate()]),
        (["3/4", "4/6", "4/7", "4/8", "5/7"], ["", ONES, "", "", ""], [Take(1)]),
        ([f"{TWOS} 3/4", "4/6"], ["", "", "1/5 1/6 1/6 1/7 1/7 1/8 1/9", ""], [play(TWOS)]),
    ],
)
def test_the_largest_sets_fit_the_table(hands, sets, moves):
    state = position(hands, sets)
    before = check_legible(LOOK.table(scene(state, None))[0])
    assert check_legible(LOOK.table(scene(run(state, *moves), None))[0]) != before


def test_the_lesson_uses_the_real_deck_and_ends_with_the_learner_out_first():
    state = LOOK.lesson.deal()
    for beat in LOOK.lesson.script:
        check_conserved(state)
        state = run(state, *(beat.moves if isinstance(beat, Teach) else [beat.move]))
    assert state.table.totals == [2, 0, 0]
