"""The live table, over real sockets."""

import asyncio
import random
from contextlib import asynccontextmanager

import aiohttp
import pytest
from yarl import URL

from host import limits as host_limits
from ops.verify import check_stored
from tests.bot.test_privacy import export
from tests.kit import copy, every_game, facts, positions
from tests.live import connected, link_for, link_in
from tests.messages import labels, move_controls
from web import limits
from web.tab import BAD, BUSY, DEAD

live = pytest.mark.usefixtures("live")


@asynccontextmanager
async def seated(club, table, person):
    async with connected(await link_for(club, person, table.message)) as tab:
        yield tab


async def test_without_an_address_there_is_no_button(club):
    table = await club.start()
    assert "Live table" not in labels(table.message) + labels(table.dm(club.ada))
    assert "turned off" in club.refusal(await club.click(club.ada, table.message, f"live:{table.id}"))


@live
@pytest.mark.both_databases
async def test_one_seat_plays_here_and_one_on_discord_to_the_replay_and_the_rematch(club):
    table = await club.start("heroes")
    async with seated(club, table, club.ada) as tab:
        assert "still running" in await tab.ask("replay", position=0)
        while not (await table.match()).over:
            await club.env.settle()
            await (tab.move() if "turn" in await tab.catch_up() else table.move(club.bo))
        await tab.until(lambda frame: "ending" in frame)
        await check_stored(club.room.store, table.id)
        last = tab.frame["table"]
        assert not await tab.ask("replay", position=1)
        assert tab.frame["replay"][0] == 1 and tab.frame["table"] != last
        assert not await tab.ask("replay", position=None) and not await tab.press("Rematch")
        async with connected(f"{club.room.web_url}/#{tab.key}") as next_tab:
            assert next_tab.frame["title"].endswith(f"Table {table.id + 1}")


@live
async def test_a_tap_counts_once_and_two_tabs_agree(club):
    table = await club.start("heroes")
    mover, other = await table.mover_and_other()
    async with seated(club, table, mover) as one, seated(club, table, mover) as two:
        async with seated(club, table, other) as theirs:
            turn = one.frame["turn"]
            tap = {"decision": turn["decision"], "code": turn["offers"][0]["code"]}
            assert await theirs.ask("tap", **tap) and await one.ask("tap", **tap | {"code": "9.9~x"})
        assert not await table.log()
        await one.move()
        made = await table.log()
        assert "already been played" in await two.ask("tap", **tap)
        assert await table.log() == made and await two.catch_up() == await one.catch_up()


@live
async def test_the_panel_rests_meanwhile_and_takes_over_mid_turn(club):
    table = await club.start("heroes")
    mover, other = await table.mover_and_other()
    async with seated(club, table, other) as tab:
        await club.env.advance_time(20)
        sent = len(club.dms(other))
        while other not in await table.asked():
            await table.move(mover)
        await tab.until(lambda frame: "turn" in frame)
        await club.env.advance_time(20)
        panel = table.dm(other)
        assert len(club.dms(other)) == sent and not move_controls(panel) and not panel.attachments
        await club.click(other, panel, f"wake:{table.id}")
        before = (await tab.catch_up())["hand"]
        await table.move(other)
        assert (await tab.catch_up())["hand"] != before


@live
async def test_a_link_outlives_a_restart_and_is_stored_only_as_a_hash(club, logs):
    table = await club.start("heroes")
    link = await link_for(club, (await table.asked())[0], table.message)
    async with connected(link) as tab:
        before = tab.frame["hand"]
        await club.restart()
        assert await tab.closed() != DEAD
    async with connected(link) as tab:
        assert tab.frame["hand"] == before
        await tab.move()
    key = URL(link).fragment
    assert len(key) > 40 and key.encode() not in await club.database_bytes() and key not in str(logs)


@live
@pytest.mark.both_databases
@pytest.mark.parametrize("how", ["replaced", "erased", "removed"])
async def test_a_link_dies(club, manager, how):
    table = await club.start("heroes", [club.ada, club.bo, club.cleo])
    given = club.answer(await club.press(club.ada, table.message, "Live table"))
    async with connected(link := link_in(given)) as tab:
        assert len((await export(club, club.ada))["live_table_links"]) == 1
        if how == "replaced":
            await club.press(club.ada, given, "Replace my link")
        elif how == "erased":
            await club.erase(club.ada)
            assert not await club.room.store.links.of(club.ada.id)
        else:
            menu = club.answer(await club.press(manager, table.message, "More"))
            await club.choose(manager, menu, "Ada")
        assert await tab.closed() == DEAD
    async with connected(link) as tab:
        assert await tab.closed() == DEAD and not tab.frame


@live
async def test_a_link_to_watch_shows_no_hand_does_nothing_and_expires(club):
    table = await club.start("heroes", pace="slow")
    link = await link_for(club, club.cleo, table.message)
    async with connected(link) as tab:
        assert tab.frame["table"] and not tab.frame["hand"] and "turn" not in tab.frame
        for do, given in ("tap", {"decision": 1, "code": "0~"}), ("replay", {"position": 0}):
            assert "only for watching" in await tab.ask(do, **given)
    await club.env.advance_time(host_limits.WATCH_LINK + 1)
    async with connected(link) as tab:
        assert await tab.closed() == DEAD and "expired" in tab.closing


@live
@every_game
async def test_states_that_look_the_same_send_the_same_bytes(club, game, monkeypatch):
    monkeypatch.setattr(limits, "BURST", 10**6)
    people, rng, hidden = [club.ada, club.bo, club.cleo], random.Random(1), 0
    table = await club.start(game.id, people)
    waiting = next(seat.wait for seat in (await table.match()).seats if seat.wait)
    links = [await link_for(club, person, table.message) for person in (*people, club.member("Dev"))]

    async def sent(state, seat):
        with club.env._bot_scope():
            async with club.room.host.keeper.change(table.id) as change:
                change.match.state = game.dump(state)
                for index, each in enumerate(change.match.seats):
                    each.wait = waiting if index in game.to_act(state) else None
        async with connected(links[3 if seat is None else seat]) as tab:
            return tab.raw[0]

    seen = set()
    for state in positions(game, 3, 4, 4)[:-1]:
        for seat in (None, game.to_act(state)[0], (game.to_act(state)[0] + 1) % 3):
            other = copy(game, state)
            facts(game).disguise(other, seat, rng)
            hidden += other != state
            seen.add(first := await sent(state, seat))
            assert await sent(other, seat) == first
    assert hidden and len(seen) > 6


@live
async def test_another_origin_and_a_wrong_key_get_nothing(club):
    link = await link_for(club, club.ada, (await club.start()).message)
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        async with connected(link, origin="http://127.0.0.1:1"):
            pass
    async with connected(link[:-4]) as tab:
        assert await tab.closed() == DEAD and not tab.frame
    async with aiohttp.ClientSession() as session, session.get(link) as page:
        assert page.headers["Content-Security-Policy"].startswith("default-src 'none'")
        assert page.headers["Referrer-Policy"] == "no-referrer"


@live
@pytest.mark.parametrize(
    "said", ["{", '{"do": "tap"}', '{"do": "hint", "number": 1, "decision": -1}', "1" * 2000]
)
async def test_a_malformed_or_long_message_closes_the_socket(club, said):
    table = await club.start()
    async with seated(club, table, club.ada) as tab:
        await tab.socket.send_str(said)
        assert await tab.closed() in (BAD, aiohttp.WSCloseCode.MESSAGE_TOO_BIG)


@live
async def test_each_limit_is_named_when_it_is_passed(club, monkeypatch):
    for name, most in {"PER_LINK": 1, "WATCHERS": 1, "CONNECTIONS": 3, "MESSAGES_A_SECOND": 0.001}.items():
        monkeypatch.setattr(limits, name, most)
    table = await club.start()
    ada, bo, cleo = [await link_for(club, each, table.message) for each in (club.ada, club.bo, club.cleo)]
    async with connected(ada) as old, connected(ada) as new, connected(cleo), connected(cleo) as crowded:
        assert await old.closed() == DEAD and "newer tabs" in old.closing
        assert "watching this table" in crowded.closing
        async with connected(bo), connected(bo) as late:
            assert "live tables are open" in late.closing
        for _ in range(limits.BURST):
            await new.socket.send_json({"do": "ping", "seen": True})
        assert await new.closed() == BUSY and "taps a second" in new.closing


@live
async def test_a_silent_client_is_dropped_and_a_slow_one_delays_nobody(club, monkeypatch):
    monkeypatch.setattr(limits, "GREETING", 0.1)
    table = await club.start("heroes")
    link = await link_for(club, club.cleo, table.message)
    async with connected(link, greet=False) as silent:
        await silent.closed()
        assert not silent.frame
    monkeypatch.setattr(limits, "GREETING", 10)
    monkeypatch.setattr(limits, "UNREAD_BYTES", 2000)
    monkeypatch.setattr("web.server._write", lambda socket, tab: asyncio.Event().wait())
    async with connected(link, greet=False) as slow:
        await slow.socket.send_json({"do": "hello", "key": URL(link).fragment})
        assert (await table.finish()).status == "finished"
        await slow.closed()
        assert not slow.frame
