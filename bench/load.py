"""Load: live tables of three seats, with pictures, against the test server and its rate limits.

One run has the stated load, any higher rates asked for, the stated load with every table's token expired,
a restart, and the same clicks against a bot that only acknowledges them. With --beside, another commit's bot
has a crowd of its own, and the two take their laps in turn.
"""

import argparse
import asyncio
import gc
import signal
import tempfile
import time
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path
from random import Random

from bench.trial import HEADING, Trial, trial
from tests.loopback.process import BotProcess
from tests.loopback.server import Server

SEATING_SECONDS_A_MOVE = 40
RUN_UP = 5


def expire_tokens(server: Server) -> None:
    """As if every table were over 15 minutes old. People's own panels win new tokens by being clicked."""
    for record in server.backend.interactions.values():
        if record.responded and record.guild_id:
            record.expires_at = server.backend.now_iso()


async def baseline(ours: Trial, folder: Path, rate: float, clicks_a_move: float, seconds: float) -> None:
    rng, clicks = Random(1), set()

    async def click_on() -> None:
        due = time.monotonic()
        while True:
            due += rng.expovariate(rate * clicks_a_move)
            await asyncio.sleep(due - time.monotonic())
            party = rng.choice(ours.crowd.parties)
            clicks.add(asyncio.create_task(party.click(party.people[0], party.table, "m:")))

    with BotProcess(ours.server, folder, [str(Path(__file__).with_name("acknowledger.py"))]) as bot:
        await bot.start()
        await asyncio.sleep(3)
        clicking = asyncio.create_task(click_on())
        await replace(ours, bots=[bot]).stage("only acknowledging", seconds, clicks_a_move=clicks_a_move)
        clicking.cancel()
        await asyncio.gather(*clicks)


async def laps(trials: list[Trial], args: argparse.Namespace) -> list[float]:
    """Each one's processor seconds a move, over all of its laps but the warm-up.

    Seating takes minutes, so the warm-up is when everyone comes back to a table that has been reminding them.
    """
    seconds, moves = [0.0] * len(trials), [0] * len(trials)
    for lap in range(args.laps + 1):
        for index, each in enumerate(trials):
            for other in trials:
                other.crowd.resting, other.crowd.seconds_a_move = other is not each, args.tables / args.rate
            await asyncio.sleep(RUN_UP)
            await each.stage(f"lap {lap}" if lap else "warm-up", args.seconds)
            if lap:
                seconds[index], moves[index] = seconds[index] + each.seconds, moves[index] + each.moves
            if len(trials) > 1:
                each.crowd.resting = True
                await each.quiet()
    return [used / made for used, made in zip(seconds, moves, strict=True)]


async def run(folder: Path, args: argparse.Namespace) -> None:
    async with trial(folder / "ours", args.tables, sleeping=args.sleeping, processes=args.processes) as ours:
        async with AsyncExitStack() as stack:
            trials = [ours]
            if args.beside:
                trials.insert(
                    0,
                    await stack.enter_async_context(trial(folder / "other", args.tables, commit=args.beside)),
                )
            for each in trials:
                each.server.latency, each.crowd.seconds_a_move = args.latency, SEATING_SECONDS_A_MOVE
                print(f"{each.name}Ready in {await each.start():.1f} s.")
            gc.disable()  # a pause in this process would be charged to the bot
            *others, playing = [asyncio.create_task(each.crowd.play()) for each in trials]
            await asyncio.gather(*(each.crowd.seat() for each in trials))
            print(f"{args.tables} tables, {args.sleeping:,} sleeping.\n{HEADING}", flush=True)
            costs = await laps(trials, args)
            await finish(*others)
        ours.crowd.resting, clicks_a_move = False, ours.clicks / ours.moves
        for rate in args.then:
            ours.crowd.seconds_a_move = args.tables / rate
            await ours.stage(f"asked for {rate:g}", args.seconds)
        ours.crowd.resting, ours.crowd.seconds_a_move = True, args.tables / args.rate
        await ours.quiet()
        ours.crowd.resting = False
        expire_tokens(ours.server)
        for lap in range(args.expired):
            await ours.stage(f"tokens expired, lap {lap + 1}", args.seconds)
        await finish(playing)
        await ours.catch_up()
        if not args.processes:
            await ours.bots[0].stop(signal.SIGKILL)
            restart = await ours.start()
            await ours.bots[0].stop()
            await baseline(ours, folder, args.rate, clicks_a_move, args.seconds / 2)
            print(f"Ready {restart:.1f} s after a kill.")
        print(f"Every table is current. {await ours.audit()}")
        if args.beside:
            print(
                f"A move costs {1000 * costs[1]:.1f} ms, against {1000 * costs[0]:.1f}: "
                f"{costs[0] / costs[1]:.2f} times less."
            )


async def finish(*playing: asyncio.Task) -> None:
    for task in playing:
        task.cancel()
    for outcome in await asyncio.gather(*playing, return_exceptions=True):
        if isinstance(outcome, Exception):
            raise outcome


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=400)
    parser.add_argument("--rate", type=float, default=40, help="people's moves a second, in all")
    parser.add_argument("--sleeping", type=int, default=20_000)
    parser.add_argument("--laps", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=30, help="of each lap")
    parser.add_argument("--then", type=float, nargs="*", default=[], help="higher rates to try")
    parser.add_argument("--expired", type=int, default=2, help="laps with every table's token expired")
    parser.add_argument("--beside", default="", metavar="COMMIT", help="another commit to compare with")
    parser.add_argument("--processes", type=int, default=0, help="this many, on PostgreSQL")
    parser.add_argument("--latency", type=float, default=0, help="seconds added to each call")
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(run(Path(folder), parser.parse_args()))


if __name__ == "__main__":
    main()
