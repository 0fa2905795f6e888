"""The race for each bonus: who is likely to win it, and what one more item would change."""

import math
from collections.abc import Sequence

from rules.games.hoard.items import CATEGORIES, POINTS, TRAITS, tally

ON_DISPLAY = 0.15
"""The share of a hoarded item that one on display counts for, while its owner has turns left."""
SHARPNESS = 2.6


def edge(saves_left: float) -> float:
    """How many times likelier to win a race one more item makes a player. It grows toward the end."""
    return math.exp(SHARPNESS / math.sqrt(saves_left + 0.5))


class Races:
    """Each seat's chance of a bonus is its share of the weights, and each item multiplies a weight."""

    def __init__(
        self, hoards: Sequence[Sequence[int]], displays: Sequence[Sequence[int]], saves_left: Sequence[int]
    ) -> None:
        self._edge = factor = edge(sum(saves_left) / len(saves_left))
        self._weights = []
        for hoard, display, left in zip(hoards, displays, saves_left, strict=True):
            shown = ON_DISPLAY * min(1.0, left / max(len(display), 1))
            # A save that is still to come adds about a fifth of an item to every category.
            due = 0.2 * (left - min(saves_left))
            counts = zip(tally(hoard), tally(display), strict=True)
            self._weights.append([factor ** (held + shown * near + due) for held, near in counts])
        self._sums = [sum(column) for column in zip(*self._weights, strict=True)]

    def points(self, seat: int) -> float:
        """The score that the seat can expect."""
        weights, sums = self._weights[seat], self._sums
        return sum(POINTS[category] * weights[category] / sums[category] for category in CATEGORIES)

    def worth(self, seat: int, item: int) -> float:
        """What hoarding the item would add to that."""
        gain = 0.0
        for category in TRAITS[item]:
            weight, whole = self._weights[seat][category], self._sums[category]
            grown = weight * self._edge
            gain += POINTS[category] * (grown / (whole - weight + grown) - weight / whole)
        return gain
