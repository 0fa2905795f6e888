import pytest

import ai
from cogs.games.arboretum import LOOK
from rules.games.arboretum import GAME
from rules.games.arboretum.garden import spot_at
from rules.games.arboretum.model import Discard, Phase, Plant
from tests.games.arboretum.cases import card, finished
from tests.kit import NAMES
from tests.test_looks import check_legible, check_words, texts
from ui.choices import follow, path_to, scene_of
from ui.look import Teach

SHAPES = {
    "row": lambda n: (n, 0),
    "column": lambda n: (0, -n),
    "stairs": lambda n: (-((n + 1) // 2), n // 2),
    "corner": lambda n: (min(n, 6), max(n - 6, 0)),
    "block": lambda n: (n % 4, n // 4),
}
MOST_PLANTED = {2: 17, 3: 14, 4: 13}


def sprawling(players, shape):
    """Seat 0 is about to plant the last tree that a match has time for."""
    state = GAME.start(players, 0, scoring="rulebook")
    table, size = state.table, MOST_PLANTED[players] - 1
    # Pairs of a species, to make as many paths as can be.
    deck = sorted(table.cards, key=lambda each: (each % 8 // 2, each))
    table.gardens = [{spot_at(*SHAPES[shape](n)): deck.pop() for n in range(size)} for _ in range(players)]
    state.hands = [[deck.pop() for _ in range(7 if seat else 9)] for seat in range(players)]
    table.mover, table.phase, state.deck = 0, Phase.PLANT, []
    return state


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("players", GAME.players)
def test_any_shape_of_arboretum_is_legible_to_the_end(players, shape):
    state, names = sprawling(players, shape), NAMES[:players]
    for _ in range(3):
        public, own = scene_of(GAME, state, None, names), scene_of(GAME, state, 0, names)
        assert len([check_legible(canvas) for canvas in LOOK.table(public)]) <= 5
        check_legible(LOOK.hand(own))
        check_words(LOOK.describe_table(public), 2400)
        check_words([*LOOK.describe_hand(own), *LOOK.advice(own)], 1600)
        if own.moves:
            state = GAME.apply(state, 0, own.moves[-1])
    assert public.result


def test_every_spot_of_a_long_line_is_lettered_and_offered():
    draft = follow(GAME, LOOK, sprawling(2, "row"), 0, NAMES[:2], (0,))
    labels = {step.label for step in draft.offers}
    assert len(labels) == 2 * 16 + 2
    assert labels <= {text.text for _, _, text in texts(LOOK.hand(draft.scene).sprite())}


def test_planting_and_discarding_wait_to_be_confirmed_together():
    state = sprawling(2, "block")
    before, moves = GAME.dump(state), [Plant(state.hands[0][0], -1), Discard(state.hands[0][1])]
    path = path_to(GAME, LOOK, state, 0, NAMES[:2], moves)
    draft = follow(GAME, LOOK, state, 0, NAMES[:2], path[:-1])
    assert ([step.label for step in draft.offers], draft.moves) == (["Confirm"], ())
    assert GAME.dump(state) == before
    assert list(follow(GAME, LOOK, state, 0, NAMES[:2], path).moves) == moves


def test_the_ending_tells_of_a_cancelled_eight_and_a_tie():
    gardens = [[("a2", 0, 0), ("a3", 1, 0)], [("b2", 0, 0), ("b3", 1, 0), ("c1", 2, 0)]]
    scene = scene_of(GAME, finished([["a1"], ["a8"]], gardens, "rulebook"), None, NAMES[:2])
    lines = LOOK.ending(scene)
    assert lines[0].startswith("Ada has the right to Apple (1 in hand), Birch (0 in hand)")
    assert lines[1].startswith("Bo has the right to Birch (0 in hand)")
    assert "Counted as 0, since an opponent held the 1: Apple 8." in lines
    assert lines[-1] == "A tie goes to the most species planted: Ada 1, Bo 2."
    assert LOOK.headline(scene) == "Rulebook scoring"


def test_the_lesson_names_its_spots_and_scores_truly_and_a_computer_would_finish_it_alike():
    state = LOOK.lesson.deal()
    for beat in LOOK.lesson.script:
        if not isinstance(beat, Teach):
            state = GAME.apply(state, beat.seat, beat.move)
            continue
        if "spot" in beat.say:
            scene = scene_of(GAME, state, 0, NAMES[:2])
            assert f"spot {LOOK.steps(scene, beat.moves[0])[1].label}" in beat.say
        if beat is LOOK.lesson.script[-1]:
            assert ai.choose(GAME, GAME.view(state, 0), "normal", 0).card == card("c5")
        for move in beat.moves:
            state = GAME.apply(state, 0, move)
    assert GAME.result(state).scores == (6, 0)
