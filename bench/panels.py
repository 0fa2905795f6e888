"""Measures hand panels in Chromium, in the demo's page at 390 pixels, over whole simulated matches."""

import argparse
import asyncio
import itertools
import statistics
from operator import truediv
from pathlib import Path
from random import Random

import pytest

import rules
from host.seating import is_asked
from ops import logs
from ops.demo import demo_room
from ops.settings import Settings
from tests import stand_ins
from tests.browser import phone, shown
from tests.kit import planned
from tests.messages import control_at, is_of, parts
from ui.choices import path_to
from ui.languages import LANGUAGES


async def play(
    room,
    page,
    game: rules.AnyGame,
    seats: int,
    shots: Path | None,
    rng: Random,
    every: int,
    by_language: dict,
) -> list[float]:
    """The height of each panel that asks for a move, or a step of one. The person plays as `normal` would."""
    env, guest, preview = room
    channel, host, look = env.guild.channels["games"], env.bot.room.host, env.bot.room.looks[game.id]
    table = (await guest.slash(channel, f"{game.id} play", computers=seats - 1)).response
    match_id, heights, panels = await host.store.matches.last_id(), [], itertools.count()
    panel = (await guest.click(table, label="Start")).followups[0]
    stored = env.backend.get_message(channel.id, panel.id)
    assert is_of(stored, match_id)

    async def measure(name: str) -> float:
        message = await shown(page, preview, panel.id)
        height = (await message.bounding_box())["height"]
        if shots:
            await message.screenshot(path=shots / f"{game.id}-{seats}-{name}-{height:.0f}px.png")
        return height

    async def compare(name: str) -> None:
        """The same panel again, in each language. English comes last, and stays."""
        for code in reversed(by_language):
            preferences = (await guest.slash(channel, "preferences")).response
            await guest.select(preferences, [code], custom_id="language")
            await env.advance_time(3)
            by_language[code].append(await measure(f"{name}-{code}"))

    while not (match := await host.keeper.get(match_id)).over:
        seat, state = match.seat_of(guest.id), await host.state_of(match)
        assert is_asked(match, seat)
        path = path_to(game, look, state, seat, match.names, planned(game, look, state, seat, rng))
        for depth in range(1, len(path) + 1):
            if (number := next(panels)) % every == 0:
                heights.append(await measure(f"{number:03}"))
                await compare(f"{number:03}")
            while (control := control_at(stored, path[:depth])) is None:
                await guest.click(
                    panel,
                    custom_id=next(
                        p["custom_id"] for p in parts(stored) if p.get("custom_id", "").endswith(":p")
                    ),
                )
            custom_id, value = control
            await (
                guest.select(panel, [value], custom_id=custom_id)
                if value
                else guest.click(panel, custom_id=custom_id)
            )
    await measure("end")
    return heights


async def main(
    games: list[str], seats: list[int], matches: int, shots: Path | None, every: int, languages: bool
) -> None:
    logs.configure(Settings(log_level="warning"))
    for game in (rules.GAMES[name] for name in games or rules.GAMES):
        for size in seats or dict.fromkeys((3, game.players[-1])):
            heights, by_language = [], {code: [] for code in LANGUAGES if languages}
            with pytest.MonkeyPatch.context() as patch:
                stand_ins.seed_chance(patch)
                async with demo_room() as room, phone(room[2].url) as page:
                    for number in range(matches):
                        heights += await play(
                            room,
                            page,
                            game,
                            size,
                            None if number else shots,
                            Random(number),
                            every,
                            by_language,
                        )
            within = statistics.fmean(height <= 850 for height in heights)
            print(
                f"{game.id}, {size} seats: {len(heights)} panels, "
                f"median {statistics.median(heights):.0f} px, "
                f"tallest {max(heights):.0f}, {within:.0%} within 850",
                *(
                    f"{code} {sum(each) / sum(by_language['en']) - 1:+.0%} "
                    f"(at most {max(map(truediv, each, by_language['en'])) - 1:+.0%})"
                    for code, each in list(by_language.items())[1:]
                ),
                flush=True,
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="default: all")
    parser.add_argument("--seats", type=int, nargs="*", help="default: three, and the game's most")
    parser.add_argument("--matches", type=int, default=1)
    parser.add_argument(
        "--shots", type=Path, help="a folder for a photograph of each panel of the first match"
    )
    parser.add_argument("--every", type=int, default=1, metavar="N", help="measure only each Nth panel")
    parser.add_argument("--languages", action="store_true", help="compare each panel in every language")
    asyncio.run(main(**vars(parser.parse_args())))
