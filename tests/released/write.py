"""Records what a release promises to keep: `python -m tests.released.write`. No sample is ever rewritten."""

import asyncio
import gzip
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

import rules
from cogs.looks import LOOKS
from host import Person
from storage.migrations import MIGRATIONS
from tests.bot.test_daily import begin
from tests.bot.test_tournaments import gather
from tests.harness import open_club
from tests.kit import NAMES, planned, recorded_states
from ui.choices import follow, path_to
from ui.layouts.controls import code_of

HERE = Path(__file__).parent
POSTED_MOVES = 40
"""Of each game."""


async def fill(club):
    await (await club.start("heroes")).finish()
    await (await club.start("hellofadeal")).finish()
    for game in rules.GAMES:
        table = await club.start(game, computers=1, pace="slow")
        for _ in range(5):
            await table.move()
        await club.env.advance_time(5)
    await club.room.host.new_link(table.id, Person(club.ada.id, "Ada"))
    await club.lobby("dnup")
    await (await begin(club, club.cleo)).move()
    await gather(club, 4, seats=2, rounds=2)
    await club.prefer(club.bo, "Turn text mode on")
    await club.click(club.bo, await club.slash(club.bo, "preferences"), "language", "de")
    manager = club.member("Manager", manage_guild=True)
    await club.choose(manager, await club.slash(manager, "settings"), "Fast (45 seconds a turn)")


def routed(router):
    return {
        ":".join([verb, *("<text>" if read is str else "<number>" for read in readers)])
        for verb, (_, readers) in router._routes.items()
    }


def posted_moves(game):
    """For positions of its recorded match: the move's number, the seat, a control's code, and its moves."""
    look, names, states = LOOKS[game.id], NAMES[: game.players[-1]], list(recorded_states(game))[:-1]
    for number in range(0, len(states), len(states) // POSTED_MOVES + 1):
        state, seat = states[number], game.to_act(states[number])[0]
        path = path_to(game, look, state, seat, names, planned(game, look, state, seat, Random(number)))
        draft = follow(game, look, state, seat, names, path)
        yield number, seat, code_of(path, draft.taken), [game.dump_move(move) for move in draft.moves]


async def main():
    controls, posted = HERE / "controls.txt", HERE / f"posted-moves-{len(MIGRATIONS)}.json.gz"
    with tempfile.TemporaryDirectory() as folder:
        async with open_club(Path(folder) / "sample.db") as club:
            with club.env.time_context():
                await fill(club)
            known = routed(club.room.router) | set(controls.read_text().split())
        with closing(sqlite3.connect(Path(folder) / "sample.db")) as written:  # a backup would drop the links
            written.execute("VACUUM INTO ?", [str(HERE / f"format-{len(MIGRATIONS)}.sqlite")])
    controls.write_text("".join(f"{each}\n" for each in sorted(known)))
    moves = {f"{game.id} {game.version}": list(posted_moves(game)) for game in rules.GAMES.ours.values()}
    with posted.open("xb") as file:
        file.write(gzip.compress(json.dumps(moves).encode(), mtime=0))


if __name__ == "__main__":
    asyncio.run(main())
