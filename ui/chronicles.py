"""Keeps each live match's chronicle, so that a new move costs only its own replay."""

from collections.abc import Sequence

import msgspec
from cachetools import LRUCache

from host import Host
from host.seating import game_of
from rules import IllegalMove
from storage.records import LoggedMove, Match, Mover
from ui.chronicle import LONGEST_LAP, Chronicle, last_lap, last_turn


def since(match: Match, chronicle: Chronicle, seat: int | None, *, whole: bool = False) -> int:
    """The first move that is news to a seat or a spectator. Unless `whole`, someone away gets the last
    turn."""
    if seat is None:
        return last_lap(chronicle.actors, [index for index, each in enumerate(match.seats) if each.wait])
    return _own_turn(match, chronicle.seats, chronicle.movers, seat, whole)


def _own_turn(
    match: Match, seats: Sequence[int], movers: Sequence[Mover], seat: int, whole: bool = False
) -> int:
    me = match.seats[seat]
    return last_turn(seats, movers, seat, own=(whole or not me.away) and not (me.late and not me.own_moves))


def _reach(match: Match, seats: Sequence[int], movers: Sequence[Mover], *firsts: int | None) -> int:
    own = [_own_turn(match, seats, movers, index) for index, seat in enumerate(match.seats) if seat.user_id]
    return max(min(each for each in (*own, *firsts) if each is not None), 0)


def opening(match: Match, log: Sequence[LoggedMove], first: int) -> Chronicle:
    game = game_of(match)
    return Chronicle(
        game, game.start(len(match.seats), int(match.seed, 16), **match.terms.options), log, first
    )


class Chronicles:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._kept: LRUCache[tuple[int, int], Chronicle] = LRUCache(1000)
        self._last: tuple[Match | None, Chronicle | None] = None, None

    async def of(self, match: Match, first: int | None = None) -> Chronicle | None:
        """It reaches back as far as any message of the match needs, and to `first`.

        Use it before awaiting anything. `None` if the log does not lead to the match's state.
        """
        key = match.id, match.undos
        if first is None and match is self._last[0] and len(self._last[1] or ()) == match.moves:
            return self._last[1]  # each reader of a table asks in turn
        known = len(self._kept.get(key) or ())
        fresh = await self._host.moves_of(match, known) if known < match.moves else []
        try:
            chronicle = self._kept.get(key)
            if chronicle is not None and known <= len(chronicle) <= match.moves:
                chronicle.extend(fresh[len(chronicle) - known :])
            if (
                chronicle is None
                or len(chronicle) != match.moves
                or chronicle.first > _needed(match, chronicle, first)
            ):
                log = fresh if not known else await self._host.moves_of(match)
                seats, movers = [move.seat for move in log], [move.mover for move in log]
                chronicle = self._kept[key] = opening(
                    match, log, _reach(match, seats, movers, first, len(log) - LONGEST_LAP)
                )
        except (IllegalMove, msgspec.DecodeError):
            self._kept.pop(key, None)
            return None
        chronicle.forget_before(
            min(_needed(match, chronicle, first), last_lap(chronicle.actors, range(len(match.seats))))
        )
        same_state = chronicle.packed == match.state or match.state_format != chronicle.game.format
        self._last = match, chronicle if len(chronicle) == match.moves and same_state else None
        return self._last[1]


def _needed(match: Match, chronicle: Chronicle, first: int | None) -> int:
    return _reach(match, chronicle.seats, chronicle.movers, first, since(match, chronicle, None))
