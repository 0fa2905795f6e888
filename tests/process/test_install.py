"""The wheel, and the demo in a real browser."""

import asyncio
import os
import re
import subprocess
import sys
import tomllib
from contextlib import asynccontextmanager
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bench.tapping import installed_bot, tap_through
from ops.settings import NAMES
from tests import wheel
from tests.browser import CHROMIUM, chromium, phone, type_command
from tests.live import next_taps, open_page
from tests.loopback.process import PATIENCE, ROOT

PACKAGES = ("ai", "cogs", "host", "ops", "rules", "storage", "ui", "web")
needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="no Chromium is installed, so no browser plays")


def pins(name):
    lines = (ROOT / name).read_text().splitlines()
    found = [Requirement(line) for line in lines if line and line[0] not in "#-"]
    return {canonicalize_name(each.name): str(each.specifier).removeprefix("==") for each in found}


def test_the_pins_agree_with_the_project_and_leave_nothing_out():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    run_time = pins("requirements.txt")
    for pinned, wanted in (
        (run_time, project["dependencies"]),
        (run_time | pins("requirements-dev.txt"), project["optional-dependencies"]["dev"]),
    ):
        queue, seen = list(map(Requirement, wanted)), set()
        for each in queue:
            name = canonicalize_name(each.name)
            if each.marker is None or each.marker.evaluate({"extra": ""}):
                assert pinned[name] in each.specifier, name
                queue += map(Requirement, () if name in seen else metadata.requires(name) or ())
                seen.add(name)


def test_every_library_that_is_imported_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["postgres"]]
    declared = {canonicalize_name(Requirement(each).name) for each in wanted}
    sources = [path.read_text() for package in PACKAGES for path in (ROOT / package).rglob("*.py")]
    imported = set(re.findall(r"(?m)^(?:import (?=[\w.]+$)|from (?=[\w.]+ import))(\w+)", "\n".join(sources)))
    libraries, owners = imported - {*PACKAGES, *sys.stdlib_module_names}, metadata.packages_distributions()
    assert "discord" in libraries
    assert {canonicalize_name(owners[name][0]) for name in libraries} <= declared


def test_the_example_explains_every_setting():
    assert re.findall(r"(?m)^#?([A-Z_]+)=", (ROOT / ".env.example").read_text()) == list(NAMES)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return wheel.install(tmp_path_factory.mktemp("wheel"))


@asynccontextmanager
async def installed_demo(site, folder):
    """The demo's address and its live table's, run in a folder that has nothing of the project's."""
    demo = await asyncio.create_subprocess_exec(
        site / "bin" / "cardroom",
        "demo",
        cwd=folder,
        env={"PYTHONPATH": wheel.path_with(site)},
        stdout=subprocess.PIPE,
    )
    try:
        said = await asyncio.wait_for(demo.stdout.readuntil(b"Ctrl+C"), PATIENCE)
        yield re.findall(r"http://127\.0\.0\.1:\S+", said.decode())
    finally:
        demo.terminate()
        status = await demo.wait()
    assert status == 0 and not await asyncio.to_thread(os.listdir, folder)


def test_the_wheel_has_the_product_and_every_language(site):
    assert not (site / "tests").exists() and not (site / "bench").exists()
    assert (site / "ops" / "template" / "rules.py.in").exists()
    assert {path.parent.name for path in site.glob("*/py.typed")} == set(PACKAGES)
    assert len(list(site.glob("ui/locales/*/*.po"))) == len(list(ROOT.glob("ui/locales/*/*.po"))) >= 72


@needs_chromium
async def test_a_match_is_tapped_through_beside_discord(site, server, tmp_path):
    with installed_bot(server, tmp_path, site) as bot:
        await bot.start()
        async with chromium() as browser:
            found = await tap_through(server, browser, "heroes")
        assert found["on the picture"] and 20_000 < found["bytes loaded"] < 300_000 and not bot.errors


@needs_chromium
async def test_the_installed_demo_is_played_in_chromium(site, tmp_path):
    async with installed_demo(site, tmp_path) as (url, live), phone(url) as page:
        await type_command(page, "penguin play")
        for label in ("Add computer", "Start"):
            await page.get_by_role("button", name=label, exact=True).click()
        await page.get_by_role(
            "button", name=re.compile(r"(spades|hearts|diamonds|clubs)_.*[A2-9]$")
        ).first.click()
        played, spot = page.get_by_text("Guest played").first, page.get_by_role("button", name="Spot ").first
        await played.or_(spot).first.wait_for()
        if await spot.is_visible():
            await spot.click()
        await played.wait_for()
        await page.wait_for_function(
            "() => [...document.images].filter(image => image.naturalWidth == 720).length >= 3"
        )
        table = await open_page(page.context.browser, live, reduced_motion="reduce")
        while "Guest played" not in await table.locator("#spoken").text_content():
            await next_taps(table)
            await table.locator("[data-move]").first.press("Enter")
        assert not table.faults
