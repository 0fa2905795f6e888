from random import Random

import pytest

from ai.advice import advise, compare
from ai.search import Budget
from cogs.games.dnup import LOOK
from rules.games.dnup import GAME
from rules.games.dnup.deck import ACTIVE, OTHER, parse
from rules.games.dnup.game import unseen
from rules.games.dnup.model import Rotate
from tests.games.dnup.positions import play, position
from tests.kit import NAMES
from ui.choices import scene_of

BO, CLEO = "2/4 4/7 5/8 1/6 3/6", "2/5 3/7 4/8 1/7 6/7"


def compared(state, best, other, deals=60):
    return compare(GAME, GAME.view(state, 0), best, other, Random(1), Budget(2 * deals, 1))


def told(state, advice):
    return LOOK.explain(scene_of(GAME, state, 0, NAMES[: len(state.hands)]), advice)


@pytest.mark.parametrize(
    ("hand", "sets", "best", "other", "why"),
    [
        ("3/8 3/9", (), play("3/8 3/9"), Rotate(), "It empties your hand, which scores 2 points at once."),
        ("1/6 2/6 4/6", (), Rotate(), play("1/6"), "It leaves you just three 6s, to go out with next turn"),
        (
            "9/1 3/8 3/9 5/4",
            ("", "8/2", ""),
            play("9/1"),
            play("3/8 3/9"),
            "It sends Bo's 8 back, so their hand grows from 5 to 6",
        ),
        ("10/1 1/9 3/8 5/4", (), play("10/1"), play("1/9"), "Nothing beats a 10. The 1 would be beaten in"),
    ],
)
def test_a_hint_leads_with_what_differs(hand, sets, best, other, why):
    state = position([hand, BO, CLEO], sets)
    assert told(state, compared(state, best, other)).startswith(why)


def test_a_duellist_is_told_of_the_follow_up():
    state = position(["3/8 7/1", "2/4"])
    advice = advise(GAME, GAME.view(state, 0), 1, 80, played=play("7/1"))
    assert (advice.best["finish"], advice.other["finish"]) == (1, 0)
    assert told(state, advice).startswith("It leaves you just a 7, to go out with at once in area 2.")


def test_a_set_that_lets_a_rival_out_is_a_warning_that_names_no_remembered_card():
    state = position(["10/1 4/8 4/6 2/9", "4/7", CLEO.replace("4/8", "3/8")])
    state.known[1] = parse("4/7")
    advice = compared(state, play("10/1"), play("4/8 4/6"))
    assert advice.other["threat"] == 1
    assert told(state, advice).startswith("If you play the two 4s, a rival may add a card to that set")


def test_the_risk_of_being_beaten_is_the_share_of_unseen_ends_that_are_higher():
    """Bo has one card and Cleo is out, so Bo beats a single card whenever he can."""
    state = position(["5/1 2/4 3/6", "7/4", ""])
    state.table.out = [2]
    ends = [end for each in unseen(GAME.view(state, 0)) for end in (ACTIVE[each], OTHER[each])]
    risk = compared(state, play("5/1"), Rotate(), 600).best.facts["beaten"]
    assert risk.mean == pytest.approx(sum(end > 5 for end in ends) / len(ends), abs=3 * risk.error)
