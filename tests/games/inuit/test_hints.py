from random import Random

import pytest

from ai.advice import advise, compare
from ai.search import Budget
from cogs.games.inuit import LOOK
from rules.games.inuit import GAME
from rules.games.inuit.cards import (
    BEAR,
    BEAR_HUNTER,
    DAWN,
    DECK,
    ELDER,
    ORCA,
    SCOUT,
    SEAL,
    SEAL_HUNTER,
    SKILL,
)
from rules.games.inuit.model import Call, Hunt, Scout, Settle
from tests.games.inuit.positions import BLUE, position, village
from tests.kit import NAMES
from ui.choices import scene_of


def compared(state, best, other, rollouts=80):
    advice = compare(GAME, GAME.view(state, 0), best, other, Random(1), Budget(rollouts, 0))
    return advice, LOOK.explain(scene_of(GAME, state, 0, NAMES[:2]), advice)


def test_a_larger_catch_is_counted_against_the_move_that_was_made():
    state = position([BEAR, BEAR, SEAL], village(strengths={BEAR_HUNTER: 2}))
    state.table.scouts = 0
    advice = advise(GAME, GAME.view(state, 0), 1, 80, played=Hunt(BEAR, 1))
    told = LOOK.explain(scene_of(GAME, state, 0, NAMES[:2]), advice)
    assert told == "Your whole turn scores 8 this way, against 4."


def test_an_early_worker_is_said_to_score_less_now():
    _, told = compared(position([BLUE, ORCA], deck=[SEAL] * 100), Settle(BLUE, ELDER), Hunt(ORCA, 1))
    assert told.startswith("It scores less now, but grows your village more")


def test_a_spirit_is_credited_with_the_difference_that_it_makes():
    state = position([BLUE], village(strengths={SCOUT: 4}, spirits=(SKILL,)), deck=[SEAL] * 12)
    _, told = compared(state, Settle(BLUE, SCOUT), Settle(BLUE, SEAL_HUNTER), 400)
    assert told.startswith("Thanks to your Spirits, your turn scores about 3 this way, against 2.")


def test_dawn_names_the_occupation_that_follows():
    state = position([DAWN, BEAR, BEAR], village(strengths={BEAR_HUNTER: 2}))
    assert (
        "After Dawn, plan to use your Bear hunter as well." in compared(state, Call(DAWN), Hunt(BEAR, 1))[1]
    )


def test_a_haul_that_a_rival_wants_is_taken_before_one_that_waits():
    state = position([BEAR, BEAR, SEAL, SEAL, SEAL], *(village(strengths={BEAR_HUNTER: 2}) for _ in range(2)))
    advice, told = compared(state, Hunt(BEAR, 2), Hunt(SEAL, 1))
    assert advice.other[f"waits:{BEAR}"] < 0.3 < 0.8 < advice.best[f"waits:{SEAL}"]
    assert "Take this first" in told


def test_the_last_move_is_judged_by_who_wins():
    state = position([BEAR, SEAL], village(), village(ORCA), lead=1)
    state.table.night = True
    _, told = compared(state, Hunt(BEAR, 1), Hunt(SEAL, 1))
    assert told.startswith("Simulated to the end, it wins 100% of matches, against 0%.")


def test_the_chance_that_scouting_helps_is_the_share_of_unseen_cards_that_would():
    """Only a third polar bear beats two, where the hunter can take three and no time is left to grow."""
    state = position([BEAR, BEAR], village(strengths={BEAR_HUNTER: 3}), lead=1)
    state.table.night = True
    advice, told = compared(state, Scout(), Hunt(BEAR, 2), 1600)
    # Dawn, rated above two bears for the catch that follows it, counts too.
    exact = (DECK.count(BEAR) - 2 + DECK.count(DAWN)) / (len(DECK) - 2)
    mean, error = advice.best.facts["improves"]
    assert mean == pytest.approx(exact, abs=3 * error)
    assert f"about {mean:.0%} of the time" in told
