"""What may be done in a lobby. Each function alters the match, or refuses and says why."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import ai
import rules
from host import limits
from host.errors import Refusal
from storage.records import Match, Reason, Seat, Status, Terms

COMPUTER_NAMES = ("Pipbot", "Acebot", "Rookbot", "Jackbot", "Treybot", "Duobot")
_JOINER = "\u200d"  # holds emoji together


class Person(NamedTuple):
    id: int
    name: str
    moderator: bool = False


def _seat_name(match: Match, wanted: str) -> str:
    """One line with no invisible or direction-changing characters, unlike any other at the table."""
    visible = "".join(c for c in wanted if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    name = " ".join(visible.split())[: limits.NAME_LENGTH].strip(f" {_JOINER}") or "Player"
    numbered = (f"{name[: limits.NAME_LENGTH - 2]} {number}" for number in range(2, 10))
    return next(each for each in (name, *numbered) if each not in match.names)


def host_of(match: Match) -> Seat:
    return next(seat for seat in match.seats if seat.user_id is not None)


def require_open(match: Match) -> None:
    if match.status != "lobby":
        raise Refusal("This table has closed." if match.over else "This match has already started.")


def require_host(match: Match, person: Person, doing: str) -> None:
    host = host_of(match)
    if host.user_id != person.id:
        raise Refusal(f"Only the lobby's host, {host.name}, can {doing}.")


def _require_room(match: Match) -> None:
    game = rules.GAMES[match.game]
    if len(match.seats) >= game.players[-1]:
        raise Refusal(f"This lobby is full: {game.title} seats at most {game.players[-1]}.")


def checked(game: rules.AnyGame, terms: Terms) -> Terms:
    if terms.pace not in limits.PACES or terms.level not in ai.LEVELS:
        raise Refusal("That is not one of the choices.")
    try:
        terms.options = game.settle_options(terms.options)
    except rules.BadSetup as error:
        raise Refusal(str(error)) from None
    return terms


def join(match: Match, person: Person) -> None:
    if person.id in match.people:
        raise Refusal("You already have a seat at this table.")
    if person.id in match.barred:
        raise Refusal("The host removed you from this lobby.")
    if match.terms.invite_only and match.seats and person.id not in match.invited:
        raise Refusal(f"This lobby is for invited people. Ask its host, {host_of(match).name}.")
    _require_room(match)
    match.seats.append(Seat(_seat_name(match, person.name), person.id))


def add_computer(match: Match) -> None:
    _require_room(match)
    match.seats.append(Seat(next(name for name in COMPUTER_NAMES if name not in match.names)))


def leave(match: Match, user_id: int) -> None:
    seat = match.seat_of(user_id)
    if seat is None:
        raise Refusal("You are not in this lobby.")
    del match.seats[seat]
    if match.terms.invite_only and user_id not in match.invited:
        match.invited.append(user_id)
    if not match.people:
        close(match, "deserted")


def forget(match: Match, user_id: int) -> None:
    """Leave no trace of a person, whether seated, invited or barred."""
    if user_id in match.people:
        leave(match, user_id)
    match.invited = [each for each in match.invited if each != user_id]
    match.barred = [each for each in match.barred if each != user_id]


def remove(match: Match, user_id: int | None) -> None:
    """Unseat a person, who cannot then rejoin unless invited; or with `None`, the last computer."""
    seats = [index for index, seat in enumerate(match.seats) if seat.user_id == user_id]
    if not seats or user_id == host_of(match).user_id:
        raise Refusal("There is no such player to remove.")
    del match.seats[seats[-1]]
    if user_id is not None:
        match.barred.append(user_id)
        match.invited = [each for each in match.invited if each != user_id]


def invite(match: Match, user_ids: Sequence[int]) -> None:
    invited = list(dict.fromkeys([*match.invited, *user_ids]))
    if len(invited) > limits.INVITED_PER_LOBBY:
        raise Refusal(f"A lobby can invite at most {limits.INVITED_PER_LOBBY} people.")
    match.invited = invited
    match.barred = [each for each in match.barred if each not in user_ids]


def require_enough(match: Match) -> None:
    game = rules.GAMES[match.game]
    if len(match.seats) not in game.players:
        raise Refusal(
            f"{game.title} needs at least {game.players[0]} players, and this lobby has "
            f"{len(match.seats)}. Wait for a friend, or press Add computer."
        )


def halt(match: Match, status: Status, reason: Reason = "", closes_at: float | None = None) -> None:
    """Stop waiting for anyone."""
    match.status, match.reason, match.closes_at = status, reason, closes_at
    match.invited, match.barred = [], []
    for seat in match.seats:
        seat.wait, seat.vote = None, ""


def close(match: Match, reason: Reason) -> None:
    """End a lobby or a match with no result. It can never resume."""
    halt(match, "closed", reason)
