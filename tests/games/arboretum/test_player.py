import pytest

import ai
from ai.games.arboretum import PLAYER
from ai.games.arboretum.reading import appeals, chances
from rules.games.arboretum import GAME
from rules.games.arboretum.garden import spot_at
from rules.games.arboretum.model import Discard, Phase, Plant
from tests.games.arboretum.cases import card
from tests.games.arboretum.facts import check_conserved
from tests.games.arboretum.test_rules import cards, position
from tests.kit import positions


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


def test_a_rival_is_expected_to_keep_high_cards_of_a_species_that_they_grow():
    table = position("").table
    table.gardens = [{}, {0: card("a3")}]
    kept = chances(appeals(table, 1, cards("a8 b8 b2")), 0.5)
    assert kept[card("a8")] > kept[card("b8")] > kept[card("b2")]
    assert sum(kept.values()) == pytest.approx(1.5, abs=0.01)


@pytest.mark.parametrize("players", GAME.players)
def test_an_imagined_deal_fits_the_view(players):
    for seed, state in enumerate(filter(GAME.to_act, positions(GAME, players, 5, 8))):
        view = GAME.view(state, 0)
        imagined = PLAYER.imagine(view, seed)
        check_conserved(imagined)
        assert GAME.view(imagined, 0) == view
