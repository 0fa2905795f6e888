"""A hint gives the chance of winning against the whole price."""

from itertools import combinations

import pytest

from ai.advice import advise
from ai.games.hellofadeal.facts import WINS
from cogs.games.hellofadeal import LOOK
from rules.games.hellofadeal import GAME
from rules.games.hellofadeal.cards import SALVAGE, SWAP
from rules.games.hellofadeal.game import unseen
from rules.games.hellofadeal.moves import ADD_CHIP, CHECK, FOLD, Foresee, Replace, Reveal, Salvage
from rules.poker import best_strength, strength
from tests.games.hellofadeal.positions import ACES, JUNK, PLAIN_DEVIL, card, deal, play, settled
from tests.kit import NAMES
from ui.choices import scene_of


def scene(state):
    return scene_of(GAME, state, 0, NAMES[: len(state.hands)])


def hint(state, played=None, iterations=60):
    advice = advise(GAME, GAME.view(state, 0), 1, iterations, played=played)
    return advice, LOOK.explain(scene(state), advice)


def test_a_fold_counts_the_penalties_of_the_power_chips_bet():
    state = deal(JUNK, ACES, boss="Jack Potts", top="4h")
    play(state, Replace(card("7h")), CHECK, Reveal(), CHECK, CHECK, CHECK)
    state.table.seats[0].flipped = (SALVAGE, SWAP)
    said = "Folding costs 2 Souls and 2 Temptation; losing costs 2 Souls and 3 Temptation."
    advice, explained = hint(state, CHECK)
    assert advice.best.move == FOLD and said in explained and said in LOOK.reason(scene(state), FOLD)
    paid = settled(play(state, FOLD))
    assert (paid.souls, paid.temptation) == (-2, 2)


@pytest.mark.parametrize(
    ("boss", "souls", "said", "paid"),
    [("Jack Potts", 1, "1 Soul and 1 Temptation", (-1, 1)), (PLAIN_DEVIL, 2, "2 Souls,", (-2, 0))],
)
def test_a_fold_costs_no_more_souls_than_there_are_and_counts_the_hand_that_nobody_wins(
    boss, souls, said, paid
):
    state = play(deal(JUNK, boss=boss, souls=souls, top="4h"), Replace(card("7h")))
    assert f"Folding costs {said}" in LOOK.reason(scene(state), FOLD)
    assert (settled(play(state, FOLD)).souls, state.table.temptation) == paid


def test_the_chance_of_winning_agrees_with_a_count_of_every_hand_that_the_boss_could_hold():
    state = play(deal("9d Kh 7c", boss="Baron Usury"), CHECK, CHECK, CHECK)
    board = state.table.board
    mine = best_strength(state.hands[0], board)
    wins = [mine > strength([*pair, *board]) for pair in combinations(unseen(GAME.view(state, 0)), 2)]
    advice, _ = hint(state, CHECK, 300)
    line = advice.best if advice.best.move == CHECK else advice.other
    assert line[WINS] == pytest.approx(sum(wins) / len(wins), abs=0.02)


def test_salvage_is_told_by_the_hand_that_it_makes_and_its_penalty():
    advice, said = hint(play(deal(JUNK, boss="Jack Potts", discard="Ks"), CHECK, CHECK, CHECK), CHECK)
    assert isinstance(advice.best.move, Salvage)
    assert "leaves you with a pair of kings" in said and "against under 5%" in said and "a Curse" in said


def test_a_chip_on_a_poor_hand_names_the_favor_that_it_depends_on():
    state = play(deal("Kh Qd 4c", boss="The Auditor", holds="8s 7d", favors=["Forger's Ink"]), CHECK)
    advice, said = hint(state, CHECK)
    assert advice.best.move == ADD_CHIP and "Forger's Ink at the river could lift that" in said


def test_a_needless_foresee_is_called_so():
    state = play(deal(JUNK, boss="Jack Potts"), CHECK, CHECK)
    assert "before your next bet anyway" in hint(state, Foresee())[1]
