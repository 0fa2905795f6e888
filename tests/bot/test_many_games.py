"""Nothing assumes that all games fit one menu."""

import copy

import pytest

import ops.client
from tests.messages import check_limits, labels, parts


@pytest.fixture(autouse=True)
def sixty_games(monkeypatch):
    looks = dict(ops.client.LOOKS)
    for number in range(60 - len(looks)):
        look = looks[f"copy{number}"] = copy.copy(looks["penguin"])
        look.game = copy.copy(look.game)
        look.game.id = look.game.title = f"copy{number}"
    monkeypatch.setattr(ops.client, "LOOKS", looks)


@pytest.mark.parametrize("command", ["play", "games", "settings"])
async def test_every_game_can_be_reached(club, manager, command):
    page, seen = await club.slash(manager, command), set()
    while True:
        check_limits(page)
        seen |= {option["value"] for part in parts(page) for option in part.get("options", ())}
        if next(part for part in parts(page) if part.get("label") == "Next").get("disabled"):
            break
        await club.press(manager, page, "Next")
    assert seen >= set(club.room.looks)


async def test_one_page_of_games_is_chosen_without_changing_the_others(club, manager):
    page = await club.slash(manager, "settings")
    await club.pick_many(manager, page, "setting:on:games:2", [])
    assert len((await club.room.store.servers.settings(club.guild.id)).withheld_games) == 10
    assert "Start" in labels(await club.slash(club.ada, "penguin play"))
    check_limits(await club.slash(club.ada, "help"))
