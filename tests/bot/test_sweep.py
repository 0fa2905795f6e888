"""Fails each call of each main flow in turn. One current table, and one panel for each player, must
remain."""

import itertools

import pytest

from host.host import is_asked
from storage.records import ServerSettings
from tests import stand_ins
from tests.harness import open_club
from tests.messages import button_id, interact, is_of, labels, move_controls, text
from tests.weather import FAULTS, Weather

SLOW = ServerSettings(pace="slow")


def command(club, person, name):
    name, _, subcommand = name.partition(" ")
    options = [{"name": subcommand, "type": 1, "options": []}] if subcommand else []
    data = {"id": "1", "name": name, "type": 1, "options": options}
    return lambda: interact(club.env.backend, person.id, club.channel.id, data)


def pressing(club, person, message, label):
    return lambda: club.send(person, message, button_id(message, label))


async def with_threads(club):
    manager = club.member("Manager", manage_guild=True)
    await club.press(manager, await club.slash(manager, "settings"), "Turn threads on")


async def ended(club):
    table = await club.start()
    await club.more(club.ada, table, "Ask to end")
    await club.more(club.bo, table, "Agree to end")
    return table


# Each flow sets the scene, and returns the action whose calls are failed.


async def open_a_lobby(club):
    return command(club, club.ada, "penguin play")


async def join(club):
    return pressing(club, club.cleo, (await club.lobby()).message, "Join")


async def start(club):
    return pressing(club, club.ada, (await club.lobby()).message, "Start")


async def start_in_a_thread(club):
    await with_threads(club)
    return await start(club)


async def start_from_a_lesson(club):
    lesson = await club.slash(club.ada, "penguin learn")
    return lambda: club.send(club.ada, lesson, "practice:penguin")


async def move(club, downtime=0):
    table = await club.start()
    mover, _ = await table.mover_and_other()
    custom_id, _ = await table.last_tap(mover)
    if downtime:
        await club.restart(downtime)
    return lambda: club.send(mover, table.dm(mover), custom_id)


async def move_with_no_token(club):
    return await move(club, downtime=16 * 60)


async def my_hand(club):
    return pressing(club, club.ada, (await club.start()).message, "My hand")


async def bring_the_table_down(club):
    await club.start()
    return command(club, club.ada, "table")


async def leave(club):
    question = club.answer(await club.more(club.ada, await club.start(), "Leave"))
    return pressing(club, club.ada, question, "Yes, leave")


async def end(club):
    table = await club.start()
    await club.more(club.ada, table, "Ask to end")
    return pressing(
        club, club.bo, club.answer(await club.press(club.bo, table.message, "More")), "Agree to end"
    )


async def rematch(club):
    return pressing(club, club.ada, (await ended(club)).message, "Rematch")


async def rematch_from_a_dm(club):
    return pressing(club, club.ada, (await ended(club)).dm(club.ada), "Rematch")


FLOWS = (
    *(open_a_lobby, join, start, start_in_a_thread, start_from_a_lesson, move, move_with_no_token),
    *(my_hand, bring_the_table_down, leave, end, rematch, rematch_from_a_dm),
)


async def check_current(club, match):
    tables = club.copies_of(match.id)
    assert len(tables) == 1, f"table {match.id} has {len(tables)} copies"
    assert tables[0].channel_id == match.channel_id
    assert {"lobby": "Start", "closed": "Rematch"}.get(match.status, "My hand") in labels(tables[0])
    if match.status == "lobby":
        assert all(name in text(tables[0]) for name in match.names)
    for person in (club.ada, club.bo) if match.seed else ():
        if (seat := match.seat_of(person.id)) is None:
            continue
        panels = [message for message in club.dms(person) if is_of(message, match.id)]
        assert len(panels) == 1, f"{person.name} has {len(panels)} panels"
        decisions = {int(custom_id.split(":")[2]) for custom_id, _ in move_controls(panels[0])}
        assert decisions == ({match.seats[seat].decision} if is_asked(match, seat) else set())
        assert ("Rematch" in labels(panels[0])) == match.over
    # A table that is current is one that a redraw adds nothing to. It may have been in words.
    before = {*text(tables[0]).splitlines(), *labels(tables[0])}
    club.send(club.ada, tables[0], f"v:{match.id}:0::0:0:b")
    await club.env.advance_time(0)
    assert {*text(tables[0]).splitlines(), *labels(tables[0])} <= before


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("flow", FLOWS)
@pytest.mark.one_in(4)
async def test_m_any_one_call_can_fail(tmp_path, monkeypatch, logs, flow, fault):
    stand_ins.skip_painting(monkeypatch)
    stand_ins.think_in_threads(monkeypatch)
    stand_ins.sync_in_english(monkeypatch)
    for index in itertools.count():
        with monkeypatch.context() as patch:
            stand_ins.seed_chance(patch)
            weather = Weather(patch)
            async with open_club(tmp_path / f"{index}.db") as club:
                with club.env.time_context():
                    await club.room.store.servers.save(club.guild.id, SLOW)
                    act = await flow(club)
                    weather.fail(index, fault)
                    act()
                    await club.env.advance_time(5)
                    if not weather.failed:
                        break
                    await club.env.advance_time(700)  # a channel that forbids is left alone for ten minutes
                    for match_id in range(1, await club.room.store.matches.last_id() + 1):
                        try:
                            await check_current(club, await club.room.host.keeper.get(match_id))
                        except AssertionError as error:
                            raise AssertionError(f"after {weather.failed[0]} was {fault}: {error}") from error
    assert index > 0 and not [entry for entry in logs if entry["log_level"] == "error"]
