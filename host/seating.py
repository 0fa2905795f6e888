"""Questions about a match, and who sits where. None of them alters it."""

import itertools
from collections.abc import Iterator

import rules
from host import limits
from host.errors import Refusal
from rules.words import _
from storage.records import Match, Seat

COMPUTER_NAMES = ("Pipbot", "Acebot", "Rookbot", "Jackbot", "Treybot", "Duobot")


def computer_names() -> Iterator[str]:
    yield from COMPUTER_NAMES
    yield from (f"{name} {lap}" for lap in itertools.count(2) for name in COMPUTER_NAMES)


def game_of(match: Match) -> rules.AnyGame:
    return rules.edition(match.game, match.rules_version)


def host_of(match: Match) -> Seat:
    return next(seat for seat in match.seats if seat.user_id is not None)


def require_seat(match: Match, user_id: int) -> int:
    seat = match.seat_of(user_id)
    if seat is None:
        raise Refusal(
            _(
                "Only the players at this table can do that: {names}. Open your own with /{game} play.",
                names=", ".join(match.names),
                game=match.game,
            )
        )
    return seat


def require_started(match: Match) -> None:
    if not match.seed:
        raise Refusal(_("This match has not started."))


def deciders(match: Match) -> list[Seat]:
    """Those who must agree to a pause or an end. With a rating at stake, silence is not consent."""
    return [
        seat
        for seat in match.seats
        if seat.present or (match.rated and seat.user_id is not None and seat.away == "silent")
    ]


def is_last_player(match: Match, user_id: int) -> bool:
    """Whether nobody else has a say in how this match ends, or would lose by its ending."""
    seat = match.seat_of(user_id)
    if seat is None or not match.seed:
        return False
    me = match.seats[seat]
    if me.present:
        return all(other is me for other in deciders(match))
    others = [other for other in match.seats if other.user_id is not None and other is not me]
    return not others or (not me.walked_out and all(other.away == "left" for other in others))


def may_moderate(match: Match, user_id: int, moderator: bool) -> bool:
    """A moderator who sits at the table is only a player there."""
    return moderator and bool(match.guild_id) and user_id not in match.people


def may_claim(match: Match, seat: int) -> bool:
    """Whether everyone else has left this rated match."""
    me = match.seats[seat]
    others = [each for each in match.seats if each is not me and not each.is_computer]
    return (
        match.rated
        and not match.over
        and me.present
        and not me.late
        and all(s.away == "left" for s in others)
    )


def oustable(match: Match) -> list[int]:
    return [
        index
        for index, seat in enumerate(match.seats)
        if seat.user_id is not None and not seat.gone and seat.lapses >= limits.LAPSES_TO_OUST
    ]


def open_seats(match: Match, user_id: int) -> list[int]:
    """The computers' seats that this person could ask for.

    Someone erased has seen a seat's cards, and cannot be known again, so their match takes nobody.
    """
    erased = any(seat.user_id is None and not seat.is_computer for seat in match.seats)
    closed = erased or match.practice or match.terms.invite_only or not match.has_table
    if closed or match.status != "playing" or user_id in (*match.people, *match.barred):
        return []
    return [index for index, seat in enumerate(match.seats) if seat.is_computer]


def is_sealed(match: Match, now: float) -> bool:
    """Whether it is a daily deal that others can still play."""
    return match.day is not None and now < (match.day + 1) * limits.DAY


def is_full(match: Match) -> bool:
    return len(match.seats) >= rules.GAMES[match.game].players[-1]


def may_end_alone(match: Match, user_id: int, moderator: bool) -> bool:
    return is_last_player(match, user_id) or may_moderate(match, user_id, moderator)


def is_asked(match: Match, seat: int, decision: int | None = None) -> bool:
    """Whether the table is waiting for the person in this seat; and for `decision`, if given."""
    place = match.seats[seat]
    waiting = place.wait is not None and not place.wait.computer and place.wait.passes_at is None
    return waiting and decision in (None, place.decision)


def is_alone(match: Match) -> bool:
    """Whether one person has been the only one at this table since the deal."""
    return sum(not seat.is_computer for seat in match.seats) == 1


def may_undo(match: Match, seat: int) -> bool:
    if match.status != "playing" or not match.seats[seat].present or match.day is not None:
        return False
    return bool(match.stops) or (match.undo is not None and match.undo.seat == seat)


def kept_for(match: Match, now: float) -> list[int]:
    """The people whose seats a rematch's lobby is still keeping."""
    return [each for each in match.kept if each not in match.people] if now < match.kept_until else []
