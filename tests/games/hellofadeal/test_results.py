"""A player can tell how each hand ended, and why."""

import importlib
import re

import pytest

from cogs.games.hellofadeal import LOOK
from ops.checks.looks import AWKWARD_NAMES, texts
from ops.checks.stories import watched
from rules.games.hellofadeal import GAME
from rules.games.hellofadeal.model import Payout
from rules.games.hellofadeal.moves import (
    ADD_CHIP,
    CHECK,
    FOLD,
    Foresee,
    Give,
    Mood,
    Replace,
    Reveal,
    Salvage,
    Signal,
    Swap,
)
from rules.undo import teaches_nothing
from storage.records import LoggedMove
from tests import kit
from tests.games.hellofadeal.positions import ACES, JUNK, PLAIN_DEVIL, card, deal, play, use
from tests.kit import NAMES
from ui.choices import scene_of
from ui.chronicle import Chronicle
from ui.recap import recap, summary


def since(state, *moves, reader=0, finishing=True):
    """The recap and its summary after these moves, and checks to the end of the hand."""
    chronicle, hand, moves = Chronicle(GAME, state, []), len(state.table.met), list(moves)
    while moves or (finishing and GAME.to_act(state) and len(state.table.met) == hand):
        move = moves.pop(0) if moves else CHECK
        chronicle.extend([LoggedMove(state.table.mover, GAME.dump_move(move), "person")])
        state = GAME.load(chronicle.packed)
    mine, public = (scene_of(GAME, state, seat, NAMES[: len(state.hands)]) for seat in (reader, None))
    told = recap(LOOK, chronicle, 0, mine, public)
    return told, summary(told.lines, mine, LOOK.story_lines)[0]


def result(state, *moves):
    return " ".join(since(state, *moves)[0].moments[-1].words)


@pytest.mark.parametrize("reader", range(4))
def test_ones_own_result_and_the_bosss_are_not_cut_at_four_seats(reader):
    _, shown = since(deal(ACES, JUNK, "4c 4h Kd", "6c 6h Ks"), reader=reader)
    assert shown[0].startswith("You won: +1 Soul" if reader == 0 else "You lost: +1 Temptation")
    assert shown[1].startswith("The Ferryman played the minimum, a pair of sevens")


def test_stake_and_penalties_are_apart():
    said = result(deal(JUNK, curses=["Wrath"]), ADD_CHIP, Reveal())
    assert "Stake of 2: +2 Temptation. Wrath: +1 Temptation. Reveal flipped: +2 Temptation." in said
    assert said.endswith("Nobody won the hand: +1 Temptation. Temptation 0 + 6 = 6.")


def test_a_fold_is_paid_and_told_at_once():
    _, shown = since(deal(JUNK, ACES), Reveal(), CHECK, FOLD, finishing=False)
    assert shown[0] == "Ada folded. The ante costs nothing. Reveal flipped: +2 Temptation."


def test_a_win_is_no_more_than_the_devil_has():
    state = deal(ACES, boss=PLAIN_DEVIL, favors=["Silver Tongue"])
    state.table.stack = 3
    said = result(state, use("Silver Tongue"))
    assert "Stake of 1: +1 Soul. Silver Tongue: +3 Souls. Beyond the Devil's stack: −1 Soul." in said


def test_the_kicker_that_decided_is_named():
    said = result(deal("Jh Ad 7c", "Jd Tc 7h", holds="Jc Qs", discard="8c"))
    assert "The Ferryman played a pair of jacks, queen kicker." in said
    assert "Ada won with a pair of jacks, ace kicker." in said
    assert "Bo lost with a pair of jacks, ten kicker." in said


def test_ties_and_minimums_are_explained():
    assert "The house wins a tie." in result(deal("Jh Qd 7c", holds="Jc Qs"))
    assert "the minimum, a pair of sevens, no kicker" in result(deal("7h 7c Kd"))
    said = result(deal(JUNK, favors=["Small Print"]), use("Small Print"))
    assert "Ada won with king high." in said and "No minimum: it faced queen high." in said


@pytest.mark.parametrize("players", [1, 3, 5])
def test_payouts_add_up_to_the_tracks_and_no_name_of_a_hand_is_cut(players):
    names, checked = AWKWARD_NAMES[:players], 0
    for seed in range(6):
        for chronicle, before, after in watched(GAME, players, seed, difficulty="easy"):
            passage = chronicle.passage(len(chronicle) - 1, scene_of(GAME, after, None, names))
            for moment in LOOK.moments(passage):
                said = " ".join(moment.words)
                items = sum(map(int, re.findall(r"\+(\d+) Temptation", said)))
                assert items == after.table.temptation - before.table.temptation
                cut = [text.text for *_, text in texts(moment.picture.sprite()) if text.text.endswith("…")]
                assert all(any(tag.startswith(each[:-1]) for tag in passage.now.tags) for each in cut)
                checked += any(isinstance(event, Payout) for event in passage.events)
    assert checked


def test_only_its_holder_is_told_a_card_drawn_or_foreseen():
    for move, line in (Replace(card("7c")), "You got the K♠ for your 7♣."), (Foresee(), "You foresaw 2♣."):
        for reader in (0, 1, None):
            told, _ = since(deal(ACES, JUNK, top="Ks"), move, reader=reader, finishing=False)
            assert [each.text for each in told.lines[1:]] == [line] * (reader == 0)


def undoable(state, move):
    view = GAME.view(state, state.table.mover)
    return teaches_nothing(GAME, view, [move], play(kit.copy(GAME, state), move), [""] * len(state.hands))


def test_a_move_can_be_taken_back_unless_it_turns_something_up():
    state = deal(ACES, JUNK, favors=["Silver Tongue", "Crystal Ball"])
    seven = card("7c")
    harmless = (
        CHECK,
        ADD_CHIP,
        FOLD,
        Signal(Mood.WEAK),
        Salvage(card("Td"), seven),
        Swap(1, seven),
        use("Silver Tongue"),
    )
    assert all(undoable(state, move) for move in harmless)
    telling = Reveal(), Foresee(), Replace(seven), use("Crystal Ball"), use("Silver Tongue", cursed=True)
    assert not any(undoable(state, move) for move in telling)
    assert not undoable(play(deal(ACES, JUNK), CHECK), CHECK)
    assert not undoable(play(deal(ACES, JUNK), Swap(1, seven)), Give(card("7h")))
    assert not undoable(play(state, Salvage(card("Td"), seven), CHECK), FOLD)


def test_a_lone_check_is_plainly_forced():
    state = deal(ACES, boss="Baron Usury", curses=["Sloth"])
    assert not GAME.plainly_forced(GAME.view(state, None), 0)
    assert GAME.plainly_forced(GAME.view(play(state, ADD_CHIP, ADD_CHIP), None), 0)


def test_the_lesson_leads_into_the_night_that_it_taught():
    taught, real = LOOK.lesson.deal(), GAME.start(LOOK.lesson.players, 1, **LOOK.lesson.options)
    assert (len(real.hands), real.table.limit) == (len(taught.hands), taught.table.limit)


def test_the_card_list_is_still_where_release_1_said():
    assert "### Bosses" in importlib.import_module("cogs.games.hellofadeal.cardtext").card_list()
