"""The gate that keeps calls under a rate."""

import asyncio

from ui.delivery.gate import Gate, Ticket


async def test_under_pressure_the_urgent_go_first_and_a_cancelled_call_takes_no_slot():
    gate, served, tickets = Gate(1, 0, lambda: 0), [], {}

    async def call(name, patience):
        async with gate.slot(tickets.setdefault(name, Ticket(patience))):
            served.append(name)

    async with gate.slot():
        calls = [
            asyncio.create_task(call(*each))
            for each in (("panel", 10), ("hurried", 10), ("gone", 1), ("table", 2), ("turn", 0))
        ]
        await asyncio.sleep(0)
        calls.pop(2).cancel()
        tickets["hurried"].change(1)
        await asyncio.sleep(0)
    await asyncio.gather(*calls)
    assert served == ["turn", "hurried", "table", "panel"] and not gate.queued


async def test_a_clock_that_is_set_back_does_not_shut_the_gate():
    now = [10_000]
    gate = Gate(1, 1, lambda: now[0])
    async with gate.slot():
        now[0] += 1
    now[0] = 0
    async with asyncio.timeout(30), gate.slot():
        assert not gate.queued
