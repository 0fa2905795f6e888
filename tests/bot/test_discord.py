"""The code agrees with Discord's documentation."""

import asyncio

import pytest

import ui.reply
from host import Host
from tests.messages import labels, move_controls, parts, text

COMPONENTS_V2 = 1 << 15


async def test_x1_commands_are_for_server_installs(club):
    (sync,) = (call for call in club.env.http_requests if call.method == "PUT")
    assert {tuple(command["integration_types"]) for command in sync.json} == {(0,)}
    contexts = {command["name"]: command["contexts"] for command in sync.json}
    assert (contexts["settings"], contexts["privacy"]) == ([0], [0, 1])


async def test_x1_where_the_bot_is_absent_it_offers_its_invite_link(club):
    club.env.bot._connection._guilds.clear()
    assert "oauth2/authorize" in text(await club.slash(club.ada, "penguin play"))
    assert not await club.room.host.tables_of(club.ada.id)


async def test_x2_x9_the_settings_menus(club, manager):
    menus = [part for part in parts(await club.slash(manager, "settings")) if part.get("min_values") == 0]
    assert [menu.get("required") for menu in menus] == [False] * 3
    assert {0, 5, 13} <= set(menus[0]["channel_types"])


async def test_x3_a_reminder_is_plain_content(club):
    table = await club.start()
    mover, _ = await table.mover_and_other()
    await club.env.advance_time(61)
    reminder = club.dms(mover)[-1]
    assert "It is your turn" in reminder.content and not reminder.flags & COMPONENTS_V2 and labels(reminder)


async def test_x4_a_refused_answer_logs_the_field_and_tells_the_player(club, logs):
    cause = "Invalid Form Body\nIn data.components.0.label: Must be 80 or fewer in length."
    club.env.inject_error("POST", "/interactions/*", status=400, code=50035, message=cause)
    assert "Discord refused" in (await club.slash(club.ada, "help")).content
    assert "data.components.0.label" in logs.pop()["cause"]


@pytest.mark.parametrize(("gap", "redrawn"), [(3, False), (60, True)])
async def test_x5_a_short_gap_in_the_gateway_redraws_nothing(club, gap, redrawn):
    await club.start()
    calls = len(club.env.http_requests)
    with club.env._bot_scope():
        club.env.bot.dispatch("shard_disconnect", 0)
    await club.env.advance_time(gap)
    with club.env._bot_scope():
        club.env.bot.dispatch("shard_resumed", 0)
    await club.env.settle()
    assert (len(club.env.http_requests) > calls) == redrawn and club.room.host.clock.running


@pytest.mark.parametrize(("status", "code"), [(400, 50035), (403, 400001)])
async def test_x8_a_refused_picture_gives_way_to_words(club, status, code):
    table = await club.start()
    mover, other = await table.mover_and_other()
    control = await table.last_tap(mover)
    for route in ("/interactions/*", "/webhooks/*", f"/channels/{other.user.dm_channel.id}/*"):
        club.env.inject_error("*", route, status=status, code=code)
    await club.click(mover, table.dm(mover), *control)
    for message in (table.message, table.dm(mover), table.dm(other)):
        assert not message.attachments and "The base, from the left" in text(message)
    assert move_controls(table.dm(other))


async def test_x9_a_deferred_command_is_answered_by_editing_its_original(club, monkeypatch):
    async def late(self, user_id):
        await asyncio.sleep(0.02)
        return []

    monkeypatch.setattr(ui.reply, "DEFER_AFTER", 0)
    monkeypatch.setattr(Host, "tables_of", late)
    assert "no table" in text(await club.slash(club.ada, "table"))
    assert club.env.http_requests[-1].path.endswith("/messages/@original")
