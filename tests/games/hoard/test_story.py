"""What Hoard tells, what it leaves to memory, and what can be taken back."""

import pytest

from cogs.games.hoard import LOOK
from cogs.games.hoard.names import item_name, item_piece
from ops.checks.stories import watched
from rules.games.hoard import GAME
from rules.games.hoard.model import Salvage
from rules.undo import teaches_nothing
from storage.records import LoggedMove
from tests.games.hoard.positions import item, position, run
from tests.games.hoard.test_look import DISPLAYS, TURN, opening, scene
from tests.kit import copy, random_match
from ui.chronicle import Chronicle
from ui.recap import recap, summary
from ui.story import Weight

UNSTEALABLE = DISPLAYS[0], "red sword II, green bell III"


def since_the_start(chronicle, reader):
    state = GAME.load(chronicle.packed)
    return recap(LOOK, chronicle, 0, scene(state, reader), scene(state))


def played(state, *moves):
    return Chronicle(GAME, state, [LoggedMove(0, GAME.dump_move(move), "person") for move in moves])


def named(told):
    text = " ".join(line.text for line in told.lines)
    return {each for each in range(105) if f" {item_name(each)}." in text}


def test_a_theft_from_the_reader_comes_first_and_each_item_is_marked():
    chronicle = played(opening(), *TURN)
    told = since_the_start(chronicle, 1)
    assert summary(told.lines, scene(GAME.load(chronicle.packed), 1), 6) == (
        ["Ada stole Bo's red sword II.", "Ada saved red vase I."],
        True,
    )
    assert told.lines[1].weight == Weight.OWN_RESULT
    moved = "red sword II", "red bell I", "yellow mask II"
    assert told.marks == {"hoard:0": 0} | {item_piece(item(name)): 0 for name in moved}


def test_an_unasked_salvage_is_explained():
    told = since_the_start(played(position(UNSTEALABLE), TURN[0]), 0)
    assert told.lines[-1].text == "Ada had nothing to steal, so salvaged purple book I."
    told = since_the_start(played(opening(), TURN[0], Salvage()), 0)
    assert told.lines[-1].text == "Ada salvaged purple book I."


@pytest.mark.parametrize("players", [2, 3, 5])
def test_however_long_a_reader_was_away_older_saves_stay_unshown_until_the_end(players):
    for chronicle, _, state in watched(GAME, players, 7):
        over = GAME.result(state) is not None
        if len(chronicle) % 7 and not over:
            continue
        saved = {each for hoard in state.hoards for each in hoard}
        latest = {turn.saved for turn in state.table.latest} - {None}
        for reader in (None, 0, 1):
            told = since_the_start(chronicle, reader)
            own = set() if reader is None else set(state.hoards[reader])
            shown = saved if over else latest | own
            assert named(told) & saved == shown
            assert not told.marks.keys() & set(map(item_piece, saved - shown))
    assert over


def can_undo(state, move):
    after = run(copy(GAME, state), move)
    return teaches_nothing(GAME, GAME.view(state, 0), [move], after, ["", ""])


def test_only_a_move_that_draws_nothing_can_be_taken_back():
    assert [can_undo(run(opening(), *TURN[:n]), TURN[n]) for n in range(3)] == [True, False, True]
    assert not can_undo(position(UNSTEALABLE), TURN[0])
    assert GAME.may_expose(GAME.view(position(UNSTEALABLE), 0), TURN[0])
    assert GAME.may_expose(GAME.view(run(opening(), TURN[0]), 0), Salvage())


def test_only_the_keep_after_a_last_save_is_made_unasked():
    forced = [
        (state.table.round, state.table.step, GAME.plainly_forced(GAME.view(state, None), seat))
        for state, seat, _ in random_match(GAME, 3, 5)
        if seat is not None and GAME.forced(state, seat, "")
    ]
    assert forced == [(12, "keep", True)] * 2
