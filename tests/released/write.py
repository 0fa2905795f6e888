"""Writes this release's sample database: `python -m tests.released.write`. A sample is never rewritten."""

import asyncio
import tempfile
from pathlib import Path

import rules
from storage import files
from storage.migrations import MIGRATIONS
from tests.harness import open_club


async def fill(club):
    await (await club.start("heroes")).finish()
    await (await club.start("hellofadeal")).finish()
    for game in rules.GAMES:
        table = await club.start(game, computers=1, pace="slow")
        for _ in range(5):
            await table.move()
        await club.env.advance_time(5)
    await club.lobby("dnup")
    await club.prefer(club.bo, "Turn text mode on")
    manager = club.member("Manager", manage_guild=True)
    await club.choose(manager, await club.slash(manager, "settings"), "Fast (45 seconds a turn)")


async def main():
    with tempfile.TemporaryDirectory() as folder:
        async with open_club(Path(folder) / "sample.db") as club:
            with club.env.time_context():
                await fill(club)
        files.back_up(
            Path(folder) / "sample.db", Path(__file__).with_name(f"format-{len(MIGRATIONS)}.sqlite")
        )


if __name__ == "__main__":
    asyncio.run(main())
