"""What must hold after every press, whoever made it and however late."""

from collections import Counter
from typing import NamedTuple

from host import limits

HARMLESS = {
    "More",
    "Cards",
    "Rules",
    "Replay",
    "My hand",
    "Stay",
    "Keep it",
    "Download",
    "End table",
    "Back",
    "Next",
}
ENDING = {"Yes, end it", "Agree to end", "Ask to end", "Yes, erase it", "Yes, resign"}


class Press(NamedTuple):
    person: object
    label: str
    custom_id: str
    values: tuple


class World(NamedTuple):
    matches: dict
    logs: dict
    """Of the matches that have just finished."""
    standings: dict
    settings: object
    now: float
    text_channels: set


async def look_at(club, before=None):
    store, keeper = club.room.store, club.room.host.keeper
    ids = await store.database.read("SELECT id FROM matches ORDER BY id")
    matches = {match_id: await keeper.get(match_id) for (match_id,) in ids}
    ended = [
        m.id
        for m in matches.values()
        if m.outcome and not (m.id in before.matches and before.matches[m.id].over)
    ]
    rows = await store.database.read("SELECT user_id, game, rated, rating FROM standings WHERE rated")
    return World(
        matches,
        {match_id: await store.matches.log(match_id) for match_id in ended},
        {(user_id, game): (rated, rating) for user_id, game, rated, rating in rows},
        await store.servers.settings(club.guild.id),
        club.room.host.clock.now(),
        {each.id for each in club.env.backend.channels.values() if each.guild_id and not each.parent_id},
    )


async def check(crowd, before, after, presses, calm):
    """`calm` says that no call to Discord was made to fail."""
    changed = [(before.matches.get(m.id), m) for m in after.matches.values() if before.matches.get(m.id) != m]
    for old, new in changed:
        _note(crowd.reached, old, new)
        _results_come_from_play(old, new, after, presses)
        _entry_is_checked(old, new, before, after)
        _seats_change_by_right(crowd, old, new, presses)
    _ratings_add_up(after)
    _no_button_gives_time(crowd, after, presses)
    _buttons_keep_their_word(before, after, changed, presses)
    _the_rest_carries_on(crowd, after, calm)
    await _erasure_is_whole(crowd, presses)
    _the_daily_deal_is_sealed(crowd, after)
    assert not crowd.weather.invalid, "X: Discord would refuse a request"


def _note(reached, old, new):
    if old:
        reached["rated matches finished"] += new.rated and bool(new.outcome) and not old.outcome
        reached["pauses"] += new.status == "paused" != old.status
        reached["votes"] += sum(bool(s.vote) for s in new.seats) > sum(bool(s.vote) for s in old.seats)
        reached["undos"] += getattr(new, "undos", 0) != getattr(old, "undos", 0)
        reached["rematches"] += new.rematch_id != old.rematch_id
        reached["second tables"] += new.second_id != old.second_id
        reached["claims"] += new.reason == "claimed" != old.reason
        reached["voids"] += new.voided != old.voided
        reached["halts"] += new.reason == "moderator" != old.reason
        reached["joins with no channel"] += not new.guild_id and len(new.people) > len(old.people)
        for was, seat in zip(old.seats, new.seats, strict=True) if old.seed else ():
            reached["latecomers"] += seat.late != was.late
            reached.update([seat.gone] if seat.gone != was.gone else [])
    else:
        reached["tournament tables"] += bool(new.tournament)
        reached["daily deals"] += new.day is not None
        reached["tries from a review"] += new.practice


def _seats_change_by_right(crowd, old, new, presses):
    for index, seat in enumerate(new.seats if new.seed else ()):
        if seat.user_id:
            held = crowd.seats_seen.setdefault((new.id, seat.user_id), index)
            assert held == index, "S: someone saw two seats' cards"
        assert not (seat.rating and (seat.late or not new.guild_id)), "F: someone was wrongly rated"
    if not old or not old.seed:
        return
    pressers, moderator = {press.person.id for press in presses}, crowd.moderator.id
    changes = [(was, seat) for was, seat in zip(old.seats, new.seats, strict=True) if was.user_id]
    unseated = any(seat.gone == "unseated" != was.gone for was, seat in changes)
    if unseated or new.voided != old.voided or new.reason == "moderator" != old.reason:
        assert moderator in pressers and moderator not in old.people, "F: a player used a moderator's power"
    for was, seat in changes:
        assert seat.gone == was.gone or not was.gone or not seat.user_id, "F: someone who was out came back"
        assert seat.gone != "resigned" or was.gone or seat.user_id in pressers, "F: resigned by another"
        assert seat.gone != "ousted" or was.lapses >= 2, "F: someone was voted out too soon"
    if set(new.people) - set(old.people):
        agreed = [s.vote == "admit" or s.user_id in pressers for s in old.seats if s.present]
        assert all(agreed) and not old.practice, "F: a latecomer was seated without consent"
    if new.day is not None:
        assert not new.undos and all(each.kind != "hint" for each in new.news), "F: a daily deal had help"


def _results_come_from_play(old, new, after, presses):
    if new.id in after.logs and len(set(new.outcome.places)) > 1 and not new.practice:
        movers = [{m.mover for m in after.logs[new.id] if m.seat == seat} for seat in range(len(new.seats))]
        played = [i for i, s in enumerate(new.seats) if s.present and "computer" not in movers[i]]
        absent = [
            i
            for i, s in enumerate(new.seats)
            if s.user_id and (s.away or (movers[i] == {"computer"} and not s.late))
        ]
        places = new.outcome.places
        assert all(places[a] > places[p] for a in absent for p in played), "F: silence beat playing"
    if new.id in after.logs and new.rated:
        assert all(seat.rating for seat in new.seats if seat.user_id and not seat.late), (
            "F: a rated match left someone unrated"
        )
    if old and old.status in ("playing", "paused") and new.status == "closed" and len(presses) == 1:
        (press,) = presses
        assert press.label in ENDING, f"B: {press.label} ended a match"
        if press.person.id in old.people:
            others = [s for s in old.seats if s.user_id not in (None, press.person.id)]
            denied = [
                s for s in others if s.vote != "end" and (s.present or (old.rated and s.away == "silent"))
            ]
            assert not denied, "F: one player ended the others' match"


def _ratings_add_up(after):
    rated = Counter(
        (s.user_id, m.game) for m in after.matches.values() for s in m.seats if s.rating and not m.voided
    )
    assert rated == Counter({key: count for key, (count, _) in after.standings.items()}), (
        "F: a rating was miscounted"
    )


def _no_button_gives_time(crowd, after, presses):
    """For each decision, the time left may rise only by someone else's doing."""
    left, pressers = crowd.time_left, {press.person.id for press in presses}
    for match in after.matches.values():
        for seat in match.seats:
            if seat.wait and not seat.wait.computer and not match.awaiting_hands:
                key, now = (match.id, seat.user_id, match.moves), seat.wait.due - after.now
                others = any(other.present for other in match.seats if other is not seat)
                if pressers == {seat.user_id} and others:
                    assert now <= left.get(key, now) + 0.1, "F: a button gave its presser more time"
                left[key] = now


def _buttons_keep_their_word(before, after, changed, presses):
    for user_id in {user_id for match in after.matches.values() for user_id in match.people}:
        tables = [
            match.status
            for match in after.matches.values()
            if not match.over
            and not match.tournament
            and any(s.user_id == user_id and not s.gone for s in match.seats)
        ]
        assert len(tables) <= limits.TABLES_PER_PERSON, "B: too many tables"
        assert tables.count("lobby") <= limits.LOBBIES_PER_PERSON, "B: too many lobbies"
    if (
        len({(press.person.id, press.custom_id, press.values) for press in presses}) != 1
        or after.now != before.now
    ):
        return
    person, label, custom_id, _ = presses[0]
    opened = [new for old, new in changed if not old and not new.tournament]
    assert len(opened) <= 1, f"B: {custom_id}, pressed twice, opened two tables"
    assert label not in HARMLESS or not changed, f"B: {label} changed a match"
    for old, new in changed:
        if not old or not old.seed or (seat := new.seat_of(person.id)) is None:
            continue
        was, me = old.seats[seat], new.seats[seat]
        if label.startswith("Withdraw"):
            assert (new.status, me.vote) == (old.status, ""), f"B: {label} did something else"
        elif label.startswith(("Ask to", "Agree to")):
            assert me.vote == label.split()[-1] or new.status != old.status, f"B: {label} did something else"
        elif label == "I'm back":
            assert was.away and not me.away, "B: I'm back did something else"
        elif label == "Undo":
            assert new.moves < old.moves and new.undos == old.undos + 1, "B: Undo did something else"
            assert not new.practice or len(old.people) == 1, "F: a move was taken back past someone else's"
        elif label == "Resume":
            assert old.status == "paused" and me.away == was.away, "B: Resume did something else"
        elif custom_id.startswith("m:"):
            assert was.decision == int(custom_id.split(":")[2]), "B: an old control made a move"


def _entry_is_checked(old, new, before, after):
    entered = not old or (new.seed and not old.seed) or set(new.people) - set(old.people)
    if entered and new.guild_id and before.settings == after.settings:
        assert new.game not in after.settings.withheld_games, "E: a withheld game was let in"
        if (old or new).channel_id in after.text_channels and after.settings.channels:
            assert (old or new).channel_id in after.settings.channels, "E: a barred channel was let in"


def _the_rest_carries_on(crowd, after, calm):
    errors = [entry for entry in crowd.logs if entry["log_level"] == "error"]
    assert not errors, f"M: {errors[0]}"
    crowd.logs.clear()
    if not calm:
        crowd.unsettled_until = after.now + 700
    settled = after.now >= crowd.unsettled_until and not crowd.club.room.delivery.wire.gate.queued
    for match in after.matches.values() if settled else ():
        if not match.over:
            copies = len(crowd.club.copies_of(match.id))
            assert copies == match.has_table, (
                f"M: table {match.id} is shown {copies} times: {match.status}, "
                f"tournament {match.tournament}, "
                f"channel {match.channel_id}, after the faults {crowd.weather.failed[-3:]}"
            )


async def _erasure_is_whole(crowd, presses):
    if {press.label for press in presses} == {"Yes, erase it"}:
        crowd.reached["erasures"] += 1
        stored, person = await crowd.club.database_bytes(), presses[0].person
        assert person.name.encode() not in stored, "V: an erased name is still stored"
        assert str(person.id).encode() not in stored, "V: an erased id is still stored"


def _the_daily_deal_is_sealed(crowd, after):
    today = crowd.club.room.host.clock.wall() // limits.DAY
    tries = [match for match in after.matches.values() if match.day == today]
    players = [user_id for match in tries for user_id in match.people]
    assert len(players) == len(set(players)), "F: someone had two tries"
    assert not tries or all(tries[0].seed not in shown for shown in crowd.fresh), "S: today's seed was shown"
    crowd.fresh.clear()
