"""Crashes: `kill -9` at random moments, while tables of every game, and tournaments, are playing.

With --processes, they share a PostgreSQL server. They are also paused, and the server is restarted.
"""

import argparse
import asyncio
import signal
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from random import Random

import rules
from bench.gamenight import Entrants, play
from storage import Store
from tests import postgres
from tests.loopback.audit import AuditedParty, reading
from tests.loopback.process import BotProcess, one_for_each_shard, until
from tests.loopback.server import serving

DURING_START = 0.15
"""The share of kills that come while the bot is starting."""
STARVED = 30
"""No harm is done while a table has waited this many seconds. If it still does not go on, it is stuck."""
ENTRANTS, ROUNDS = 6, 2


async def answered(parties: Sequence[AuditedParty]) -> None:
    """Or on a busy machine, the bot would be killed each time before it did anything."""
    since = time.monotonic()
    with suppress(AssertionError):  # every table may be waiting for a computer
        await until(
            lambda: any(at > since and took for p in parties for at, took in p.answer_times[-2:]), "", 10
        )


class Havoc:
    def __init__(self, bots: list[BotProcess], database: postgres.Postgres | None, rng: Random) -> None:
        self._bots, self._database, self._rng = bots, database, rng
        self.done: Counter[str] = Counter()
        self.raging, self.enough = True, False

    async def wreak(self, times: int, parties: Sequence[AuditedParty]) -> None:
        rng = self._rng
        while self.done.total() < times and not self.enough:
            await until(lambda: all(party.waited() < STARVED for party in parties), "the tables to go on")
            what = rng.choice(["kills", "kills", "pauses", "restarts"]) if self._database else "kills"
            self.done[what] += 1
            bot = rng.choice(self._bots)
            if what == "pauses":
                bot.process.send_signal(signal.SIGSTOP)
                await asyncio.sleep(
                    rng.choice([rng.uniform(0, 4), rng.uniform(8, 14)])
                )  # within its lease, or past it
                bot.process.send_signal(signal.SIGCONT)
            elif what == "restarts":
                await asyncio.to_thread(self._database.stop)
                await asyncio.sleep(rng.uniform(0, 1))
                await asyncio.to_thread(self._database.start)
            else:
                await bot.stop(signal.SIGKILL)
                if not self._database and rng.random() < DURING_START:
                    bot.spawn()
                    await asyncio.sleep(rng.uniform(0, 1))
                    await bot.stop(signal.SIGKILL)
                    self.done["kills while starting"] += 1
                await bot.start()
                await answered(parties)
            await asyncio.sleep(rng.uniform(0, 3 if self._database else 1))
            print(f"{self.done.total()} done, {sum(p.decisions for p in parties)} moves", file=sys.stderr)
        self.raging = False


async def hold_tournaments(party: Entrants, store: Store, havoc: Havoc) -> None:
    rng, tournaments = Random(1), store.tournaments
    while havoc.raging:
        before = await tournaments.newest_in(party.guild_id, 1)
        while (newest := await tournaments.newest_in(party.guild_id, 1)) == before:
            await party.slash(party.people[0], "tournament create", game="heroes", rounds=ROUNDS)
        (number,), dealt = newest, set()
        while not (event := await tournaments.load(number)).settled:
            board = party.backend.messages.get(party.channel_id, {}).get(event.message_id)
            missing = [person for person in party.people if event.number_of(person) is None]
            if board and event.stage == "signup" and missing:
                await party.click(missing[0], board, f"event:enter:{number}")
            elif board and event.gathering:
                await party.click(party.people[0], board, f"event:start:{number}:1")
            if fresh := {t.match_id for each in event.rounds for t in each.tables if t.match_id} - dealt:
                dealt |= fresh
                await asyncio.gather(*(play(party, store, match_id, rng) for match_id in fresh))
            await asyncio.sleep(0.2)


async def count_once(store: Store) -> str:
    """Fails if a result is in the standings twice, or a round has been dealt twice."""
    read = store.database.read
    recorded = await read("SELECT user_id, game, played, rated FROM standings WHERE game != ''")
    sql = (
        "SELECT user_id, game, count(*), "
        "count(rating) FROM seats WHERE place IS NOT NULL GROUP BY user_id, game"
    )
    assert sorted(recorded) == sorted(await read(sql))
    matches = [
        await store.matches.load(each) for each in await store.database.column("SELECT id FROM matches")
    ]
    events = [
        await store.tournaments.load(each)
        for each in await store.database.column("SELECT id FROM tournaments")
    ]
    for event in (each for each in events if each.rounds):
        seated = sorted(t.match_id for each in event.rounds for t in each.tables if t.match_id)
        assert len(event.rounds) == ROUNDS and seated == sorted(
            m.id for m in matches if m.tournament == event.id
        )
    rounds = sum(len(event.rounds) for event in events)
    return f"{sum(row[3] for row in recorded)} ratings and {rounds} tournament rounds are each counted once."


async def survive(
    folder: Path, games: Sequence[str], kills: int, seed: int, *, finish: bool = True, processes: int = 0
) -> str:
    """Fails unless every clicked move is kept just once. Without `finish`, each table need only go on."""

    async def keep_playing(party: AuditedParty, game: str) -> None:
        while havoc.raging or not party.made:
            await party.open(game, computers=3 - len(party.people))
            while havoc.raging and await party.move():
                pass
            await (party.finish() if finish or havoc.raging else party.move())

    async with serving(processes or 1) as server, AsyncExitStack() as stack:
        guilds, database = [server.new_guild(shard) for shard in range(processes or 1)], None
        entrants = Entrants(server, guilds[-1], ENTRANTS)
        if processes:
            database = stack.enter_context(postgres.running(durable=True))
            bots = stack.enter_context(one_for_each_shard(server, folder, await database.new_database()))
        else:
            bots = [stack.enter_context(BotProcess(server, folder))]
        await asyncio.gather(*(bot.start() for bot in bots))
        store, havoc = (
            await stack.enter_async_context(reading(bots[0].database)),
            Havoc(bots, database, Random(seed)),
        )
        parties = [
            AuditedParty(server, guilds[n % len(guilds)], 2 + n % 2, store, 0.3 * finish)
            for n in range(len(games))
        ]
        async with asyncio.TaskGroup() as tasks:
            for party, game in zip(parties, games, strict=True):
                tasks.create_task(keep_playing(party, game))
            if finish:
                tasks.create_task(hold_tournaments(entrants, store, havoc))
            await until(lambda: any(party.made for party in parties), "a first move")
            if finish:  # Ctrl-C ends the havoc early, and the matches are still finished and audited
                asyncio.get_running_loop().add_signal_handler(signal.SIGINT, setattr, havoc, "enough", True)
            tasks.create_task(havoc.wreak(kills, parties))
        for bot in bots:
            errors = [line for line in bot.errors if not (database and "database refused" in line)]
            assert await bot.stop() == 0 and not errors, errors
        for party in parties:
            await party.audit()
        statuses, counted = await store.matches.count_by_status(), await count_once(store)
    assert not finish or not statuses.keys() & {"playing", "paused", "damaged"}, statuses
    cut_off = sum(seconds is None for party in parties for _, seconds in party.answer_times)
    return (
        f"{', '.join(f'{times} {what}' for what, times in havoc.done.items())} cut off {cut_off} clicks, "
        f"each of which was pressed again. {sum(party.decisions for party in parties)} moves were answered, "
        f"and each is in the log just once. {counted} Matches: {statuses}."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000, help="with pauses and restarts, on PostgreSQL")
    parser.add_argument("--processes", type=int, default=0)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        print(
            asyncio.run(
                survive(Path(folder), list(rules.GAMES), args.kills, args.seed, processes=args.processes)
            )
        )


if __name__ == "__main__":
    main()
