import pytest

from rules import IllegalMove
from rules.games.arboretum import GAME
from rules.games.arboretum.garden import place_of, spot_at
from rules.games.arboretum.model import Discard, Draw, Phase, Plant
from tests.games.arboretum.cases import card, finished


def cards(text):
    return [card(each) for each in text.split()]


def line(text):
    return [(each, x, 0) for x, each in enumerate(text.split())]


def position(deck, own_pile="", other_pile="", phase=Phase.DRAW):
    """Seat 0 of two is to move. The top of the deck and of each pile is written last."""
    state = GAME.start(2, 0)
    table = state.table
    table.mover, table.phase, table.piles = 0, phase, [cards(own_pile), cards(other_pile)]
    table.log[-1].seat, table.log[-1].draws = 0, []
    state.hands, state.deck = [cards("a1 a2 a3 a4 a5 a6 a7"), cards("b1 b2 b3 b4 b5 b6 b7")], cards(deck)
    return state


def play(state, *moves):
    for move in moves:
        state = GAME.apply(state, state.table.mover, move)
    return state


@pytest.mark.parametrize(("players", "species", "deck"), [(2, 6, 34), (3, 8, 43), (4, 10, 52)])
def test_the_deal_and_the_opening_draws_which_can_only_be_from_the_deck(players, species, deck):
    state = GAME.start(players, 1)
    assert (state.table.species, len(state.deck)) == (species, deck - 2)
    assert sorted(map(len, state.hands)) == [7] * (players - 1) + [9]
    assert state.table.piles == [[]] * players
    assert {move.spot for move in GAME.moves(state, state.table.mover)} == {0}


def test_the_first_player_is_drawn_by_lot():
    assert {GAME.start(3, seed).table.mover for seed in range(20)} == {0, 1, 2}


def test_a_turn_draws_two_from_any_pile_then_plants_and_discards():
    state = position("c1 c2", "d1", "e1 e2")
    assert list(GAME.moves(state, 0)) == [Draw(), Draw(0), Draw(1)]
    state = play(state, Draw(1))
    assert GAME.view(state, 0).hand[-1] == card("e2")
    state = play(state, Draw(0), Plant(card("e2"), 0), Discard(card("a1")))
    assert state.table.piles == [cards("a1"), cards("e1")]
    assert state.table.gardens == [{0: card("e2")}, {}]
    assert state.hands[0] == cards("a2 a3 a4 a5 a6 a7 d1")
    assert GAME.to_act(state) == (1,)


def test_a_second_draw_with_one_source_happens_by_itself():
    state = play(position("c1 c2", "", "e1"), Draw(1))
    assert (state.hands[0][-2:], state.table.phase) == (cards("e1 c2"), Phase.PLANT)


def test_when_the_first_draw_empties_the_deck_the_second_is_from_a_pile_and_the_match_ends():
    state = play(position("c1", "d1", "e1"), Draw())
    assert list(GAME.moves(state, 0)) == [Draw(0), Draw(1)]
    with pytest.raises(IllegalMove, match="deck has run out"):
        play(state, Draw())
    state = play(state, Draw(1), Plant(card("a1"), 0))
    assert GAME.result(state) is None
    assert GAME.result(play(state, Discard(card("a2")))).scores == (0, 0)


def test_with_no_second_card_to_draw_the_player_ends_with_six():
    state = play(position("c1"), Draw(), Plant(card("a1"), 0), Discard(card("a2")))
    assert (len(state.hands[0]), GAME.to_act(state)) == (6, ())


def test_open_spots_share_a_side_with_a_tree():
    state = position("c1", phase=Phase.PLANT)
    state.table.gardens[0] = {0: card("d1"), spot_at(-1, 0): card("d2")}
    spots = [place_of(move.spot) for move in GAME.moves(state, 0) if move.card == card("a1")]
    assert spots == [(-1, -1), (0, -1), (-2, 0), (1, 0), (-1, 1), (0, 1)]


@pytest.mark.parametrize(
    ("phase", "move", "why"),
    [
        (Phase.DRAW, Draw(0), "pile is empty"),
        (Phase.DRAW, Draw(-1), "no such"),
        (Phase.DRAW, Discard(card("a1")), "Draw your two"),
        (Phase.PLANT, Draw(), "Now plant"),
        (Phase.PLANT, Plant(card("a1"), 0), "already grows"),
        (Phase.PLANT, Plant(card("a1"), spot_at(1, 1)), "beside, above or below"),
        (Phase.PLANT, Plant(card("b1"), 1), "do not hold"),
        (Phase.DISCARD, Plant(card("a1"), 1), "Now discard"),
        (Phase.DISCARD, Discard(card("b1")), "do not hold"),
    ],
)
def test_a_refusal_says_why(phase, move, why):
    state = position("c1", "", "e1", phase)
    state.table.gardens[0] = {0: card("d1")}
    with pytest.raises(IllegalMove, match=why):
        play(state, move)


def test_a_card_taken_from_a_pile_is_remembered_until_it_is_played():
    state = play(position("c1 c2", "", "e1 e2"), Draw(1), Draw(1), Plant(card("e1"), 0), Discard(card("a1")))
    view = GAME.view(state, 1)
    assert (view.memory, view.revealed) == (((card("e2"),), ()), ())
    assert all(card("e2") in GAME.sample(view, seed).hands[0] for seed in range(10))


@pytest.mark.parametrize(
    ("garden", "simple", "rulebook"),
    [
        ("a3", 0, 0),
        ("a3 a5", 4, 2),
        ("a5 a4 a3", 6, 3),
        ("a2 a3 a5 a6", 8, 8),
        ("a2 b3 c4 a6", 4, 4),
        ("a1 b3 a6", 3, 4),
        ("a2 b3 a8", 3, 5),
        ("a1 a2 a7 a8", 8, 11),
        ("a2 b2 a3", 0, 0),
        ("a2 b7 a3", 0, 0),
        ("a2 b3 b4", 4, 2),
        ("a2 b3 a4 a5 a6", 6, 5),  # the best path is not always the longest
        ("a2 a3 c1 a5 a6", 4, 2),  # only one path of a species scores
        ("a2 b3 c4 a5 b6", 8, 8),  # a card may serve in the paths of two species
    ],
)
def test_what_a_path_scores(garden, simple, rulebook):
    for scoring, points in (("simple", simple), ("rulebook", rulebook)):
        assert GAME.result(finished([["f1"], ["f2"]], [line(garden), []], scoring)).scores == (points, 0)


@pytest.mark.parametrize(("value", "points"), [(3, 3), (7, 0)])
def test_a_path_turns_corners_but_never_runs_diagonally(value, points):
    garden = [("a2", 0, 0), (f"b{value}", 1, 0), ("a4", 1, 1)]
    assert GAME.result(finished([["f1"], ["f2"]], [garden, []], "simple")).scores == (points, 0)


@pytest.mark.parametrize(
    ("mine", "theirs", "scoring", "scores"),
    [
        ("a1 a8", "a7", "simple", (4, 0)),
        ("a1 a7", "a8", "simple", (4, 4)),
        ("f1", "f2", "simple", (4, 4)),
        ("a1", "a8", "simple", (0, 4)),
        ("a1", "a8", "rulebook", (2, 0)),
        ("a1 a8", "a7", "rulebook", (2, 0)),
        ("b1 a7", "a8", "rulebook", (0, 2)),
    ],
)
def test_the_right_to_score(mine, theirs, scoring, scores):
    state = finished([mine.split(), theirs.split()], [line("a2 a3"), line("a4 a5")], scoring)
    assert GAME.result(state).scores == scores


@pytest.mark.parametrize(("other", "places"), [("b2 b3 c1", (2, 1)), ("b2 b3", (1, 1))])
def test_a_tie_goes_to_the_most_species_planted(other, places):
    assert GAME.result(finished([["f1"], ["f2"]], [line("a2 a3"), line(other)], "simple")).places == places
