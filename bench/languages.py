"""The processor time that building a move's pages takes, with the whole table in one language."""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path

import pytest

import rules
from ops import logs
from ops.settings import Settings
from tests import messages, stand_ins
from tests.harness import open_club
from ui.delivery.pages import Pages


async def cost(language: str, moves: int) -> float:
    """Milliseconds a move, over the same opening moves of every game."""
    spent, made, current = [0.0], 0, Pages.current

    async def timed(*arguments):
        began = time.thread_time()
        try:
            return await current(*arguments)
        finally:
            spent[0] += time.thread_time() - began

    with pytest.MonkeyPatch.context() as patch, tempfile.TemporaryDirectory() as folder:
        for stand_in in (stand_ins.skip_painting, stand_ins.seed_chance, stand_ins.pass_at_once):
            stand_in(patch)
        stand_ins.upload_no_emoji(patch)
        async with open_club(Path(folder) / "cardroom.db") as club:
            people = [club.ada, club.bo, club.cleo]
            with club.env.time_context():
                tables = [await club.start(game, people) for game in rules.GAMES]
                for table in tables:
                    table.hands = {person.id: table.dm(person) for person in people}
                if language != "en":
                    messages.speak(club.env.backend, {}, language)
                    for person in people:
                        await club.slash(person, "help")
                for table in tables:
                    await table.move()  # its catalogue is loaded
                patch.setattr(Pages, "current", timed)
                for table in tables:
                    for _ in range(moves):
                        if await table.asked():
                            await table.move()
                            made += 1
    return 1000 * spent[0] / made


async def main(languages: list[str], moves: int) -> None:
    logs.configure(Settings(log_level="warning"))
    for language in languages:
        print(f"{language}: {await cost(language, moves):.2f} ms", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="+")
    parser.add_argument("--moves", type=int, default=12, help="of each game")
    asyncio.run(main(**vars(parser.parse_args())))
