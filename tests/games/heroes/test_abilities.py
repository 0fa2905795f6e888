"""Each of the 13 abilities."""

import pytest

from rules import IllegalMove
from rules.chance import Chance
from rules.games.heroes import GAME
from rules.games.heroes.cards import PAPER, ROCK, SCISSORS
from rules.games.heroes.model import Duelled, Seen, Swapped
from tests.games.heroes.positions import card, cards, move, offered, play, playable, position, sizes


def secrets(state):
    return [GAME.view(state, seat).secrets for seat in (*range(len(state.hands)), None)]


def test_1_reverses_the_power_and_a_second_restores_it():
    state = play(position("R4", "P1 R2 R3", "S1 S5"), "P1")
    assert state.table.low
    assert not play(state, "S1").table.low


def test_2_takes_another_turn():
    state = play(position("R4", "P2 S5 R6", "S1 S3"), "P2")
    assert (state.table.mover, playable(state)) == (0, cards("S5"))


def test_2_draws_if_it_cannot_be_followed():
    state = play(position("R4", "P2 R6", "S1 S3", draws="R7"), "P2")
    assert (state.table.mover, state.hands[0]) == (1, cards("R6 R7"))


@pytest.mark.parametrize(("hands", "direction", "mover"), [(2, 1, 0), (3, 1, 2), (4, -1, 2)])
def test_3_skips_the_next_player(hands, direction, mover):
    state = position("R4", *["P3 S1 S2", "S4 S5", "S6 S7", "S8 S9"][:hands], direction=direction)
    assert play(state, "P3").table.mover == mover
    assert sizes(state) == [2] * hands


def test_4_shows_a_hand_to_its_player_alone():
    state = position("R5", "P4 R1", "S2 S3", "R6 P7")
    assert offered(state) == [move("P4", rival=1), move("P4", rival=2)]
    assert secrets(play(state, "P4", rival=2)) == [(Seen(0, 2, cards("R6 P7")),), (), (), ()]


@pytest.mark.parametrize(("sign", "legal"), [(ROCK, "P2 R5"), (PAPER, "S3 R5"), (SCISSORS, "R1 R5")])
def test_5_counts_as_the_named_sign_and_keeps_its_number(sign, legal):
    assert playable(play(position("R4", "P5 R6", "R1 P2 S3 R5"), "P5", sign=sign)) == cards(legal)


def test_6_reverses_the_direction():
    state = play(position("R4", "P6 R1 R2", "P3 P4", "R9 R10", "S10 S2"), "P6")
    assert state.table.mover == 3
    assert play(state, "S10").table.mover == 2


def test_6_at_two_seats_bars_the_number_for_one_turn():
    state = play(position("R4", "P6 R1 R2", "R6 S9"), "P6")
    assert playable(state) == cards("S9")
    with pytest.raises(IllegalMove, match="stops you from matching"):
        play(state, "R6")
    state = play(position("R4", "P6 S6 R2", "R6 R9", draws="R10"), "P6")
    assert (state.hands[1], state.table.mover, playable(state)) == (cards("R6 R9 R10"), 0, cards("S6"))


@pytest.mark.parametrize(
    ("rival", "low", "mine", "theirs", "after"),
    [
        ("S2 S8", False, "R9", "S8", [2, 3, 2]),
        ("S2 S10", False, "R9", "S10", [3, 2, 2]),
        ("S2 S9", False, "R9", "S9", [2, 2, 2]),
        ("S2 S8", True, "R3", "S2", [3, 2, 2]),
        ("S4 S10", True, "R3", "S4", [2, 3, 2]),
    ],
)
def test_7_makes_the_weaker_draw(rival, low, mine, theirs, after):
    state = play(position("R4", "P7 R3 R9", rival, "R1 R2", low=low), "P7", rival=1)
    mine, theirs = card(mine), card(theirs)
    assert sizes(state) == after
    assert secrets(state) == [(Duelled(0, 1, mine, theirs),), (Duelled(0, 0, theirs, mine),), (), ()]


def test_8_gives_a_chosen_card_for_a_random_one_that_is_never_the_gift():
    taken = set()
    for seed in range(20):
        state = position("R4", "P8 R1 R2", "S3 S5", "S6 S7 S9")
        state.chance = Chance.from_seed(seed)
        assert len(offered(state)) == 4
        play(state, "P8", rival=2, extra="R1")
        got = (state.hands[0] ^ cards("R2")).bit_length() - 1
        assert state.hands[2] == cards("S6 S7 S9 R1") ^ 1 << got
        assert secrets(state) == [
            (Swapped(0, 2, card("R1"), got),),
            (),
            (Swapped(0, 0, got, card("R1")),),
            (),
        ]
        taken.add(got)
    assert taken == {card("S6"), card("S7"), card("S9")}


def test_9_asks_for_the_sign_that_it_beats_until_it_is_covered():
    state = play(position("R4", "P9 P1 S2", "S3 S5", "R10 S6 S9", draws="S7"), "P9")
    assert (sizes(state), playable(state)) == ([2, 3, 3], cards("R10 S9"))
    assert playable(play(state, "R10")) == cards("P1")


def guarded(hand, *others, version=2):
    """Seat 1 is guarded."""
    return position("R1", hand, "S13 S2", *others, guards=0b10, version=version)


def test_10_guards_until_its_players_next_turn():
    state = play(position("R4", "P10 R1 R2", "S11 P11 P3"), "P10")
    play(state, "S11")
    assert (sizes(state), state.table.guards) == ([2, 2], 0)
    play(play(state, "R1"), "P11")
    assert sizes(state) == [2, 1]


def test_10_cannot_be_skipped_or_made_to_draw():
    for hero, version in (("P3", 2), ("P11", 2), ("P12", 1)):
        state = play(guarded(f"{hero} R2", "S5 S6", version=version), hero)
        assert (state.table.mover, sizes(state)) == (1, [1, 2, 2])


@pytest.mark.parametrize("hero", ["P4", "P7", "P8"])
def test_10_cannot_be_chosen_and_with_nobody_to_choose_nothing_happens(hero):
    state = guarded(f"{hero} R2", "S5 S6")
    assert {each.rival for each in offered(state)} == {2}
    with pytest.raises(IllegalMove, match="guarded"):
        play(state, hero, rival=1)
    state = guarded(f"{hero} R2", version=1)
    assert offered(state) == [move(hero)]
    play(state, hero)
    assert (state.hands, state.secrets) == ([cards("R2"), cards("S13 S2")], [[], []])


def test_10_stops_a_6_at_two_seats_but_not_in_version_1():
    assert not play(guarded("P6 R2"), "P6").table.barred
    assert play(guarded("P6 R2", version=1), "P6").table.barred


@pytest.mark.parametrize(("version", "legal"), [(1, "P2"), (2, "R1 P2 S3")])
def test_10_lets_any_card_be_played_on_the_next_turn(version, legal):
    state = play(play(position("R4", "P10 R1 P2 S3", "S9 P5 P6", version=version), "P10"), "S9")
    assert playable(state) == cards(legal)


def test_10_frees_one_turn_only():
    state = play(play(position("R4", "P10 R1 P2 S3", "S7 P5 P6"), "P10"), "S7")
    assert playable(play(state, "P2")) == cards("S3")


@pytest.mark.parametrize(("version", "mover"), [(1, 1), (2, 0)])
def test_4_takes_another_turn_but_not_in_version_1(version, mover):
    assert play(position("R5", "P4 S1 R1", "S2 S3", version=version), "P4", rival=1).table.mover == mover


def test_12_discards_the_rest_of_its_sign_and_can_win():
    state = play(position("R4", "P12 P1 P13 R2 S12", "S13 S1"), "P12")
    assert (state.hands, state.pile) == ([cards("R2 S12"), cards("S13 S1")], cards("R4 P1 P13"))
    assert (state.table.top, state.table.low) == (card("P12"), False)
    assert GAME.result(play(position("R4", "P12 P1 P2", "S3"), "P12")).won == (True, False)


def test_13_discards_any_other_card():
    state = position("R4", "P13 R1 S11", "S2 S3")
    assert offered(state) == [move("P13", extra="R1"), move("P13", extra="S11")]
    with pytest.raises(IllegalMove, match="another of your cards"):
        play(state, "P13", extra="P13")
    assert play(state, "P13", extra="S11").hands[0] == cards("R1")


def test_11_makes_the_next_player_draw_and_then_play():
    state = play(position("R4", "P11 R1", "R2 R3", "R5 R6", draws="S7"), "P11")
    assert (sizes(state), state.table.mover, playable(state)) == ([1, 3, 2], 1, cards("S7"))


@pytest.mark.parametrize(("low", "after"), [(False, [2, 3, 2, 2, 3]), (True, [2, 3, 3, 2, 2])])
def test_version_1s_12_makes_each_rival_with_a_stronger_card_draw_one(low, after):
    state = position("R4", "P12 R1 R2", "S13 S1", "R11 R10", "R12 S12", "R13 P13", low=low, version=1)
    assert sizes(play(state, "P12")) == after


def test_version_1s_12_draws_only_while_the_deck_lasts():
    state = position(
        "R12", "P12 R1 R2", "S1 S2", "S3 S4", "S5 S6", draws="R7", rest="pile", low=True, version=1
    )
    assert sizes(play(state, "P12")) == [2, 3, 2, 2]
    assert state.deck == []


@pytest.mark.parametrize(("low", "weakest", "left"), [(False, "R1", "R11"), (True, "R11", "R1")])
def test_version_1s_13_discards_the_weakest_card_without_its_ability(low, weakest, left):
    state = position("R4", "P13 R1 R11", "S2 S3", low=low, version=1)
    assert offered(state) == [move("P13", extra=weakest)]
    with pytest.raises(IllegalMove, match="weakest"):
        play(state, "P13", extra=left)
    play(state, "P13", extra=weakest)
    assert (state.hands, state.pile) == ([cards(left), cards("S2 S3")], cards(f"R4 {weakest}"))
    assert (state.table.top, state.table.low) == (card("P13"), low)


def test_version_1s_13_lets_its_player_choose_between_equally_weak_cards():
    assert offered(position("R4", "P13 R2 S2 R9", "S3", version=1)) == [
        move("P13", extra="R2"),
        move("P13", extra="S2"),
    ]


def test_13_wins_by_discarding_the_last_card():
    assert GAME.result(play(position("R4", "P13 R2", "S3"), "P13", extra="R2")).won == (True, False)
