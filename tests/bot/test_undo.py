"""Taking a move back, and confirming one first."""

import pytest

from ops.verify import check_stored
from tests.kit import every_game
from tests.messages import button_id, labels, move_controls, text

pytestmark = pytest.mark.both_databases


async def undoable(club):
    """Penguin's first card goes on the base, after which any card can still be played."""
    table = await club.start(deck="party")
    state, mover = await table.state(), await table.move()
    return table, state, mover, next(person for person in table.people if person is not mover)


async def test_a_move_is_taken_back_once_however_often_undo_is_pressed(club):
    table, before, mover, other = await undoable(club)
    undo, theirs = button_id(table.dm(mover), "Undo"), await table.last_tap(other)
    assert "Undo" not in labels(table.dm(other))
    for _ in range(2):
        club.send(mover, table.dm(mover), undo)
    await club.env.settle()
    await club.click(other, table.dm(other), *theirs)
    assert await table.state() == before and not await table.log() and await table.asked() == [mover]
    assert f"{mover.name} took back a move" in text(table.message) and "played" not in text(table.message)
    await table.move(mover)
    await club.click(mover, table.dm(mover), undo)
    assert len(await table.log()) == 1
    await club.restart()
    match = await table.finish()
    assert match.rated and not match.practice and await check_stored(club.room.store, table.id)


async def test_a_move_stands_once_someone_else_has_acted(club):
    table, _, mover, other = await undoable(club)
    undo = button_id(table.dm(mover), "Undo")
    await table.move(other)
    assert "no longer" in club.refusal(await club.click(mover, table.dm(mover), undo))
    assert len(await table.log()) == 2 and "Undo" not in labels(table.dm(mover))


async def test_undo_gives_no_time(club):
    table, _, mover, _ = await undoable(club)
    await club.env.advance_time(100)
    await club.press(mover, table.dm(mover), "Undo")
    (wait,) = (seat.wait for seat in (await table.match()).seats if seat.wait)
    assert wait.due - club.room.host.clock.now() == pytest.approx(20, abs=1)
    await table.move(mover)
    await club.env.advance_time(30)
    assert "time for that turn is up" in club.refusal(await club.press(mover, table.dm(mover), "Undo"))


async def test_a_move_that_turned_up_a_card_stands(club):
    table = await club.start("inuit")
    deck = (await table.state()).deck
    while (await table.state()).deck == deck:
        mover = await table.move()
    assert "Undo" not in labels(table.dm(mover))


@every_game
@pytest.mark.one_in(3)
async def test_alone_one_can_go_back_any_number_of_decisions(club, game):
    table, states = await club.start(game.id, [club.ada], computers=2), []
    while len(states) < 3 and not (await table.match()).over:
        states.append(await table.state())
        await table.move()
    for state in () if (await table.match()).over else reversed(states):
        await club.press(club.ada, table.dm(club.ada), "Undo")
        assert await table.state() == state
    assert "Undo" not in labels(table.dm(club.ada)) and await check_stored(club.room.store, table.id)


async def test_practice_is_marked_and_left_out_of_the_records(club):
    table = await club.start(people=[club.ada], computers=1)
    await table.move()
    await club.press(club.ada, table.dm(club.ada), "Undo")
    assert "Practice" in text(table.message) and "Practice" in text(table.dm(club.ada))
    await table.finish()
    assert await club.standing(club.ada, "penguin") is None
    assert "**practice**" in text(await club.slash(club.ada, "history"))
    assert (await check_stored(club.room.store, table.id))[0].practice


async def test_where_another_person_has_sat_there_is_no_practice(club):
    table = await club.start()
    await club.erase(club.bo)
    await table.move(club.ada)
    assert "Undo" not in labels(table.dm(club.ada))


async def test_every_move_can_wait_for_confirming(club):
    table = await club.start()
    mover, _ = await table.mover_and_other()
    await club.prefer(mover, "Confirm every move")
    panel = table.dm(mover)
    await table.tap(mover)
    assert labels(panel)[:2] == ["Confirm", "Back"] and "Chosen:" in text(panel) and not await table.log()
    await club.press(mover, panel, "Back")
    assert len(move_controls(panel)) > 1
    await table.move(mover)
    assert len(await table.log()) == 1
