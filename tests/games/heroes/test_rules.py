"""The deal, the turn and the end."""

import pytest

from rules import IllegalMove
from rules.games.heroes import GAME
from rules.games.heroes.cards import ALL, BEATER, HEROES, NUMBER, OF_NUMBER, OF_SIGN, PAPER, SIGN
from rules.games.heroes.model import Passed, RanDry
from tests.games.heroes.positions import FIRST, card, cards, move, offered, play, playable, position, sizes
from tests.kit import random_match


def test_each_of_13_heroes_comes_once_with_each_sign():
    assert sorted(zip(NUMBER, SIGN, strict=True)) == [(n, sign) for n in range(1, 14) for sign in range(3)]


@pytest.mark.parametrize(
    ("players", "hand", "deck"), [(2, 6, 26), (3, 6, 20), (4, 5, 18), (5, 5, 13), (6, 5, 8)]
)
@pytest.mark.parametrize(("abilities", "extra"), [("on", 1), ("off", 0)])
def test_version_1s_deal(players, hand, deck, abilities, extra):
    deals = [FIRST.start(players, seed, abilities=abilities) for seed in range(60)]
    deals = [state for state in deals if state.table.turn == 0]
    assert {state.table.mover for state in deals} == set(range(players))
    for state in deals:
        assert sizes(state) == [hand + extra * (seat == state.table.mover) for seat in range(players)]
        assert len(state.deck) == deck - extra


def test_version_1s_turned_up_card_has_no_ability():
    deals = [state for seed in range(200) if (state := FIRST.start(2, seed)).table.turn == 0]
    assert {NUMBER[state.table.top] for state in deals} == set(HEROES)
    for state in deals:
        table = state.table
        assert table.playable == OF_SIGN[BEATER[SIGN[table.top]]] | OF_NUMBER[NUMBER[table.top]]
        assert (table.low, table.direction, table.guards, sum(sizes(state))) == (False, 1, 0, 13)


@pytest.mark.parametrize(("top", "legal"), [("R4", "P1 P9 S4"), ("P6", "S4 S10"), ("S9", "R2 P9")])
def test_a_card_must_beat_the_sign_or_match_the_number(top, legal):
    assert playable(position(top, "R2 P1 P9 S4 S10", "R3")) == cards(legal)


@pytest.mark.parametrize(("players", "hand"), [(2, 9), (3, 6), (4, 5), (5, 5), (6, 5)])
@pytest.mark.parametrize("abilities", ["on", "off"])
def test_the_opener_is_drawn_by_lot_and_leads_any_card(players, hand, abilities):
    extra = (players, abilities) != (2, "off")
    deals = [GAME.start(players, seed, abilities=abilities) for seed in range(40)]
    assert {state.table.mover for state in deals} == set(range(players))
    for state in deals:
        assert sizes(state) == [hand + extra * (seat == state.table.mover) for seat in range(players)]
        assert (state.table.top, playable(state)) == (None, state.hands[state.table.mover])


def test_a_round_is_scored_and_the_next_seat_leads_a_fresh_deal():
    state = play(position("R4", "P10 R2", "S1", "R6 R7", rounds=3, low=True), "P10")
    table = state.table
    assert (table.scores, table.round, table.mover, GAME.result(state)) == (((1, 0, 2),), 2, 1, None)
    assert (table.top, table.low, table.guards, state.pile, sizes(state)) == (None, False, 0, 0, [6, 7, 6])
    assert table.last_turn == table.turn + 120


def test_the_lowest_total_wins_and_the_last_round_breaks_a_tie():
    state = position("R4", "P10 R2", "S1", "R6 R7", rounds=3, scores=((0, 4, 1), (2, 1, 0)))
    result = GAME.result(play(state, "P10"))
    assert (result.scores, result.places) == ((3, 5, 3), (1, 3, 2))


def test_a_match_has_as_many_rounds_as_were_asked_for():
    *_, (state, _, _) = random_match(GAME, 3, 1, rounds=5)
    assert len(state.table.scores) == 5


def test_a_refusal_says_what_is_wanted():
    state = position("R4", "P1 S10", "R3")
    with pytest.raises(IllegalMove, match="paper, or any 4"):
        play(state, "S10")
    with pytest.raises(IllegalMove, match="do not hold"):
        play(state, "P2")
    with pytest.raises(IllegalMove, match="nothing to choose"):
        play(state, "P1", rival=1)


def test_a_lone_playable_card_must_be_played_but_is_still_asked_for():
    state = play(position("R4", "P1 R2", "S10 R3 R5"), "P1")
    assert (state.table.top, state.table.mover, offered(state)) == (card("P1"), 1, [move("S10")])


def test_whoever_cannot_play_draws_one_and_does_not_play_it():
    state = play(position("R4", "P1 R2", "R3 P5", "S6 S7", draws="S10"), "P1")
    assert (state.hands[1], state.table.mover, state.table.turn) == (cards("R3 P5 S10"), 2, 2)


def test_a_last_card_plays_itself_and_wins_before_its_ability():
    state = play(position("R4", "P1 R2", "S11", "R6 R7"), "P1")
    assert sizes(state) == [1, 0, 2]
    assert GAME.result(state).places == (2, 1, 3)
    assert not GAME.stalled(state)


@pytest.mark.parametrize(("low", "places"), [(False, (2, 1, 4, 3, 4, 6)), (True, (2, 1, 3, 5, 4, 6))])
def test_the_others_are_placed_by_fewest_cards_and_then_by_the_stronger_best_card(low, places):
    state = position("R4", "P10 R7", "S1", "R2 R9", "R5 R12", "R3 P9", "R1 R13 P13", low=low)
    result = GAME.result(play(state, "P10"))
    assert (result.places, result.scores) == (places, (1, 0, 2, 2, 2, 3))


def test_an_empty_deck_is_made_anew_without_the_card_in_play():
    state = play(position("R4", "P11 R2", "S3 S5", rest="pile"), "P11")
    drawn = state.hands[1] ^ cards("S3 S5")
    assert (drawn.bit_count(), len(state.deck), state.pile) == (1, 34, 0)
    assert drawn | sum(1 << each for each in state.deck) == ALL ^ cards("P11 R2 S3 S5")


def test_with_no_card_left_the_draw_is_skipped():
    state = play(position("R4", "P10 S2 S3", "R1 R2", "R3 R5", rest="nowhere"), "P10")
    assert state.hands[1:] == [cards("R1 R2 R4"), cards("R3 R5")]
    assert [type(event) for event in state.history[-2:]] == [RanDry, Passed]
    assert state.table.mover == 0


def test_after_40_turns_a_seat_all_are_placed_by_their_hands():
    assert [GAME.start(players, 1).table.last_turn for players in (2, 6)] == [80, 240]
    state = play(position("R4", "P10 R2 R3", "S9 R5 R6", turn=78), "P10")
    assert GAME.result(state) is None
    result = GAME.result(play(state, "S9"))
    assert (result.places, result.scores) == ((2, 1), (2, 2))
    assert GAME.stalled(state)


@pytest.mark.parametrize("number", HEROES)
def test_with_abilities_off_no_ability_acts(number):
    state = position(f"R{number}", f"P{number} S{number}", "", "", abilities=False)
    state.hands[1:] = [OF_SIGN[2] & ~state.hands[0], OF_SIGN[0] ^ 1 << state.table.top]
    state.deck = []
    assert offered(state) == [move(f"P{number}"), move(f"S{number}")]
    table = play(state, f"P{number}").table
    assert (table.mover, table.low, table.direction, table.guards, table.sign) == (1, False, 1, 0, PAPER)
    assert (sizes(state), playable(state), state.secrets) == ([1, 12, 12], state.hands[1], [[], [], []])


def test_the_option_turns_abilities_off():
    assert GAME.start(2, 1).table.abilities
    assert not GAME.start(2, 1, abilities="off").table.abilities
