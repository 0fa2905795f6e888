"""Load: live tables of three seats, with pictures, against the test server and its rate limits.

One run has the stated load, the same with every table's token expired, any higher rates asked for, a restart,
and the same clicks against a bot that only acknowledges them.
"""

import argparse
import asyncio
import gc
import os
import signal
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random

from bench import fill
from bench.crowd import Crowd
from bench.figures import children, percentile, processor_seconds, resident_megabytes
from ops.verify import check_stored
from storage import Store
from tests.loopback.audit import reading
from tests.loopback.party import ANSWER_SECONDS
from tests.loopback.process import PATIENCE, BotProcess
from tests.loopback.server import Server, serving
from tests.messages import text

COLUMNS = (
    "stage | moves/s | clicks/s | answer p50 | p99 | past 3 s | table p95 | limited calls/s | global 429s | "
    "bot and workers, ms a move | bot, cores | workers, cores | server, cores | bot, MB"
)
LONG_MATCH = 80


async def stage(name: str, seconds: float, server: Server, crowd: Crowd, bot: BotProcess) -> None:
    pid = bot.process.pid

    def counters() -> list[float]:
        workers = sum(map(processor_seconds, children(pid)))
        times = [processor_seconds(pid), workers, processor_seconds(os.getpid())]
        return [*times, server.limited_calls.total(), server.limits.global_refusals]

    began, before, memory = time.monotonic(), counters(), resident_megabytes(pid)
    await asyncio.sleep(seconds)
    ended = time.monotonic()
    used, workers, served, calls, refusals = (
        now - then for now, then in zip(counters(), before, strict=True)
    )
    await asyncio.sleep(ANSWER_SECONDS)  # for the last clicks' answers

    def during(name: str) -> list:
        return [each for p in crowd.parties for each in getattr(p, name) if began <= each[0] < ended]

    answers = [ANSWER_SECONDS if took is None else took for _, took in during("answer_times")]
    # A move that its table has still not shown counts as the wait so far.
    lags = [lag for _, lag in during("lags")] + [time.monotonic() - at for at, _ in during("unshown")]
    moves = len(during("moves"))
    cells = (
        name,
        f"{moves / seconds:.0f}",
        f"{len(answers) / seconds:.0f}",
        *(f"{1000 * percentile(answers, share):.0f} ms" for share in (50, 99)),
        answers.count(ANSWER_SECONDS),
        f"{percentile(lags, 95):.2f} s" if moves else "",
        f"{calls / seconds:.1f}",
        refusals,
        f"{1000 * (used + workers) / moves:.1f}" if moves else "",
        *(f"{each / seconds:.2f}" for each in (used, workers, served)),
        f"{memory:.0f} to {resident_megabytes(pid):.0f}",
    )
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


async def start_timed(bot: BotProcess, crowd: Crowd) -> float:
    """Seconds from starting the process to its first answer."""
    began, party = time.monotonic(), crowd.parties[0]
    await bot.start()
    while not await party.slash(party.people[0], "help"):
        pass
    return time.monotonic() - began


def expire_tokens(server: Server) -> None:
    """As if every table were over 15 minutes old. People's own panels win new tokens by being clicked."""
    for record in server.backend.interactions.values():
        if record.responded and record.guild_id:
            record.expires_at = server.backend.now_iso()


async def baseline(server: Server, crowd: Crowd, folder: Path, rate: float, seconds: float) -> None:
    rng, clicks = Random(1), set()

    async def click_on() -> None:
        due = time.monotonic()
        while True:
            due += rng.expovariate(rate)
            await asyncio.sleep(due - time.monotonic())
            party = rng.choice(crowd.parties)
            clicks.add(asyncio.create_task(party.click(party.people[0], party.table, "m:")))

    with BotProcess(server, folder, [str(Path(__file__).with_name("acknowledger.py"))]) as bot:
        await bot.start()
        await asyncio.sleep(3)
        clicking = asyncio.create_task(click_on())
        await stage("baseline", seconds, server, crowd, bot)
        clicking.cancel()
        await asyncio.gather(*clicks)


def by_length(crowd: Crowd) -> str:
    """Each long match against itself, as the games with long matches are also the dearer ones."""
    matches = defaultdict(list)
    for party in crowd.parties:
        for _, match_id, took in party.moves:
            matches[match_id].append(took)
    long = [times for times in matches.values() if len(times) >= LONG_MATCH]
    if not long:
        return f"No match reached {LONG_MATCH} moves."
    first, last = (
        1000 * percentile([took for times in long for took in times[part]], 50)
        for part in (slice(20), slice(-20, None))
    )
    return (
        f"In {len(long)} matches of {LONG_MATCH} to {max(map(len, long))} moves, the median answer took "
        f"{first:.0f} ms in the first 20 moves and {last:.0f} ms in the last 20."
    )


async def catch_up(bot: BotProcess, crowd: Crowd) -> None:
    """With nobody clicking, every table must come to show its match as it is stored."""
    behind, deadline = crowd.parties, time.monotonic() + PATIENCE
    async with reading(bot.database) as store:
        while behind := [party for party in behind if not await party.is_current(store)]:
            assert time.monotonic() < deadline, f"{len(behind)} tables are stale:\n{text(behind[0].table)}"
            await asyncio.sleep(1)


async def audit(bot: BotProcess, crowd: Crowd) -> str:
    answered = Counter(match_id for party in crowd.parties for _, match_id, _ in party.moves)
    async with reading(bot.database) as store:
        for match_id, moves in answered.items():
            await check_stored(store, match_id)
            logged = await store.matches.log(match_id)
            assert sum(move.mover != "order" for move in logged) >= moves, f"table {match_id} lost a move"
    return f"{answered.total():,} answered moves in {len(answered):,} matches, which all verify."


async def run(folder: Path, args: argparse.Namespace) -> None:
    async with serving() as server:
        server.latency = args.latency
        crowd = Crowd(server, args.tables)
        crowd.seconds_a_move = args.tables / args.rate
        with BotProcess(server, folder, COMPUTER_PACE="") as bot:
            store = Store(bot.database)
            await store.open()
            await fill.sleeping(store, next(iter(server.backend.guilds)), args.sleeping)
            await store.close()
            ready = await start_timed(bot, crowd)
            print(f"{args.tables} tables, {args.sleeping:,} sleeping. Ready in {ready:.1f} s.")
            gc.disable()  # a pause in this process would be charged to the bot
            playing = asyncio.create_task(crowd.play())
            await crowd.seat()
            print(f"| {COLUMNS} |\n{'|---' * (COLUMNS.count('|') + 1)}|", flush=True)
            for lap in range(args.laps):
                await stage(f"lap {lap + 1}", args.seconds, server, crowd, bot)
            clicks = sum(
                at > time.monotonic() - args.seconds for p in crowd.parties for at, _ in p.answer_times
            )
            for rate in args.then:
                crowd.seconds_a_move = args.tables / rate
                await stage(f"asked for {rate:g}", args.seconds / 2, server, crowd, bot)
            crowd.seconds_a_move = args.tables / args.rate
            await asyncio.sleep(20 if args.then else 0)
            expire_tokens(server)
            await stage("old tables", args.seconds, server, crowd, bot)
            playing.cancel()
            with suppress(asyncio.CancelledError):
                await playing
            await catch_up(bot, crowd)
            unchanged = sum(len(party.unshown) for party in crowd.parties)
            print(f"Every table is current. {unchanged} last moves changed nothing in public.")
            await bot.stop(signal.SIGKILL)
            restart = await start_timed(bot, crowd)
            await bot.stop()
            await baseline(server, crowd, folder, clicks / args.seconds, args.seconds / 2)
            print(f"{await audit(bot, crowd)} Ready {restart:.1f} s after a kill.")
            print(by_length(crowd))
            print(f"{len(bot.errors)} errors logged.", *bot.errors[:5], sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=400)
    parser.add_argument("--rate", type=float, default=40, help="people's moves a second, in all")
    parser.add_argument("--sleeping", type=int, default=20_000)
    parser.add_argument("--laps", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=60, help="of each lap")
    parser.add_argument("--then", type=float, nargs="*", default=[], help="higher rates to try")
    parser.add_argument("--latency", type=float, default=0, help="seconds added to each call")
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(run(Path(folder), parser.parse_args()))


if __name__ == "__main__":
    main()
