"""What may be done in a lobby. Each function alters the match, or refuses and says why."""

from collections.abc import Sequence

import ai
import rules
from host import limits
from host.errors import Refusal
from host.places import Person, plain_name
from host.seating import COMPUTER_NAMES, host_of, kept_for
from storage.records import Match, Reason, Seat, Status, Terms

NO_SUCH_CHOICE = "That is not one of the choices."
_FLAGS = {"True": True, "False": False}


def _seat_name(match: Match, wanted: str) -> str:
    """Unlike any other at the table."""
    name = plain_name(wanted)
    numbered = (f"{name[: limits.NAME_LENGTH - 2]} {number}" for number in range(2, 10))
    return next(each for each in (name, *numbered) if each not in match.names)


def require_open(match: Match) -> None:
    if match.status != "lobby":
        raise Refusal("This table has closed." if match.over else "This match has already started.")


def require_host(match: Match, person: Person) -> None:
    host = host_of(match)
    if host.user_id != person.id:
        raise Refusal(f"Only the lobby's host, {host.name}, can do that.")


def _require_room(match: Match) -> None:
    game = rules.GAMES[match.game]
    if len(match.seats) >= game.players[-1]:
        raise Refusal(f"This lobby is full: {game.title} seats at most {game.players[-1]}.")


def checked(game: rules.AnyGame, terms: Terms) -> Terms:
    if terms.pace not in limits.PACES or terms.level not in ai.LEVELS:
        raise Refusal(NO_SUCH_CHOICE)
    try:
        terms.options = game.settle_options(terms.options)
    except rules.BadSetup as error:
        raise Refusal(str(error)) from None
    return terms


def join(match: Match, person: Person, now: float = 0) -> None:
    if person.id in match.people:
        raise Refusal("You already have a seat at this table.")
    if person.id in match.barred:
        raise Refusal("The host removed you from this lobby.")
    if match.terms.invite_only and match.seats and person.id not in match.invited:
        raise Refusal(f"This lobby is for invited people. Ask its host, {host_of(match).name}.")
    _require_room(match)
    kept = kept_for(match, now)
    if person.id not in kept and len(match.seats) + len(kept) >= rules.GAMES[match.game].players[-1]:
        raise Refusal("The free seats are being kept for the players of the last match, for a while.")
    match.seats.append(Seat(_seat_name(match, person.name), person.id))


def add_computer(match: Match) -> None:
    _require_room(match)
    match.seats.append(Seat(next(name for name in COMPUTER_NAMES if name not in match.names)))


def leave(match: Match, user_id: int) -> None:
    seat = match.seat_of(user_id)
    if seat is None:
        raise Refusal("You are not in this lobby.")
    del match.seats[seat]
    _unlist(match.kept, user_id)
    if match.terms.invite_only and user_id not in match.invited:
        match.invited.append(user_id)
    if not match.people:
        close(match, "deserted")


def forget(match: Match, user_id: int) -> None:
    """Leave no trace of a person, whether seated, invited or barred."""
    if user_id in match.people:
        leave(match, user_id)
    match.vacated += user_id in match.kept
    for people in (match.invited, match.barred, match.kept):
        _unlist(people, user_id)


def _unlist(people: list[int], user_id: int) -> None:
    people[:] = [each for each in people if each != user_id]


def remove(match: Match, user_id: int | None) -> None:
    """Unseat a person, who cannot then rejoin unless invited; or with `None`, the last computer."""
    seats = [index for index, seat in enumerate(match.seats) if seat.user_id == user_id]
    if not seats or user_id == host_of(match).user_id:
        raise Refusal("There is no such player to remove.")
    del match.seats[seats[-1]]
    if user_id is not None:
        match.barred.append(user_id)
        _unlist(match.invited, user_id)
        _unlist(match.kept, user_id)


def change(match: Match, term: str, value: str) -> None:
    """Set one of the terms, a game's `option.NAME`, or whom to `remove`, from its value in text."""
    terms, options = match.terms, {f"option.{each.name}": each for each in rules.GAMES[match.game].options}
    choices = {str(each): each for each in options[term].choices} if term in options else {}
    if value in choices:
        terms.options[options[term].name] = choices[value]
    elif term in ("pace", "level"):
        setattr(terms, term, value)
    elif term == "hints" and value in (*_FLAGS, "None"):
        terms.hints = _FLAGS.get(value)
    elif term == "invite_only" and value in _FLAGS:
        terms.invite_only = _FLAGS[value]
    elif (term, value) == ("kept", "None"):
        match.kept = []
    elif term == "remove":
        remove(
            match, next((each for each in match.people if str(each) == value), None if value == "None" else 0)
        )
    else:
        raise Refusal(NO_SUCH_CHOICE)


def invite(match: Match, user_ids: Sequence[int]) -> None:
    invited = list(dict.fromkeys([*match.invited, *user_ids]))
    if len(invited) > limits.INVITED_PER_LOBBY:
        raise Refusal(f"A lobby can invite at most {limits.INVITED_PER_LOBBY} people.")
    match.invited = invited
    match.barred = [each for each in match.barred if each not in user_ids]


def cancel(match: Match, person: Person) -> None:
    host = host_of(match)
    if host.user_id != person.id and not person.moderator:
        raise Refusal(f"Only the lobby's host, {host.name}, or a moderator can cancel it.")
    close(match, "cancelled" if host.user_id == person.id else "moderator")


def require_enough(match: Match) -> None:
    game = rules.GAMES[match.game]
    if len(match.seats) not in game.players:
        raise Refusal(
            f"{game.title} needs at least {game.players[0]} players, and this lobby has "
            f"{len(match.seats)}. Wait for a friend, or seat a computer."
        )


def halt(match: Match, status: Status, reason: Reason = "", closes_at: float | None = None) -> None:
    """Stop waiting for anyone."""
    match.status, match.reason, match.closes_at = status, reason, closes_at
    match.invited, match.barred, match.kept, match.undo = [], [], [], None
    for seat in match.seats:
        seat.wait, seat.vote = None, ""


def close(match: Match, reason: Reason) -> None:
    """End a lobby or a match with no result. It can never resume."""
    halt(match, "closed", reason)
