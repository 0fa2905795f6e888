"""The strength of a hand, as a number that compares as the hand does.

A strength is a category followed by the ranks of the best five cards, four bits each, the one
that matters most first. A missing card is 0, and a low ace is 1.

One sum over the cards counts every suit and every rank at once. The rank counts alone settle any
hand without a flush, and the answer for each set of counts is worked out once and remembered.
"""

from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import combinations

from rules.poker.cards import ACE, RANKS, SUITS, WILD, Card, rank_of


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    FIVE_OF_A_KIND = 9

    @property
    def label(self) -> str:
        """For keys. Players read `hand_name`."""
        return self.name.lower().replace("_", " ")


_CATEGORIES = tuple(Category)
_DESCENDING = RANKS[::-1]
_COPIES = {
    Category.PAIR: (2,),
    Category.TWO_PAIR: (2, 2),
    Category.THREE_OF_A_KIND: (3,),
    Category.FULL_HOUSE: (3, 2),
    Category.FOUR_OF_A_KIND: (4,),
    Category.FIVE_OF_A_KIND: (5,),
}
_BY_COPIES = {copies: category for category, copies in _COPIES.items()}
_RUNS = [
    (top, sum(8 << 4 * ((rank - 2) % len(RANKS)) for rank in range(top - 4, top + 1))) for top in RANKS[:2:-1]
]

# Four bits for each count: the suits lowest, then the ranks from two up, then the wild cards.
_RANK_TALLY = [1 << 4 * max(rank_of(card) - 2, 0) for card in range(WILD + 1)]
_TALLY = [
    ranks << 16 | sum(1 << 4 * place for place, suit in enumerate(SUITS) if card & suit)
    for card, ranks in enumerate(_RANK_TALLY)
]
# A suit's count starts at 3 (or 4), so that its fifth (or fourth) card sets the top bit.
_FIVE_TO_FLUSH, _FOUR_TO_FLUSH, _FLUSHED = 0x3333, 0x4444, 0x8888
_WILDS_AT = 4 * len(RANKS)
_ONES = (1 << _WILDS_AT) // 15
_SEVENS, _EIGHTS, _TO_EIGHT = 7 * _ONES, 8 * _ONES, [(8 - copies) * _ONES for copies in range(6)]
_SUIT_FLAGS = [(suit, 8 << 4 * place) for place, suit in enumerate(SUITS)]


def strength(cards: Sequence[Card], four_flush: bool = False) -> int:
    """The best five of up to eleven cards. With fewer than five, what they make so far."""
    tally = _FOUR_TO_FLUSH if four_flush else _FIVE_TO_FLUSH
    for card in cards:
        tally += _TALLY[card]
    best = _unsuited(tally >> 16)
    if tally & _FLUSHED:
        for suit, flag in _SUIT_FLAGS:
            if tally & flag:
                best = max(best, _suited(sum([_RANK_TALLY[card] for card in cards if card & suit])))
    return best


def best_strength(
    held: Sequence[Card], board: Sequence[Card], limit: int = 2, four_flush: bool = False
) -> int:
    """The best five from the board and at most `limit` of the cards held."""
    if len(held) <= limit:
        return strength((*held, *board), four_flush)
    shared, best = _FOUR_TO_FLUSH if four_flush else _FIVE_TO_FLUSH, 0
    for card in board:
        shared += _TALLY[card]
    for some in combinations(held, limit):
        tally = shared
        for card in some:
            tally += _TALLY[card]
        value = strength((*some, *board), four_flush) if tally & _FLUSHED else _unsuited(tally >> 16)
        if value > best:
            best = value
    return best


def kickerless(category: Category, *ranks: int) -> int:
    """A hand with nothing beside it, as in `kickerless(Category.TWO_PAIR, 9, 4)`.

    Give the rank of each group, the greater first; or for a straight, its top card.
    """
    if category in (Category.STRAIGHT, Category.STRAIGHT_FLUSH):
        return _pack(category, range(ranks[0], ranks[0] - 5, -1))
    copies = _COPIES.get(category, (1,) * len(ranks))
    return _pack(category, [rank for rank, times in zip(ranks, copies, strict=True) for _ in range(times)])


def category_of(value: int) -> Category:
    return _CATEGORIES[value >> 20]


def ranks_of(value: int) -> list[int]:
    """The ranks of the cards in a strength, the one that matters most first."""
    return [rank for shift in (16, 12, 8, 4, 0) if (rank := value >> shift & 15)]


def _pack(category: Category, ranks: Sequence[int]) -> int:
    first, second, third, fourth, fifth = (*ranks, 0, 0, 0, 0, 0)[:5]
    return category << 20 | first << 16 | second << 12 | third << 8 | fourth << 4 | fifth


def _having(tally: int, copies: int) -> int:
    """The top bit of the count of each rank that has at least so many cards."""
    return ((tally & _SEVENS) + _TO_EIGHT[copies] | tally) & _EIGHTS


def _straight_top(present: int, wilds: int) -> int:
    if wilds:
        return next((top for top, run in _RUNS if (present & run).bit_count() + wilds >= 5), 0)
    ladder = present << 4 | present >> 4 * (ACE - 2)
    ladder &= ladder << 4
    return (ladder & ladder << 8 & ladder << 12).bit_length() // 4


@lru_cache(maxsize=1 << 17)
def _unsuited(tally: int) -> int:
    wilds, present = tally >> _WILDS_AT, _having(tally, 1)
    size, leaders = (1, present) if present else (0, 0)
    while size + wilds < 5 and (more := _having(tally, size + 1)):
        size, leaders = size + 1, more
    # Wild cards always do best by joining the largest group.
    lead = leaders.bit_length() // 4 + 1 if leaders and wilds < 5 else ACE
    size = min(5, size + wilds)
    others = present & ~(8 << 4 * (lead - 2))
    ranks, paired = [lead] * size, _having(tally, 2) & others if size in (2, 3) else 0
    category = _BY_COPIES.get((size, 2) if paired else (size,), Category.HIGH_CARD)
    if category < Category.STRAIGHT and (top := _straight_top(present, wilds)):
        return kickerless(Category.STRAIGHT, top)
    if bit := paired.bit_length():
        ranks += [bit // 4 + 1] * 2
        others ^= 1 << bit - 1
    while len(ranks) < 5 and (bit := others.bit_length()):
        ranks.append(bit // 4 + 1)
        others ^= 1 << bit - 1
    return _pack(category, ranks)


@lru_cache(maxsize=1 << 14)
def _suited(tally: int) -> int:
    wilds = tally >> _WILDS_AT
    if top := _straight_top(_having(tally, 1), wilds):
        return kickerless(Category.STRAIGHT_FLUSH, top)
    ranks = [rank for rank in _DESCENDING for _ in range(tally >> 4 * (rank - 2) & 15)]
    return _pack(Category.FLUSH, [ACE] * wilds + ranks)
