"""Points, tie-breaks, and who goes through in a knockout."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

WIN = 10
FORFEIT = 0
"""The place of someone who did not play their own cards."""


class Sitting(NamedTuple):
    """One table of one round. A table of one is a bye."""

    players: Sequence[int]
    """The first has the first move."""
    places: Sequence[int] = ()
    """Empty until it is over."""


@dataclass
class Tally:
    points: Fraction = Fraction()
    wins: int = 0
    byes: int = 0
    first_moves: int = 0
    met: Counter[int] = field(default_factory=Counter)
    opposition: Fraction = Fraction()
    """The average of their opponents' points."""

    @property
    def merit(self) -> tuple[Fraction, Fraction, int]:
        return self.points, self.opposition, self.wins


def points(place: int, places: Sequence[int]) -> Fraction:
    """For the share of the table that one beat, a tie counting half. So every size of table averages the
    same."""
    if place == FORFEIT or len(places) == 1:
        return Fraction(WIN * (place != FORFEIT))
    beaten = sum(other > place or other == FORFEIT for other in places)
    return WIN * Fraction(2 * beaten + places.count(place) - 1, 2 * (len(places) - 1))


def tally(sittings: Iterable[Sitting]) -> Mapping[int, Tally]:
    """Anyone who has not sat has an empty one."""
    found: dict[int, Tally] = defaultdict(Tally)
    for players, places in sittings:
        found[players[0]].first_moves += len(players) > 1
        for player, place in zip(players, places, strict=False):
            mine = found[player]
            mine.points += points(place, places)
            mine.wins += place == 1 and len(set(places)) > 1
            mine.byes += len(players) == 1
            mine.met.update(other for other in players if other != player)
    for mine in found.values():
        if mine.met:
            mine.opposition = (
                sum((found[each].points for each in mine.met.elements()), Fraction()) / mine.met.total()
            )
    return found


def ranking(players: Iterable[int], tallies: Mapping[int, Tally]) -> list[int]:
    return sorted(players, key=lambda player: (tallies[player].merit, -player), reverse=True)


def going_through(last: Iterable[Sitting], ranked: Sequence[int], fewest: int) -> list[int]:
    """The top half of each table, of those still `ranked`. If that cannot fill a table, the next best join
    them."""
    through: list[tuple[int, int]] = []
    spare: list[tuple[int, int]] = []
    for players, places in last:
        stayed = [
            (place, ranked.index(p))
            for p, place in zip(players, places, strict=True)
            if p in ranked and place != FORFEIT
        ]
        stayed.sort()
        cut = max(len(players) // 2, 1)
        through, spare = through + stayed[:cut], spare + stayed[cut:]
    if len(through) > 1:
        through += sorted(spare)[: max(fewest - len(through), 0)]
    return [ranked[rank] for rank in sorted(rank for _, rank in through)]
