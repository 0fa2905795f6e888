"""A hint gives the real reason, and its figures are true."""

from itertools import combinations
from random import Random

import pytest

from ai.advice import advise, compare
from ai.search import Budget
from cogs.games.decko import LOOK
from rules.games.decko import GAME
from rules.games.decko.model import CALL, FOLD, PASS, RAISE, Buy, Keep, Take
from rules.poker import DECK, strength
from tests.games.decko.positions import betting, call_down, cards, hand, play
from tests.kit import NAMES
from ui.choices import scene_of


def scene(state):
    return scene_of(GAME, state, GAME.to_act(state)[0], NAMES[: len(state.hands)])


def view(state):
    return GAME.view(state, GAME.to_act(state)[0])


def weighed(state, best, other, rollouts=200):
    return compare(GAME, view(state), best, other, Random(1), Budget(rollouts, 1))


def why(state, best, other):
    return LOOK.explain(scene(state), weighed(state, best, other))


def test_a_fold_gives_the_chance_against_the_price_and_the_threat():
    state = betting("3h 2c", "Ah Qh", board="Kh 9h 7h 5h Js")
    play(state, CALL, CALL, CALL, RAISE, CALL, CALL, RAISE, CALL, RAISE, RAISE)
    told = why(state, FOLD, CALL)
    assert "of showdowns, and calling 2 for a pot of 16 needs 12%." in told
    assert told.endswith("The main threat is a higher flush.")


def test_a_short_stack_is_priced_by_the_pot_that_it_can_win():
    state = play(betting("Ah Ad", "Kh Kd", chips=(1, 39)), *[CALL] * 5, RAISE)
    assert "calling 1 for a pot of 4 needs 25%" in why(state, CALL, FOLD)


def test_a_bluff_is_called_a_bluff():
    state = play(betting("8c 3s", "Qh 4d", board="Jh Jd 5c Ks 2d"), CALL, CALL)
    assert why(state, RAISE, CALL).startswith("This is a bluff")
    assert "A bet would be a bluff" in why(state, CALL, RAISE)
    assert "this is a bluff" in LOOK.reason(scene(state), RAISE)


def test_a_strong_hand_bets_for_value():
    state = play(betting("Jc As", "Qh 4d", board="Jh Jd 5c Ks 2d"), *[CALL] * 6)
    advice = advise(GAME, view(state), 1, 200)
    assert advice.best.move == RAISE and "make your rival pay" in LOOK.explain(scene(state), advice)


def test_a_call_against_the_odds_names_the_shop():
    state = play(betting("4c 3d", "Ah Qh", board="Kh 9s 7h Qd Js"), *[CALL] * 7, RAISE)
    assert why(state, CALL, FOLD).endswith("But losing a showdown lets you shop, and folding does not.")


def test_the_chance_is_exact_against_a_rival_whose_every_hand_is_alike():
    state = play(betting("Ah 4h", "Qs Qs", board="Kh 9h 7c 2d 3s"), CALL, CALL)
    state.records[1].owned = state.decks[1] = cards("Qs") * 13
    board = state.table.board
    boards = [board + rest for rest in combinations([card for card in DECK if card not in board], 2)]
    gaps = [strength(hand("Ah 4h") + each) - strength(hand("Qs Qs") + each) for each in boards]
    exact = sum((gap > 0) + (gap == 0) / 2 for gap in gaps) / len(gaps)
    advice = weighed(state, CALL, FOLD, 1200)
    mean, error = advice.best.facts["showdown"]
    assert mean == pytest.approx(exact, abs=3 * error) and error < 0.025


def test_keeping_compares_the_hands_and_burning_counts_the_deck():
    state = LOOK.lesson.deal()
    high, three = hand("Th Ah"), cards("3s")[0]
    assert why(state, Keep(high), Keep(hand("3s Th"))).startswith("With A♥ and 10♥ you would win about")
    assert why(state, Keep(high, three), Keep(high)).startswith(
        "3♠ is worth less to you than 11 of your other 12"
    )


def test_a_purchase_is_weighed_by_what_it_wins_or_pays_against_its_price():
    state = call_down(betting("4c 7s", "As Kh"))
    state.table.shop_jokers = ["Ferryman", "Pension", "Oracle"]
    assert why(state, Buy("Ferryman"), PASS).startswith("With Ferryman you would win about")
    assert why(state, Buy("Pension"), PASS) == (
        "Your abilities would pay about 2 chips more a round. Pension costs 6, "
        "and has 11 rounds to earn that back."
    )
    assert advise(GAME, view(state), 1, 200, played=PASS).other.move == PASS


def test_a_weak_free_card_is_turned_down():
    state = play(betting("4h 7d", "Ah Ad"), FOLD)
    state.table.offer = hand("3c Kc")
    assert why(state, PASS, Take(*cards("3c"))).startswith("3♣ is worth less to you than 11 of your 13 cards")
