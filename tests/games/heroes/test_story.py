"""What a player is told after looking away, what is played for them, and what they can take back."""

from dataclasses import replace

import pytest

from cogs.games.heroes import LOOK
from cogs.games.heroes.names import card_name, card_piece
from ops.checks.looks import check_legible, texts
from ops.checks.stories import watched
from rules.contract import Result
from rules.games.heroes import GAME
from rules.games.heroes.cards import DECK, pack
from rules.games.heroes.model import Passed, Played
from rules.games.heroes.turns import begin_turn
from rules.undo import teaches_nothing
from storage.records import LoggedMove
from tests import kit
from tests.games.heroes.positions import card, move, play, position
from tests.kit import NAMES, random_match
from ui.choices import scene_of
from ui.chronicle import Chronicle, last_turn
from ui.recap import recap, summary
from ui.story import Weight


def scene(state, seat):
    return scene_of(GAME, state, seat, NAMES[: len(state.hands)])


def since(state, made, reader):
    chronicle = Chronicle(GAME, kit.copy(GAME, state), [LoggedMove(0, GAME.dump_move(made), "person")])
    after = GAME.load(chronicle.packed)
    return recap(LOOK, chronicle, 0, scene(after, reader), scene(after, None))


def own(told):
    return [line.text for line in told.lines if line.weight == Weight.OWN_RESULT]


def drawn_words(canvas):
    return [text.text for _, _, text in texts(canvas.sprite())]


@pytest.mark.parametrize("players", [5, 6])
def test_all_since_your_last_move_is_told_and_the_summary_admits_a_cut(players):
    cuts = 0
    for seed in range(4):
        began = {}
        for chronicle, before, after in watched(GAME, players, seed):
            began[len(chronicle) - 1] = len(before.history) if len(chronicle) > 1 else 0
            if (seat := after.table.mover) is None:
                continue
            start = last_turn(chronicle.seats, chronicle.movers, seat, own=True)
            lines = recap(LOOK, chronicle, start, scene(after, seat), scene(after, None)).lines
            events = after.history[began[start] :]
            plays = [line.text for line in lines if line.seat is not None and " played " in line.text]
            for text, event in zip(plays, [each for each in events if isinstance(each, Played)], strict=True):
                assert text.startswith(f"{NAMES[event.seat]} played {card_name(event.card)}")
            passes = sum("could not play" in line.text for line in lines)
            assert passes == sum(type(each) is Passed for each in events)
            shown, cut = summary(lines, scene(after, seat), LOOK.story_lines)
            assert {line.text for line in lines if line.weight == Weight.OWN_RESULT} <= set(shown)
            assert cut or set(plays) <= set(shown)
            cuts += cut
    assert cuts


def test_the_card_that_you_drew_is_named_and_marked_for_you_alone():
    state = position("R4", "P1 R2", "R3 P5", "S6 S7", draws="S10")
    mine = since(state, move("P1"), 1)
    assert own(mine) == ["You could not play, and drew scissors 10."]
    assert card_piece(card("S10")) in mine.marks
    for reader in (0, 2, None):
        theirs = since(state, move("P1"), reader)
        assert theirs.lines[-1].text == "Bo could not play, and drew."
        assert card_piece(card("S10")) not in theirs.marks


@pytest.mark.parametrize(
    ("made", "draws", "told"),
    [
        (move("P11"), "S10", ["You drew scissors 10."]),
        (move("P11"), "R9 R10", ["You drew rock 9 and rock 10."]),
        (move("P7", rival=1), "S10", ["🔒 Your paper 5 met Ada's paper 11.", "You drew scissors 10."]),
    ],
)
def test_a_card_that_an_ability_made_you_draw_is_named(made, draws, told):
    assert own(since(position("R4", "P7 P11 R2", "R3 P5", "S6 S7", draws=draws), made, 1)) == told


def test_a_swapped_card_is_not_called_drawn():
    state = position("R4", "P8 R1 R2", "R3", "S6 S7", draws="R10")
    assert own(since(state, move("P8", rival=1, extra="R1"), 1)) == [
        "🔒 Ada got your rock 3 for rock 1.",
        "You could not play, and drew rock 10.",
    ]


def test_a_discard_that_comes_straight_back_is_named():
    state = position("P13", "S13 P1 P9", "P2 P3", rest="nowhere")
    told = set()
    for seed in range(12):
        state.chance = GAME.start(2, seed).chance
        told.update(own(since(state, move("S13", extra="P1"), 0)))
    assert "You could not play, and drew paper 1." in told


def test_a_draw_during_the_deal_is_told_with_the_first_move():
    state = position("R4", "P1 R2", "R3 S5", draws="R10", version=1)
    begin_turn(state, 1)
    assert [line.text for line in since(state, move("P1"), None).lines] == [
        "The rock 4 was turned up for Ada.",
        "Bo could not play, and drew.",
        "Ada played paper 1: low is strong.",
    ]


def test_nothing_says_that_a_leaver_won():
    state = play(position("R4", "P1 R2", "S11", "R6 R7"), "P1")
    ended = scene(state, None)
    assert "First with an empty hand" in drawn_words(LOOK.table(ended)[0])
    ended = replace(ended, result=Result((1, 3, 2), (1, 0, 2), (True, False, False)))
    assert "Best of those who stayed" in drawn_words(LOOK.table(ended)[0])
    assert "Best of those who stayed: Ada." in LOOK.describe_table(ended)
    assert not any("Bo" in line for line in LOOK.ending(ended))


def test_the_end_shows_every_card_left_and_explains_a_tie():
    state = play(position("R4", "P10 R7", "S1", "R2 R9", "R5 R12"), "P10")
    assert LOOK.ending(scene(state, None))[-1] == f"Ties go to the highest card: {NAMES[3]} 12, Cleo 9."
    assert "Cleo was left with rock 2 and rock 9." in LOOK.describe_table(scene(state, None))
    state.hands[0] = pack(DECK[-3:]) | pack(DECK[:27])
    table = LOOK.table(scene(state, None))[0]
    check_legible(table)
    assert drawn_words(table).count("13") == 3


def undoable(state, made):
    after = GAME.apply(kit.copy(GAME, state), 0, made)
    return teaches_nothing(GAME, GAME.view(state, 0), [made], after, [""] * len(state.hands))


def test_a_move_that_tests_a_rivals_hand_cannot_be_taken_back():
    state = position("R4", "P1 P2 S5 R6", "S2 S3 S6 S7 S8 R1 R2 R3 P3 P5 P6 P7")
    assert not undoable(state, move("P1"))
    assert undoable(state, move("P2"))
    assert not undoable(position("R4", "P2 R5 R6", "S2 S3"), move("P2"))


def test_a_move_into_a_hand_that_was_seen_can_be_taken_back():
    state = play(position("R5", "P4 S1 S11 S12 P9 P8", "R2 R3", draws="R6"), "P4", rival=1)
    assert undoable(state, move("S1")) and undoable(state, move("S12"))
    assert not undoable(state, move("S11"))
    state = play(position("R5", "P4 S12 P9", "R2 R3", draws="R6", version=1), "P4", rival=1)
    assert not undoable(state, move("S12"))


def test_a_card_just_drawn_is_plainly_the_only_one_to_play():
    state = play(position("R4", "P10 R2 R3", "R5 R6", draws="S7 R8", abilities=False), "P10")
    assert state.table.mover == 1 and GAME.plainly_forced(GAME.view(state, None), 1)
    state = play(position("R4", "P10 R2 R3", "S5 R6", abilities=False), "P10")
    assert not GAME.plainly_forced(GAME.view(state, None), 1)


@pytest.mark.parametrize("abilities", ["on", "off"])
def test_a_plainly_forced_seat_has_one_move(abilities):
    counts = [
        len(GAME.moves(state, seat))
        for seed in range(60)
        for state, seat, _ in random_match(GAME, 2 + seed % 5, seed, abilities=abilities)
        if seat is not None and GAME.plainly_forced(GAME.view(state, None), seat)
    ]
    assert set(counts) == {1}
