"""Whoever must act or would want to know is told, once."""

import pytest

from tests.bot.test_people import close_dms
from tests.messages import labels, move_controls, parts, text
from ui.delivery.notifier import Notifier
from ui.layouts import notices

HOUR, AWAY = 3600, 91


def pings(club, person, saying=""):
    """Every notice that was ever posted for this person, by DM or as a mention."""
    dm = f"/channels/{person.user.dm_channel.id}/messages"
    posts = [
        call for call in club.limited_calls() if call.method == "POST" and call.path.endswith("/messages")
    ]
    said = [(call.path, call.json.get("content") or "") for call in posts]
    where = "dm" if club.dms_open else "channel"
    return [
        content
        for path, content in said
        if content and saying in content
        if (path == dm and where == "dm") or content.startswith(f"<@{person.id}>")
    ]


def standing(club, person, saying):
    mentions = [message for message in club.public() if person.id in message.ping_user_ids]
    return [message for message in (*club.dms(person), *mentions) if saying in (message.content or "")]


async def slow_table(club):
    table = await club.start(pace="slow")
    await club.env.advance_time(AWAY)
    return table


# Each cause returns who is to be told, and what outdates the notice.


async def invited(club):
    lobby = await club.lobby(people=[club.ada], **{"with": club.bo})
    return club.bo, lambda: club.press(club.bo, lobby.message, "Join")


async def ready(club):
    lobby = await club.lobby()
    await club.env.advance_time(AWAY)
    return club.ada, lambda: club.press(club.ada, lobby.message, "Start")


async def closing(club):
    lobby = await club.lobby(people=[club.ada])
    await club.env.advance_time(26 * 60)
    return club.ada, lambda: club.press(club.ada, lobby.message, "Add computer")


async def started(club):
    table = await club.lobby(pace="slow")
    await club.env.advance_time(AWAY)
    await club.press(club.ada, table.message, "Start")

    async def both_move():
        for _ in range(2):
            await move(table)

    return club.bo, both_move


async def move(table):
    (mover,) = await table.asked()
    await table.my_hand(mover)
    return await table.move(mover)


async def turn(club):
    table = await slow_table(club)
    await move(table)
    return (await table.asked())[0], lambda: move(table)


async def nearly(club):
    table = await slow_table(club)
    await club.env.advance_time(21 * HOUR)
    return (await table.asked())[0], lambda: move(table)


async def lapse(club):
    table = await slow_table(club)
    (late,) = await table.asked()
    await club.env.advance_time(24 * HOUR)

    async def both_move():
        for _ in range(2):
            await move(table)

    return late, both_move


async def away(club):
    table = await slow_table(club)
    (late,) = await table.asked()
    for _ in range(2):
        await club.env.advance_time(24 * HOUR + 1)
        await move(table)
    return late, lambda: club.press(late, table.message, "I'm back")


async def vote(club):
    table = await slow_table(club)
    await club.more(club.ada, table, "Ask to pause")
    return club.bo, lambda: club.more(club.ada, table, "Withdraw my request to pause")


async def resumed(club):
    table = await slow_table(club)
    await club.more(club.ada, table, "Ask to pause")
    await club.more(club.bo, table, "Agree to pause")
    await club.env.advance_time(AWAY)
    await club.press(club.ada, table.message, "Resume")
    return club.bo, lambda: club.leave(club.bo, table)


async def over(club):
    table = await slow_table(club)
    await club.leave(club.bo, table)
    await club.env.advance_time(AWAY)
    await club.more(club.ada, table, "Claim the win")
    return club.bo, None


async def rematch(club):
    table = await slow_table(club)
    await club.more(club.ada, table, "Ask to end")
    await club.more(club.bo, table, "Agree to end")
    lobby = club.answer(await club.press(club.ada, table.message, "Rematch"))
    return club.bo, lambda: club.press(club.ada, lobby, "Cancel")


CAUSES = {
    invited: "Ada invites you to play Penguin",
    ready: "lobby is ready",
    closing: "closes in 5 minutes",
    started: "has started",
    turn: "It is your turn",
    nearly: "nearly up: 4 hours left",
    lapse: "took your turn",
    away: "has taken your seat",
    vote: "Ada asks to pause",
    resumed: "has resumed",
    over: "You came 2nd of 2",
    rematch: "Ada offers a rematch",
}


@pytest.mark.parametrize("dms_open", [True, False])
@pytest.mark.parametrize("cause", CAUSES)
async def test_a_notice_reaches_its_person_once_across_restarts_and_goes_when_it_is_out_of_date(
    club, cause, dms_open, monkeypatch
):
    club.dms_open, saying = dms_open, CAUSES[cause]
    for person in () if dms_open else (club.ada, club.bo):
        close_dms(club, person)
    with monkeypatch.context() as dead:
        dead.setattr("ui.delivery.notifier.Notifier._send", die_on(saying))
        person, outdate = await cause(club)
        assert not pings(club, person, saying)
    for _ in range(2):
        await club.restart()
    assert len(pings(club, person, saying)) == 1
    assert not pings(club, club.bo if person is club.ada else club.ada, saying)
    (notice,) = standing(club, person, saying)
    assert labels(notice) and not set("*`<") & set(notice.content.removeprefix(f"<@{person.id}>"))
    if outdate:
        await outdate()
        assert not standing(club, person, saying)


def die_on(saying):
    """The bot gets as far as sending this notice, and no further."""
    send = Notifier._send

    async def sending(self, site, line, match, desk, told):
        if saying in str(notices.notice_page(self._looks[match.game], match, told, "", by_dm=True)):
            line.not_before = self._now() + 10**6
        else:
            await send(self, site, line, match, desk, told)

    return sending


@pytest.mark.parametrize("dms_open", [True, False])
async def test_people_who_are_playing_are_not_pinged(club, dms_open):
    club.dms_open = dms_open
    for person in () if dms_open else (club.ada, club.bo):
        await club.prefer(person, "Keep my hand in the channel")
    table = await club.start(pace="slow")
    for _ in range(15):
        await move(table)
        await club.env.advance_time(20)
    assert not pings(club, club.ada) + pings(club, club.bo)


async def test_someone_who_was_playing_and_wanders_off_is_told_after_all_and_the_notice_links_to_their_hand(
    club,
):
    club.dms_open = True
    table = await club.start(pace="slow")
    (mover,) = await table.asked()
    await club.env.advance_time(HOUR)
    (notice,) = standing(club, mover, "your turn")
    assert parts(notice)[-1]["url"].endswith(f"/{table.dm(mover).id}") and move_controls(table.dm(mover))


@pytest.mark.parametrize(("label", "count"), [("Ping me every turn", 3), ("Turn reminders off", 0)])
async def test_the_preference_is_every_turn_when_away_or_never(club, label, count):
    club.dms_open = True
    await club.prefer(club.ada, label)
    table = await club.start(pace="slow")
    for _ in range(5 if await table.asked() == [club.ada] else 6):
        await club.env.advance_time(0 if count else HOUR)
        await table.move()
    assert len(pings(club, club.ada, "your turn")) == count


async def test_players_are_added_to_their_thread_and_its_result_is_posted_outside(club, manager):
    await club.press(manager, await club.slash(manager, "settings"), "Turn threads on")
    table = await club.start("heroes")
    (table.message,) = club.copies_of(table.id)
    assert {club.ada.id, club.bo.id} <= set(
        club.env.backend.get_channel(table.message.channel_id).thread_members
    )
    await table.finish()
    await club.restart()
    assert sum("at table 1 is over: 1st" in text(message) for message in club.public()) == 1
