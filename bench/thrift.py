"""Rate-limited calls a move, over a whole match of each game, with a click every four seconds.

It runs in real time, so that tokens really expire, and takes as long as the longest match.
"""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path

import rules
from tests.loopback.audit import AuditedParty, reading
from tests.loopback.process import BotProcess, until
from tests.loopback.server import serving

SEATS = 3


async def measure(party: AuditedParty, game: str) -> str:
    began = time.monotonic()
    await party.open(game, computers=SEATS - len(party.people))
    channels = (party.channel_id, *party.dm_channels)

    def calls() -> int:
        return sum(party.server.limited_calls[channel] for channel in channels)

    await until(lambda: len(party.panels) == len(party.people), "the hands")
    at_start = before_last = calls()
    while True:
        so_far = calls()
        if not await party.move():
            break
        before_last = so_far
    await party.finish()
    await party.audit()
    # Opening each person's DM channel names no channel, and is one more call.
    in_all = calls() + len(party.people)
    minutes = (time.monotonic() - began) / 60
    return (
        f"{(before_last - at_start) / party.decisions:.2f} ({in_all} in {party.decisions}, {minutes:.0f} min)"
    )


async def run(folder: Path, games: list[str], pause: float) -> None:
    async with serving() as server:
        guild_id = server.backend.create_guild("Thrift").id
        with BotProcess(server, folder, COMPUTER_PACE="") as bot:
            await bot.start()
            async with reading(bot.database) as store:

                async def row(game: str) -> None:
                    parties = [AuditedParty(server, guild_id, people, store, pause) for people in (SEATS, 1)]
                    cells = await asyncio.gather(*(measure(party, game) for party in parties))
                    print(f"| {rules.GAMES[game].title} | {' | '.join(cells)} |", flush=True)

                print("Calls a move, start and end aside (all calls, in moves; length)")
                print("| game | three people | one person and two paced computers |\n|---|---|---|")
                await asyncio.gather(*map(row, games))
            print(f"429s: {server.statuses[429]}; errors logged: {len(bot.errors)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(rules.GAMES))
    parser.add_argument("--pause", type=float, default=4, help="seconds before each click")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(run(Path(folder), args.games, args.pause))


if __name__ == "__main__":
    main()
