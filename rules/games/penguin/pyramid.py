"""Where a card may go."""

from typing import Self, TypeAlias

import msgspec

Spot: TypeAlias = tuple[int, int]
"""A row (0 is the base) and a column. It rests on its own column and the next, one row down."""

ANY_SUIT = 0b11111


class Pyramid(msgspec.Struct):
    base_limit: int
    cards: dict[Spot, tuple[int, int]]
    """The suit and rank at each filled spot, in the order played."""
    open: dict[Spot, int]
    """Each spot that can be filled now, with a bit for each suit that it takes."""
    left: int = 0
    right: int = 0

    @classmethod
    def empty(cls, base_limit: int) -> Self:
        return cls(base_limit, {}, {(0, 0): ANY_SUIT})

    def shuts_out(self, suit: int) -> bool:
        """Whether no card of this suit can be played again: the base is full, and those in it are covered."""
        return self.right - self.left + 1 == self.base_limit and not any(
            self.left <= above < self.right - row and (row + 1, above) not in self.cards
            for (row, column), (below, _) in self.cards.items()
            if below == suit
            for above in (column - 1, column)
        )

    def add(self, spot: Spot, suit: int, rank: int) -> int:
        """Fill an open spot, and return the suits that can be played next."""
        row, column = spot
        cards, open_spots = self.cards, self.open
        cards[spot] = (suit, rank)
        del open_spots[spot]
        if row == 0:
            self._grow_base(column)
        if neighbour := cards.get((row, column - 1)):
            open_spots[row + 1, column - 1] = 1 << suit | 1 << neighbour[0]
        if neighbour := cards.get((row, column + 1)):
            open_spots[row + 1, column] = 1 << suit | 1 << neighbour[0]
        playable = 0
        for suits in open_spots.values():
            playable |= suits
        return playable

    def _grow_base(self, column: int) -> None:
        if column < self.left:
            self.left = column
        else:
            self.right = column
        before, after = (0, self.left - 1), (0, self.right + 1)
        if self.right - self.left + 1 < self.base_limit:
            self.open[before] = self.open[after] = ANY_SUIT
        else:
            self.open.pop(before, None)
            self.open.pop(after, None)
