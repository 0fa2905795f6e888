"""What a player is told and shown, what they may take back, and where the lesson leads."""

from dataclasses import replace

import pytest

from cogs.games.dnup import LOOK
from cogs.learn import Position
from ops.checks.looks import check_legible, texts
from rules import Result
from rules.games.dnup import GAME
from rules.games.dnup.model import Rotate, Take
from rules.undo import teaches_nothing
from storage.records import LoggedMove
from tests import kit
from tests.games.dnup.positions import play, position, run
from tests.kit import NAMES
from tests.messages import labels, text
from ui.choices import path_to, scene_of
from ui.chronicle import Chronicle
from ui.recap import recap, summary


def seen(state, moves, seat):
    """The seat's scene after the moves, and its recap of them."""
    log, names, after = [], NAMES[: len(state.hands)], kit.copy(GAME, state)
    for move in moves:
        log.append(LoggedMove(after.table.mover, GAME.dump_move(move), "person"))
        after = run(after, move)
    scene, public = (scene_of(GAME, after, each, names) for each in (seat, None))
    return scene, recap(LOOK, Chronicle(GAME, kit.copy(GAME, state), log), 0, scene, public)


def last_two_cards():
    return position(["7/1 7/3", "9/1", "2/4"], ["", "", "6/2"], totals=[1, 0, 2]), [
        play("7/1 7/3"),
        play("9/1"),
    ]


@pytest.mark.parametrize("seat", [0, 1, 2, None])
def test_a_finished_round_shows_its_board_the_cards_left_and_each_sum(seat):
    scene, news = seen(*last_two_cards(), seat)
    (moment,) = news.moments
    assert scene.view.table.round == 2
    assert moment.words == (
        "Round 1 ended. First out scores 2, and second 1.",
        "Ada was out 1st: 1 + 2 = 3.",
        "Bo was out 2nd: 0 + 1 = 1.",
        "Cleo had 2 cards left: 2 + 0 = 2.",
        "Ada's area had two 7s.",
        "Bo's area had a 9.",
    )
    drawn = {shape.text for _, _, shape in texts(moment.sprite)}
    assert {"7", "9", "Out 1st", "2 cards in hand", "1 + 2 = 3", "0 + 1 = 1", "2 + 0 = 2"} <= drawn


def test_only_its_holder_is_told_what_was_left_in_a_hand():
    for seat in (0, 1, 2, None):
        scene, news = seen(*last_two_cards(), seat)
        left = [line.text for line in news.lines if "left with" in line.text]
        assert left == ["Cleo was left with two 2s."] * (seat == 2)
        assert set(left) <= set(summary(news.lines, scene, LOOK.story_lines)[0])


def test_a_stopped_round_says_why_it_scored():
    state = position(["7/1 7/3", "9/1", "2/4 2/5 2/6"])
    state.table.turns_left = 1
    _, news = seen(state, [Rotate()], 0)
    assert news.moments[0].words[:3] == (
        "Round 1 ended. Stopped: the fewest cards score.",
        "Ada had 2 cards left: 0 + 1 = 1.",
        "Bo had 1 card left: 0 + 2 = 2.",
    )
    assert "Ada was left with a 1 and a 3." in [line.text for line in news.lines]


def test_a_beaten_set_is_never_cut_and_is_marked_in_its_owners_hand():
    state = position(["3/4 8/1", "5/7 1/6", "6/7 1/7", "7/1 1/8", "9/1 1/9"])
    scene, news = seen(state, [play(card) for card in ("3/4", "5/7", "6/7", "7/1", "9/1")], 0)
    lines, more = summary(news.lines, scene, LOOK.story_lines)
    assert lines[0] == "Ada's 3 went back as a 4." and more
    assert news.marks.keys() & LOOK.hand(scene).pieces.keys() == {"card:1:3/4"}
    assert news.marks["lost:1:0"] == 1 and "lost:1:0" in LOOK.table(scene)[0].pieces


def test_a_card_keeps_its_identity_when_revolved():
    state = position(["3/4 8/1", "5/7"])
    before, after = (seen(state, moves, 0)[0] for moves in ([], [Rotate()]))
    assert LOOK.hand(before).pieces.keys() == LOOK.hand(after).pieces.keys()
    assert LOOK.hand(before).pieces["card:1:3/4"] == LOOK.hand(after).pieces["card:1:1/8"]


def test_a_hand_of_ten_fits_one_row_without_smaller_numerals():
    def drawn(hand):
        picture = check_legible(LOOK.hand(seen(position([hand, "2/4"]), [], 0)[0]))
        return picture.height, {shape.size for _, _, shape in texts(picture)}

    assert drawn("1/5 1/6 2/5 3/4 4/6 5/7 6/7 7/1 9/1 10/2") == (drawn("1/5")[0], {26, 31, 51, 62})


def test_a_leaver_is_not_said_to_win_a_tie():
    state = position(["7/1", "9/1", "2/4"], totals=[2, 3, 0])
    scene, _ = seen(state, [play("7/1"), play("9/1")], None)
    assert LOOK.ending(scene)[-1].startswith("Ada wins the tie")
    left = replace(scene, result=Result((3, 1, 2), (4, 4, 0), (False, True, False)))
    assert not any("wins" in line for line in LOOK.ending(left))


@pytest.mark.parametrize("seats", GAME.players)
def test_only_the_move_that_brings_a_new_deal_cannot_be_taken_back(seats):
    for state, seat, move in kit.random_match(GAME, seats, 3):
        if seat is not None:
            view, after = GAME.view(state, seat), run(kit.copy(GAME, state), move)
            same_round = len(after.table.history) == len(state.table.history)
            if after.table.mover is not None:
                assert GAME.may_expose(view, move) != same_round
                assert teaches_nothing(GAME, view, [move], after, [""] * seats) == same_round


@pytest.mark.parametrize(
    ("sets", "moves", "plain"),
    [(["", "10/2", "", ""], 1, True), (["", "9/2", "", ""], 1, False), (["", "", "10/2", ""], 2, False)],
)
def test_a_rotation_is_plainly_forced_only_behind_ones_own_ten(sets, moves, plain):
    state = position(["3/4", "2/4"], sets)
    assert list(GAME.moves(state, 0)) == [Take(2), Rotate()][-moves:]
    assert GAME.plainly_forced(GAME.view(state, None), 0) == plain


async def test_the_lesson_leads_into_three_seats_and_not_a_duel(club):
    lesson = await club.slash(club.ada, "dnup learn")
    for taught, idea in enumerate(Position(LOOK, 0).ideas):
        at = Position(LOOK, taught)
        await club.follow(club.ada, lesson, path_to(GAME, LOOK, at.state, 0, at.names, idea.moves))
    await club.press(club.ada, lesson, labels(lesson)[0])
    (table,) = club.public()
    assert LOOK.lesson.players == 3 and "Standard rules" in text(table) and "Duel" not in text(table)
