"""What is told, what is left to memory, and what can be taken back."""

from dataclasses import replace

import pytest

from cogs.games.menorah import LOOK
from cogs.games.menorah.story import FORGOTTEN
from ops.checks.looks import texts
from rules.contract import Result
from rules.games.menorah import GAME
from rules.games.menorah.model import Auction, Bid, Buy, Fetch, Pass, PayOff, Sell, TurnUp
from rules.undo import teaches_nothing
from storage.records import LoggedMove
from tests.games.menorah.positions import SEVEN, play, position, tile
from tests.kit import NAMES, copy, positions
from ui.art import icons
from ui.choices import scene_of
from ui.chronicle import Chronicle
from ui.layouts.scenes import table_words
from ui.recap import recap, summary


def scene(state, reader=None):
    return scene_of(GAME, state, reader, NAMES[: len(state.table.piles)])


def told(state, moves, reader=None, mover="person"):
    """The recap of these moves, and the reader's scene after them."""
    chronicle = Chronicle(GAME, state, [])
    for move in moves:
        seat = GAME.load(chronicle.packed).table.mover
        chronicle.extend([LoggedMove(seat, GAME.dump_move(move), mover)])
    after = GAME.load(chronicle.packed)
    return recap(LOOK, chronicle, 0, scene(after, reader), scene(after)), scene(after, reader)


def sentences(*args, **kwargs):
    return [line.text for line in told(*args, **kwargs)[0].lines]


def written(canvas):
    return [text.text for _, _, text in texts(canvas.sprite())]


def test_every_step_of_an_auction_is_told_and_its_outcome_sums_them_up():
    state = position("teal 7", piles=["red 2"])
    news, mine = told(state, [TurnUp(), Auction(), Bid(3), Pass(), Pass()], 1)
    assert [line.text for line in news.lines] == [
        "Ada turned up teal 7.",
        "Ada put teal 7 up for auction.",
        "Bo bid 3.",
        "Cleo passed.",
        "Ada passed.",
        "Bo won teal 7 from Ada for 3.",
    ]
    assert summary(news.lines, mine, 6) == (["Bo won teal 7 from Ada for 3."], True)
    assert news.marks.keys() & LOOK.hand(mine).pieces.keys() == {f"tile:{tile('teal 7')}"}


@pytest.mark.parametrize("reader", [None, 0, 2])
def test_a_pass_reads_the_same_whoever_made_it_and_why(reader):
    moves = [TurnUp(), Auction(), Pass()]
    chosen = told(position("teal 7"), moves, reader)[0]
    assert chosen == told(position("teal 7", coins=(12, 0, 12)), moves, reader)[0]
    assert chosen == told(position("teal 7"), moves, reader, "order")[0]


def test_a_bidder_with_no_coins_is_still_asked():
    state = play(position("teal 7", coins=(12, 0)), TurnUp(), Auction())
    assert (GAME.moves(state, 1), GAME.forced(state, 1, "ask")) == ((Pass(),), None)


def test_only_the_payer_is_told_what_a_soldier_took():
    def lines(purse, reader):
        return sentences(
            position("soldier 6", coins=(purse, 12), piles=["red 2"]), [TurnUp(), PayOff()], reader
        )

    assert lines(2, 1) == lines(12, 1) == lines(0, None)
    assert [lines(purse, 0)[-1] for purse in (12, 2, 0)] == [
        "You paid the soldier 6 coins.",
        "The soldier took your last 2 coins.",
        "You had no coins for the soldier to take.",
    ]


def test_only_a_soldier_on_the_first_turn_is_plainly_forced():
    state = play(position("soldier 4"), TurnUp())
    assert GAME.plainly_forced(GAME.view(state, None), 0)
    state.table.turn = 2
    assert not GAME.plainly_forced(GAME.view(state, None), 0)


def test_trades_older_than_a_round_are_left_to_memory_until_the_end():
    draws, sales = "red 3, red 4, red 5, red 6, pink 5", [TurnUp(), Sell()] * 4
    assert sentences(position(draws, [SEVEN], (12, 12)), sales, 0) == [
        FORGOTTEN,
        "Ada turned up red 5.",
        "Ada sold red 5 to the bank for 2.",
        "Bo turned up red 6.",
        "Bo sold red 6 to the bank for 3.",
    ]
    whole = sentences(position(draws, [SEVEN], (12, 12)), [*sales, TurnUp(), Buy()], 0)
    assert whole[1] == "Ada sold red 3 to the bank for 1." and FORGOTTEN not in whole


def test_the_limit_on_fetching_is_told():
    state = position("red 3, red 4", coins=(12, 12))
    state.table.fetches[1] = 3
    assert sentences(state, [TurnUp(), Sell()])[-2:] == [
        "Bo may not fetch a fourth time in a row.",
        "Bo turned up red 4.",
    ]


@pytest.mark.parametrize(
    ("piles", "earlier", "move", "undoable"),
    [
        (["red 2"], [TurnUp()], Buy(), True),
        (["red 2"], [TurnUp()], Sell(), True),
        (["red 2"], [TurnUp()], Auction(), True),
        (["red 2"], [TurnUp(), Auction()], Bid(3), True),
        (["red 2"], [TurnUp(), Auction(), Bid(3), Pass()], Bid(4), True),
        (["red 2", "red 3"], [], Fetch(0), True),
        (["red 2, red 3"], [], Fetch(0, tile("blue 6")), True),
        (["red 2"], [], TurnUp(), False),
        ([], [TurnUp()], Buy(), False),  # with no pile, the next tile is turned up at once
        (["red 2, red 3"], [], Fetch(0), False),
        (["red 2"], [TurnUp(), Auction(), Bid(3), Pass()], Pass(), False),  # it did not win Bo the match
    ],
)
def test_a_move_can_be_taken_back_unless_it_shows_something(piles, earlier, move, undoable):
    state = play(position("teal 7", ["blue 6"], piles=piles), *earlier)
    state.table.turn = 20
    view, after = GAME.view(state, state.table.mover), play(copy(GAME, state), move)
    assert teaches_nothing(GAME, view, [move], after, ["ask"] * 3) == undoable


def test_the_last_tile_of_a_deck_cannot_be_peeked_at():
    view = GAME.view(position("teal 7", piles=["red 2"], last=True), 0)
    assert GAME.may_expose(view, TurnUp())


def test_the_advanced_sum_is_in_the_picture_and_in_words():
    state = play(position("pink 5", [SEVEN], (30, 3), scoring="advanced"), TurnUp(), Buy())
    total = "Candles 28 + coins 14 (of 25 held) + finishing 5"
    assert total in written(LOOK.table(scene(state))[0])
    assert {f"{total}.", "Ada: 47 points."} <= set(table_words(LOOK, scene(state)))


def test_a_finisher_who_left_is_not_crowned():
    ended = scene(play(position("pink 5", [SEVEN], (12, 12)), TurnUp(), Buy()))
    left = replace(ended, result=Result((2, 1), (8, 0), (False, True)))
    parts = LOOK.table(left)[0].sprite().parts
    rows = {shape.text: y for _, y, shape in parts if hasattr(shape, "text")}
    (crown,) = (y for _, y, shape in parts if getattr(shape, "icon", None) == icons.CROWN)
    assert abs(crown - rows["Bo"]) < 10 and rows["Bo"] < rows["Ada"]
    assert "Ada" not in " ".join(LOOK.ending(left))


@pytest.mark.parametrize("players", GAME.players)
def test_no_picture_cuts_its_text_or_says_your(players):
    for state in positions(GAME, players, 5, 60, scoring="advanced" if players == 3 else "basic"):
        words = " ".join([*written(LOOK.table(scene(state))[0]), *written(LOOK.hand(scene(state, 0)))])
        assert "…" not in words and "Your" not in words
