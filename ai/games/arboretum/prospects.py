"""What a garden's paths may yet be worth."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import TypeAlias

from rules.games.arboretum.garden import SIDES, SPECIES, VALUE, Card, Garden, Spot
from rules.games.arboretum.scoring import path_points, runs

Stem: TypeAlias = tuple[Card, Card, int, bool, bool, bool]
"""A run: its first and last card, its length, whether it is pure, and whether each end has room."""
Supply: TypeAlias = Sequence[float]
"""For one species, and each value from 0 to 8: how many cards up to it will be there to plant."""

UNSTARTED = 0.9
"""The points that a card promises before its species has been planted."""
SUREST = 0.85
"""The most that is ever counted of a run that lacks one of its ends."""


def supply(chances: Iterable[float]) -> Supply:
    return tuple(accumulate(chances, initial=0.0))


def promise(stem: Stem, species: int, cards: Supply, rulebook: bool) -> float:
    """The points that a run, with `species` at one end or both, is likely to score for it."""
    first, last, length, pure, room_below, room_above = stem
    below = cards[VALUE[first] - 1] if room_below else 0.0
    above = cards[8] - cards[VALUE[last]] if room_above else 0.0
    if SPECIES[first] != SPECIES[last]:
        closers = above if SPECIES[first] == species else below
        return path_points(first, last, length + 1, False, rulebook) * min(SUREST, 1.3 * closers)
    more, each = below + above, 1.0 if not pure else 1.8 if rulebook else 2.0
    points = path_points(first, last, length, pure, rulebook)
    return (points if length > 1 else points * min(1.0, more)) + each * more


class Prospects:
    def __init__(self, garden: Garden, rulebook: bool) -> None:
        self._garden, self._rulebook = garden, rulebook
        self._room = {spot: sum(spot + side not in garden for side in SIDES) for spot in garden}
        self._stems: dict[int, list[Stem]] = defaultdict(list)
        self._ending: dict[Spot, list[Stem]] = defaultdict(list)
        self._starting: dict[Spot, list[Stem]] = defaultdict(list)
        for spots, first, last, pure in runs(garden):
            stem = first, last, len(spots), pure, self._room[spots[0]] > 0, self._room[spots[-1]] > 0
            self._ending[spots[-1]].append(stem)
            self._starting[spots[0]].append(stem)
            self._stems[SPECIES[first]].append(stem)
            if SPECIES[last] != SPECIES[first]:
                self._stems[SPECIES[last]].append(stem)

    def of(self, species: int, cards: Supply) -> float:
        """The points that the species is likely to score, given the right to it."""
        best = UNSTARTED * cards[8]
        for stem in self._stems[species]:
            points = promise(stem, species, cards, self._rulebook)
            if points > best:
                best = points
        return best

    def through(self, card: Card, spot: Spot) -> list[Stem]:
        """The runs that planting a card would make."""
        garden, value, species = self._garden, VALUE[card], SPECIES[card]
        lower: list[Stem] = []
        higher: list[Stem] = []
        room = False
        for side in SIDES:
            neighbour = garden.get(spot + side)
            if neighbour is None:
                room = True
            elif VALUE[neighbour] < value:
                lower += self._ending[spot + side]
            elif VALUE[neighbour] > value:
                higher += self._starting[spot + side]
        arriving = [(card, card, 1, True, room, room)]
        for first, last, length, pure, room_below, _ in lower:
            arriving.append((first, card, length + 1, pure and SPECIES[last] == species, room_below, room))
        stems = list(arriving)
        for start, last, more, pure_after, _, room_above in higher:
            alike = pure_after and SPECIES[start] == species
            for first, _, length, pure, room_below, _ in arriving:
                stems.append((first, last, length + more, pure and alike, room_below, room_above))
        return stems

    def hemmed_in(self, spot: Spot) -> list[Card]:
        """The cards whose last open side is this spot."""
        return [self._garden[spot + side] for side in SIDES if self._room.get(spot + side) == 1]
