"""The 105 items, and the 17 categories that they count toward. Both are plain numbers."""

from collections.abc import Iterable

KINDS, COLOURS, ERAS = range(7), range(7, 12), range(12, 17)
CATEGORIES = range(17)
POINTS = (3,) * len(KINDS) + (4,) * len(COLOURS) + (4,) * len(ERAS)
"""What each category's bonus is worth."""

TRAITS = tuple(
    (kind, COLOURS[colour], ERAS[(kind + colour + copy) % 5])
    for kind in KINDS
    for colour in range(5)
    for copy in range(3)
)
"""Each item's three categories: its kind, its colour and its era. No two items are alike."""
DECK = range(len(TRAITS))

PACKED = tuple(sum(1 << 8 * category for category in traits) for traits in TRAITS)
"""Each item with a byte for each category, so that adding items up counts all 17 at once."""


def tally(items: Iterable[int]) -> bytes:
    """How many of the items are in each category."""
    return sum(map(PACKED.__getitem__, items)).to_bytes(len(CATEGORIES), "little")
