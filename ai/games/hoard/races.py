"""The race for each bonus: who is likely to win it, and what one more item would change."""

import math
from collections.abc import Sequence

from rules.games.hoard.items import POINTS, TRAITS, tally
from rules.games.hoard.model import Table

ON_DISPLAY = 0.15
"""The share of a hoarded item that one on display counts for, while its owner has saves left."""
UNKNOWN = 0.18
"""What an unknown item adds to each category: three traits, spread over seventeen."""
SHARPNESS = 2.4


def edge(saves_left: float) -> float:
    """How many times likelier to win a race one more item makes a player. It grows toward the end."""
    return math.exp(SHARPNESS / math.sqrt(saves_left + 0.5))


class Races:
    """Each seat's chance of a bonus is its share of the weights, and each item multiplies a weight."""

    def __init__(self, table: Table, hoards: Sequence[Sequence[int]], saves_left: Sequence[int]) -> None:
        self._edge = factor = edge(sum(saves_left) / len(saves_left))
        self._weights = []
        for hoard, display, left in zip(hoards, table.displays, saves_left, strict=True):
            shown = ON_DISPLAY * min(1.0, left / len(display))
            # The saves that are forgotten, or still to come in this round.
            unknown = UNKNOWN * (table.rounds - min(saves_left) - len(hoard))
            counts = zip(tally(hoard), tally(display), strict=True)
            self._weights.append([factor ** (held + shown * near + unknown) for held, near in counts])
        self._sums = [sum(column) for column in zip(*self._weights, strict=True)]

    def worth(self, seat: int, item: int) -> float:
        """What hoarding the item would add to the score that the seat can expect."""
        return self.worth_in(seat, TRAITS[item])

    def worth_in(self, seat: int, categories: Sequence[int]) -> float:
        gain = 0.0
        for category in categories:
            weight, whole = self._weights[seat][category], self._sums[category]
            grown = weight * self._edge
            gain += POINTS[category] * (grown / (whole - weight + grown) - weight / whole)
        return gain
