"""Crashes: `kill -9` at random moments, while tables of every game are playing."""

import argparse
import asyncio
import signal
import tempfile
from collections.abc import Sequence
from pathlib import Path
from random import Random

import rules
from tests.loopback.audit import AuditedParty, reading
from tests.loopback.process import BotProcess
from tests.loopback.server import serving

DURING_START = 0.15
"""The share of kills that come while the bot is starting."""


async def survive(folder: Path, games: Sequence[str], kills: int, seed: int, *, finish: bool = True) -> str:
    """Fails unless every clicked move is kept just once. Without `finish`, each table need only go on."""
    rng, killing = Random(seed), True

    async def play(party: AuditedParty, game: str) -> None:
        while killing or not party.made:
            await party.open(game, computers=3 - len(party.people))
            while killing and await party.move():
                pass
            await (party.finish() if finish or killing else party.move())

    async def kill() -> None:
        nonlocal killing
        for number in range(kills):
            await bot.stop(signal.SIGKILL)
            if number + 1 < kills and rng.random() < DURING_START:
                bot.spawn()
                await asyncio.sleep(rng.uniform(0, 2))
            else:
                await bot.start()
                await asyncio.sleep(rng.uniform(0, 3))
        killing = False

    async with serving() as server:
        guild_id = server.backend.create_guild("Crashes").id
        with BotProcess(server, folder) as bot:
            await bot.start()
            async with reading(bot.database) as store:
                parties = [AuditedParty(server, guild_id, 2 + n % 2, store) for n in range(len(games))]
                async with asyncio.TaskGroup() as tasks:
                    for party, game in zip(parties, games, strict=True):
                        tasks.create_task(play(party, game))
                    await asyncio.sleep(2)
                    tasks.create_task(kill())
                assert await bot.stop() == 0 and not bot.errors, bot.errors
                for party in parties:
                    await party.audit()
                statuses = await store.matches.count_by_status()
    assert not finish or set(statuses) == {"finished"}, statuses
    cut_off = sum(seconds is None for party in parties for _, seconds in party.answer_times)
    return (
        f"{kills} kills cut off {cut_off} clicks, each of which was pressed again. "
        f"{sum(party.decisions for party in parties)} moves were answered, and each is in the log just once. "
        f"Matches, all verified: {statuses}."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        print(asyncio.run(survive(Path(folder), list(rules.GAMES), args.kills, args.seed)))


if __name__ == "__main__":
    main()
