"""How `normal` rates a move: in turns saved for itself, and turns cost to its rivals."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import comb

from rules.games.dnup.deck import ACTIVE, OTHER, VALUES, Card, Cards, by_value, revolved
from rules.games.dnup.game import unseen
from rules.games.dnup.model import Add, Move, Play, Take, View

GOING_OUT = 100.0
EAGERNESS = 0.8
"""How often a rival who can beat a set does."""
WEAKNESS = 0.7
"""The turns lost by holding a set that is sure to be beaten."""
FORESIGHT = 0.8
"""How far to trust a plan that plays some values, rotates, and plays the rest."""
SPITE = 1.4
"""What a turn lost by the only rival is worth."""


class Judge:
    def __init__(self, view: View) -> None:
        self._view = view
        self._rivals = [seat for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat]
        hidden = unseen(view)
        self._hidden = len(hidden)
        self._ends = Counter(end for card in hidden for end in (ACTIVE[card], OTHER[card]))
        self._risks: dict[int, list[float]] = {}

    def rate(self, move: Move) -> float:
        table, hand = self._view.table, list(self._view.hand)
        if isinstance(move, Play):
            return self._shedding(hand, move.cards, len(move.cards), move.cards)
        if isinstance(move, Add):
            return self._shedding(hand, (move.card,), len(table.sets[move.area]) + 1, ())
        if isinstance(move, Take):
            return -self._burden(hand + revolved(table.sets[move.area])) - 0.2
        return -self._burden(revolved(hand))

    def _shedding(self, hand: list[Card], cards: Cards, size: int, exposed: Cards) -> float:
        """`cards` make a set of `size`. If it is beaten in its turn, `exposed` come back."""
        view, table = self._view, self._view.table
        for card in cards:
            hand.remove(card)
        if not hand:
            return GOING_OUT
        merit = 0.0
        if (beaten := table.area_with(size)) is not None:
            owner = table.owner(beaten)
            if owner == view.seat:
                hand += revolved(table.sets[beaten])
            elif held := view.hand_sizes[owner]:
                setback = len({OTHER[card] for card in table.sets[beaten]})
                merit = SPITE * setback * (0.5 + 1.5 / held) / len(self._rivals)
        if table.duel and table.area % 2 == 0 and self._follows_up(hand, size, ACTIVE[cards[0]]):
            return GOING_OUT / 2
        burden = self._burden(hand)
        if exposed:
            risk = self._risk(size)[ACTIVE[cards[0]]]
            burden += risk * (self._burden(hand + revolved(exposed)) - burden)
        return merit - burden

    def _follows_up(self, hand: list[Card], size: int, value: int) -> bool:
        """In the duel, whether all of `hand` can be played next, once a set of `size` is made."""
        table = self._view.table
        if len(by_value(hand)) > 1:
            return False
        if len(hand) == size:
            return ACTIVE[hand[0]] > value
        rival = table.area_with(len(hand))
        return rival is None or rival == table.area + 1 or ACTIVE[hand[0]] > ACTIVE[table.sets[rival][0]]

    def _burden(self, hand: Sequence[Card]) -> float:
        """About how many turns a hand will take to shed."""
        groups = by_value(hand)
        weak = sum(self._risk(len(group))[value] for value, group in groups.items())
        saving = max(0, len(groups) - 1 - _fewest_sets(groups))
        return len(groups) + WEAKNESS * weak - FORESIGHT * saving

    def _risk(self, size: int) -> list[float]:
        """For each value, the chance that a rival beats a set of this size."""
        if size in self._risks:
            return self._risks[size]
        view, safe = self._view, [1.0] * (len(VALUES) + 1)
        for rival in self._rivals:
            known = view.memory.known[rival] if view.memory.known else ()
            shown = [ACTIVE[card] for card in known]
            share = (view.hand_sizes[rival] - len(known)) / max(self._hidden, 1) / 2
            unable = 1.0
            for value in reversed(VALUES):
                safe[value] *= 1 - EAGERNESS * (1 - unable)
                unable *= _fewer_than(size - shown.count(value), self._ends[value], share)
        return self._risks.setdefault(size, [1 - chance for chance in safe])


@lru_cache(maxsize=8192)
def _fewer_than(hits: int, tries: int, chance: float) -> float:
    return sum(comb(tries, k) * chance**k * (1 - chance) ** (tries - k) for k in range(min(hits, tries + 1)))


def _fewest_sets(groups: dict[int, Cards]) -> int:
    """The fewest sets that empty a hand, with one rotation allowed along the way.

    Each card must go by one end or the other. That is a vertex cover of the graph between the two
    kinds of end, whose size is that of its largest matching.
    """
    partners: dict[int, int] = {}

    def pair(value: int, tried: set[int]) -> bool:
        for card in groups[value]:
            other = OTHER[card]
            if other not in tried:
                tried.add(other)
                if other not in partners or pair(partners[other], tried):
                    partners[other] = value
                    return True
        return False

    return sum(pair(value, set()) for value in groups)
