"""`/leaderboard`, `/profile` and `/history` over a large database, from the command to its answer."""

import argparse
import asyncio
import re
import tempfile
from pathlib import Path
from random import Random

import rules
from bench import fill
from bench.figures import percentile
from storage import Store
from tests.loopback.party import Party
from tests.loopback.process import BotProcess
from tests.loopback.server import serving
from tests.messages import text

CALLS = 200
EXPECTED = {"help": "Cardroom", "leaderboard": r"1\. Player|won of", "profile": "rating", "history": "table"}


async def run(folder: Path, matches: int, members: int) -> None:
    async with serving() as server:
        guild_id = server.backend.create_guild("Records").id
        party, rng = Party(server, guild_id, 0), Random(1)
        people = [server.backend.make_user(f"Player {number}").id for number in range(members)]
        for person in people:
            server.backend.add_member(guild_id, person)
        answers = []
        server.watchers[party.channel_id] = answers.append
        with BotProcess(server, folder) as bot:
            store = Store(bot.database)
            await store.open()
            await fill.finished(store, guild_id, people, matches)
            await store.close()
            await bot.start()
            await asyncio.sleep(2)
            print(
                f"{matches:,} matches among {members} people, {bot.database.stat().st_size / 2**20:.0f} MiB"
            )
            print("| command | median | p99 | slowest |\n|---|---|---|---|")
            for command, expected in EXPECTED.items():
                party.answer_times.clear()
                for _ in range(CALLS):
                    options = {"game": rng.choice(list(rules.GAMES))} if command == "leaderboard" else {}
                    await party.slash(rng.choice(people), command, **options)
                    assert re.search(expected, text(answers[-1])), text(answers[-1])
                    await asyncio.sleep(0.02)
                times = [seconds for _, seconds in party.answer_times]
                cells = (f"{1000 * percentile(times, share):.0f} ms" for share in (50, 99, 100))
                print(f"| `/{command}` | {' | '.join(cells)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100_000)
    parser.add_argument("--people", type=int, default=600, help="all in one server")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(run(Path(folder), args.matches, args.people))


if __name__ == "__main__":
    main()
