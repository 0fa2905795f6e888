"""The chances that the other hands hold given cards, from what one seat has seen."""

from rules.games.heroes.cards import Cards, stronger_than
from rules.games.heroes.clues import gather, unplaced
from rules.games.heroes.model import View


class Odds:
    def __init__(self, view: View) -> None:
        clues = gather(view)
        loose = unplaced(view, clues)
        self.known = [each.known for each in clues]
        self._unknowns = [
            [loose & ~barred for barred in each.unknowns(size)]
            for each, size in zip(clues, view.hand_sizes, strict=True)
        ]

    def holds(self, seat: int, cards: Cards) -> float:
        """The chance of at least one of `cards`, taking the unknown cards as independent."""
        if self.known[seat] & cards:
            return 1.0
        none = 1.0
        for possible in self._unknowns[seat]:
            none *= 1 - (possible & cards).bit_count() / possible.bit_count()
        return 1 - none

    def duel(self, rival: int, best: int, low: bool) -> tuple[float, float]:
        """The chances of winning and of losing a duel with the number `best`."""
        weaker = stronger_than(best, not low)
        return 1 - self.holds(rival, ~weaker), self.holds(rival, stronger_than(best, low))
