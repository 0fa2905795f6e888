"""Two hosts on one PostgreSQL database, where what matters is the order of their steps."""

import asyncio

import pytest

from host import Host, Person
from host.outages import excuse
from ops.cluster.peers import SharedPeers
from rules.parts import clone
from storage import StorageError, Store
from storage.errors import Conflict
from storage.postgres.coordination import Coordination


@pytest.fixture
async def stores(postgres):
    url = await postgres.new_database()
    both = Store(url), Store(url)
    await asyncio.gather(*(store.open() for store in both))
    yield both
    for store in both:
        await store.close()


def peers_of(store, shard):
    return SharedPeers(Coordination(store.database), 2, {shard})


async def test_ids_are_never_given_twice(stores):
    ids = await asyncio.gather(*(store.matches.next_id() for store in stores for _ in range(10)))
    assert sorted(ids) == list(range(1, 21))


async def test_a_quota_is_shared(stores):
    inside, most = 0, 0

    async def use(peers):
        nonlocal inside, most
        async with peers.quota("calls", 3, 0):
            inside += 1
            most = max(most, inside)
            await asyncio.sleep(0.1)
            inside -= 1

    both = [peers_of(store, shard) for shard, store in enumerate(stores)]
    await asyncio.gather(*(use(peers) for peers in both for _ in range(5)))
    assert most == 3
    for peers in both:
        await peers.tasks.close(1)


async def test_a_process_whose_session_was_ended_commits_nothing(stores):
    first, second = stores
    assert await Coordination(first.database).end_silent_sessions(0) == 1
    with pytest.raises(StorageError, match="cannot be reached"):
        await second.set_fact("late", 1)
    assert await first.fact("late") is None


async def test_a_long_letter_arrives_whole(stores):
    sender, receiver = (Coordination(store.database) for store in stores)
    heard = asyncio.Queue()
    await receiver.listen(["mail"], lambda channel, text: heard.put_nowait(text))
    await sender.send("mail", "x" * 30_000)
    assert await asyncio.wait_for(heard.get(), 30) == "x" * 30_000


async def test_another_shards_server_is_not_taken_for_removed(stores):
    mine, theirs = 2 << 22, 3 << 22
    host = Host(stores[0], lambda: 1e9, 0, peers=peers_of(stores[0], 0))
    await stores[0].servers.mark_present([mine, theirs])
    await host.servers_are(set())
    assert await stores[0].servers.removals() == {mine: 1e9, theirs: None}
    await host.stop()


@pytest.mark.both_databases
async def test_a_save_over_a_later_revision_is_refused(club):
    table = await club.start()
    old = clone(await table.match())
    await club.room.host.leave(table.id, Person(club.bo.id, "Bo"))
    old.revision += 1
    with pytest.raises(Conflict):
        await club.room.store.matches.save(old, None, (), 0)


async def test_an_outage_is_allowed_for_once(club):
    match = clone(await (await club.start()).match())
    due = match.wake_at
    for _ in range(2):
        excuse(match, 40)
    assert match.wake_at == due + 40
