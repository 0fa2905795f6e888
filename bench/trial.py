"""One bot under load, with a test server and a crowd of its own, and what a stretch of that measures."""

import asyncio
import os
import subprocess
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from bench import fill
from bench.crowd import Crowd
from bench.figures import children, family_seconds, percentile, processor_seconds, resident_megabytes
from ops.verify import check_stored
from storage import Store
from tests import postgres
from tests.loopback.audit import reading
from tests.loopback.party import ANSWER_SECONDS
from tests.loopback.process import PATIENCE, ROOT, BotProcess, one_for_each_shard
from tests.loopback.server import Server, serving
from tests.messages import text

COLUMNS = (
    "stage | moves/s | answer p50 | p99 | past 3 s | table p95 | limited calls/s | global 429s | "
    "calls a move | ms a move | in each process | in workers | in PostgreSQL | test server, cores | "
    "MB | workers, MB"
)
HEADING = f"| {COLUMNS} |\n{'|---' * (COLUMNS.count('|') + 1)}|"


@dataclass
class Trial:
    name: str
    server: Server
    crowd: Crowd
    bots: list[BotProcess]
    database_pid: int = 0
    seconds: float = 0
    moves: int = 0
    clicks: int = 0
    """These three are of the latest stage. `seconds` is processor time, all told."""

    def _counters(self) -> list[float]:
        pids = [bot.process.pid for bot in self.bots]
        return [
            self.server.statuses.total(),
            self.server.limited_calls.total(),
            self.server.limits.global_refusals,
            processor_seconds(os.getpid()),
            family_seconds(self.database_pid) if self.database_pid else 0,
            sum(family_seconds(pid) - processor_seconds(pid) for pid in pids),
            *map(processor_seconds, pids),
        ]

    async def stage(self, name: str, seconds: float, *, clicks_a_move: float = 0) -> None:
        """Prints a row. With `clicks_a_move`, no move is made, and so many clicks count as one."""
        began, before = time.monotonic(), self._counters()
        await asyncio.sleep(seconds)
        ended = time.monotonic()
        calls, limited, refusals, served, *used = (
            now - then for now, then in zip(self._counters(), before, strict=True)
        )
        await asyncio.sleep(ANSWER_SECONDS)  # for the last clicks' answers

        def during(name: str) -> list:
            return [each for p in self.crowd.parties for each in getattr(p, name) if began <= each[0] < ended]

        answers = [ANSWER_SECONDS if took is None else took for _, took in during("answer_times")]
        # A move that its table has still not shown counts as the wait so far.
        lags = [lag for _, lag in during("lags")] + [time.monotonic() - at for at, _ in during("unshown")]
        self.seconds, self.clicks = sum(used), len(answers)
        self.moves = round(len(answers) / clicks_a_move) if clicks_a_move else len(during("moves"))
        total, database, workers, *own = (f"{1000 * each / self.moves:.1f}" for each in (sum(used), *used))
        pids = [bot.process.pid for bot in self.bots]
        cells = (
            f"{self.name}{name}",
            f"{self.moves / seconds:.0f}",
            *(f"{1000 * percentile(answers, share):.0f} ms" for share in (50, 99)),
            answers.count(ANSWER_SECONDS),
            f"{percentile(lags, 95):.2f} s" if lags else "",
            f"{limited / seconds:.1f}",
            refusals,
            f"{calls / self.moves:.1f}",
            total,
            ", ".join(own),
            workers,
            database if self.database_pid else "",
            f"{served / seconds:.2f}",
            f"{max(map(resident_megabytes, pids)):.0f}",
            f"{max(sum(map(resident_megabytes, children(pid))) for pid in pids):.0f}",
        )
        print(f"| {' | '.join(map(str, cells))} |", flush=True)

    async def quiet(self) -> None:
        """Until the bot has all but stopped working."""
        last = -1.0
        while (used := sum(self._counters()[4:])) - last > 0.15:
            last = used
            await asyncio.sleep(1)

    async def start(self) -> float:
        """Seconds from starting the processes to the first answer."""
        began, party = time.monotonic(), self.crowd.parties[0]
        await asyncio.gather(*(bot.start() for bot in self.bots))
        while not await party.slash(party.people[0], "help"):
            pass
        return time.monotonic() - began

    async def catch_up(self) -> None:
        """With nobody clicking, every table must come to show its match as it is stored."""
        behind, deadline = self.crowd.parties, time.monotonic() + PATIENCE
        async with reading(self.bots[0].database) as store:
            while behind := [party for party in behind if not await party.is_current(store)]:
                assert time.monotonic() < deadline, (
                    f"{len(behind)} tables are stale:\n{text(behind[0].table)}"
                )
                await asyncio.sleep(1)

    async def audit(self) -> str:
        answered = Counter(match_id for party in self.crowd.parties for _, match_id, _ in party.moves)
        async with reading(self.bots[0].database) as store:
            for match_id, moves in answered.items():
                await check_stored(store, match_id)
                logged = await store.matches.log(match_id)
                assert sum(move.mover != "order" for move in logged) >= moves, f"table {match_id} lost a move"
        errors = [error for bot in self.bots for error in bot.errors]
        return "\n".join(
            [
                f"{answered.total():,} answered moves in {len(answered):,} matches, which all verify.",
                *errors[:5],
            ]
        )


def _checked_out(commit: str, folder: Path) -> list[str]:
    archive = subprocess.check_output(["git", "archive", "--prefix=source/", commit], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return [str(folder / "source" / "bot.py")]


@asynccontextmanager
async def trial(
    folder: Path,
    tables: int,
    *,
    sleeping: int = 0,
    processes: int = 0,
    commit: str = "",
    kind=Crowd,
    **settings: str,
) -> AsyncIterator[Trial]:
    """With `processes`, on PostgreSQL. With `commit`, that commit's bot, and no sleeping matches."""
    await asyncio.to_thread(folder.mkdir)
    settings |= {"COMPUTER_PACE": ""}
    async with AsyncExitStack() as stack:
        server, pid = await stack.enter_async_context(serving(processes or 1)), 0
        crowd = kind(server, tables)
        if processes:
            database = stack.enter_context(postgres.running(durable=True))
            url, pid = await database.new_database(), database.pid
            bots = stack.enter_context(one_for_each_shard(server, folder, url, **settings))
        else:
            program = [_checked_out(commit, folder)] if commit else []
            bots = [stack.enter_context(BotProcess(server, folder, *program, **settings))]
        if sleeping and not commit:
            store = Store(bots[0].database)
            await store.open()
            await fill.sleeping(store, next(iter(server.backend.guilds)), sleeping)
            await store.close()
        yield Trial(f"{commit} " * bool(commit), server, crowd, bots, pid)
