from collections import Counter

import pytest

from rules import IllegalMove
from rules.games.inuit import GAME
from rules.games.inuit.cards import (
    ADULTS,
    BEAR,
    BEAR_HUNTER,
    CHILDREN,
    COLOURS,
    ELDER,
    JOY,
    NIGHTFALL,
    ORCA,
    ORCA_HUNTER,
    RITES,
    SCOUT,
    SEAL,
    SEAL_HUNTER,
    SHAMAN,
    SPIRITS,
    TIDE,
    WARRIOR,
)
from rules.games.inuit.model import Arm, Call, Done, Hunt, Passed, Retrain, Scout, Settle
from rules.games.inuit.scoring import score, totals
from tests.games.inuit.positions import (
    BLUE,
    BLUE_GREEN,
    GREEN,
    GREEN_PURPLE,
    ORANGE,
    PURPLE,
    middle,
    play,
    position,
    village,
)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_deal(players):
    state = GAME.start(players, 1)
    cards = Counter(state.deck + middle(state))
    assert [cards[card] for card in (SEAL, ORCA, BEAR, NIGHTFALL)] == [19, 13, 10, 1]
    for kinds, copies in ((ADULTS, [7] * 4), (CHILDREN, [4] * 6), (SPIRITS, [1] * 7), (RITES, [2] * 7)):
        assert [cards[card] for card in kinds] == copies
    assert len({frozenset(COLOURS[child]) for child in CHILDREN}) == 6
    assert (len(middle(state)), len(state.deck)) == (5 + 1, 110)
    assert [each.strengths for each in state.table.villages] == [[1] * 7] * players


def test_nightfall_may_be_any_of_the_bottom_eleven_and_anyone_may_start():
    states = [GAME.start(3, seed) for seed in range(100)]
    assert {state.deck.index(NIGHTFALL) for state in states} == set(range(11))
    assert {state.table.mover for state in states} == {0, 1, 2}


def test_scouting_goes_one_card_at_a_time_up_to_the_scouts_strength():
    state = position([GREEN], village(strengths={SCOUT: 2}), deck=[SEAL, BEAR, ORCA])
    assert middle(play(state, Scout())) == [SEAL, GREEN]
    assert middle(play(state, Scout())) == [SEAL, BEAR, GREEN]
    with pytest.raises(IllegalMove, match="all that its strength allows"):
        GAME.apply(state, 0, Scout())


@pytest.mark.parametrize(
    ("animal", "hunter", "worth"), [(SEAL, SEAL_HUNTER, 2), (ORCA, ORCA_HUNTER, 3), (BEAR, BEAR_HUNTER, 4)]
)
def test_a_hunter_takes_from_one_up_to_its_strength(animal, hunter, worth):
    state = position([animal] * 3, village(strengths={hunter: 2}))
    assert GAME.moves(state, 0) == [Scout(), Hunt(animal, 2), Hunt(animal, 1)]
    play(state, Hunt(animal, 2))
    assert (totals(state.table.villages), GAME.to_act(state)) == ([2 * worth, 0], (1,))


def test_people_count_from_the_next_turn():
    state = position([BLUE] * 6, village(strengths={ELDER: 2}))
    play(state, Settle(BLUE, ELDER), Settle(BLUE, SCOUT))
    assert GAME.to_act(state) == (1,)
    play(state, Arm(BLUE), Scout(), Scout(), *[Settle(BLUE, WARRIOR)] * 3)
    assert (state.table.villages[0].strengths, GAME.to_act(state)) == ([2 + 1, 1, 4, 2, 1, 1, 1], (1,))


def test_a_weapon_scores_one_and_is_no_longer_a_person():
    state = position([BLUE, GREEN, GREEN], village(strengths={WARRIOR: 3}))
    play(state, Arm(GREEN), Arm(BLUE), Done())
    assert (totals(state.table.villages), state.table.villages[0].size) == ([2, 0], 0)
    assert GREEN in middle(state)


def test_an_occupation_ends_by_itself_when_it_has_nothing_more_to_take():
    state = play(position([TIDE, JOY, SEAL], village(strengths={SHAMAN: 3})), Call(JOY), Call(TIDE))
    assert (state.table.villages[0].spirits, GAME.to_act(state)) == ((JOY, TIDE), (1,))


@pytest.mark.parametrize(("before", "after"), [(2, 5 + 1), (6, 5 + 1), (9, 8 + 1)])
def test_the_middle_is_filled_to_five_before_the_next_card_is_turned(before, after):
    assert len(middle(play(position([SEAL] * before), Hunt(SEAL, 1)))) == after


def test_nightfall_is_replaced_and_the_round_is_finished():
    state = position([SEAL] * 6, village(), village(), village(), deck=[NIGHTFALL, *[BEAR] * 9], lead=2)
    assert middle(play(state, Scout())) == [SEAL] * 6 + [BEAR]
    assert GAME.result(play(state, Hunt(SEAL, 1))) is None
    assert GAME.result(play(state, Hunt(BEAR, 1))).scores == (2, 4, 0)


def test_nightfall_in_the_rounds_last_filling_ends_the_game():
    state = position([SEAL] * 5, deck=[NIGHTFALL, BEAR, BEAR], lead=1)
    assert GAME.result(play(state, Hunt(SEAL, 1))).won == (True, False)


def test_with_an_empty_deck_a_forced_move_and_a_pass_make_themselves():
    state = position([SEAL, BEAR], village(), village(), village(), deck=[NIGHTFALL])
    assert GAME.result(play(state, Hunt(BEAR, 1))).scores == (4, 2, 0)
    assert state.table.log[-1] == Passed(2)


@pytest.mark.parametrize(
    ("person", "scores"),
    [(BLUE, [2, 0]), (GREEN, [-2, 2]), (PURPLE, [-2, 0]), (BLUE_GREEN, [1, 1]), (GREEN_PURPLE, [-1, 1])],
)
def test_a_person_scores_for_their_colour_and_costs_a_host_of_another(person, scores):
    assert totals([village(person), village()]) == scores


def test_a_whole_score():
    villages = [
        village(SEAL, SEAL, ORCA, BEAR, BLUE, ORANGE, GREEN_PURPLE, weapons=3, spirits=(TIDE,)),
        village(BLUE, BLUE_GREEN),
        village(),
    ]
    assert score(villages, 0) == (2 + 2 + 3 + 4, 3, 2 + 2 + 1, -2 - 1, 2)
    assert totals(villages) == [18, 1 + 1 - 2, 1]


@pytest.mark.parametrize(("rival", "places"), [((GREEN,), (2, 1)), ((SEAL,), (1, 1))])
def test_a_tie_goes_to_the_village_with_more_people_or_is_shared(rival, places):
    state = position([SEAL, ORCA], village(), village(*rival), deck=[NIGHTFALL], lead=1)
    result = GAME.result(play(state, Hunt(SEAL, 1)))
    assert (result.scores, result.places) == ((2, 2), places)


@pytest.mark.parametrize(
    ("first", "move", "why"),
    [
        ([], Done(), "at least one card"),
        ([], Hunt(SEAL, 2), "strength is only 1"),
        ([], Hunt(ORCA, 2), "middle has only 1"),
        ([], Hunt(BEAR, 1), "not in the middle"),
        ([], Hunt(SEAL, 0), "No occupation"),
        ([], Arm(SEAL), "No occupation"),
        ([], Settle(BLUE, 7), "No occupation"),
        ([], Retrain(ELDER, SCOUT), "Only a Rite"),
        ([Arm(BLUE)], Scout(), "before you take"),
        ([Arm(BLUE)], Settle(BLUE, ELDER), "different occupation"),
    ],
)
def test_a_refusal_says_why(first, move, why):
    state = position([SEAL, SEAL, ORCA, BLUE, BLUE], village(strengths={WARRIOR: 2, ORCA_HUNTER: 2}))
    with pytest.raises(IllegalMove, match=why):
        GAME.apply(play(state, *first), 0, move)
