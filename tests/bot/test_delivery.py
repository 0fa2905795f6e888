"""Messages that are deleted, refused or out of reach, and what they cost."""

import discord
import pytest
from simcord.backend.models import Overwrite

from storage import files
from tests.messages import labels, move_controls, text
from ui.painters import Painters


async def grow_old(club):
    """Outlive every token, with nobody's clock running."""
    await club.restart(downtime=16 * 60)


def deny(club, **permissions):
    denied = discord.Permissions(**permissions).value
    club.env.backend.set_overwrite(club.channel.id, Overwrite(club.env.backend.bot_user.id, 1, 0, denied))


def calls_to(club, channel_id):
    return [call for call in club.limited_calls() if call.path.startswith(f"/channels/{channel_id}/")]


async def test_d1_a_lobby_and_a_match_go_on_by_their_old_buttons(club):
    lobby, table = await club.lobby("dnup"), await club.start()
    await table.move()
    mover, _ = await table.mover_and_other()
    control = await table.last_tap(mover)
    await club.restart()
    await club.click(mover, table.dm(mover), *control)
    await club.press(club.ada, lobby.message, "Start")
    assert len(await table.log()) == 2 and "My hand" in labels(lobby.message)
    assert len(club.public()) == 2


async def test_d1_downtime_is_charged_to_nobody(club):
    table = await club.start()
    await club.env.advance_time(100)
    await club.restart(downtime=86_400)
    assert f"<t:{club.env.now().timestamp() + 20:.0f}:R>" in text(table.message)
    await club.env.advance_time(10)
    assert not await table.log()
    await club.env.advance_time(11)
    assert len(await table.log()) == 1


async def test_d2_a_deleted_table_or_dm_is_posted_again(club):
    table = await club.start()
    mover, other = await table.mover_and_other()
    for message in (table.message, table.dm(other)):
        club.env.backend.delete_message(message.channel_id, message.id)
    await table.move(mover)
    (table.message,) = club.public()
    assert f"Waiting for **{other.name}**" in text(table.message)
    assert move_controls(table.dm(other)) and f"/{table.message.id})" in text(table.dm(mover))


async def test_d2_the_table_command_brings_it_down(club):
    assert "no table" in text(await club.slash(club.ada, "table"))
    table = await club.start()
    await club.cleo.send(club.channel, "chat")
    table.message = await club.slash(club.ada, "table")
    assert [text(message) for message in club.public()] == ["chat", text(table.message)]
    mover = await table.move()
    assert f"{mover.name} played" in text(table.message)
    await club.start("dnup")
    assert labels(await club.slash(club.ada, "table")) == ["Penguin, table 1", "DNUP, table 2"]


@pytest.mark.parametrize("loss", ["channel", "permission", "server"])
async def test_d3_a_lost_channel_is_told_and_not_retried(club, loss):
    table = await club.start()
    await grow_old(club)
    before = len(calls_to(club, club.channel.id))
    if loss == "channel":
        club.env.backend.delete_channel(club.channel.id)
    elif loss == "server":
        club.env.backend.remove_guild(club.guild.id)
    else:
        deny(club, view_channel=True)
    for _ in range(6):
        await table.move()
        await club.env.advance_time(20)
    assert len(calls_to(club, club.channel.id)) - before <= 2
    assert ("View Channel" if loss == "permission" else "channel is gone") in text(table.dm(club.ada))
    if loss != "server":
        moved = await club.slash(club.ada, "table", club.guild.create_text_channel("annex"))
        assert "My hand" in labels(moved) and "Play goes on here" not in text(table.dm(club.ada))


async def test_d3_a_table_catches_up_by_itself_once_it_is_let_back_in(club):
    table = await club.start(pace="slow")
    await grow_old(club)
    deny(club, view_channel=True)
    mover = await table.move()
    deny(club)
    await club.env.advance_time(601)
    assert f"{mover.name} played" in text(table.message) and "View Channel" not in text(table.dm(mover))


async def test_d3_a_sleeping_table_is_rescued_from_a_deleted_channel(club):
    await club.start(pace="slow")
    annex = club.guild.create_text_channel("annex")
    assert "My hand" not in labels(await club.slash(club.ada, "table", annex))
    club.env.backend.delete_channel(club.channel.id)
    assert "My hand" in labels(await club.slash(club.ada, "table", annex))


@pytest.mark.sqlite_only
async def test_a_restored_backup_redraws_its_matches_and_reuses_no_number(club, tmp_path):
    table, database = await club.start(pace="slow"), club.room.store.database.path
    mover, _ = await table.mover_and_other()
    before = move_controls(table.dm(mover))
    files.back_up(database, tmp_path / "copy.db")
    await table.move()
    lost = await club.lobby()
    await club.env.bot.close()
    (tmp_path / "copy.db").replace(database)
    await club.restart()
    assert move_controls(table.dm(mover)) == before and (await club.lobby()).id > lost.id


async def test_d3_without_attach_files_the_table_is_text(club):
    deny(club, attach_files=True)
    table = await club.start()
    await table.move()
    for message in (table.message, await table.my_hand(club.ada)):
        assert not message.attachments and "Attach Files" in text(message) and "The base" in text(message)
    assert table.dm(club.ada).attachments


async def test_d3_attach_files_is_lost_mid_match(club):
    table = await club.start()
    await grow_old(club)
    club.env.inject_error("PATCH", f"/channels/{club.channel.id}/*", status=403, code=50013)
    await table.move()
    assert not table.message.attachments and "The base, from the left" in text(table.message)


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_d4_a_failed_edit_catches_up_with_nobody_clicking(club, status):
    table = await club.start()
    mover, other = await table.mover_and_other()
    control = await table.last_tap(mover)
    for route in ("/webhooks/*", "/channels/*"):
        club.env.inject_error("PATCH", route, status=status, times=2)
    await club.click(mover, table.dm(mover), *control)
    await club.env.advance_time(10)
    assert f"Waiting for **{other.name}**" in text(table.message) and move_controls(table.dm(other))
    assert len(club.public()) == len(club.dms(other)) == 1


async def test_d4_a_move_whose_answer_is_lost_is_shown_all_the_same(club):
    table = await club.start()
    mover, _ = await table.mover_and_other()
    custom_id, _ = await table.last_tap(mover)
    club.env.inject_error("POST", "/interactions/*", status=503)
    club.send(mover, table.dm(mover), custom_id)
    await club.env.settle()
    assert len(await table.log()) == 1 and not move_controls(table.dm(mover))


@pytest.mark.parametrize(("status", "code"), [(401, 50027), (404, 10015)])
async def test_d5_a_refused_token_gives_way_to_the_channel(club, status, code):
    table = await club.start()
    club.env.inject_error("PATCH", "/webhooks/*", status=status, code=code, times=None)
    mover = await table.move()
    assert f"{mover.name} played" in text(table.message)


@pytest.mark.parametrize(("status", "code"), [(429, 30046), (400, 50083)])
async def test_d5_a_message_that_cannot_be_edited_is_replaced(club, status, code):
    table = await club.start()
    await grow_old(club)
    old = f"/channels/{club.channel.id}/messages/{table.message.id}"
    club.env.inject_error("PATCH", old, status=status, code=code, times=None)
    mover = await table.move()
    (new,) = club.public()
    assert new is not table.message and f"{mover.name} played" in text(new)


async def test_d5_a_locked_thread_is_left_alone(club):
    table = await club.start()
    await grow_old(club)
    club.env.inject_error("*", f"/channels/{club.channel.id}/*", status=403, code=160005, times=None)
    before = len(calls_to(club, club.channel.id))
    for _ in range(3):
        await table.move()
    assert len(calls_to(club, club.channel.id)) == before + 1 and "locked" in text(table.dm(club.bo))


async def test_d5_an_expired_private_panel_is_replaced_by_my_hand(club):
    table = await club.start()
    mover, other = await table.mover_and_other()
    await table.my_hand(other)
    await grow_old(club)
    await table.move(mover)
    assert move_controls(await table.my_hand(other))


async def test_moves_cost_no_limited_call_while_tokens_live_and_one_after(club):
    table = await club.start(people=[club.ada, club.bo, club.cleo])

    async def calls_in(moves):
        before = len(club.limited_calls())
        for _ in range(moves):
            await club.env.advance_time(4)
            await table.move()
        return len(club.limited_calls()) - before

    await calls_in(3)
    assert await calls_in(9) == 0
    await grow_old(club)
    await calls_in(3)
    assert await calls_in(9) == 9


async def test_computers_moves_are_coalesced_and_a_step_redraws_only_its_panel(club):
    table = await club.start(people=[club.ada], computers=5)
    await table.move()
    before = len(club.env.http_requests)
    control = await table.last_tap(club.ada)
    assert all(call.path.endswith("/callback") for call in club.env.http_requests[before:])
    moves, before = len(await table.log()), len(club.env.http_requests)
    await club.click(club.ada, table.dm(club.ada), *control)
    made, calls = len(await table.log()) - moves, len(club.env.http_requests) - before
    assert made >= 5 and calls < 2 * made


async def test_commands_are_synced_only_when_they_change(club):
    def syncs():
        return sum(
            call.method == "PUT" and call.path.endswith("/commands") for call in club.env.http_requests
        )

    await club.restart()
    assert syncs() == 1
    club.env.backend.commands[None].popitem()
    await club.restart()
    assert syncs() == 2


async def test_d6_many_tables_at_once_pace_their_dms_and_my_hand_works_meanwhile(paced, club):
    people = [club.member(f"Player {number}") for number in range(12)]
    tables = [await club.lobby(people=people[start : start + 6]) for start in (0, 6)]
    for table in tables:
        club.send(table.people[0], table.message, f"start:{table.id}")
    await club.env.advance_time(0)
    assert sum(bool(club.dms(person)) for person in people) == 8
    waiting = next(person for person in people if not club.dms(person))
    result = club.send(
        waiting, tables[people.index(waiting) // 6].message, f"hand:{1 + people.index(waiting) // 6}"
    )
    await club.env.advance_time(0)
    assert "You hold" in str(club.answer(result).components) and not club.dms(waiting)
    await club.env.advance_time(2)
    assert all(len(club.dms(person)) == 1 for person in people) and not club.dms(club.ada)


def hand_of(panel):
    return next(each for each in panel.attachments if each["filename"] == "picture2.png")


@pytest.mark.parametrize("by_token", [True, False])
async def test_a_picture_that_a_message_has_is_neither_painted_nor_uploaded_again(
    club, monkeypatch, by_token
):
    table = await club.start("heroes")
    if by_token:
        await club.click(club.ada, table.dm(club.ada), f"wake:{table.id}")
    await club.more(club.bo, table, "Ask to pause")
    before, painted = hand_of(table.dm(club.ada)), []
    paint = Painters.all
    monkeypatch.setattr(
        Painters, "all", lambda self, sprites: painted.extend(sprites) or paint(self, sprites)
    )
    await club.more(club.ada, table, "Agree to pause")
    assert "Paused" in text(table.dm(club.ada)) and hand_of(table.dm(club.ada)) == before and not painted


async def test_a_picture_that_has_been_removed_from_its_message_is_sent_again(club):
    table = await club.start("heroes")
    await club.click(club.ada, panel := table.dm(club.ada), f"wake:{table.id}")
    panel.attachments.clear()
    await club.more(club.bo, table, "Ask to pause")
    assert "asked to pause" in text(panel) and len(panel.attachments) == 2
