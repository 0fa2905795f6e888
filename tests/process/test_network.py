"""Row D4 over real sockets: 429s, 5xx answers, time-outs, and dropped connections."""

import asyncio

import aiohttp
import pytest

import ops.traffic
import ui.delivery.wire
import ui.reply
from bot import create_bot
from cogs.looks import LOOKS
from tests.loopback.audit import AuditedParty
from tests.loopback.party import Party
from tests.loopback.process import until
from tests.loopback.server import TOKEN
from tests.messages import alt_texts, interact
from ui.choices import scene_of


@pytest.fixture
async def client(server, tmp_path, monkeypatch, logs):
    """The bot in this process, so that its time-outs can be short."""
    for module in (ui.delivery.wire, ui.reply):
        monkeypatch.setattr(module, "TIMEOUT", 2)
    bot = create_bot({"DISCORD_API_URL": server.url, "DATABASE_PATH": tmp_path / "db", "COMPUTER_PACE": 0})
    monkeypatch.setattr(bot, "before_identify_hook", lambda *_, **__: asyncio.sleep(0))
    running = asyncio.create_task(bot.start(TOKEN))
    await until(lambda: server.gateway.connected, "a login")
    yield bot
    await bot.close()
    await running
    assert not [entry for entry in logs if entry["log_level"] == "error"]


@pytest.fixture
def party(server, client):
    return AuditedParty(server, server.guild_id, 2, client.room.store)


async def play_on(party, moves):
    for _ in range(moves):
        await party.move()
    match, look = await party.store.matches.load(party.match_id), LOOKS["penguin"]
    lines = look.describe_table(scene_of(look.game, look.game.load(match.state), None, match.names))
    await until(lambda: all(line in alt_texts(party.table) for line in lines), "the table to catch up")
    await party.audit()
    posted = [party.backend.messages[each] for each in (party.channel_id, *party.dm_channels)]
    assert [sum(not m.is_ephemeral for m in each.values()) for each in posted] == [1, 1, 1]


@pytest.mark.parametrize("what", [429, 502, 503, "drop", "lose", "hang"])
async def test_d4_play_goes_on_and_messages_catch_up_without_duplicates(server, party, what):
    server.latency = 0.02
    server.fail("POST", "/channels/*/messages", what)
    server.fail("PATCH", "/webhooks/*", what)
    await party.open("penguin")
    await play_on(party, 2)
    assert not any(fault.times for fault in server.faults)


async def test_x7_a_long_global_429_pauses_every_limited_call_and_no_other(server, party, monkeypatch):
    monkeypatch.setattr(ops.traffic, "LONGEST_WAIT", 0.5)
    server.fail("POST", "/users/@me/channels", 429, retry_after=4)
    await party.open("penguin")
    await until(lambda: server.statuses[429], "the refusal")
    await asyncio.sleep(0.3)  # for calls that were already on their way
    calls = server.limited_calls.total()
    assert await party.slash(party.people[0], "help")
    await asyncio.sleep(1.5)
    assert server.limited_calls.total() == calls
    await play_on(party, 2)


async def test_x6_an_old_message_that_is_edited_too_often_is_posted_anew_at_once(server, client, party):
    await party.open("penguin")
    await until(lambda: len(party.panels) == 2, "the hands")
    server.limits.old_after, first = -(10**10), party.table
    server.fail("PATCH", "/webhooks/*", 401, times=99)
    for _ in range(3):
        server.limits.admit("PATCH", f"/channels/{party.channel_id}/messages/{first.id}")
    await party.move()
    await until(lambda: party.table is not first, "a new table")
    assert server.statuses[429] == 1


async def test_x10_the_address_belongs_to_the_client(server, client):
    """This task is not one that the bot started. It also shows that `internals.adding` still works."""
    assert (await client.fetch_user(server.backend.bot_user.id)).id == server.backend.bot_user.id


async def test_d4_a_click_whose_answer_hangs_is_shown_all_the_same(server, party):
    await party.open("penguin")
    await until(party.ready, "a hand")
    server.fail("POST", "/interactions/*", "hang")
    await play_on(party, 2)


@pytest.mark.parametrize("resumable", [True, False])
async def test_d4_a_dropped_gateway_comes_back_and_costs_nobody_time(server, client, party, resumable):
    await party.open("penguin")
    await party.move()
    suspended = asyncio.ensure_future(client.wait_for("shard_disconnect"))
    server.latency = 0.02
    server.gateway.drop(resumable=resumable)
    await suspended
    await until(lambda: server.gateway.connected and client.room.host.clock.running, "the gateway")
    await play_on(party, 2)
    assert (server.gateway.logins, server.gateway.resumes) == ((1, 1) if resumable else (2, 0))
    assert server.gateway.intents == 1 and client.room.host.clock.now() < client.room.host.clock.wall()


async def test_the_test_server_enforces_discords_limits(server):
    party = Party(server, server.guild_id, 1)
    late = interact(server.backend, party.people[0], party.channel_id, {"name": "help"})
    late.initial_response_deadline = server.backend.now_iso()
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as session:

        async def call(method, path, body=None):
            async with session.request(method, server.url + path, json=body) as response:
                return response

        assert (
            await call("POST", f"/interactions/{late.id}/{late.token}/callback", {"type": 5})
        ).status == 404
        posts = await asyncio.gather(
            *(call("POST", f"/channels/{party.channel_id}/messages", {"content": "hi"}) for _ in range(6))
        )
        assert sorted(post.status for post in posts) == [200] * 5 + [429]
        assert {post.headers["X-RateLimit-Remaining"] for post in posts} == set("01234")
    refusals = [server.limits.admit("GET", "/users/@me")[1] for _ in range(51)]
    assert refusals[0] is None and refusals[-1].headers["X-RateLimit-Global"] == "true"
