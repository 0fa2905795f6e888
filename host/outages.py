"""Gives a match back the time for which its players' clicks could not arrive, while other shards' could."""

from storage.records import Match

_OF_A_WAIT = ("due", "remind_at", "warn_at")
_OF_A_MATCH = ("closes_at", "warn_at", "kept_until", "paused_at", "host_acted_at")


def _postpone(record: object, names: tuple[str, ...], seconds: float) -> None:
    for name in names:
        if moment := getattr(record, name):
            setattr(record, name, moment + seconds)


def excuse(match: Match, lost: float) -> None:
    """`lost` is its shard's total, so no outage is allowed for twice."""
    if match.over or lost == match.excused:
        return
    seconds, match.excused = max(lost - match.excused, 0), lost
    waits = [wait for seat in match.seats for wait in (seat.wait, seat.held)]
    for wait in (*waits, match.undo and match.undo.wait):
        if wait and not wait.computer:
            _postpone(wait, _OF_A_WAIT, seconds)
    _postpone(match, _OF_A_MATCH, seconds)
    if match.knock:
        match.knock.until += seconds
