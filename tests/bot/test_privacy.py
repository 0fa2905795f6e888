"""Exporting and erasing."""

import json
import sys

import pytest

from ops.verify import check_stored
from storage.migrations import TABLES
from tests.kit import every_game
from tests.messages import text

pytestmark = pytest.mark.both_databases

DAY = 86_400


async def export(club, person):
    answer = club.answer(await club.press(person, await club.slash(person, "privacy"), "Export my data"))
    assert answer.is_ephemeral
    return json.loads(club.download(answer))


async def everything(club):
    return str([await club.room.store.database.read(f"SELECT * FROM {table}") for table in TABLES])


async def test_an_export_has_only_ones_own_view_of_a_running_match(club):
    finished = await (await club.start("heroes")).finish()
    table = await club.start()
    data, state = await export(club, club.bo), await table.state()
    old, running = data["matches"]
    assert old["seed"] == finished.seed and (await table.match()).seed not in str(data)
    assert running["your_view"]["hand"] == [list(card) for card in state.hands[1]]
    assert set(running["your_view"]) == {"seat", "table", "hand", "hand_sizes", "memory"}
    assert str(club.ada.id) not in str(data) and len(data["standings"]) == 2


@every_game
async def test_every_games_view_can_be_exported(club, game):
    await club.start(game.id, computers=1)
    (match,) = (await export(club, club.bo))["matches"]
    assert match["your_view"]["seat"] == match["your_seat"] == 2 and "seed" not in match


async def test_erasing_leaves_no_trace_and_the_others_history_whole(club):
    zelda = club.member("Zelda")
    finished = await club.start("heroes", [club.ada, zelda])
    await finished.finish()
    await (await club.start("hellofadeal", [club.ada, zelda])).finish()
    running, lobby = await club.start(people=[club.ada, zelda]), await club.lobby(people=[zelda, club.bo])
    await club.choose(club.ada, (await club.lobby(people=[club.ada, zelda])).message, "Remove Zelda")
    history, rating = text(await club.slash(club.ada, "history")), text(await club.slash(club.ada, "profile"))
    await club.erase(zelda)
    assert "Zelda" not in await everything(club) and str(zelda.id) not in await everything(club)
    assert text(await club.slash(club.ada, "history")) == history
    assert text(await club.slash(club.ada, "profile")) == rating
    assert "Ada and Former player" in text(await club.slash(club.ada, "leaderboard", game="hellofadeal"))
    assert (await check_stored(club.room.store, finished.id))[0].players == ["Ada", "Former player 2"]
    assert "Bo (host)" in text(lobby.message)
    await running.move(club.ada)
    assert await running.asked() == [club.ada]


async def test_v1_an_export_has_the_moves_the_rating_changes_and_the_invitations(club):
    done = await club.start("heroes")
    finished, running = await done.finish(), await club.start()
    for _ in range(4):
        await running.move()
    lobby = await club.lobby(people=[club.ada])
    await club.pick_many(club.ada, lobby.message, f"invite:{lobby.id}", [club.bo.id])
    data = await export(club, club.bo)
    old, new = data["matches"]
    assert [move["move"] for move in old["moves"]] == [move.move for move in await done.log()]
    assert (old["rating"]["before"], old["rating"]["after"]) == finished.seats[1].rating
    assert [move["seat"] for move in new["moves"]] == [1, 1] and data["invited_to"] == [lobby.id]
    assert new["your_messages"]["dm"]["message_id"] == running.dm(club.bo).id
    assert "token" not in new["your_messages"]["dm"]


async def test_v2_an_erased_person_is_in_none_of_the_files_while_the_bot_runs(club):
    zelda = club.member("Zelda")
    await (await club.start("heroes", [club.ada, zelda])).finish()
    await (await club.start(people=[club.ada, zelda])).move()
    traces = (
        b"Zelda",
        str(zelda.id).encode(),
        zelda.id.to_bytes(8, sys.byteorder if club.postgres else "big"),
    )
    stored = await club.database_bytes()
    assert all(trace in stored for trace in traces)
    await club.erase(zelda)
    stored = await club.database_bytes()
    assert not any(trace in stored for trace in traces)


async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(club):
    await (await club.start("heroes")).finish()
    elsewhere = club.env.create_guild("Elsewhere")
    people = [elsewhere.add_member(person.user) for person in (club.ada, club.bo)]
    await (await club.start("heroes", people, elsewhere.create_text_channel("cards"))).finish()
    club.env.backend.remove_guild(club.guild.id)
    await club.env.settle()
    await club.env.advance_time(20 * DAY)
    await club.restart(downtime=9 * DAY)
    assert str(club.guild.id) in await everything(club)
    await club.env.advance_time(DAY + 60)
    assert str(club.guild.id) not in await everything(club)
    assert await club.room.store.matches.count_by_status() == {"finished": 1}
