from cogs.games.decko import LOOK
from cogs.games.decko.describe import live_pots
from rules.games.decko import GAME
from rules.games.decko.model import CALL, FOLD, RAISE
from rules.poker import Pot
from tests.games.decko.positions import FIRST, betting, call_down, pass_until, play
from tests.kit import NAMES
from ui.choices import scene_of
from ui.look import Teach


def scene(state, seat):
    return scene_of(GAME, state, seat, NAMES[: len(state.hands)])


def test_the_panel_names_the_hand_so_far_and_the_cost_of_calling():
    state = play(betting("9c Ah", "Qh Qd"), CALL, CALL, CALL, RAISE)
    assert LOOK.advice(scene(state, 0)) == ["You have a pair of nines. Calling costs 1."]
    labels = [LOOK.steps(scene(state, 0), move)[0].label for move in (CALL, RAISE, FOLD)]
    assert labels == ["Call 1", "Raise to 2", "Fold"]


def test_the_panel_says_which_ability_makes_the_hand():
    state = play(betting("Kd Js", "Qh Qd", board="8h 9s Td 2c 3c", jokers="Nurse Trapdoor"), CALL, CALL)
    assert LOOK.advice(scene(state, 0)) == ["You have a straight to the queen, using Trapdoor."]


def test_each_edition_gives_its_own_reason_for_a_price():
    first = call_down(betting("Kh Kd", "Ah Ad", chips=(50, 20), game=FIRST))
    assert LOOK.advice(scene_of(FIRST, first, 1, NAMES[:2])) == ["You won, so you pay full price."]
    second = call_down(betting("Kh Kd", "Ah Ad", chips=(50, 20)))
    assert LOOK.advice(scene(second, 0)) == ["Nobody has more chips, so you pay full price."]


def test_only_an_all_in_makes_a_side_pot():
    state = play(betting("Ah Ad", "Kh Kd", "Qh Qd", chips=(1, 20, 20)), CALL, RAISE, RAISE)
    assert live_pots(state.table) == [Pot(6, (0, 1, 2))]
    assert live_pots(play(state, CALL).table) == [Pot(6, (0, 1, 2)), Pot(1, (1, 2))]


def test_the_last_showdown_can_still_be_read_during_the_next_draw():
    state = pass_until(call_down(betting("Kc 4s", "Qh Qd", board="2h 9h 7h Jc 3d", jokers="Blush Cupid")), 2)
    lines = {"Ada won 2 with a flush, king high, using Blush.", "Ada took 3 from Blush and 6 from Cupid."}
    assert lines <= set(LOOK.story(scene(state, None)))


def test_the_lesson_goes_as_it_says():
    state, said = LOOK.lesson.deal(), []
    for beat in LOOK.lesson.script:
        if isinstance(beat, Teach):
            said.append(LOOK.advice(scene(state, 0)))
        GAME.apply(state, *((0, *beat.moves) if isinstance(beat, Teach) else (beat.seat, beat.move)))
    assert [lines[0].split(".")[0] for lines in said[2:6]] == [
        *["You have a pair of aces"] * 3,
        "You have a four-card flush, ace high, using Corners",
    ]
    assert "Calling costs 2" in said[4][0]
    assert said[-1] == ["You are behind, so you pay half price."]
    assert "Bo showed 9♥ and 7♣: a full house, sevens over nines." in LOOK.story(scene(state, None))
