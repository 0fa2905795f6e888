"""Several processes on one PostgreSQL database."""

import asyncio
import itertools
import signal
import time
from types import SimpleNamespace

import pytest
from yarl import URL

from bench.crashes import count_once
from host import limits
from ops.cluster.reach import GAP, Reach
from tests.live import connected, link_at
from tests.loopback.audit import AuditedParty, reading
from tests.loopback.process import BotProcess, one_for_each_shard, until
from tests.loopback.server import serving
from tests.messages import move_controls, text
from tests.postgres import free_port, running


@pytest.fixture
async def pair(tmp_path, postgres):
    """Two processes, and a table in the second one's server. Its players' DMs arrive at the first."""
    with running() as database:
        url = await database.new_database()
        async with serving(2) as server:
            guilds = [server.new_guild(shard) for shard in (0, 1)]
            with one_for_each_shard(server, tmp_path, url) as bots:
                for bot in bots:
                    bot.settings["WEB_ADDRESS"] = str(free_port())
                await asyncio.gather(*(bot.start() for bot in bots))
                async with reading(url) as store:
                    party = AuditedParty(server, guilds[1], 2, store)
                    await party.open("heroes", computers=1, pace="fast")
                    yield SimpleNamespace(**locals())


async def time_left(pair):
    """On the clock of whoever is asked, as the table will next work it out."""
    match, _ = await pair.party.next_turn()
    ((lost,),) = await pair.store.database.read("SELECT lost FROM shards WHERE id = 1")
    due = min(seat.wait.due for seat in match.seats if seat.wait)
    return due + lost - match.excused - await pair.store.fact("time")


async def test_any_process_serves_any_live_table(pair):
    links = [
        URL(await link_at(pair.party, person)).with_port(int(bot.settings["WEB_ADDRESS"]))
        for person, bot in zip(pair.party.people, pair.bots, strict=True)
    ]
    moved = set()
    async with connected(links[0]) as one, connected(links[1]) as two:
        for mover, other in itertools.cycle([(one, two), (two, one)]):
            if "ending" in await mover.catch_up() or len(moved) == 2:
                break
            await asyncio.sleep(0.1)  # within the limit on messages
            if "turn" in mover.frame:
                before = (await other.catch_up())["table"]
                await mover.move()
                moved.add(mover)
                await other.until(lambda frame, before=before: frame["table"] != before)
    assert len(moved) == 2


async def test_a_match_outlives_its_process_its_database_and_a_stall(pair):
    first, second = pair.bots
    party, server = pair.party, pair.server
    assert sum("commands synced" in bot.log for bot in pair.bots) == 1
    assert server.gateway.login_times[1] - server.gateway.login_times[0] >= 5
    assert await party.move()

    second.process.send_signal(signal.SIGSTOP)
    await until(lambda: "tables taken" in first.log.partition("silent process")[2], "the takeover")
    assert await party.move()
    left = await time_left(pair)
    second.process.send_signal(signal.SIGCONT)
    await until(
        lambda: "database is back" in second.log and "given back" in first.log.partition("silent")[2],
        "its return",
    )
    assert left < limits.PACES["fast"].turn < await time_left(pair) + 8, "the stall was charged to a player"

    _, person = await party.next_turn()
    await asyncio.to_thread(pair.database.stop)
    await party.insist(person, party.panels[person], *move_controls(party.panels[person])[0])
    dms = server.backend.messages[party.panels[person].channel_id]
    await until(lambda: any("the database cannot be reached" in text(m) for m in dms.values()), "the refusal")
    await asyncio.to_thread(pair.database.start)

    await second.stop(signal.SIGKILL)
    await party.finish()
    await party.audit()
    assert (await count_once(pair.store)).startswith("2 ratings")
    assert await pair.store.servers.removals() == dict.fromkeys(pair.guilds)
    assert not [line for line in first.errors + second.errors if "database refused" not in line]


async def test_a_second_copy_of_a_shard_is_refused(tmp_path, postgres):
    async with serving() as server:
        with BotProcess(server, tmp_path, DATABASE_URL=await postgres.new_database()) as bot:
            await bot.start()
            for status, said in await asyncio.gather(
                bot.command(), bot.command(SHARD_COUNT="2", SHARD_IDS="1")
            ):
                assert status == 2 and "already running" in said and "hunter2" not in said
            assert server.gateway.logins == 1


def test_a_shard_is_out_of_reach_while_it_or_the_first_is_away(monkeypatch):
    now = 100.0
    monkeypatch.setattr(time, "perf_counter", lambda: now)
    reach, stored = Reach(lambda: now), {0: (100.0, 0.0), 1: (100.0, 0.0)}
    now = 130.0
    assert not reach.beat(stored, {1})
    assert (reach.until(1), reach.lost(1)) == (100, 30)
    stored[0] = 130.0, 30.0
    stored |= reach.beat(stored, {1})
    assert (reach.until(1), reach.lost(1)) == (130, 30)
    stored |= reach.beat(stored, {0, 1})
    assert reach.until(1) > now
    now += 2 * GAP  # it stalls, and wakes with no beat yet
    assert (reach.until(1), reach.lost(1)) == (130, 30 + 2 * GAP)
