"""Who is to be told what. A notice is stored in the change that causes it, and goes in the one that
outdates it."""

from host.seating import is_asked
from rules import GAMES
from storage.records import Match, Notice, Occasion

_UNTIL_THEY_MOVE = ("started", "lapse", "admitted", "resumed")
_OF_A_TURN: tuple[Occasion, ...] = ("turn", "nudge", "nearly")
_REPLACES: dict[Occasion, tuple[Occasion, ...]] = {
    "away": ("lapse",),
    "removed": ("lapse", "away"),
    "nearly": _OF_A_TURN,
    "voided": ("over",),
}


def owe(
    match: Match, occasion: Occasion, to: int | None, about: int | str = 0, by: int | None = None
) -> None:
    """`to` may be a computer's `None`, who is told nothing."""
    if to is None:
        return
    if occasion in _UNTIL_THEY_MOVE:
        about = match.seats[match.seat_of(to) or 0].own_moves
    replaced = (occasion, *_REPLACES.get(occasion, ()))
    match.notices += 1
    match.owed = [each for each in match.owed if each.to != to or each.occasion not in replaced]
    match.owed.append(Notice(match.notices, occasion, to, about, by))


def owe_players(match: Match, occasion: Occasion, about: int | str = 0, by: int | None = None) -> None:
    """Everyone who has not left, but for the one who caused it."""
    for index, seat in enumerate(match.seats):
        if index != by and seat.away != "left":
            owe(match, occasion, seat.user_id, about, by)


def owe_ending(match: Match) -> None:
    for user_id in match.people:
        owe(match, "over", user_id)
    if match.parent_id and match.outcome:
        owe(match, "result", 0)


def is_current(notice: Notice, match: Match) -> bool:
    occasion, index, lobby = notice.occasion, match.seat_of(notice.to), match.status == "lobby"
    if index is None:
        invited = occasion in ("invited", "rematch") and lobby and notice.to in match.invited
        return invited or (occasion == "declined" and notice.to in match.barred) or occasion == "result"
    seat, playing = match.seats[index], match.status == "playing"
    if occasion in _OF_A_TURN:
        return is_asked(match, index) and seat.wait is not None and seat.wait.opened == notice.about
    if occasion in _UNTIL_THEY_MOVE:
        return playing and seat.own_moves == notice.about and seat.away != "left"
    return {
        "ready": lobby and match.game in GAMES and len(match.seats) in GAMES[match.game].players,
        "closing": lobby and match.warn_at is None,
        "away": seat.away == "silent" and not match.over,
        "removed": not match.over,
        "vote": seat.vote != notice.about and any(each.vote == notice.about for each in match.seats),
        "knock": match.knock is not None and seat.vote != "admit",
        "paused": match.status == "paused",
        "thread": bool(match.parent_id) and not match.over,
        "over": True,
        "voided": True,
    }.get(occasion, False)


def prune(match: Match) -> None:
    match.owed = [notice for notice in match.owed if is_current(notice, match)]
