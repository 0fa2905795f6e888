import pytest

from rules import IllegalMove
from rules.games.inuit import GAME
from rules.games.inuit.cards import (
    BEAR,
    CONTEST,
    DAWN,
    ELDER,
    HEARTH,
    JOURNEY,
    JOY,
    MENTOR,
    NIGHTFALL,
    ORCA,
    PLENTY,
    SCOUT,
    SEAL,
    SEAL_HUNTER,
    SHAMAN,
    SHARING,
    SKILL,
    THAW,
    TIDE,
    UNITY,
    VALOUR,
    VISIT,
    WARRIOR,
)
from rules.games.inuit.model import Call, Challenge, Done, Hunt, Retrain, Scout, Settle, Trade
from rules.games.inuit.scoring import score, totals
from tests.games.inuit.positions import (
    BLUE,
    BLUE_GREEN,
    GREEN,
    GREEN_PURPLE,
    PURPLE,
    middle,
    play,
    position,
    village,
)


@pytest.mark.parametrize(
    ("spirit", "held", "more", "points"),
    [
        (PLENTY, [SEAL] * 4 + [ORCA] + [BEAR] * 3, {}, 4),
        (PLENTY, [SEAL, ORCA], {}, 0),
        (PLENTY, [SEAL, ORCA, BEAR] * 5, {}, 8),
        (TIDE, [SEAL] * 3 + [ORCA], {}, 3),
        (TIDE, [SEAL] * 9, {}, 8),
        (VALOUR, [BLUE], {"weapons": 2}, 6),
        (VALOUR, [], {"weapons": 5}, 8),
        (HEARTH, [BLUE, BLUE_GREEN, GREEN, PURPLE, GREEN_PURPLE], {}, 2 + 2 + 1),
        (HEARTH, [GREEN] * 5, {}, 8),
        (SKILL, [], {"strengths": {SCOUT: 4, ELDER: 3}}, 4),
        (SKILL, [], {"strengths": {WARRIOR: 9}}, 8),
        (UNITY, [], {"strengths": {SCOUT: 4, ELDER: 2, SEAL_HUNTER: 2}}, 3),
        (JOY, [BLUE, BLUE_GREEN, BLUE_GREEN, GREEN_PURPLE], {}, 3),
    ],
)
def test_a_spirit_scores_by_its_text(spirit, held, more, points):
    state = play(position([spirit], village(*held, **more), village(SEAL, BLUE_GREEN)), Call(spirit))
    assert [score(state.table.villages, seat).spirits for seat in (0, 1)] == [points, 0]


def test_dawn_grants_a_different_occupation_once_the_shaman_is_done():
    state = play(position([DAWN, TIDE, JOY, BEAR], village(strengths={SHAMAN: 2})), Call(DAWN))
    assert GAME.moves(state, 0) == [Call(TIDE), Call(JOY), Done()]
    assert GAME.moves(play(state, Call(TIDE)), 0) == [Hunt(BEAR, 1), Done()]
    with pytest.raises(IllegalMove, match="already used"):
        GAME.apply(state, 0, Call(JOY))
    assert GAME.to_act(play(state, Hunt(BEAR, 1))) == (1,)


def test_two_dawns_grant_two_occupations_at_the_strengths_that_began_the_turn():
    state = position([DAWN, DAWN, BLUE, SEAL, SEAL, BEAR], village(strengths={SHAMAN: 2}))
    play(state, Call(DAWN), Call(DAWN), Settle(BLUE, SEAL_HUNTER))
    assert GAME.moves(state, 0) == [Hunt(SEAL, 1), Hunt(BEAR, 1), Done()]
    assert GAME.to_act(play(state, Hunt(SEAL, 1))) == (1,)


def test_an_extra_occupation_may_be_declined_and_is_not_kept():
    state = play(position([DAWN, BEAR, SEAL]), Call(DAWN), Done(), Hunt(SEAL, 1), Hunt(BEAR, 1))
    assert (totals(state.table.villages), GAME.to_act(state)) == ([4, 2], (1,))


@pytest.mark.parametrize(
    ("second", "strengths"), [(Retrain(ELDER, WARRIOR), [1, 1, 2, 2]), (Done(), [2, 1, 1, 2])]
)
def test_a_mentor_moves_up_to_two_people(second, strengths):
    state = play(position([MENTOR], village(BLUE, BLUE, strengths={ELDER: 3})), Call(MENTOR))
    with pytest.raises(IllegalMove, match="an occupation that has one"):
        GAME.apply(state, 0, Retrain(SCOUT, ELDER))
    play(state, Retrain(ELDER, SCOUT), second)
    assert (state.table.villages[0].strengths[:4], GAME.to_act(state)) == (strengths, (1,))


def test_a_journey_keeps_the_animals_among_three_cards():
    deck = [BEAR, NIGHTFALL, TIDE, SEAL, ORCA]
    state = play(position([JOURNEY, ORCA], village(strengths={SHAMAN: 2}), deck=deck), Call(JOURNEY))
    assert state.table.villages[0].animals == [1, 0, 1]
    assert (middle(state), state.deck, state.table.night) == ([ORCA, TIDE], [ORCA], True)
    assert GAME.moves(state, 0) == [Call(TIDE), Done()]


def test_a_thaw_renews_the_middle_and_grants_an_occupation():
    state = play(position([THAW, *[BEAR] * 7], deck=[SEAL] * 4 + [ORCA] * 9), Call(THAW))
    assert middle(state) == [SEAL] * 4 + [ORCA]
    assert GAME.moves(state, 0) == [Hunt(SEAL, 1), Hunt(ORCA, 1), Done()]


def test_a_visit_swaps_two_people_and_leaves_the_strengths():
    own, rival = village(GREEN, strengths={SCOUT: 2}), village(BLUE, GREEN, strengths={ELDER: 3})
    state = play(position([VISIT], own, village(), rival), Call(VISIT))
    assert GAME.moves(state, 0) == [Trade(2, BLUE, GREEN), Done()]
    with pytest.raises(IllegalMove, match="Finish your Rite"):
        GAME.apply(state, 0, Scout())
    play(state, Trade(2, BLUE, GREEN))
    assert own == village(BLUE, strengths={SCOUT: 2})
    assert rival == village(GREEN, GREEN, strengths={ELDER: 3})


def test_in_a_sharing_each_rival_with_more_animals_gives_their_least():
    villages = village(SEAL), village(ORCA, BEAR), village(BEAR), village(SEAL, BEAR)
    play(position([SHARING], *villages), Call(SHARING))
    assert [each.animals for each in villages] == [[2, 1, 0], [0, 0, 1], [0, 0, 1], [0, 0, 1]]


@pytest.mark.parametrize(("rival", "weapons"), [(1, [2, 1, 1, 0]), (2, [1, 3, 0, 0])])
def test_a_contest_takes_up_to_two_weapons_from_one_rival(rival, weapons):
    villages = village(), village(weapons=3), village(weapons=1), village()
    state = play(position([CONTEST], *villages), Call(CONTEST))
    assert GAME.moves(state, 0) == [Challenge(1), Challenge(2)]
    play(state, Challenge(rival))
    assert [each.weapons for each in villages] == weapons


@pytest.mark.parametrize(("weapons", "seals"), [(0, [1, 1]), (1, [0, 2])])
def test_a_contest_takes_a_seal_only_from_a_rival_with_no_weapon(weapons, seals):
    villages = village(), village(SEAL, SEAL, weapons=weapons)
    play(position([CONTEST], *villages), Call(CONTEST))
    assert [each.held[SEAL] for each in villages] == seals


def test_a_contest_with_one_armed_rival_needs_no_choice():
    state = play(position([CONTEST], village(), village(weapons=5)), Call(CONTEST))
    assert (totals(state.table.villages), GAME.to_act(state)) == ([2, 3], (1,))


@pytest.mark.parametrize("rite", [DAWN, MENTOR, VISIT, SHARING, CONTEST])
def test_a_rite_with_nothing_to_act_on_is_just_spent(rite):
    state = play(position([rite]), Call(rite))
    assert (state.table.villages, state.gone, GAME.to_act(state)) == ([village(), village()], [rite], (1,))
