"""A button does what its label says, however often and however late it is pressed."""

import asyncio
import copy

import pytest

from host import Host, limits
from tests.messages import button_id, labels, parts, text


def as_released(message, label, custom_id):
    """A copy of the message on which this button has the id that release 1 gave it."""
    old = copy.deepcopy(message)
    next(part for part in parts(old) if part.get("label") == label)["custom_id"] = custom_id
    return old


@pytest.mark.parametrize("released", [False, True])
async def test_b1_a_late_withdrawal_changes_nothing(club, released):
    table = await club.start()
    label, more = "Withdraw my request to end", club.answer(await club.more(club.ada, table, "Ask to end"))
    more = as_released(more, label, f"vote:{table.id}:end") if released else more
    await club.leave(club.bo, table)
    before = await table.match()
    await club.press(club.ada, more, label)
    assert await table.match() == before


async def test_b1_asking_twice_is_asking_and_agreeing_late_is_nothing(club):
    table = await club.start()
    more = club.answer(await club.press(club.ada, table.message, "More"))
    ask = button_id(more, "Ask to end")
    for _ in range(2):
        await club.click(club.ada, more, ask)
    theirs = club.answer(await club.press(club.bo, table.message, "More"))
    await club.press(club.ada, more, "Withdraw my request to end")
    assert "no longer stands" in club.refusal(await club.press(club.bo, theirs, "Agree to end"))
    assert not any(seat.vote for seat in (await table.match()).seats)


@pytest.mark.parametrize("released", [False, True])
async def test_b1_a_late_im_back_does_not_resume_a_pause(club, released):
    table = await club.start()
    await club.leave(club.bo, table)
    old = (
        as_released(table.message, "I'm back", f"back:{table.id}")
        if released
        else copy.deepcopy(table.message)
    )
    await club.press(club.bo, old, "I'm back")
    await club.more(club.ada, table, "Ask to pause")
    await club.more(club.bo, table, "Agree to pause")
    await club.press(club.bo, old, "I'm back")
    assert (await table.match()).status == "paused"
    await club.press(club.bo, as_released(table.message, "Resume", f"back:{table.id}"), "Resume")
    assert (await table.match()).status == "playing"


@pytest.mark.parametrize("custom_id", ["practice:penguin", "play:penguin"])
async def test_b2_a_double_tap_opens_one_table(club, custom_id):
    page = await club.slash(club.ada, "penguin learn")
    for _ in range(2):
        club.send(club.ada, page, custom_id)
    await club.env.settle()
    await club.click(club.ada, page, custom_id)
    assert len(await club.room.host.tables_of(club.ada.id)) == len(club.public()) == 1


async def test_b2_a_late_rematch_leads_to_the_one_that_is_running(club):
    table = await club.start("heroes")
    await table.finish()
    lobby = club.answer(await club.press(club.ada, table.message, "Rematch"))
    await club.press(club.bo, table.message, "Rematch")
    await club.press(club.ada, lobby, "Start")
    assert labels(club.answer(await club.press(club.bo, table.message, "Rematch"))) == ["Go to the table"]


async def test_b3_a_burst_of_joins_keeps_to_the_limit(club):
    lobbies = [await club.lobby(people=[club.member(f"Host {n}")]) for n in range(8)]
    for lobby in lobbies:
        club.send(club.ada, lobby.message, f"join:{lobby.id}")
    await club.env.settle()
    assert len(await club.room.host.tables_of(club.ada.id)) == limits.LOBBIES_PER_PERSON


async def test_b3_costly_work_runs_one_at_a_time_for_each_person(club, monkeypatch):
    page, running, most = await club.slash(club.ada, "privacy"), [], []

    async def slow_export(self, user_id):
        running.append(user_id)
        most.append(len(running))
        for _ in range(50):
            await asyncio.sleep(0)
        running.pop()
        return {}

    monkeypatch.setattr(Host, "export", slow_export)
    results = [club.send(club.ada, page, "privacy:export") for _ in range(8)]
    await club.env.settle()
    assert most == [1] * limits.COSTLY_PER_PERSON
    assert sum("which is the limit" in text(club.answer(result)) for result in results) == 5
