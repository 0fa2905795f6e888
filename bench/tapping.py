"""Every game is played to its end from the installed wheel, at three seats.

One person taps in Chromium at 390×700, one presses controls on the test server, and a computer has the third
seat. It fails on a page that scrolls, a covered target, or an error in the console.
"""

import argparse
import asyncio
import tempfile
from pathlib import Path
from random import Random

from playwright.async_api import Browser

import rules
from tests import wheel
from tests.browser import chromium
from tests.live import link_at, next_taps, open_page
from tests.loopback.party import Party
from tests.loopback.process import BotProcess, until
from tests.loopback.server import Server, serving
from tests.messages import move_controls
from tests.postgres import free_port

SCREENS = {"phone": (390, 700), "sideways": (700, 390), "desktop": (1280, 760)}
SHOT_AT = 14
LOADED = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"


async def tap_through(
    server: Server, browser: Browser, game: str, shots: Path | None = None
) -> dict[str, int]:
    party, rng = Party(server, server.new_guild(0), 2), Random(1)
    await party.open(game, computers=1, level="easy")
    tapping, pressing = party.people
    page = await open_page(browser, await link_at(party, tapping), reduced_motion="reduce")
    found = {
        "taps": 0,
        "on the picture": 0,
        "smallest target": 999,
        "bytes loaded": await page.evaluate(LOADED),
    }

    async def on_discord() -> bool:
        if controls := pressing in party.ready() and move_controls(party.panels[pressing]):
            await party.click(pressing, party.panels[pressing], *rng.choice(controls))
        return bool(controls)

    while not (state := await next_taps(page, on_discord))["over"]:
        moves = state["moves"]
        assert state["overflow"] <= 0 and all(each["free"] for each in moves), (game, found, state)
        move = rng.choice(moves)
        found["taps"], found["on the picture"] = (
            found["taps"] + 1,
            found["on the picture"] + move["onPicture"],
        )
        found["smallest target"] = round(min(found["smallest target"], *(each["side"] for each in moves)))
        for name, (width, height) in reversed(SCREENS.items()) if shots and found["taps"] == SHOT_AT else ():
            await page.set_viewport_size({"width": width, "height": height})
            await page.screenshot(path=shots / f"{game}-{name}.png")
        await page.mouse.click(move["x"], move["y"])
    await until(lambda: party.shows("Rematch"), "the ending on Discord")
    assert not page.faults, page.faults
    await page.close()
    return found


def installed_bot(server: Server, folder: Path, site: Path) -> BotProcess:
    settings = {"PYTHONPATH": wheel.path_with(site), "WEB_ADDRESS": str(free_port())}
    return BotProcess(server, folder, [str(site / "bin" / "cardroom")], **settings)


async def run(folder: Path, games: list[str], shots: Path | None) -> None:
    site = await asyncio.to_thread(wheel.install, folder)
    async with serving() as server, chromium() as browser:
        with installed_bot(server, folder, site) as bot:
            await bot.start()
            for game in games:
                print(game, await tap_through(server, browser, game, shots), flush=True)
            assert not bot.errors, bot.errors


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(rules.GAMES))
    parser.add_argument("--shots", type=Path, metavar="FOLDER", help="where to put screenshots")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(run(Path(folder), args.games, args.shots))


if __name__ == "__main__":
    main()
