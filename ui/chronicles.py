"""Keeps each live match's chronicle, so that a new move costs only its own replay."""

from collections.abc import Sequence

import msgspec
from cachetools import LRUCache

from host import Host
from host.seating import game_of
from rules import IllegalMove
from storage.records import LoggedMove, Match, Mover
from ui.chronicle import Chronicle, last_lap, last_turn


def since(
    match: Match, seats: Sequence[int], movers: Sequence[Mover], seat: int | None, *, whole: bool = False
) -> int:
    """The first move that is news to a seat or a spectator. Unless `whole`, someone away gets the last
    turn."""
    if seat is None:
        return last_lap(seats, [index for index, each in enumerate(match.seats) if each.wait])
    me = match.seats[seat]
    return last_turn(seats, movers, seat, own=(whole or not me.away) and not (me.late and not me.own_moves))


def _needed(match: Match, seats: Sequence[int], movers: Sequence[Mover]) -> int:
    return min(since(match, seats, movers, seat) for seat in (None, *map(match.seat_of, match.people)))


def opening(match: Match, log: Sequence[LoggedMove], first: int) -> Chronicle:
    game = game_of(match)
    return Chronicle(
        game, game.start(len(match.seats), int(match.seed, 16), **match.terms.options), log, first
    )


class Chronicles:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._kept: LRUCache[tuple[int, int], Chronicle] = LRUCache(1000)

    async def of(self, match: Match, first: int | None = None) -> Chronicle | None:
        """It reaches back as far as any message of the match needs, and to `first`.

        Use it before awaiting anything. `None` if the log does not lead to the match's state.
        """
        key = match.id, match.undos
        known = len(self._kept.get(key) or ())
        fresh = await self._host.moves_of(match, known) if known < match.moves else []
        try:
            chronicle = self._kept.get(key)
            if chronicle is not None and known <= len(chronicle) <= match.moves:
                chronicle.extend(fresh[len(chronicle) - known :])
            if (
                chronicle is None
                or len(chronicle) != match.moves
                or chronicle.first > self._reach(match, chronicle.seats, chronicle.movers, first)
            ):
                log = fresh if not known else await self._host.moves_of(match)
                reach = self._reach(match, [move.seat for move in log], [move.mover for move in log], first)
                chronicle = self._kept[key] = opening(match, log, reach)
        except (IllegalMove, msgspec.DecodeError):
            self._kept.pop(key, None)
            return None
        chronicle.forget_before(self._reach(match, chronicle.seats, chronicle.movers, first))
        sound = len(chronicle) == match.moves and (
            chronicle.packed == match.state or match.state_format != chronicle.game.format
        )
        return chronicle if sound else None

    def _reach(self, match: Match, seats: Sequence[int], movers: Sequence[Mover], first: int | None) -> int:
        needed = _needed(match, seats, movers)
        return needed if first is None else min(needed, first)
