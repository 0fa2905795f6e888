"""A player leaving in the middle of the betting, through the real bot."""

import pytest

from rules.games.decko import GAME
from rules.games.decko.model import Phase
from tests.games.decko.positions import betting
from tests.messages import button_id, labels, text


@pytest.fixture
async def table(club, monkeypatch):
    """Ada has bet, and Bo, who holds aces, is to answer."""
    state = betting("Kh Kd", "Ah Ad", "Qh Qd")
    monkeypatch.setattr(GAME, "deal", lambda *_: state)
    table = await club.start(GAME.id, [club.ada, club.bo, club.cleo])
    await club.press(club.ada, table.panel(club.ada), "Bet 1")
    return table


@pytest.mark.parametrize("seat", [0, 1, 2], ids=["after betting", "when to answer", "before their turn"])
async def test_the_hand_goes_on_and_no_chip_is_lost_when_a_player_leaves(club, table, seat):
    gone = table.people[seat]
    await club.leave(gone, table)
    assert f"{gone.name} has left; a computer plays." in text(table.message)
    while (state := await table.state()).table.phase is Phase.BET:
        assert sum(player.chips for player in state.table.seats) + state.table.pot == 120
        (person,) = await table.asked()
        assert person is not gone
        panel = table.panel(person)
        await club.press(person, panel, next(x for x in labels(panel) if x.startswith(("Check", "Call"))))
    assert sum(player.chips + player.spent for player in state.table.seats) == 120
    loser = club.ada if gone is club.cleo else club.cleo
    assert f"Bo won {sum(state.table.last.won)} with a pair of aces" in text(table.panel(loser))
    log = await club.room.store.matches.log(table.id)
    assert {move.mover for move in log[1:] if move.seat == seat} == {"computer"}


async def test_a_player_who_comes_back_has_the_same_cards_and_bets_again(club, table):
    before = await table.state()
    await club.leave(club.cleo, table)
    await club.press(club.cleo, table.message, "I'm back")
    assert await table.state() == before
    await club.press(club.bo, table.panel(club.bo), "Raise to 2")
    assert "You have a pair of queens. Calling costs 2." in text(table.panel(club.cleo))


async def test_a_button_left_on_a_leavers_panel_moves_no_chips(club, table):
    fold = button_id(table.panel(club.bo), "Fold")
    await club.leave(club.bo, table)
    before = await table.state()
    await club.click(club.bo, table.panel(club.bo), fold)
    assert await table.state() == before and "I'm back" in labels(table.panel(club.bo))
