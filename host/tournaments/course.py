"""What may happen to a tournament. Each function alters its record, or refuses and says why."""

import secrets
from collections.abc import Sequence
from datetime import time
from typing import Any, Literal

import rules
from host import limits
from host.errors import Refusal
from host.lobby import NO_SUCH_CHOICE
from host.places import plain_name
from host.tournaments import calendar
from host.tournaments.standings import (
    checked_in,
    fewest,
    next_field,
    seats_for,
    standings,
    table_of,
    usual_rounds,
)
from rules.parts import clone
from rules.tournament.scoring import FORFEIT
from rules.words import _
from storage.records import ERASED_NAME, Match
from storage.tournaments import Announcement, Entrant, Plan, Table, Tournament

PINGED_AT_ONCE = 70
"""A message holds 2,000 characters."""


def checked(plan: Plan) -> Plan:
    if (
        not 0 < len(plan.games) <= limits.ROUNDS
        or not set(plan.games) <= set(rules.GAMES)
        or plan.pace not in limits.PACES
    ):
        raise Refusal(NO_SUCH_CHOICE)
    games = [rules.GAMES[each] for each in plan.games]
    for game in games:
        if game.cooperative or game.players[-1] < 2:
            raise Refusal(
                _(
                    "{game} is played as one team, so there is nobody to rank. Pick another game.",
                    game=game.title,
                )
            )
    plan.seats, plan.cap = plan.seats or seats_for(games[0], 4), plan.cap or limits.ENTRANTS
    if len(games) == 1 and plan.seats != seats_for(games[0], plan.seats):
        raise Refusal(
            _(
                "A table of {game} seats {fewest} to {most}, not {seats}.",
                game=games[0].title,
                fewest=games[0].players[0],
                most=games[0].players[-1],
                seats=plan.seats,
            )
        )
    least = max(seats_for(game, 0) for game in games)
    if not least <= plan.cap <= limits.ENTRANTS:
        raise Refusal(
            _(
                "The cap must be between {least}, which one table needs, and {entrants} players.",
                least=least,
                entrants=limits.ENTRANTS,
            )
        )
    if not 0 <= plan.rounds <= limits.ROUNDS:
        raise Refusal(_("A tournament has at most {rounds} rounds.", rounds=limits.ROUNDS))
    if plan.rounds and plan.system == "knockout":
        raise Refusal(_("A knockout goes on until one table is left, so leave out the number of rounds."))
    return plan


def announce(event: Tournament, occasion: Any, people: Sequence[Entrant] = (), table: int = 0) -> None:
    ids = [each.user_id for each in people if each.user_id]
    for start in range(0, len(ids) or occasion in ("corrected", "cancelled", "few"), PINGED_AT_ONCE):
        event.announcements += 1
        event.owed.append(
            Announcement(event.announcements, occasion, ids[start : start + PINGED_AT_ONCE], table)
        )


def require_going(event: Tournament) -> None:
    if event.over:
        raise Refusal(_("This tournament is over."))


def check_in_seconds(event: Tournament) -> float:
    return min(limits.CHECK_IN * limits.PACES[event.plan.pace].patience, limits.DAY)


def _require_place(event: Tournament, number: int | None) -> None:
    plan = event.plan
    if not event.gathering and (plan.system == "knockout" or len(event.rounds) >= plan.rounds):
        raise Refusal(_("It is too late to join this tournament: no round is left that takes a new player."))
    if not event.gathering and len(in_line(event)) >= plan.cap:
        raise Refusal(_("This tournament is full, at {cap} players.", cap=plan.cap))
    if number is None and len(event.entrants) >= plan.cap + limits.WAITING_LIST:
        raise Refusal(
            _(
                "This tournament is full, and so is its waiting list of {waiting_list}.",
                waiting_list=limits.WAITING_LIST,
            )
        )


def enter(event: Tournament, user_id: int, name: str, now: float) -> None:
    """Sign up, check in, accept an invitation, or come back."""
    require_going(event)
    number = event.number_of(user_id)
    entrant = Entrant(plain_name(name), user_id) if number is None else event.entrants[number]
    if entrant.out == "dropped":
        raise Refusal(_("The organiser took you out of this tournament."))
    if number is None or entrant.out:
        _require_place(event, number)
    if number is None:
        event.entrants.append(entrant)
    elif event.gathering and entrant.out:
        event.entrants.append(event.entrants.pop(number))
    entrant.seen_at, entrant.out = now, ""


def invite(event: Tournament, user_id: int, name: str) -> None:
    """They play once they accept, since nobody may be put into rated matches by someone else."""
    number = event.number_of(user_id)
    if number is not None and event.entrants[number].out in ("", "invited"):
        return
    _require_place(event, number)
    if number is None:
        event.entrants.append(Entrant(plain_name(name), user_id))
    entrant = event.entrants[-1 if number is None else number]
    entrant.out = "invited"
    announce(event, "invited", [entrant])


def in_line(event: Tournament) -> list[Entrant]:
    return [each for each in event.entrants if not each.out]


def take_out(event: Tournament, user_id: int, how: Literal["withdrew", "dropped"]) -> None:
    """A table that they are at goes on, and counts."""
    require_going(event)
    if (number := event.number_of(user_id)) is None:
        raise Refusal(
            _("You are not in this tournament.")
            if how == "withdrew"
            else _("They are not in this tournament.")
        )
    entrant, line, cap = event.entrants[number], in_line(event), event.plan.cap
    if entrant.out == "dropped":
        return
    if event.gathering and entrant in line[:cap]:
        announce(event, "promoted", line[cap : cap + 1])
    entrant.out = how
    if how == "dropped":
        announce(event, "dropped", [entrant])
    if event.gathering and how == "withdrew":
        del event.entrants[number]


def forget(event: Tournament, user_id: int) -> None:
    if event.organiser == user_id:
        event.organiser = event.plan.weekly = None
    if (number := event.number_of(user_id)) is not None:
        if event.gathering:
            take_out(event, user_id, "dropped")
            del event.entrants[number]
        else:
            event.entrants[number] = Entrant(ERASED_NAME, None, out="withdrew")
    for each in event.owed:
        each.people = [other for other in each.people if other != user_id]


def open_check_in(event: Tournament, now: float, seconds: float) -> None:
    """Whoever signed up a moment ago is taken to be here."""
    event.stage, event.roll_call = "checkin", now - 2 * check_in_seconds(event)
    event.due = now + max(seconds, limits.LEAST_CHECK_IN)
    announce(event, "checkin", [each for each in in_line(event) if not checked_in(event, each)])


def present(event: Tournament) -> list[Entrant]:
    return [each for each in in_line(event) if checked_in(event, each)][: event.plan.cap]


def begin(event: Tournament, now: float) -> None:
    """The order of the entrants becomes the lot that breaks the last ties."""
    players = present(event)
    event.owed = [each for each in event.owed if each.occasion not in ("checkin", "promoted")]
    if len(players) < fewest(event):
        event.stage = "cancelled"
        announce(event, "few", players)
        return
    barred = [each for each in event.entrants if each.out]
    event.entrants = [*secrets.SystemRandom().sample(players, len(players)), *barred]
    event.stage, event.due = "break", now


def sequel(event: Tournament, planned: Plan, zone: str, wall: float) -> Tournament | None:
    """Next week's, for one that has just begun or been called off for want of players."""
    empty_weeks = event.empty_weeks + 1 if event.over else 0
    if not (planned.weekly and event.starts_at) or empty_weeks >= limits.EMPTY_WEEKS:
        return None
    starts_at = calendar.next_week(event.starts_at, time(*planned.weekly), zone, wall)
    return Tournament(
        0,
        event.guild_id,
        event.channel_id,
        event.organiser,
        clone(planned),
        "signup",
        0,
        starts_at,
        empty_weeks=empty_weeks,
    )


def settle_rounds(event: Tournament) -> None:
    if event.plan.system != "knockout" and not event.plan.rounds:
        event.plan.rounds = max(
            usual_rounds(max(len(in_line(event)), 2), event.plan.seats), len(event.plan.games)
        )


def record(event: Tournament, table: Table, match: Match | None) -> None:
    """With no result, or no match left, those who had stayed share first place."""
    seats = {seat.user_id: (index, seat) for index, seat in enumerate(match.seats)} if match else {}
    absent = []
    for number in table.players:
        entrant = event.entrants[number]
        index, seat = seats.get(entrant.user_id, (0, None))
        if entrant.user_id is None or (seat and (seat.forfeited or seat.away)):
            table.places.append(FORFEIT)
            if not entrant.out and seat and seat.away and seat.gone != "resigned":
                entrant.out = "absent"
                absent.append(entrant)
        else:
            table.places.append(match.outcome.places[index] if match and match.outcome else 1)
    if event.plan.system != "knockout" and len(event.rounds) < event.plan.rounds:
        announce(event, "absent", absent)


def crown(event: Tournament) -> None:
    first, last = standings(event)[0], event.rounds[-1]
    deserted = last.final and set(last.tables[0].places) == {FORFEIT}
    champion = first.number if first.tally.points and not deserted else None
    if champion != event.champion:
        event.champion = champion
        announce(event, "champion", [first.entrant] * (champion is not None))


def finish_if_done(event: Tournament) -> None:
    """Between rounds."""
    if len(next_field(event)) < fewest(event):
        event.stage = "finished" if event.rounds else "cancelled"
        crown(event) if event.rounds else announce(event, "few")


def cancel(event: Tournament) -> None:
    """Its tables go on as ordinary matches."""
    event.settled, event.stage, event.owed = event.stage == "draft", "cancelled", []
    if not event.settled:
        announce(event, "cancelled", in_line(event))


def correct(event: Tournament, match_id: int, user_id: int, place: int, *, shared: bool) -> None:
    """The others keep their order, and make room unless the place is `shared`."""
    number = event.number_of(user_id)
    played = next(
        (each for each in event.rounds if (t := table_of(each, number)) and t.match_id == match_id), None
    )
    if played is None or number is None or (table := table_of(played, number)) is None:
        raise Refusal(_("They did not play at table {match_id} in this tournament.", match_id=match_id))
    if not table.places:
        raise Refusal(_("That table has no result yet."))
    if played is not event.rounds[-1] and event.plan.system == "knockout":
        raise Refusal(_("The next round of this knockout has been dealt, so that result stands."))
    if not 1 <= place <= len(table.players):
        raise Refusal(_("The places at that table run from 1 to {players}.", players=len(table.players)))
    others = {
        p: each
        for p, each in zip(table.players, table.places, strict=True)
        if p != number and each != FORFEIT
    }
    marks: dict[int, float] = {p: 1 + sum(o < each for o in others.values()) for p, each in others.items()}
    marks[number] = place if shared else place - 0.5
    places = [1 + sum(o < marks[p] for o in marks.values()) if p in marks else FORFEIT for p in table.players]
    if places != table.places:
        table.places, table.corrected = places, True
        announce(event, "corrected", [event.entrants[each] for each in table.players], match_id)
        if event.stage == "finished":
            crown(event)
