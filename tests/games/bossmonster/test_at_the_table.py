"""Building at once, cancels, clocks and standing orders, through the real bot."""

import re

import pytest

from host.limits import MISSES_TO_LOSE_SEAT, PACES
from rules.games.bossmonster import GAME
from rules.games.bossmonster.effects import CLERIC
from rules.parts import clone
from tests.games.bossmonster.staging import place, position, row, score, to_room
from tests.messages import button_id, labels, markdown, move_controls, parts, text

CORRIDOR = ["Ghoul Choir", "Knight's Tomb", "Imp Library"]
"""Three rooms that deal 1 each, and lure clerics."""


@pytest.fixture
def seat(club, monkeypatch):
    """Seats Ada and Bo at a position."""

    async def start(state):
        monkeypatch.setattr(GAME, "deal", lambda *_: clone(state))
        return await club.start(GAME.id)

    return start


async def press(table, person, *taps):
    for label in taps:
        await table.club.press(person, table.panel(person), label)


async def more(table, person):
    return table.club.answer(await table.club.press(person, table.panel(person), "More"))


async def give_order(table, person, order):
    await table.club.click(person, await more(table, person), f"more:order:{table.id}", order)


async def order_shown(table, person):
    (menu,) = [
        part for part in parts(await more(table, person)) if part.get("placeholder") == "Standing order"
    ]
    return next(option["value"] for option in menu["options"] if option.get("default"))


def sight(club, message):
    """All that a message shows, less what differs between any two tables: numbers, times and seeds."""
    words = re.sub(r"Table \d+|<t:\d+:R>|https://\S+|`\w{64}`", "", text(message))
    alt = [item["description"] for part in parts(message) for item in part.get("items", ())]
    pictures = [club.env.backend.cdn.get(each["url"]) for each in message.attachments]
    assert alt and pictures and all(pictures)
    return words, labels(message), alt, pictures


async def test_two_rooms_placed_at_the_same_moment_both_count(club, seat):
    table = await seat(position([], [], hands=[["Spike Stairs"], ["Ogre Kitchen"]]))
    await press(table, club.ada, "Spike Stairs")
    await press(table, club.bo, "Ogre Kitchen")
    panels = {person.id: table.panel(person) for person in table.people}
    clicks = [club.send(p, panels[p.id], button_id(panels[p.id], "At the entrance")) for p in table.people]
    await club.env.settle()
    assert all(click.acknowledged for click in clicks)
    state = await table.state()
    assert (row(state, 0), row(state, 1)) == (["Spike Stairs"], ["Ogre Kitchen"])
    for message in (table.message, *map(table.panel, table.people)):
        assert "From the entrance: Spike Stairs 3." in str(sight(club, message))


async def test_a_half_made_build_survives_the_other_players(club, seat):
    table = await seat(position(["Ghoul Choir"], [], hands=[["Spike Stairs"]]))
    await press(table, club.ada, "Spike Stairs")
    offered = move_controls(table.panel(club.ada))
    await press(table, club.bo, "Trophy Hall", "At the entrance")
    panel = table.panel(club.ada)
    assert "Waiting for **Ada**." in text(table.message)
    assert "Back" in labels(panel) and "Spike Stairs" in markdown(panel) and move_controls(panel) == offered
    await press(table, club.ada, "Over Ghoul Choir (room 1)")
    state = await table.state()
    assert (row(state, 0), row(state, 1)) == (["Spike Stairs"], ["Trophy Hall"])


async def test_nothing_of_a_face_down_room_reaches_anyone_else(club, seat):
    """Whatever Ada places, and wherever, Bo and the channel are shown just the same until the reveal."""
    start = position(["Ghoul Choir"], [], hands=[["Spike Stairs", "Ogre Kitchen"], ["Fizzle"]])
    seen = []
    for taps in (
        ["Spike Stairs", "At the entrance"],
        ["Ogre Kitchen", "Over Ghoul Choir (room 1)"],
        ["Build nothing"],
    ):
        table, sights = await seat(start), []
        await give_order(table, club.bo, "always")
        for person, own in ((club.ada, taps), (club.bo, ["Build nothing"])):
            await press(table, person, *own)
            sights.append([sight(club, table.message), sight(club, table.panel(club.bo))])
            for onlooker in (club.bo, club.cleo):
                cards = text(club.answer(await club.press(onlooker, table.message, "Cards")))
                assert "Ghoul Choir" in cards and taps[0] not in cards
        seen.append(sights)
        if len(taps) > 1:
            assert taps[0] in str(sight(club, table.panel(club.ada)))
            await press(table, club.bo, "Pass")
            assert f"From the entrance: {taps[0]}" in str(sight(club, table.message))
    assert seen[0] == seen[1]
    # That there is no room at all shows only once everyone has placed.
    assert seen[2][0] == seen[0][0] and seen[2][1] != seen[0][1]


async def test_a_restart_in_a_chain_of_cancels_loses_nothing(club, seat):
    hands = [["Ember Blast", "Fizzle"], ["Fizzle", "Deep Dig"]]
    table = await seat(to_room(position(["Ghoul Choir"], [], hands=hands, town=[(CLERIC, 4)]), 0, 1))
    await give_order(table, club.bo, "always")
    for person, spell, rival, told in (
        (club.ada, "Ember Blast", club.bo, "Ada is casting Ember Blast."),
        (club.bo, "Fizzle", club.ada, "After Bo's Fizzle, it would fail."),
        (
            club.ada,
            "Fizzle",
            club.bo,
            "After Ada's Fizzle, it would work.",
        ),
    ):
        await press(table, person, spell)
        before = await table.state()
        await club.restart(downtime=10 * PACES["normal"].window)
        assert await table.state() == before
        assert await table.asked() == [rival] and told in text(table.panel(rival))
    await press(table, club.bo, "Pass", "Pass")
    assert score(await table.state()) == (1, 0)
    assert "Turn 1's heroes: you got 1 soul, 0 wounds." in text(table.panel(club.ada))


async def test_a_windows_short_clock_passes_and_is_no_missed_turn(club, seat):
    town = [(CLERIC, 4)] * MISSES_TO_LOSE_SEAT
    table = await seat(to_room(position(["Ghoul Choir"], [], hands=[["Ember Blast"]], town=town), 0, 1))
    for _ in town:
        before = await table.state()
        assert await table.asked() == [club.ada] and "Your call" in text(table.panel(club.ada))
        await club.env.advance_time(PACES["normal"].window - 2)
        assert await table.state() == before
        await club.env.advance_time(2)
        assert await table.state() != before
    state, ada = await table.state(), (await table.match()).seats[0]
    assert (state.table.turn, score(state), len(state.spells[0])) == (2, (0, len(town)), 1)
    assert ada.present and not ada.misses
    assert "ran out of time" not in text(table.message) and "Your turn" in text(table.panel(club.ada))


@pytest.mark.parametrize(("order", "rooms"), [("key", [3]), ("always", [None, 1, 2, 3]), ("danger", [3])])
async def test_a_standing_order_is_kept_and_decides_which_windows_ask(club, seat, order, rooms):
    table = await seat(position(CORRIDOR, [], hands=[["Ember Blast"]], town=[(CLERIC, 4)]))
    await give_order(table, club.ada, order)
    await club.restart()
    for person in table.people:
        await press(table, person, "Build nothing")
    assert [await order_shown(table, person) for person in table.people] == [order, "key"]
    asked = []
    while "Pass" in labels(table.panel(club.ada)):
        raid = (await table.state()).table.raid
        asked.append(raid and raid.ahead)
        await press(table, club.ada, "Pass")
    assert asked == rooms


async def test_a_new_standing_order_answers_the_window_that_is_open(club, seat):
    table = await seat(place(position(CORRIDOR, [], hands=[["Ember Blast", "Deep Dig"]], town=[(CLERIC, 4)])))
    assert (await table.state()).table.phase == "build"
    await give_order(table, club.ada, "danger")
    assert "The cleric (4) is about to wound Ada." in text(table.panel(club.ada))
    await press(table, club.ada, "Ember Blast")
    assert score(await table.state()) == (1, 0)
