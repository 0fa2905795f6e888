from dataclasses import replace

import pytest

import ai
from cogs.games.arboretum import LOOK
from ops.checks.looks import check_legible, check_words, texts
from rules import Result
from rules.games.arboretum import GAME
from rules.games.arboretum.garden import spot_at
from rules.games.arboretum.model import Discard, Draw, Phase, Plant
from rules.undo import teaches_nothing
from storage.records import LoggedMove
from tests.games.arboretum.cases import card, finished
from tests.kit import NAMES, copy, random_match
from ui.choices import follow, path_to, scene_of
from ui.chronicle import Chronicle
from ui.look import Teach
from ui.recap import recap, summary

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
        assert not any("…" in text.text for _, _, text in texts(LOOK.table(public)[0].sprite()))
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
    lines = LOOK.describe_table(scene)
    assert lines[0].startswith("Ada has the right to Apple (1 in hand), Birch (0 in hand)")
    assert lines[1].startswith("Bo has the right to Birch (0 in hand)")
    assert "Counted as 0, since an opponent held the 1: Apple 8." in lines
    assert "Ada scores 2: Apple 2, Apple 3." in lines
    assert LOOK.ending(scene)[-1] == "A tie goes to the most species planted: Ada 1, Bo 2."
    after_bo_left = replace(scene, result=Result((1, 2), (2, 2), (True, False)))
    assert not any("tie" in line for line in LOOK.ending(after_bo_left))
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


def test_the_ending_names_a_path_that_scored_nothing():
    gardens = [[("a2", 0, 0), ("a3", 1, 0)], [("b2", 0, 0)]]
    scene = scene_of(GAME, finished([["a1"], ["a8"]], gardens, "simple"), None, NAMES[:2])
    assert LOOK.ending(scene)[1:2] == ["Ada had no right to score 4 in Apple."]


def second_turn():
    """In the lesson, seat 1 is to draw, and Lemon 1 is the only discard."""
    state = LOOK.lesson.deal()
    for move in LOOK.lesson.script[0].moves:
        state = GAME.apply(state, 0, move)
    return state


def told(state, moves, reader):
    chronicle = Chronicle(GAME, state, [LoggedMove(1, GAME.dump_move(move), "person") for move in moves])
    scene, public = (scene_of(GAME, GAME.load(chronicle.packed), each, NAMES[:2]) for each in (reader, None))
    return recap(LOOK, chronicle, 0, scene, public), scene


def test_a_card_from_the_deck_is_named_and_marked_only_for_its_drawer():
    (own, scene), (rival, _) = (told(second_turn(), [Draw(0)], reader) for reader in (1, 0))
    took = "Bo took Lemon 1 from Ada’s pile."
    assert [line.text for line in own.lines] == LOOK.story(scene)[-2:] == [took, "Bo drew Elder 7."]
    assert [line.text for line in rival.lines] == [took, "Bo drew from the deck."]
    assert len(own.marks.keys() & LOOK.hand(scene).pieces.keys()) == 2
    assert rival.marks == {"pile:0": 1}


def test_a_rivals_turn_is_summed_up_with_the_card_they_took_first():
    since, scene = told(second_turn(), [Draw(0), Plant(card("a2"), 0), Discard(card("c5"))], 0)
    assert summary(since.lines, scene, LOOK.story_lines) == (
        ["Bo took Lemon 1 from Ada’s pile.", "Bo planted Apple 2.", "Bo discarded Fir 5."],
        True,
    )
    assert len(since.marks.keys() & LOOK.table(scene)[0].pieces.keys()) == 3


@pytest.mark.parametrize("players", GAME.players)
def test_there_is_always_a_choice_and_just_the_moves_that_show_nothing_can_be_undone(players):
    for state, seat, move in random_match(GAME, players, 5):
        if seat is None:
            break
        assert GAME.forced(state, seat, "") is None
        view, after = GAME.view(state, seat), GAME.apply(copy(GAME, state), seat, move)
        shown = len(after.deck) < len(state.deck) or GAME.result(after) is not None
        assert GAME.may_expose(view, move) == shown
        assert teaches_nothing(GAME, view, [move], after, [""] * players) != shown


def test_taking_the_only_discard_cannot_be_undone_since_a_draw_from_the_deck_follows():
    assert GAME.may_expose(GAME.view(second_turn(), 1), Draw(0))
