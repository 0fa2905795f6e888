"""The computers' judgement, and what the panel says."""

import pytest

import ai
from cogs.games.menorah import LOOK
from ops.checks.looks import check_legible
from rules.games.menorah import GAME
from rules.games.menorah.model import Auction, Bid, Buy, Fetch, Pass, PayOff, TurnUp
from tests.games.menorah.facts import check_conserved
from tests.games.menorah.positions import SEVEN, play, position, tile
from tests.kit import NAMES
from ui.choices import follow, path_to, scene_of
from ui.look import Teach


def choice(state, level):
    return ai.choose(GAME, GAME.view(state, state.table.mover), level, 1, iterations=120)


@pytest.mark.parametrize("level", ai.LEVELS)
def test_every_level_takes_a_win(level):
    for state in (
        play(position("wild 10", [SEVEN]), TurnUp()),
        position(mats=[SEVEN], piles=["pink 8"]),
        play(position("pink 5", [SEVEN]), TurnUp(), Auction(), Bid(9), Pass()),
    ):
        assert GAME.result(play(state, choice(state, level))).won[0]


def test_normal_auctions_when_its_rival_has_no_coins():
    state = play(position("teal 7", coins=(12, 0)), TurnUp())
    assert choice(state, "normal") == Auction()


def test_hard_keeps_the_last_candle_from_a_rival():
    state = play(position("pink 5", ["pink 6, wild 9", SEVEN], (6, 12)), TurnUp())
    assert choice(state, "hard") == Buy()


def test_a_tile_is_never_paid_without_a_tap_that_names_it():
    state = position(mats=["red 6"], coins=(0, 12), piles=["pink 6"])
    path = path_to(GAME, LOOK, state, 0, NAMES[:2], [Fetch(0, tile("red 6"))])
    assert [step.label for step in follow(GAME, LOOK, state, 0, NAMES[:2], path).taken] == [
        "Fetch pink 6",
        "Red 6",
    ]


def test_twin_piles_are_told_apart():
    offers = follow(GAME, LOOK, position(coins=(9, 9), piles=["wild 9", "wild 9"]), 0, NAMES[:2]).offers
    assert [step.label for step in offers[1:]] == ["Fetch wild 9 (pile 1)", "Fetch wild 9 (pile 2)"]


def test_a_rich_bidder_gets_ten_buttons():
    state = play(position("teal 7", coins=(12, 40)), TurnUp(), Auction())
    labels = [step.label for step in follow(GAME, LOOK, state, 1, NAMES[:2]).offers]
    assert labels == ["Pass", *(f"Bid {bid}" for bid in range(1, 9)), "Higher…"]


def test_the_story_does_not_say_what_a_soldier_was_paid():
    state = play(position("soldier 6", coins=(2, 12), piles=["red 2"]), TurnUp(), PayOff())
    story = LOOK.story(scene_of(GAME, state, None, NAMES[:2]))
    assert story == ["Ada paid off soldier 6 in coins."]


@pytest.mark.parametrize(
    ("held", "candle", "use"),
    [
        ("", "pink 5", "fill your pink place"),
        ("wild 9", "pink 5", "free your wild candle"),
        ("pink 6", "pink 5", "only be a spare"),
        ("pink 6", "pink 8", "replace your pink 6"),
        ("", "wild 9", "fill any empty place"),
        (SEVEN, "wild 9", "complete your menorah"),
    ],
)
def test_a_bidder_is_told_what_the_candle_would_do(held, candle, use):
    state = play(position(candle, ["", "", held]), TurnUp(), Auction(), Pass())
    assert LOOK.advice(scene_of(GAME, state, 2, NAMES[:3])) == [f"The {candle} would {use}."]


def test_the_fullest_mat_can_be_drawn():
    colours = {"red": 2, "yellow": 2, "green": 2, "blue": 2, "purple": 5, "orange": 5, "teal": 5}
    held = ", ".join(
        f"{name} {low + step}" for name, low in colours.items() for step in range(5 if low == 2 else 4)
    )
    state = position(mats=[held], coins=(354, 0))
    assert check_legible(LOOK.hand(scene_of(GAME, state, 0, NAMES[:2]))).height < 600


def test_the_lesson_ends_as_it_says():
    state = LOOK.lesson.deal()
    for beat in LOOK.lesson.script:
        check_conserved(state)
        state = play(state, *(beat.moves if isinstance(beat, Teach) else [beat.move]))
    assert (GAME.result(state).won, state.held.coins) == ((True, False), [0, 3])
