"""What may be done in a lobby. Each function alters the match, or refuses and says why."""

from collections.abc import Sequence

import ai
import rules
from host import limits, notices
from host.errors import Full, Refusal
from host.places import Person, plain_name
from host.seating import computer_names, host_of, is_full, kept_for
from rules.words import _
from storage.records import Match, Occasion, Reason, Seat, Status, Terms

NO_SUCH_CHOICE = _.later("That is not one of the choices.")
_FLAGS = {"True": True, "False": False}


def seat_name(match: Match, wanted: str) -> str:
    """Unlike any other at the table."""
    name = plain_name(wanted)
    numbered = (f"{name[: limits.NAME_LENGTH - 3]} {number}" for number in range(2, 100))
    return next(each for each in (name, *numbered) if each not in match.names)


def require_open(match: Match) -> None:
    if match.status != "lobby":
        raise Refusal(_("This table has closed.") if match.over else _("This match has already started."))


def require_host(match: Match, person: Person) -> None:
    host = host_of(match)
    if host.user_id != person.id:
        raise Refusal(_("Only the lobby's host, {name}, can do that.", name=host.name))


def require_in_charge(match: Match, person: Person, now: float) -> None:
    """The host; or once the host has gone quiet, anyone with a seat."""
    host, patience = host_of(match), limits.PACES[match.terms.pace].patience
    if host.user_id == person.id:
        return
    if person.id not in match.people:
        raise Refusal(_("Only the lobby's host, {name}, can do that.", name=host.name))
    if now < (match.host_acted_at or 0) + patience:
        raise Refusal(
            _(
                "Only the lobby's host, {name}, can do that, unless they stay quiet for a while.",
                name=host.name,
            )
        )


def _require_room(match: Match) -> None:
    game = rules.GAMES[match.game]
    if is_full(match):
        raise Full(
            _("This lobby is full: {game} seats at most {most}.", game=game.title, most=game.players[-1])
        )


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
        raise Refusal(_("You already have a seat at this table."))
    if person.id in match.barred:
        raise Refusal(_("The host removed you from this lobby."))
    if match.terms.invite_only and match.seats and person.id not in match.invited:
        raise Refusal(_("This lobby is for invited people. Ask its host, {name}.", name=host_of(match).name))
    _require_room(match)
    kept = kept_for(match, now)
    if person.id not in kept and len(match.seats) + len(kept) >= rules.GAMES[match.game].players[-1]:
        raise Full(_("The free seats are being kept for invited players, for a while."))
    match.seats.append(Seat(seat_name(match, person.name), person.id))
    if len(match.people) > 1 and (
        len(match.people) == 2 or is_full(match) or len(match.seats) == rules.GAMES[match.game].players[0]
    ):
        notices.owe(match, "ready", host_of(match).user_id)


def add_computer(match: Match) -> None:
    _require_room(match)
    match.seats.append(Seat(next(name for name in computer_names() if name not in match.names)))


def leave(match: Match, user_id: int) -> None:
    seat = match.seat_of(user_id)
    if seat is None:
        raise Refusal(_("You are not in this lobby."))
    del match.seats[seat]
    _unlist(match.kept, user_id)
    if match.terms.invite_only and user_id not in match.invited:
        match.invited.append(user_id)
    if not match.people:
        close(match, "deserted")


def forget(match: Match, user_id: int) -> None:
    """Leave no trace of a person, whether invited, barred, knocking, or seated in a lobby."""
    if user_id in match.people and match.status == "lobby":
        leave(match, user_id)
    if match.knock and match.knock.user_id == user_id:
        turn_away(match)
    match.owed = [notice for notice in match.owed if notice.to != user_id]
    for people in (match.invited, match.barred, match.kept):
        _unlist(people, user_id)


def turn_away(match: Match) -> None:
    """Whoever is knocking cannot ask again."""
    if match.knock:
        match.barred.append(match.knock.user_id)
        notices.owe(match, "declined", match.knock.user_id)
    match.knock = None
    for seat in match.seats:
        seat.vote = "" if seat.vote == "admit" else seat.vote


def _unlist(people: list[int], user_id: int) -> None:
    people[:] = [each for each in people if each != user_id]


def remove(match: Match, user_id: int | None) -> None:
    """Unseat a person, who cannot then rejoin unless invited; or with `None`, the last computer."""
    seats = [index for index, seat in enumerate(match.seats) if seat.user_id == user_id]
    if not seats or user_id == host_of(match).user_id:
        raise Refusal(_("There is no such player to remove."))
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
    elif term in ("invite_only", "auto_start", "private") and value in _FLAGS:
        setattr(terms, term, _FLAGS[value])
    elif (term, value) == ("kept", "None"):
        match.kept = []
    elif term == "remove":
        remove(
            match, next((each for each in match.people if str(each) == value), None if value == "None" else 0)
        )
    else:
        raise Refusal(NO_SUCH_CHOICE)


def invite(match: Match, user_ids: Sequence[int], occasion: Occasion = "invited") -> None:
    invited = list(dict.fromkeys([*match.invited, *user_ids]))
    if len(invited) > limits.INVITED_PER_LOBBY:
        raise Refusal(
            _(
                "A lobby can invite at most {invited_per_lobby} people.",
                invited_per_lobby=limits.INVITED_PER_LOBBY,
            )
        )
    for user_id in invited[len(match.invited) :]:
        notices.owe(match, occasion, user_id)
    match.invited = invited
    match.barred = [each for each in match.barred if each not in user_ids]


def cancel(match: Match, person: Person, now: float) -> None:
    if person.moderator and match.guild_id and host_of(match).user_id != person.id:
        close(match, "moderator")
    else:
        require_in_charge(match, person, now)
        close(match, "cancelled")


def require_enough(match: Match) -> None:
    game = rules.GAMES[match.game]
    if len(match.seats) not in game.players:
        raise Refusal(
            _.plural(
                (
                    "{game} needs at least {number} player, and this lobby has {seats}. "
                    "Wait for a friend, or seat a computer."
                ),
                (
                    "{game} needs at least {number} players, and this lobby has {seats}. "
                    "Wait for a friend, or seat a computer."
                ),
                game.players[0],
                game=game.title,
                seats=len(match.seats),
            )
        )


def halt(match: Match, status: Status, reason: Reason = "", closes_at: float | None = None) -> None:
    """Stop waiting for anyone."""
    match.status, match.reason, match.closes_at = status, reason, closes_at
    match.invited, match.barred, match.kept, match.code = [], [], [], ""
    match.undo = match.warn_at = match.knock = None
    for seat in match.seats:
        seat.wait, seat.vote = None, ""


def close(match: Match, reason: Reason) -> None:
    """End a lobby or a match with no result. It can never resume."""
    halt(match, "closed", reason)
