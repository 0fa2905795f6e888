"""A player can tell how each hand went, and why."""

import pytest

from cogs.games.decko import LOOK
from ops.checks.looks import check_legible, texts
from ops.checks.stories import watched
from rules.games.decko import GAME
from rules.games.decko.designs import DESIGNS
from rules.games.decko.model import CALL, FOLD, PASS, RAISE, Buy, Keep, Phase
from rules.undo import teaches_nothing
from storage.records import LoggedMove
from tests import kit
from tests.games.decko.positions import betting, call_down, hand, play
from tests.kit import NAMES
from ui.choices import scene_of
from ui.chronicle import Chronicle
from ui.recap import recap, summary


def scene(state, seat):
    return scene_of(GAME, state, seat, NAMES[: len(state.hands)])


def after(state, moves, reader=None):
    """The reader's recap and summary of some moves, and of calls from there to the end of the hand."""
    chronicle, moves = Chronicle(GAME, kit.copy(GAME, state), []), list(moves)
    while moves or state.table.phase is Phase.BET:
        seat, move = GAME.to_act(state)[0], moves.pop(0) if moves else CALL
        chronicle.extend([LoggedMove(seat, GAME.dump_move(move), "person")])
        play(state, move)
    told = recap(LOOK, chronicle, 0, scene(state, reader), scene(state, None))
    return told, summary(told.lines, scene(state, reader), LOOK.story_lines)[0]


def written(sprite):
    return " ".join(text.text for _, _, text in texts(sprite))


def test_the_kicker_that_decided_is_named():
    told, short = after(betting("Ac 3d", "9c 3s", board="Kh Ks 4c 4d 2h"), [], reader=1)
    assert short == ["You lost your stake of 1.", "Ada won 2 with two pair, kings and fours, ace kicker."]
    assert "Bo showed 9♣ and 3♠: two pair, kings and fours, nine kicker." in told.moments[0].words
    assert "Two pair, kings and fours, nine kicker" in written(told.moments[0].sprite)


def test_a_split_pot_and_its_odd_chip_are_told_by_name():
    told, short = after(betting("Ah Kd", "As Kc", "Qh 4d"), [CALL, CALL, FOLD], reader=1)
    split = ["Ada and Bo split the pot of 3.", "The odd chip went to Ada."]
    assert short == ["You staked 1, and won 1.", *split]
    assert " ".join(split) in written(told.moments[0].sprite)


def test_side_pots_are_told_by_name():
    _, short = after(betting("Ah Ad", "Kh Kd", "Qh Qd", chips=(1, 20, 20)), [CALL, RAISE, RAISE])
    assert short == ["Ada took the main pot of 6.", "Bo took a side pot of 2."]


def test_a_returned_bet_and_a_refund_are_apart_in_the_sums():
    told, _ = after(betting("Ah Kd", "Qh Qd", jokers="Parachute"), [CALL, RAISE, FOLD])
    assert "Bo took back 1 that nobody called." in [line.text for line in told.lines]
    assert told.moments[0].words[-2:] == (
        "Ada folded: 40 − 1 staked + 1 Parachute = 40.",
        "Bo: 40 − 2 staked + 1 uncalled + 2 won = 41.",
    )


def test_a_players_own_result_is_never_cut():
    hands = "Ah Kd", "As Kc", "Ad Kh", "Ac Ks", "Qh 4d"
    assert after(betting(*hands), [], reader=4)[1][0] == "You lost your stake of 1."


def test_only_its_player_is_told_which_card_was_burnt():
    state = LOOK.lesson.deal()
    chronicle = Chronicle(
        GAME, state, [LoggedMove(0, GAME.dump_move(Keep(hand("Th Ah"), *hand("3s"))), "person")]
    )
    state = GAME.load(chronicle.packed)
    told = [LOOK.tell(chronicle.passage(0, scene(state, seat)))[0].text for seat in (0, 1, None)]
    assert told == ["You kept A♥ and 10♥, and burnt 3♠.", "Ada burnt a card.", "Ada burnt a card."]


@pytest.mark.parametrize("players", GAME.players)
def test_no_result_is_cut_short_and_each_sum_ends_at_the_chips_held(players):
    for chronicle, _, state in watched(GAME, players, 5):
        for moment in LOOK.moments(chronicle.passage(len(chronicle) - 1, scene(state, None))):
            assert "…" not in written(check_legible(moment.picture))
            if state.table.phase is not Phase.KEEP:
                totals = [int(line.rstrip(".").split("= ")[1]) for line in moment.words[-players:]]
                assert totals == [player.chips for player in state.table.seats]


def test_the_shop_is_shown_to_each_seat_at_its_own_prices_only():
    state = call_down(play(betting("7h 4d", "Qh Qd", "Ah Ad"), FOLD))
    assert state.table.waiting == [0, 1]
    folded, lost, won = (written(LOOK.hand(scene(state, seat)).sprite()) for seat in range(3))
    assert "Corners 6" in lost and "Corners" not in won + folded
    assert all("Corners" not in written(canvas.sprite()) for canvas in LOOK.table(scene(state, None)))
    assert any(
        line.startswith("The joker Corners costs you 6.") for line in LOOK.describe_hand(scene(state, 1))
    )


@pytest.mark.parametrize("name", DESIGNS)
def test_every_design_fits_the_shop(name):
    state = call_down(betting("Qh Qd", "Ah Ad"))
    state.table.shop_cards, state.table.shop_jokers = [name], []
    assert "…" not in written(check_legible(LOOK.hand(scene(state, 1))))


def can_undo(state, move):
    seat = GAME.to_act(state)[0]
    view = GAME.view(state, seat)
    safe = teaches_nothing(GAME, view, [move], play(state, move), [""] * 3)
    assert GAME.may_expose(view, move) != safe
    return safe


def test_a_move_can_be_taken_back_unless_it_turns_something_up():
    state = betting("7h 4d", "Qh Qd", "Ah Ad")
    assert [can_undo(state, move) for move in (FOLD, RAISE, CALL)] == [True, True, False]
    assert call_down(state).table.waiting == [1, 0]
    # Passing turns up the folder's free cards; and the folder's pass, the next draw.
    assert [can_undo(state, PASS), can_undo(state, PASS)] == [False, False]
    assert can_undo(call_down(betting("7h 4d", "Qh Qd", "Ah Ad")), PASS)
    assert not can_undo(call_down(betting("Qh Qd", "Ah Ad")), Buy("Scout"))
