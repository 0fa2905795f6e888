"""A tournament from its sign-up to its champion, and what can befall it."""

import csv
import io
import json

import discord
import pytest

from host import Person, limits
from ops.verify import check_stored
from tests.harness import Table
from tests.messages import alt_texts, button_id, labels, text
from tests.weather import Weather

NAMES = ("=1+1", "Zoë", "Devorah", "Esme", "Finn", "Gus", "Hal")


class Event:
    def __init__(self, club, people):
        self.club, self.people, self.organiser = club, people, club.ada

    @property
    def message(self):
        return next(m for m in self.club.public() if "🏆" in text(m))

    async def record(self, number=1):
        return await self.club.room.store.tournaments.load(number)

    async def tables(self):
        found = []
        for each in (await self.record()).rounds[-1].tables:
            if each.match_id:
                match = await self.club.room.host.keeper.get(each.match_id)
                message = self.club.copies_of(match.id)[0]
                found.append(
                    Table(self.club, match.id, message, [p for p in self.people if p.id in match.people])
                )
        return found

    async def play_round(self):
        for table in await self.tables():
            await table.finish()
        await self.club.env.advance_time(limits.BREAK)

    async def press(self, person, label):
        return text(self.club.answer(await self.club.press(person, self.message, label)))

    async def organise(self):
        return self.club.answer(await self.club.press(self.organiser, self.message, "Organise"))

    def said(self, words):
        return [m for m in self.club.public() if words in (m.content or "")]


async def gather(club, players, start=True, **options):
    event = Event(club, [club.member(name) for name in NAMES[:players]])
    answer = await club.slash(club.ada, "tournament create", **{"game": "heroes"} | options)
    if "time" in options:
        await club.press(club.ada, answer, "Confirm")
    for person in event.people:
        await event.press(person, "Sign up")
    if start:
        await event.press(club.ada, "Start")
    return event


async def test_a_swiss_runs_itself_to_a_champion_across_restarts(club):
    event = await gather(club, 5, seats=2, rounds=2, format="final")
    for number in range(1, 4):
        await club.restart(500)
        record, tables = await event.record(), await event.tables()
        assert len(record.rounds) == number and len(tables) == (1 if number == 3 else 2)
        assert all(f"[Table {table.id}]" in text(event.message) for table in tables)
        for table, seated in zip(tables, record.rounds[-1].tables, strict=False):
            assert (await table.asked())[0].id == record.entrants[seated.players[0]].user_id
            await table.move()
            assert not {"Hint", "Undo"} & {label for p in table.people for label in labels(table.dm(p))}
        await event.play_round()
    record, final = await event.record(), await tables[0].match()
    champion = record.entrants[record.champion]
    assert final.outcome.won[final.seat_of(champion.user_id)] and record.settled
    assert "is the champion!" in text(event.message) and f"1st: {champion.name}." in alt_texts(event.message)
    assert [m.ping_user_ids for m in event.said("champion")] == [[champion.user_id]]
    assert len({m.ping_user_ids[0] for m in event.said("bye")}) == 2
    seeds = {(await club.room.host.keeper.get(n)).seed for n in range(1, 6)}
    assert len(seeds) == await club.room.store.matches.last_id() == 5
    winner = next(p for p in event.people if p.id == champion.user_id)
    assert "Tournaments won: **1**" in text(await club.slash(winner, "profile"))
    assert "You are 1st of 5" in text(await club.slash(winner, "tournament standings"))

    data = club.download(club.answer(await club.press(club.ada, await event.organise(), "Export CSV")))
    sheet = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert {row["Name"] for row in sheet} == {"'=1+1", *NAMES[1:5]} and data.startswith(b"\xef\xbb\xbf")
    assert sum(float(row["Points"]) for row in sheet) == 70


async def test_a_knockout_of_several_games_halves_its_field(club):
    event = await gather(club, 7, start=False, format="knockout")
    await club.pick_many(club.ada, await event.organise(), "event:games:1", ["heroes", "dnup"])
    await event.press(club.ada, "Start")
    await event.play_round()
    first, final = (await event.record()).rounds
    assert sorted(len(each.players) for each in first.tables) == [3, 4]
    assert (final.game, final.final, len(final.tables[0].players)) == ("dnup", True, 3)
    assert "too late" in club.refusal(await club.click(club.bo, event.message, "event:enter:1"))


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"game": "hellofadeal"}, "one team"),
        ({"game": "sluffoff", "seats": 2}, "3 to 5"),
        ({"game": "sluffoff", "cap": 2}, "between 3"),
        ({"game": "dnup", "format": "knockout", "rounds": 2}, "leave out"),
        ({"game": "dnup", "weekly": True}, "Give a time"),
    ],
)
async def test_numbers_that_cannot_fit_are_refused(club, options, told):
    assert told in text(await club.slash(club.ada, "tournament create", **options)) and not club.public()


async def test_managers_choose_who_organises_and_only_the_organiser_runs_it(club):
    manager, role = (
        club.member("Mo", manage_guild=True),
        club.guild.create_role("Hosts", permissions=discord.Permissions()),
    )
    event = await gather(club, 1, start=False)
    assert "at least 2" in await event.press(club.ada, "Start")
    for verb in ("start:1:1", "organise:1", "cancel:1", "pause:1:1", "csv:1", "confirm:1"):
        assert "Only the tournament's organiser" in club.refusal(
            await club.click(club.bo, event.message, f"event:{verb}")
        )
    await club.pick_many(manager, await club.slash(manager, "settings"), "setting:organisers", [role.id])
    assert "only its managers" in text(await club.slash(club.bo, "tournament create", game="dnup"))
    chosen = club.guild.add_member(club.env.create_user("Jo"), roles=[role])
    assert "Sign up" in labels(await club.slash(chosen, "tournament create", game="dnup"))


async def test_a_weekly_event_calls_its_players_seats_those_who_answer_and_comes_again(club):
    manager = club.member("Mo", manage_guild=True)
    await club.slash(manager, "settings", zone="america/new york")
    event = await gather(club, 4, start=False, cap=2, day="tomorrow", time="8.30pm", weekly=True)
    first, second, third, fourth = event.people
    await event.press(second, "Withdraw")
    assert [m.ping_user_ids for m in event.said("come free")] == [[third.id]]
    starts_at = (await event.record()).starts_at
    await club.env.advance_time(starts_at - club.room.host.clock.wall() - 600)
    await club.restart()
    (call,) = event.said("Check in now")
    assert set(call.ping_user_ids) == {first.id, third.id, fourth.id}
    for person in (first, fourth):
        await club.press(person, call, "Check in")
    await club.env.advance_time(605)
    assert (await event.tables())[0].people == [first, fourth]
    assert abs((await event.record(2)).starts_at - starts_at - 7 * limits.DAY) <= limits.HOUR
    assert sum("🏆" in text(m) for m in club.public()) == 2 and await event.record(3) is None


async def test_start_pressed_twice_does_not_skip_the_check_in(club):
    event = await gather(club, 3, start=False)
    await club.env.advance_time(limits.HOUR)
    for _ in range(2):
        asked = club.answer(await club.press(club.ada, event.message, "Start"))
    assert len(event.said("Check in now")) == 1 and not (await event.record()).rounds
    for person in event.people[:2]:
        await event.press(person, "Check in")
    for _ in range(2):
        await club.click(club.ada, asked, "event:start:1:0")
    assert [table.people for table in await event.tables()] == [event.people[:2]]


async def test_no_table_holds_up_the_round(club):
    event = await gather(club, 6, seats=2, rounds=2)
    paused, ended, deserted = await event.tables()
    for table, motion in ((paused, "pause"), (ended, "end")):
        await table.move()
        await club.more(table.people[0], table, f"Ask to {motion}")
        await club.more(table.people[1], table, f"Agree to {motion}")
    for _ in range(100):
        await club.env.advance_time(55)
    record = await event.record()
    assert [sorted(each.places) for each in record.rounds[0].tables] == [[1, 2], [1, 1], [0, 0]]
    assert "computers finished" in text(paused.message) and await check_stored(club.room.store, paused.id)
    assert set(event.said("were away")[0].ping_user_ids) == {p.id for p in deserted.people}
    assert len(record.rounds) == 2 and len(record.rounds[1].tables) == 2


async def test_no_clock_runs_until_the_hands_are_out(club, monkeypatch):
    event, wire = await gather(club, 2, start=False, pace="fast"), club.room.delivery.wire

    async def unanswered(user_id):
        raise TimeoutError

    with monkeypatch.context() as patch:
        patch.setattr(wire, "open_dm", unanswered)
        patch.setattr("ui.refusals.PATIENT_TRIES", 100)
        await event.press(club.ada, "Start")
        await club.env.advance_time(200)
    (table,) = await event.tables()
    assert not (await table.match()).moves
    while (await table.match()).awaiting_hands:
        await club.env.advance_time(1)
    assert "Your turn" in text(table.dm((await table.asked())[0]))
    await club.env.advance_time(46)
    assert (await table.match()).moves


async def test_the_organiser_pauses_adds_drops_corrects_and_cancels(club):
    event = await gather(club, 3, seats=3)
    await club.press(club.ada, await event.organise(), "Pause")
    (table,) = await event.tables()
    await event.play_round()
    assert "**Paused**" in text(event.message)
    match = await table.match()
    last = next(
        p for p in table.people if match.outcome.places[match.seat_of(p.id)] == max(match.outcome.places)
    )
    assert "Only the tournament's" in text(
        await club.slash(last, "tournament correct", table=table.id, player=last, place=1)
    )
    for _ in range(2):
        await club.slash(club.ada, "tournament correct", table=table.id, player=last, place=1)
    assert len(event.said("corrected the result")) == 1 and f"1st: {last.name}. Points: 10." in alt_texts(
        event.message
    )
    event.people.append(club.bo)
    for verb, person in (("add", club.bo), ("drop", last)):
        menu = (await club.press(club.ada, event.message, "Organise")).response
        await club.ada.select(menu, [person], custom_id=f"event:{verb}:1")
    assert event.said("has dropped you")[0].ping_user_ids == [last.id] and "Bo" not in alt_texts(
        event.message
    )
    await club.press(club.bo, event.said("has added you")[0], "Accept")
    assert "took you out" in await event.press(last, "Join late")
    await club.press(club.ada, await event.organise(), "Resume")
    (table,) = await event.tables()
    assert club.bo in table.people and last not in table.people
    question = club.answer(await club.press(club.ada, await event.organise(), "Cancel tournament"))
    await club.click(club.ada, question, button_id(question, "Yes, cancel it"))
    assert "Cancelled" in text(event.message) and (await table.finish()).outcome
    assert len((await event.record()).rounds) == 2


async def test_erasure_and_leaving_the_server_take_a_player_out(club):
    event = await gather(club, 5, seats=5)
    erased, banned = event.people[2:4]
    page = await club.slash(erased, "privacy")
    export = json.loads(club.download(club.answer(await club.press(erased, page, "Export my data"))))
    assert export["tournaments"][0]["your_tables"] == [{"match": 1, "place": None}]
    for person in (erased, club.ada):
        await club.erase(person)
        assert str(person.id).encode() not in await club.database_bytes()
    assert erased.name.encode() not in await club.database_bytes()
    await (await event.tables())[0].finish()
    club.guild.remove_member(banned)
    await club.env.advance_time(limits.BREAK)
    assert (await event.tables())[0].people == [p for p in event.people if p not in (erased, banned)]


@pytest.mark.parametrize("fault", ["refused", "lost"])
@pytest.mark.parametrize("call", range(12))
async def test_whichever_call_fails_the_round_is_dealt_and_shown_once(club, monkeypatch, fault, call):
    event, weather = await gather(club, 2, start=False), Weather(monkeypatch)
    weather.fail(call, fault)
    club.send(club.ada, event.message, "event:start:1:1")
    for _ in range(4):
        await club.env.advance_time(10)
    (table,) = await event.tables()
    assert len(club.copies_of(table.id)) == sum("🏆" in text(m) for m in club.public()) == 1
    assert "Round 1" in text(event.message) and not (await table.match()).awaiting_hands


async def test_a_deleted_message_is_posted_again(club):
    event = await gather(club, 2)
    club.env.backend.delete_message(event.message.channel_id, event.message.id)
    await event.play_round()
    assert "Round 1" not in text(event.message) and "1st" in alt_texts(event.message)


async def test_the_month_has_a_leaderboard_that_can_be_posted(club):
    match = await (await club.start("heroes", computers=1)).finish()
    places = {seat.name: place for seat, place in zip(match.seats, match.outcome.places, strict=True)}
    earned = 5 + 5 * (places["Ada"] < places["Bo"]) - 5 * (places["Ada"] > places["Bo"])
    await club.erase(club.bo)
    this, last = (await club.room.host.months(Person(0, "")))[:2]
    board = await club.slash(club.ada, "leaderboard", game="heroes")
    await club.click(club.ada, board, "month:pick:heroes", str(last))
    assert "Nobody has a rated match in that month" in text(board)
    await club.click(club.ada, board, "month:pick:heroes", str(this))
    await club.press(club.ada, board, "Post here")
    assert f"Ada: **{earned}**, 1 match" in text(club.public()[-1])
    assert "last 10 minutes" in club.refusal(await club.press(club.ada, board, "Post here"))


async def test_a_moderator_who_plays_has_no_power_over_rivals_tables(club):
    event, moderator = await gather(club, 3, start=False, seats=2), club.member("Mo", manage_messages=True)
    await event.press(moderator, "Sign up")
    await event.press(club.ada, "Start")
    table = next(each for each in await event.tables() if len(each.people) == 2)
    for verb in ("halt", "end"):
        assert "only a player" in club.refusal(
            await club.click(moderator, table.message, f"{verb}:{table.id}")
        )


async def test_a_discarded_draft_is_never_shown_and_a_slow_event_keeps_its_time(club):
    await club.press(
        club.bo, await club.slash(club.bo, "tournament create", game="dnup", time="8pm"), "Discard"
    )
    await club.erase(club.bo)
    assert not club.public()
    event = await gather(club, 2, start=False, pace="slow", time="8pm")
    await club.env.advance_time((await event.record(2)).starts_at - club.room.host.clock.wall() + 1)
    assert (await event.record(2)).stage == "round"


async def test_a_deserted_final_has_no_champion(club):
    event = await gather(club, 2, rounds=1, format="final")
    await event.play_round()
    for _ in range(25):
        await club.env.advance_time(55)
    assert "no champion" in text(event.message)


async def test_a_break_ends_by_the_date_even_if_the_bot_is_never_up_for_that_long(club):
    event = await gather(club, 2)
    await (await event.tables())[0].finish()
    await club.restart(limits.BREAK + 1)
    assert len((await event.record()).rounds) == 2
