"""Double, simultaneous, stale and forged clicks."""

import pytest

from tests.messages import labels, move_controls
from ui.choices import Draft
from ui.layouts.controls import Cursor, controls
from ui.look import Step
from ui.page import MOST_TEXT, Menu, Row, Story, components, page


async def test_c1_the_same_move_twice_and_from_two_panels_is_one_move(club):
    table = await club.start("dnup")
    mover, _ = await table.mover_and_other()
    private = await table.my_hand(mover)
    custom_id, value = await table.last_tap(mover)
    panels = (table.dm(mover), table.dm(mover), private)
    results = [club.send(mover, panel, custom_id, value and [value]) for panel in panels]
    await club.env.settle()
    assert all(result.acknowledged for result in results) and len(await table.log()) == 1
    assert club.shown(private) == club.shown(table.dm(mover))


async def test_c2_simultaneous_moves_all_count(club):
    table = await club.start("decko", [club.ada, club.bo, club.cleo])
    taps = [(person, await table.last_tap(person)) for person in await table.asked()]
    for person, (custom_id, value) in taps:
        club.send(person, table.dm(person), custom_id, value and [value])
    await club.env.settle()
    assert sorted(move.seat for move in await table.log()) == [0, 1, 2]


async def test_c2_a_half_made_choice_survives_another_players_move(club):
    table = await club.start("bossmonster")
    for _ in range(20):
        if len(await table.asked()) < 2:
            await table.move()
        elif "Back" in labels(table.dm(club.ada)):
            break
        else:
            await table.tap(club.ada)
    offers, made = move_controls(table.dm(club.ada)), len(await table.log())
    assert "Back" in labels(table.dm(club.ada))
    await table.move(club.bo)
    assert move_controls(table.dm(club.ada)) == offers
    await table.move(club.ada)
    assert [move.seat for move in await table.log()][made : made + 2] == [1, 0]


async def test_c3_an_old_control_changes_nothing_and_brings_what_is_current(club):
    table = await club.start(deck="party")
    mover, other = await table.mover_and_other()
    old = await table.last_tap(mover)
    await table.move(mover)
    await table.move(other)
    current = club.shown(table.dm(mover))
    await club.click(mover, table.dm(mover), *old)
    assert len(await table.log()) == 2 and club.shown(table.dm(mover)) == current
    finished = await table.finish()
    await club.click(mover, table.dm(mover), *old)
    assert await table.match() == finished and "Rematch" in labels(table.dm(mover))


@pytest.mark.parametrize(
    ("custom_id", "value"),
    [
        ("nonsense", None),
        ("m:1", None),
        ("m:1:1:0:", None),
        ("m:1:1:0:999~0", None),
        ("m:1:1:0:0~wrong", None),
        ("m:1:99:0:0~0", None),
        ("m:1:1:0:menu0", "-1"),
        ("m:²:1:0:0", None),
        (f"m:{'9' * 30}:1:0:0", None),
        ("order:1", "whatever"),
        ("vote:1:win", None),
        ("prefer:dm_channel_id:1", None),
        ("rules:chess", None),
        ("m:learn:penguin:99:0:0", None),
    ],
)
async def test_c4_a_control_that_was_never_offered_is_refused(club, custom_id, value):
    table = await club.start()
    mover, _ = await table.mover_and_other()
    before = await table.match()
    assert "not one of the choices" in club.refusal(
        await club.click(mover, table.dm(mover), custom_id, value)
    )
    assert await table.match() == before


async def test_c4_the_seat_comes_from_who_clicked(club):
    table = await club.start()
    mover, other = await table.mover_and_other()
    control = await table.last_tap(mover)
    await club.click(other, table.dm(other), *control)
    assert not await table.log()
    stranger = club.env.create_guild("Elsewhere")
    visitor = stranger.add_member(mover.user)
    there = await club.slash(visitor, "help", stranger.create_text_channel("cards"))
    assert "not in this server" in club.refusal(await club.click(visitor, there, *control))


@pytest.mark.parametrize("offers", [5, 21, 26, 120, 400])
def test_c5_every_choice_can_be_reached(offers):
    draft, reached = Draft(None, None, offers=tuple(Step("Which?", str(n)) for n in range(offers))), set()
    for number in range(10):
        blocks = controls(draft, "1:1", Cursor(page=number), 20)
        assert components(blocks) <= 20
        for block in blocks:
            found = (
                block.entries if isinstance(block, Menu) else block.buttons if isinstance(block, Row) else ()
            )
            assert len(found) <= 25
            reached |= {each.label for each in found}
    assert reached >= {str(n) for n in range(offers)}


def test_c5_a_long_history_loses_its_oldest_lines():
    fitted = page("Title", Story(tuple(f"Line {n} " + "*" * 40 for n in range(500)))).fitted()
    assert sum(map(len, fitted)) <= MOST_TEXT and "Line 499" in fitted[1] and "Line 0 " not in fitted[1]


async def test_back_undoes_a_step_and_a_draft_is_committed_once(club):
    table = await club.start("sluffoff", [club.ada, club.bo, club.cleo])
    bidder = (await table.asked())[0]
    panel, public = table.dm(bidder), club.shown(table.message)
    untouched = club.shown(panel)
    await club.click(bidder, panel, *move_controls(panel)[0])
    assert club.shown(panel) != untouched and club.shown(table.message) == public and not await table.log()
    await club.press(bidder, panel, "Back")
    assert club.shown(panel) == untouched
