"""A game that someone else has packaged."""

import shutil

import pytest

from cogs.looks import COMMANDS
from ops import cli
from tests import wheel
from tests.live import connected, link_at
from tests.loopback.audit import reading
from tests.loopback.party import Party
from tests.loopback.process import until
from tests.messages import move_controls, speak, text
from tests.postgres import free_port


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A new game, installed where the bot and its workers will find it."""
    monkeypatch.chdir(tmp_path)
    assert cli.main(["new-game", "tricks"]) == 0 and cli.main(["new-game", "tricks"]) == 2
    package = tmp_path / "cardroom-tricks" / "cardroom_tricks"
    assert cli.main(["translations", str(package), "--add", "de"]) == 0
    asked = 'msgid "Play which card?"\nmsgstr '
    spoil(package / "locales" / "de" / "messages.po", asked + '""', asked + '"Welche Karte?"')
    site = wheel.pip_install(package.parent, tmp_path / "site")
    monkeypatch.setenv("PYTHONPATH", wheel.path_with(site))
    return site


def spoil(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


async def tap(party):
    (person,) = await until(party.ready, "a hand")
    before = str(party.panels[person].components)
    await party.insist(person, party.panels[person], *move_controls(party.panels[person])[0])
    await until(lambda: str(party.panels[person].components) != before, "a new panel")


async def test_a_new_game_passes_its_checks_and_is_played_and_kept_while_it_is_removed(site, server, bot):
    status, output = await bot.command("check-game", "tricks")
    assert status == 0 and output.count("ok  ") > 20, output
    await bot.start()
    party = Party(server, server.guild_id, 1)
    await party.open("tricks", computers=6)
    await tap(party)
    await until(party.ready, "the next turn")
    await bot.stop()

    site.rename(site.with_name("removed"))
    await bot.start()
    await until(lambda: "no longer installed" in text(party.table), "the table to say why it waits")
    assert await party.slash(party.people[0], "turns")
    await bot.stop()

    site.with_name("removed").rename(site)
    await bot.start()
    for _ in range(3):
        await tap(party)
    await until(lambda: party.shows("Rematch"), "the ending")
    async with reading(bot.database) as store:
        assert len(set((await store.matches.load(1)).names)) == 7
    assert (await bot.command("verify", "1"))[0] == 0 and not bot.errors


async def test_a_new_game_has_a_live_table_and_its_own_catalogue(site, server, bot):
    bot.settings["WEB_ADDRESS"] = str(free_port())
    await bot.start()
    party = Party(server, server.guild_id, 1)
    await party.open("tricks", computers=2)
    link = await link_at(party, party.people[0])
    speak(server.backend, {party.people[0]: "de"})
    await party.slash(party.people[0], "help")
    async with connected(link) as tab:
        offer = (await tab.until(lambda frame: "turn" in frame))["turn"]["offers"][0]
        assert offer["ask"] == "Welche Karte?" and offer["target"] in str(tab.frame["hand"])
        while "turn" in await tab.until(lambda frame: "turn" in frame or "ending" in frame):
            await tab.move()
    assert not bot.errors


async def test_check_game_says_what_fails_in_an_authors_words(site, bot):
    spoil(
        site / "cardroom_tricks" / "rules.py",
        "hand = () if seat is None",
        "hand = tuple(state.hands[0]) if seat is None",
    )
    status, output = await bot.command("check-game", "tricks")
    assert (
        status == 1
        and "A view must be the same whatever its seat cannot see" in output
        and "Traceback" not in output
    )


async def test_a_package_that_is_broken_or_takes_a_name_is_left_out(site, bot):
    (points,) = site.glob("*.dist-info/entry_points.txt")
    shutil.copytree(site / "cardroom_tricks", site / "helpless")
    for module in (site / "helpless").glob("*.py"):
        module.write_text(
            module.read_text().replace("cardroom_tricks", "helpless").replace('"tricks"', '"help"')
        )
    spoil(points, "tricks = ", "penguin = cardroom_tricks\nhelp = helpless\ntricks = ")
    spoil(site / "cardroom_tricks" / "look.py", "LOOK = ", "1 / 0\nLOOK = ")
    _, output = await bot.command("doctor")
    assert all(
        cause in output
        for cause in ("already has its name", "/help is already a command", "ZeroDivisionError")
    )
    await bot.start()
    assert bot.log.count("game left out") == 3


async def test_the_names_that_are_kept_are_those_of_the_common_commands(club):
    assert {command.name for command in club.env.bot.tree.get_commands()} - set(club.room.looks) <= COMMANDS
