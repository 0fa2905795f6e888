"""What a seat remembers, and what the computers make of it."""

import pytest

import ai
from rules.contract import forget
from rules.games.heroes import GAME
from rules.games.heroes.cards import OF_NUMBER, OF_SIGN, PAPER, ROCK, SCISSORS, stronger_than, unpack
from rules.games.heroes.clues import gather
from tests.games.heroes.facts import check_conserved
from tests.games.heroes.positions import cards, move, play, position
from tests.kit import random_match


def imagined(state, seat, holder):
    return {GAME.sample(GAME.view(state, seat), seed).hands[holder] for seed in range(30)}


def test_a_hand_that_was_seen_is_dealt_as_seen_for_that_seat_only():
    state = play(position("R5", "P4 R1", "S2 S3", "R6 P7"), "P4", rival=2)
    assert imagined(state, 0, 2) == {cards("R6 P7")}
    assert len(imagined(state, 1, 2)) > 20


def test_a_duel_shows_a_card_and_that_none_is_stronger():
    state = play(position("R4", "P7 R3 R5", "S2 S8", "R1 R2 R6"), "P7", rival=2)
    assert all(hand & cards("R6") and not hand & stronger_than(6, False) for hand in imagined(state, 0, 2))


def test_both_sides_of_a_swap_know_where_their_card_went():
    state = play(position("R4", "P8 R1 R2", "S3 S5", "S6"), "P8", rival=2, extra="R1")
    assert imagined(state, 0, 2) == {cards("R1")}
    assert all(hand & cards("S6") for hand in imagined(state, 2, 0))


def test_a_player_who_drew_holds_at_most_that_one_card_of_what_they_lacked():
    state = play(position("R4", "P10 R2", "R1 R3 R5 P6", "S6 S7"), "P10")
    lacked = OF_SIGN[SCISSORS] | OF_NUMBER[10]
    assert {(hand & lacked).bit_count() for hand in imagined(state, None, 1)} == {0, 1}


@pytest.mark.parametrize("players", GAME.players)
def test_the_clues_are_always_true_of_the_real_hands(players):
    for seed in range(25):
        game, options = ((GAME, {}), (GAME, {"rounds": 3}), (GAME.earlier[0], {}))[seed % 3]
        for state, seat, _ in random_match(game, players, seed, **options):
            for clues, hand in zip(gather(game.view(state, seat)), state.hands, strict=True):
                assert clues.known & hand == clues.known
                places = clues.unknowns(hand.bit_count())
                # Each place bars all that the next does, so filling them in order finds a fit if any does.
                left = unpack(hand ^ clues.known)
                for taken, barred in enumerate(places):
                    assert sum(not barred >> card & 1 for card in left) > taken


def test_a_view_without_its_memory_can_still_be_sampled():
    for seed in range(10):
        for state, seat, _ in random_match(GAME, 5, seed):
            check_conserved(GAME.sample(forget(GAME.view(state, seat)), seed))


def choices(state, level):
    return {ai.choose(GAME, GAME.view(state, 0), level, seed, iterations=60) for seed in range(6)}


@pytest.mark.parametrize("level", ai.LEVELS)
def test_a_win_on_the_spot_is_never_missed(level):
    assert choices(position("R4", "P13 P1", "S2 S3"), level) == {move("P13", extra="P1")}
    assert choices(position("R4", "P2 S4", "S1 R3"), level) == {move("P2")}


def test_normal_asks_for_a_sign_that_it_saw_its_rival_lack():
    state = play(position("R6", "P4 S5 P1 R2 S10", "R1 R3 R7", draws="R8", version=1), "P4", rival=1)
    assert choices(state, "normal") <= {move("S5", sign=ROCK), move("S5", sign=PAPER)}
