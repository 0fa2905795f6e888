"""Cards, and where they may be planted. Both are plain numbers, for the sake of the search."""

from typing import TypeAlias

Card: TypeAlias = int
"""Eight to a species, from its 1 to its 8."""
Spot: TypeAlias = int
"""Counted from a garden's first card, so that spots sort in reading order."""
Garden: TypeAlias = dict[Spot, Card]
"""One player's arboretum, in the order planted."""

SPECIES = tuple(card // 8 for card in range(80))
VALUE = tuple(card % 8 + 1 for card in range(80))

ROW = 64
"""Wider than any garden can grow in both directions: it never has more than 17 cards."""
SIDES = UP, LEFT, RIGHT, DOWN = -ROW, -1, 1, ROW


def card_of(species: int, value: int) -> Card:
    return 8 * species + value - 1


def spot_at(x: int, y: int) -> Spot:
    return y * ROW + x


def place_of(spot: Spot) -> tuple[int, int]:
    """The `x` and `y` of a spot, rightward and downward."""
    y, x = divmod(spot + ROW // 2, ROW)
    return x - ROW // 2, y


def open_spots(garden: Garden) -> list[Spot]:
    """Where the next card may go, in reading order."""
    return sorted({spot + side for spot in garden for side in SIDES}.difference(garden)) or [0]


def touches(garden: Garden, spot: Spot) -> bool:
    return spot + LEFT in garden or spot + RIGHT in garden or spot + UP in garden or spot + DOWN in garden
