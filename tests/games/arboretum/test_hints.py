from itertools import combinations
from random import Random

import pytest

from ai.advice import compare
from ai.games.arboretum.reading import appeals
from ai.search import Budget
from cogs.games.arboretum import LOOK
from rules.games.arboretum import GAME
from rules.games.arboretum.garden import spot_at
from rules.games.arboretum.model import Discard, Draw, Phase, Plant
from tests.games.arboretum.cases import card
from tests.games.arboretum.test_rules import cards
from tests.kit import NAMES
from ui.choices import scene_of

RIVAL = "a7 d1 d2 d3 d4 d5 d6"
DECK = "c1 c2 c3 c4"


def staged(phase, hand, garden, rival_garden="", deck="", top=""):
    """Seat 0 is to move. Each garden is a row, and every card not named is in the rival's pile."""
    state = GAME.start(2, 0)
    table = state.table
    state.hands, state.deck = [cards(hand), cards(RIVAL)], cards(deck)
    table.gardens = [
        {spot_at(x, 0): each for x, each in enumerate(cards(row))} for row in (garden, rival_garden)
    ]
    named = cards(f"{hand} {garden} {rival_garden} {deck} {top} {RIVAL}")
    table.piles = [[], [each for each in table.cards if each not in named] + cards(top)]
    table.mover, table.phase = 0, phase
    return state


def hint(state, best, other, deals=20):
    advice = compare(GAME, GAME.view(state, 0), best, other, Random(1), Budget(2 * deals, 1))
    return LOOK.explain(scene_of(GAME, state, 0, NAMES[:2]), advice), advice


def test_a_discard_is_explained_by_the_right_that_it_keeps():
    state = staged(Phase.DISCARD, "a1 a2 a5 e8 f5 f6 f7 f8", "a3 a4")
    assert hint(state, Discard(card("e8")), Discard(card("a5")))[0].startswith(
        "Your Apple path is worth 4. As hands stand, your chance of the right to Apple is"
    )
    advice = hint(state, Discard(card("e8")), Discard(card("a5")))[1]
    assert [(line["right 0"], line["points"]) for line in (advice.best, advice.other)] == [(1, 4), (0, 0)]


def test_a_discard_is_explained_by_the_right_that_it_denies():
    state = staged(Phase.DISCARD, "a8 e1 e2 e8 f5 f6 f7 f8", "b3", "a2 a3 a4")
    told, advice = hint(state, Discard(card("e8")), Discard(card("a8")))
    assert told.startswith("Bo’s Apple path is worth 6. As hands stand, this cuts their chance")
    assert (advice.best["rival points"], advice.other["rival points"]) == (0, 6)


def test_a_discard_is_explained_by_the_card_that_it_keeps_from_the_next_player():
    state = staged(Phase.DISCARD, "e2 e7 e8 f1 f5 f6 f7 f8", "b3", "e1", DECK)
    told, _ = hint(state, Discard(card("f1")), Discard(card("e2")))
    assert told == "It keeps Elder 2 from Bo, who could plant it for 4 points."


def test_a_planting_is_explained_by_its_points_and_admits_their_price():
    state = staged(Phase.PLANT, "a5 a8 e1 e2 e3 f1 f2 f3 f4", "a2 a3 a4")
    joined, apart = Plant(card("a5"), spot_at(3, 0)), Plant(card("a5"), spot_at(-1, 0))
    assert hint(state, joined, apart)[0] == "It adds 2 points to your paths, and the other adds none."
    told, _ = hint(state, Plant(card("e1"), spot_at(-1, 0)), Plant(card("a8"), spot_at(3, 0)))
    assert told.startswith("Your Apple path is worth 6.")
    assert told.endswith("It gives up 2 points of paths for now.")


def test_a_follow_up_is_promised_only_when_there_will_be_a_turn_for_it():
    moves = Plant(card("e1"), spot_at(1, 0)), Plant(card("f1"), spot_at(1, 0))
    early, late = (
        hint(staged(Phase.PLANT, "a1 a2 a3 a4 a5 c8 e1 e8 f1", "b1", deck=deck), *moves)[0]
        for deck in (DECK, "c1")
    )
    assert early.startswith("It sets up Elder 8 to add 4 points to your paths next turn.")
    assert "Elder 8" not in late


def test_the_chance_that_the_deck_helps_matches_an_exact_count():
    state = staged(Phase.DRAW, "e1 e2 e3 f1 f2 f3 f4", "c3", "d7 a1", deck="c1", top="b1")
    told, advice = hint(state, Draw(), Draw(1), deals=400)
    # Of the eight unseen cards only Fir 1 helps. It is in the deck if the rival kept the other seven.
    odds = appeals(state.table, 1, others := cards(f"c1 {RIVAL}"))
    others.remove(card("c1"))
    reached = {frozenset(): 1.0}
    for size in range(1, 8):
        for kept in map(frozenset, combinations(others, size)):
            reached[kept] = sum(
                reached[kept - {last}]
                * odds[last]
                / sum(odds[each] for each in odds.keys() - (kept - {last}))
                for last in kept
            )
    assert advice.best["fits"] == pytest.approx(
        reached[frozenset(others)], abs=3 * advice.best.facts["fits"].error
    )
    assert advice.other["fits"] == 0
    assert told.startswith("Birch 1 adds no points to your paths yet. The chance that a card from the deck")
