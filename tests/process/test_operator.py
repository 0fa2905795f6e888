"""The command line, as a process of its own."""

import json
import shutil
import socket

import aiohttp
from simcord.backend.models import Overwrite

from tests.loopback.audit import AuditedParty, reading
from tests.loopback.party import Party
from tests.loopback.process import until
from tests.loopback.server import TOKEN

CREATE_PUBLIC_THREADS = 1 << 35


async def test_no_token_or_a_rejected_one_gets_a_few_clear_lines(bot):
    for token, told in (("", "DISCORD_TOKEN is not set"), ("wrong.token.here", "rejected DISCORD_TOKEN")):
        status, output = await bot.command(DISCORD_TOKEN=token)
        assert status == 2 and told in output and "discord.com/developers" in output
        assert "Traceback" not in output and len(output.splitlines()) < 8


async def test_a_running_bot_is_checked_backed_up_stopped_and_restored(server, bot, tmp_path):
    status, output = await bot.command("doctor")
    assert status == 1 and "FAIL  commands" in output and not bot.database.exists()
    await bot.start()
    assert f"client_id={server.backend.application_id}" in bot.log and "permissions=274877942784" in bot.log

    status, output = await bot.command()
    assert status == 2 and "another copy of Cardroom" in output and server.gateway.logins == 1  # row D10
    status, output = await bot.command("doctor")
    assert (status, output.count("ok  ")) == (0, 4)

    async with reading(bot.database) as store:
        party = AuditedParty(server, server.guild_id, 2, store)
        await party.open("penguin")
        await party.move()
        assert (await bot.command("backup", "copy.db"))[0] == 0
        await party.move()
        seed = (await store.matches.load(1)).seed
    assert await bot.stop() == 0 and "event=stopped" in bot.log
    assert sorted(path.name for path in tmp_path.glob("cardroom.db-*")) == []

    shutil.copy(tmp_path / "copy.db", bot.database)
    status, output = await bot.command("verify", "1")
    assert status == 0 and "its 1 moves follow" in output and seed not in output
    await bot.start()
    async with reading(bot.database) as party.store:
        del party.made[1][1:]
        await party.move()
        await party.audit()
    assert not bot.errors and TOKEN not in bot.log and seed not in bot.log


async def test_doctor_tries_each_call_in_a_channel_and_cleans_up(server, bot):
    backend = server.backend
    channel_id = Party(server, server.guild_id, 0).channel_id
    _, output = await bot.command("doctor", "--channel", f"<#{channel_id}>")
    passed = {line[6:].partition(":")[0] for line in output.splitlines() if line.startswith("ok")}
    assert {"post", "picture", "edit", "emoji", "thread", "delete"} <= passed and output.count("FAIL") == 1
    assert not backend.application_emojis and not any(
        m.components for m in backend.messages[channel_id].values()
    )

    backend.set_overwrite(channel_id, Overwrite(backend.bot_user.id, 1, 0, CREATE_PUBLIC_THREADS))
    status, output = await bot.command("doctor", "--channel", channel_id)
    assert (
        status == 1
        and "FAIL  thread" in output
        and "Create Public Threads" in output
        and "ok    delete" in output
    )
    assert "Check the id" in (await bot.command("doctor", "--channel", 5))[1]


async def test_x4_x9_what_would_spoil_the_first_day_is_named(server, bot):
    commands = f"/applications/{server.backend.application_id}/commands"
    launch = {"id": "1", "application_id": "1", "name": "launch", "description": "", "type": 4}
    server.amendments = {
        "/oauth2/applications/@me": lambda found: (
            found | {"interactions_endpoint_url": "https://example.invalid"}
        ),
        commands: lambda found: [*found, launch],
    }
    _, output = await bot.command("doctor")
    assert "Interactions Endpoint URL" in output and "Launch command" in output
    server.fail("PUT", commands, 400)
    status, output = await bot.command()
    assert (
        status == 2 and "refused the commands" in output and "Injected" in output and "network" not in output
    )


async def test_health_metrics_and_json_logs(server, bot):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    bot.settings |= {"MONITOR_ADDRESS": str(port), "LOG_FORMAT": "json"}
    await bot.start()
    async with reading(bot.database) as store, aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session:
        party = AuditedParty(server, server.guild_id, 2, store)
        await party.open("penguin")
        await party.move()
        assert await (await session.get("/health")).json() == {"healthy": True, "problem": ""}
        metrics = await (await session.get("/metrics")).text()
    assert (
        'cardroom_moves_total{by="person"} 1.0' in metrics
        and 'cardroom_matches{status="playing"} 1.0' in metrics
    )
    line = await until(
        lambda: [each for each in bot.log.splitlines() if "match playing" in each], "a log line"
    )
    assert json.loads(line[0])["game"] == "penguin"
