"""What a player is told of tricks and rounds, and which moves they can take back."""

from dataclasses import replace

import pytest

from cogs.games.sluffoff import LOOK
from ops.checks.looks import check_legible, texts
from rules import Result
from rules.games.sluffoff import GAME
from rules.games.sluffoff.model import BLUE, CONFIRM, RED, SLUFF, SUITS, GiveBack, Play, Take
from rules.undo import teaches_nothing
from storage.records import LoggedMove
from tests import kit
from tests.games.sluffoff.positions import bidding, cards, make, play, playing
from tests.kit import NAMES
from ui.choices import follow, scene_of
from ui.chronicle import Chronicle
from ui.recap import recap, summary

THREE = NAMES[:3]


def since(state, moves, reader):
    """The reader's recap of these moves, and their scene after them."""
    chronicle = Chronicle(GAME, kit.copy(GAME, state), [])
    for move in moves:
        chronicle.extend([LoggedMove(state.table.mover, GAME.dump_move(move), "person")])
        state = make(state, move)
    names = NAMES[: state.table.players]
    scene = scene_of(GAME, state, reader, names)
    return recap(LOOK, chronicle, 0, scene, scene_of(GAME, state, None, names)), scene


def plays(text):
    return [Play(card) for card in cards(text)]


def written(sprite):
    return [shape.text for _, _, shape in texts(sprite)]


def two_tricks_left(chips, **options):
    return playing([cards("r9 g1"), cards("r2 g9"), cards("r1 g5")], chips, sluffer=2, **options)


def test_a_rounds_end_shows_the_last_trick_and_each_sum_through_the_next_bids():
    state = two_tricks_left([{"red": 1}, {"blue": 1, "red": 1}, {"black": 4}])
    told, scene = since(state, [*plays("r9 r2 r1"), CONFIRM], 1)
    assert told.moments[0].words == (
        "Round 1 ended.",
        "Ada was left with no chips: 0, for a total of 0.",
        "Bo was left with 1 blue and 1 red at −2 each and 1 black at −3 each: −7, for a total of −7.",
        "Cleo, the Sluffer, was left with 3 black chips at −1 each: −3, for a total of −3.",
        (
            "Last trick: Ada led green 1. Bo played green 9. Cleo played green 5. "
            "Bo won and had to take a black chip."
        ),
    )
    assert "|Bo|−4|−3|−7|total −7|" in "|".join(written(told.moments[0].sprite))
    assert summary(told.lines, scene, 6)[0][0] == "You scored −7 in round 1."


def test_the_longest_sum_fits_uncut():
    heap = {"blue": 5, "yellow": 3, "purple": 3, "white": 4, "black": 13}
    state = two_tricks_left([{}, heap, {}])
    state.table.history, state.table.round = [(0, 100, 0)], 2
    assert "…" not in "".join(written(check_legible(LOOK.table(scene_of(GAME, state, None, THREE))[0])))
    told, _ = since(state, plays("r9 r2 r1"), 1)
    assert "|Bo|−22|−39|−12|−73|total −173|" in "|".join(written(told.moments[0].sprite))


def test_after_a_lap_of_five_a_players_own_trick_comes_first_and_every_card_is_under_more():
    state = playing([cards(f"r{9 - seat} g{seat + 1} y{seat + 1} p{seat + 1}") for seat in range(5)])
    told, scene = since(state, plays("r9 r8 r7 r6 r5 g1 g2 g3 g4 g5 y5"), 0)
    assert summary(told.lines, scene, 6)[0][0] == "Ada won with red 9 and took a black chip."
    assert [line.text for line in told.lines[:2]] == ["Ada led red 9.", "Bo played red 8."]
    assert len(told.lines) == 13 and told.marks["card:1:2:5"] == 4


def test_a_players_only_legal_card_is_named_to_them():
    state = playing([cards("r9 g1 g2"), cards("r2 g9 g8"), cards("r1 g5 g6")], [{"red": 1}])
    told, scene = since(state, plays("r9 r2 r1 g1"), 1)
    assert summary(told.lines, scene, 6)[0] == [
        "Bo played red 2.",
        "Ada won and gave back a red chip.",
        "Ada led green 1.",
    ]


def test_a_bidder_is_told_first_that_their_chip_was_taken():
    told, scene = since(bidding(), [*[Take(RED)] * 3, CONFIRM, Take(RED, 0), CONFIRM, SLUFF], 0)
    assert summary(told.lines, scene, 6)[0][0] == "Bo took a red chip from Ada, who got a white one."
    assert told.marks == {"chips:1:0": 1, "chips:1:1": 1, "chips:1:2": 2}


def test_the_final_sheet_follows_the_tables_places_when_the_best_score_has_left():
    state = play(two_tricks_left([{"red": 1}, {}, {"black": 4}], rounds=1), cards("r9 r2 r1"))
    left = Result((3, 1, 1), (0, -3, -3), (False, True, True))
    scene = replace(scene_of(GAME, state, None, THREE), result=left)
    assert [word for word in written(LOOK.table(scene)[0].sprite()) if word in THREE] == ["Bo", "Cleo", "Ada"]
    assert LOOK.describe_table(scene)[1] == "Bo, round by round: −3."


def test_the_small_print_gives_the_rounds_really_played():
    assert LOOK.terms(scene_of(GAME, bidding(4, rounds=5), None, NAMES[:4]), {"rounds": 5}) == ["4 rounds"]


def test_a_whole_hand_is_offered_as_suits_and_bare_ranks():
    offers = follow(GAME, LOOK, make(bidding(5), *[CONFIRM] * 5), 0, NAMES[:5]).offers
    assert len(offers) == 15
    assert all(f"{step.glyph} {step.short}" == step.label.lower() for step in offers)


def can_undo(state, move):
    view = GAME.view(state, state.table.mover)
    return teaches_nothing(GAME, view, [move], make(state, move), [""] * 3)


@pytest.mark.parametrize("move", [CONFIRM, SLUFF])
def test_a_bid_can_be_taken_back(move):
    assert can_undo(bidding(), move)


def test_a_card_can_be_taken_back_unless_it_turns_up_the_last_trick():
    state = two_tricks_left([{}, {}, {}], rounds=1)
    assert [can_undo(state, move) for move in plays("r9 r2 r1")] == [True, True, False]


def test_nor_can_the_chip_that_turns_it_up():
    state = playing([cards("r9 g1"), cards("b2 g9"), cards("r1 g5")], [{}, {"red": 1, "blue": 1}])
    assert GAME.may_expose(GAME.view(play(state, cards("r9 b2 r1")), 1), GiveBack(BLUE))


def test_only_a_full_bid_is_plainly_forced():
    state = bidding()
    assert not GAME.plainly_forced(GAME.view(state, None), 0)
    state = make(state, *[Take(colour) for colour in SUITS] * 3)
    assert GAME.plainly_forced(GAME.view(state, None), 0) and GAME.forced(state, 0, "") == CONFIRM
