"""Who gets each of the 17 bonuses."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules.games.hoard.items import POINTS, tally

TIED_POINTS = 1


class Award(NamedTuple):
    category: int
    counts: tuple[int, ...]
    leaders: tuple[int, ...]
    """Empty if nobody hoarded any."""
    points: int
    """What each leader gets."""


def awards(hoards: Iterable[Iterable[int]]) -> list[Award]:
    given = []
    for category, counts in enumerate(zip(*map(tally, hoards), strict=True)):
        most = max(counts)
        if most and counts.count(most) == 1:
            given.append(Award(category, counts, (counts.index(most),), POINTS[category]))
        else:
            leaders = tuple(seat for seat, count in enumerate(counts) if count and count == most)
            given.append(Award(category, counts, leaders, TIED_POINTS if most else 0))
    return given


def totals(given: Sequence[Award]) -> list[tuple[int, int]]:
    """For each seat, its points and the number of bonuses that it won outright, which breaks a tie."""
    points, outright = [0] * len(given[0].counts), [0] * len(given[0].counts)
    for award in given:
        for seat in award.leaders:
            points[seat] += award.points
            outright[seat] += len(award.leaders) == 1
    return list(zip(points, outright, strict=True))
