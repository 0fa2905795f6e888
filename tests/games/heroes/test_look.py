"""What the shared suite does not reach: secrets in the story, taps, and the extremes of the pictures."""

import pytest

from cogs.games.heroes import LOOK, faces
from cogs.games.heroes.pictures import TOP_HEIGHT, TOP_WIDTH
from ops.checks.looks import check_legible, check_words, texts
from rules.games.heroes import GAME
from rules.games.heroes.cards import DECK, pack
from rules.games.heroes.model import Passed, Seen
from tests.games.heroes.positions import card, move, play, position
from tests.kit import NAMES
from ui.art import cards
from ui.choices import path_to, scene_of
from ui.look import Teach


def scene(state, seat):
    return scene_of(GAME, state, seat, NAMES[: len(state.hands)])


def told(state, seat):
    return " ".join(LOOK.story(scene(state, seat)))


@pytest.mark.parametrize(
    ("hero", "choices", "knowers"),
    [("P4", {}, [0]), ("P7", {}, [0, 2]), ("P8", {"extra": "R1"}, [0, 2])],
)
def test_only_those_concerned_are_told_and_it_stays_in_their_history(hero, choices, knowers):
    state = play(position("R5", f"{hero} R1 R2", "S2 S3", "R12"), hero, rival=2, **choices)
    for _ in range(2):
        assert [seat for seat in (0, 1, 2, None) if "rock 12" in told(state, seat)] == knowers
        cards_of = {seat: str(LOOK.glossary(scene(state, seat))) for seat in (0, 1, 2, None)}
        assert [seat for seat, text in cards_of.items() if "rock 12" in text] == knowers
        state.history += [Passed(1, 0)] * 12


@pytest.mark.parametrize(
    ("hands", "made", "taps"),
    [
        (("P1 P4 R2", "S2 S3"), move("P4", rival=1), 1),
        (("P1 P4 R2", "S2 S3", "S5 S6"), move("P4", rival=1), 2),
        (("P1 P13", "S2 S3"), move("P13", extra="P1"), 1),
        (("P1 P13 R2", "S2 S3"), move("P13", extra="P1"), 2),
        (("P1 P8 R2", "S2 S3"), move("P8", rival=1, extra="R2"), 2),
        (("P5 R2", "S2 S3"), move("P5", sign=0), 1),
    ],
)
def test_a_step_with_one_answer_needs_no_tap(hands, made, taps):
    assert len(path_to(GAME, LOOK, position("R6", *hands), 0, NAMES[: len(hands)], [made])) == taps


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("size", [(108, 128), (108, 212), (131, 212), (TOP_WIDTH, TOP_HEIGHT)])
@pytest.mark.parametrize("game", [GAME, *GAME.earlier])
def test_every_card_shows_its_whole_ability(game, players, size):
    table = game.start(players, 1).table
    for each in DECK[::3]:
        sprite = faces.face(table, each, *size)
        check_legible(cards.hand_picture([sprite]))
        lines = [text.text for _, _, text in texts(sprite)]
        assert len(lines) >= 3 and not any("…" in line for line in lines)


@pytest.mark.parametrize("held", [18, 19, 36])
def test_a_huge_hand_and_a_long_history_still_fit(held):
    state = position("S13", "R1", "R13 P13")
    state.hands[0] = pack(DECK[:held])
    state.secrets[0] = [Seen(turn, 1, pack(DECK[:30])) for turn in range(20)]
    check_legible(LOOK.hand(scene(state, 0)))
    check_legible(LOOK.table(scene(state, None))[0])
    check_words(LOOK.describe_hand(scene(state, 0)), 1600)
    check_words(LOOK.story(scene(state, 0)), 4000)


def test_the_story_says_when_there_was_nothing_to_draw():
    state = play(position("R4", "P10 S2 S3", "R1 R2", "R3 R5", rest="nowhere"), "P10")
    assert told(state, None).endswith(
        "Bo could not play, and drew. Cleo could not play, and no card was left."
    )


def test_a_slayer_says_whom_the_empty_deck_spared():
    state = play(position("R4", "P12 R1 R2", "S13 S1", rest="pile", version=1), "P12")
    assert told(state, None).endswith("Bo held stronger, and must draw. No card was left for Bo.")


def test_the_lesson_ends_in_the_win_that_it_promises():
    state = LOOK.lesson.deal()
    for beat in LOOK.lesson.script:
        state = (
            GAME.apply(state, 0, *beat.moves) if isinstance(beat, Teach) else GAME.apply(state, 1, beat.move)
        )
    assert GAME.result(state).won == (True, False)
    assert state.table.top == card("S13")
