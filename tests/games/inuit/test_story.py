"""What a player is told, in the news, in text mode and at the end; and what can be taken back."""

from dataclasses import replace

import pytest

from cogs.games.inuit import LOOK
from ops.checks.looks import check_legible, texts
from rules.contract import Result
from rules.games.inuit import GAME
from rules.games.inuit.cards import (
    BEAR,
    CONTEST,
    DAWN,
    ELDER,
    JOURNEY,
    MENTOR,
    NIGHTFALL,
    ORCA,
    SCOUT,
    SEAL,
    SHAMAN,
    THAW,
    TIDE,
    WARRIOR,
)
from rules.games.inuit.model import Arm, Call, Done, Hunt, Scout, Settle
from rules.undo import teaches_nothing
from storage.records import LoggedMove
from tests.games.inuit.positions import BLUE, BLUE_GREEN, GREEN, ORANGE, play, position, village
from tests.kit import NAMES, copy
from ui.choices import follow, scene_of
from ui.chronicle import Chronicle
from ui.layouts.scenes import table_words
from ui.recap import recap, summary
from ui.story import Weight


def scene(state, seat=None):
    return scene_of(GAME, state, seat, NAMES[:2])


def heard(state, reader, *moves):
    """Ada's moves: the reader's recap of them, and the lines that their panel shows."""
    chronicle = Chronicle(GAME, state, [LoggedMove(0, GAME.dump_move(move), "person") for move in moves])
    after = GAME.load(chronicle.packed)
    told = recap(LOOK, chronicle, 0, scene(after, reader), scene(after))
    return told, summary(told.lines, scene(after, reader), LOOK.story_lines)[0]


def test_text_mode_gives_every_villages_people_by_colour_and_age():
    state = position([SEAL], village(ORANGE), village(GREEN, GREEN, BLUE_GREEN, ORCA, spirits=(TIDE,)))
    assert LOOK.describe_table(scene(state))[-2:] == [
        "Ada: every strength 1. People: an orange adult.",
        (
            "Bo: every strength 1. Has an orca and the Spirit Tide. People: "
            "2 green adults and a blue-green child."
        ),
    ]


def test_text_mode_names_the_cards_that_the_picture_rings_as_new():
    state = position([SEAL] * 6, deck=[BEAR, BLUE, BLUE])
    told, _ = heard(copy(GAME, state), 1, Scout(), Hunt(SEAL, 1))
    assert [piece for piece in told.marks if piece.startswith("middle:")] == [f"middle:{BLUE}"]
    assert "Turned up this turn: a blue adult." in table_words(
        LOOK, scene(play(state, Scout(), Hunt(SEAL, 1)))
    )


@pytest.mark.parametrize("last", [(), (Done(),)])
def test_an_elders_people_are_one_line_with_what_the_reader_gained(last):
    state = position([GREEN, BLUE_GREEN, BLUE], village(strengths={ELDER: 2 + len(last)}))
    told, shown = heard(state, 1, Settle(GREEN, SCOUT), Settle(BLUE_GREEN, SHAMAN), *last)
    assert shown == ["Ada welcomed 2 people: +3 for you."]
    assert "Ada placed a blue-green child as Shaman." in [line.text for line in told.lines]
    assert told.marks[f"strength:0:{SCOUT}"] == told.marks[f"held:0:{GREEN}"] == 0


def test_a_turn_in_progress_is_told_card_by_card():
    state = position([GREEN, BLUE], village(strengths={WARRIOR: 2}))
    assert heard(copy(GAME, state), 1, Arm(GREEN))[1] == ["Ada kept a green adult card as a weapon."]
    assert heard(state, 1, Arm(GREEN), Arm(BLUE))[1] == ["Ada gained 2 weapons (+2)."]


def test_a_loss_to_a_rite_is_the_losers_own_result():
    told, shown = heard(position([CONTEST, SEAL], village(), village(weapons=3)), 1, Call(CONTEST))
    assert shown == ["Ada's Contest won 2 weapons from Bo."]
    assert [line.text for line in told.lines if line.weight == Weight.OWN_RESULT] == shown


def test_a_wasted_rite_says_so():
    assert heard(position([MENTOR, SEAL]), 1, Call(MENTOR))[1] == ["Ada took the Rite Mentor, to no effect."]


def test_a_move_that_the_rules_make_is_told_to_its_player():
    state = position([SEAL, BEAR], deck=[])
    state.table.night = True
    _, shown = heard(state, 1, Hunt(BEAR, 1))
    assert shown[0] == "Bo had only one move, so it was made."


def test_the_picture_warns_of_nightfall_and_names_who_plays_last():
    state = position([SEAL] * 6, deck=[NIGHTFALL, BLUE, BLUE])
    for moves, warning in (((), "Nightfall could be next · Deck 3"), ((Scout(),), "Bo plays last · Deck 1")):
        (table,) = LOOK.table(scene(play(state, *moves)))
        assert warning in [text.text for _, _, text in texts(check_legible(table))]


def test_a_lone_spirit_shows_its_text_before_the_tap_that_takes_it():
    draft = follow(GAME, LOOK, position([SEAL, TIDE]), 0, NAMES[:2])
    assert LOOK.advice(draft.scene) == [
        "Tide (Spirit, 0 so far): 1 more point for each of your seals, up to 8."
    ]


def test_a_tie_is_explained_only_if_it_chose_the_winner():
    state = position([], village(BLUE), village(SEAL))
    state.table.over = True
    assert (
        LOOK.ending(scene(state))[-1]
        == "A tie goes to the larger village: Ada has 1 person and Bo has 0 people."
    )
    ada_left = replace(scene(state), result=Result((2, 1), (2, 2), (False, True)))
    assert not any("tie" in line for line in LOOK.ending(ada_left))


@pytest.mark.parametrize(
    ("move", "harmless"),
    [
        (Settle(BLUE, SCOUT), True),
        (Call(DAWN), True),
        (Scout(), False),
        (Call(JOURNEY), False),
        (Call(THAW), False),
        (Hunt(SEAL, 1), False),
    ],
)
def test_only_a_move_that_draws_no_card_can_be_taken_back(move, harmless):
    state = position([BLUE, GREEN, SEAL, DAWN, JOURNEY, THAW], village(strengths={ELDER: 2, SHAMAN: 2}))
    view = GAME.view(state, 0)
    assert GAME.may_expose(view, move) != harmless
    assert teaches_nothing(GAME, view, [move], play(state, move), ["", ""]) == harmless
