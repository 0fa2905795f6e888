"""What has been released keeps working: its databases, and the buttons that it posted."""

import random
import shutil
from pathlib import Path

import msgspec
import pytest

from host import Host, Person
from host.play import game_of
from ops.verify import check_stored
from storage import Store
from tests.released.write import routed
from ui.delivery.board import Board

HERE = Path(__file__).parent


@pytest.mark.parametrize("sample", sorted(path.name for path in HERE.glob("format-*.sqlite")))
async def test_a_released_database_opens_whole_and_its_matches_finish(tmp_path, sample):
    store = Store(Path(shutil.copy(HERE / sample, tmp_path)))
    host, rng = Host(store, lambda: 2e9, 0), random.Random(1)
    await host.open()
    try:
        first = await store.matches.load(1)
        (ada, bo), guild_id = sorted(first.people), first.guild_id
        assert [each.rated for each in await store.results.leaderboard(guild_id, "heroes", 0, 9)] == [1, 1]
        assert (
            len(await store.results.teams_of(ada)) == 1
            and len(await store.results.history(guild_id, ada, 0, 9)) == 2
        )
        assert (await store.people.preferences(bo)).text_mode
        assert (await store.servers.settings(guild_id)).pace == "fast"
        *running, lobby = await store.matches.open_for(ada)
        assert len(running) >= 11
        await host.start(lobby, Person(ada, "Ada"))
        for match_id in running:
            assert msgspec.json.decode(await store.matches.board(match_id), type=Board).table.message_id
            await check_stored(store, match_id)
            async with host.playing(match_id) as table:
                game = game_of(table.match)
                while movers := game.to_act(table.state):
                    table.move(movers[0], rng.choice(game.moves(table.state, movers[0])), "person")
            assert (await check_stored(store, match_id))[0].result
    finally:
        await host.stop()
        await store.close()


async def test_a_tournament_a_daily_deal_a_link_and_a_language_are_kept(tmp_path):
    store = Store(Path(shutil.copy(HERE / "format-3.sqlite", tmp_path)))
    await store.open()
    try:
        ada, bo = sorted((await store.matches.load(1)).people)
        ((daily, _),) = await store.daily.open_tries()
        (link,), (first_round,) = await store.links.of(ada), (await store.tournaments.load(1)).rounds
        assert (await store.people.preferences(bo)).language == "de" and len(first_round.tables) == 2
        for match_id in (daily, link.match_id, *(table.match_id for table in first_round.tables)):
            assert not (await check_stored(store, match_id))[0].result
    finally:
        await store.close()


async def test_every_released_control_is_still_routed_with_its_arguments(club):
    assert set((HERE / "controls.txt").read_text().split()) <= routed(club.room.router)
