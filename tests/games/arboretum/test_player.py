import pytest

import ai
from rules.games.arboretum import GAME
from rules.games.arboretum.garden import spot_at
from rules.games.arboretum.model import Discard, Phase, Plant
from tests.games.arboretum.cases import card
from tests.games.arboretum.test_rules import cards, position


def last_turn(phase, hand, garden):
    """The deck is empty, and all that seat 0 cannot see is in its rival's hand."""
    state = position("", phase=phase)
    state.hands = [cards(hand), cards("a7 d1 d2 d3 d4 d5 d6")]
    state.table.gardens[0] = {spot_at(x, 0): each for x, each in enumerate(cards(garden))}
    placed = [*state.hands[0], *state.hands[1], *cards(garden)]
    state.table.piles[1] = [each for each in state.table.cards if each not in placed]
    return GAME.view(state, 0)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_closes_a_path_through_other_species_and_keeps_the_right(level):
    view = last_turn(Phase.PLANT, "a6 a8 e1 e2 e3 f1 f2 f3 f4", "a1 b2 c3 b5")
    move = ai.choose(GAME, view, level, 1, iterations=20)
    assert move in [Plant(card("a6"), spot_at(x, y)) for x, y in ((3, -1), (4, 0), (3, 1))]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_discards_a_high_card_rather_than_lose_the_right(level):
    view = last_turn(Phase.DISCARD, "a1 a2 a5 e8 f5 f6 f7 f8", "a3 a4")
    move = ai.choose(GAME, view, level, 1, iterations=20)
    assert move not in [Discard(card("a2")), Discard(card("a5"))]
