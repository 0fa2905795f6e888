"""A best hand as people see it: its name, and the cards that make it."""

from collections.abc import Sequence
from itertools import combinations

import msgspec

from rules.poker.cards import ACE, WILD, Card, rank_of
from rules.poker.ranking import Category, best_strength, category_of, ranks_of, strength
from rules.words import _

_RANK_WORDS = {
    2: (_.later_within("card rank", "two"), _.later_within("card rank", "twos")),
    3: (_.later_within("card rank", "three"), _.later_within("card rank", "threes")),
    4: (_.later_within("card rank", "four"), _.later_within("card rank", "fours")),
    5: (_.later_within("card rank", "five"), _.later_within("card rank", "fives")),
    6: (_.later_within("card rank", "six"), _.later_within("card rank", "sixes")),
    7: (_.later_within("card rank", "seven"), _.later_within("card rank", "sevens")),
    8: (_.later_within("card rank", "eight"), _.later_within("card rank", "eights")),
    9: (_.later_within("card rank", "nine"), _.later_within("card rank", "nines")),
    10: (_.later_within("card rank", "ten"), _.later_within("card rank", "tens")),
    11: (_.later_within("card rank", "jack"), _.later_within("card rank", "jacks")),
    12: (_.later_within("card rank", "queen"), _.later_within("card rank", "queens")),
    13: (_.later_within("card rank", "king"), _.later_within("card rank", "kings")),
    14: (_.later_within("card rank", "ace"), _.later_within("card rank", "aces")),
}


class Hand(msgspec.Struct, frozen=True):
    strength: int
    cards: tuple[Card, ...]
    """At most five, the one that matters most first. A wild card lies where its stand-in would."""

    @property
    def category(self) -> Category:
        return category_of(self.strength)

    @property
    def name(self) -> str:
        return hand_name(self.strength)


def rank_word(rank: int, *, plural: bool = False) -> str:
    """A `Text`. A low ace is 1."""
    return _RANK_WORDS[ACE if rank == 1 else rank][plural]


def hand_name(value: int) -> str:
    """A strength as a `Text` that fits after "has": "a pair of nines", "king high"."""
    category, ranks = category_of(value), ranks_of(value)
    if not ranks:
        return _.later_within("poker hand", "nothing")
    top, tops = rank_word(ranks[0]), rank_word(ranks[0], plural=True)
    seconds = rank_word(ranks[min(3, len(ranks) - 1)], plural=True)
    match category:
        case Category.HIGH_CARD:
            # Translators: a poker hand, as in "king high".
            return _.later("{rank} high", rank=top)
        case Category.PAIR:
            # Translators: a poker hand. {ranks} is a plural, such as "nines", here and in the other hands.
            return _.later("a pair of {ranks}", ranks=tops)
        case Category.TWO_PAIR:
            # Translators: as in "two pair, nines and fours".
            return _.later("two pair, {ranks} and {others}", ranks=tops, others=seconds)
        case Category.THREE_OF_A_KIND:
            # Translators: three of a kind, as in "three nines".
            return _.later("three {ranks}", ranks=tops)
        case Category.STRAIGHT:
            # Translators: {rank} is its highest card, such as "queen".
            return _.later("a straight to the {rank}", rank=top)
        case Category.FLUSH if len(ranks) == 4:
            return _.later("a four-card flush, {rank} high", rank=top)
        case Category.FLUSH:
            return _.later("a flush, {rank} high", rank=top)
        case Category.FULL_HOUSE:
            # Translators: as in "a full house, sevens over nines", which has three sevens.
            return _.later("a full house, {ranks} over {others}", ranks=tops, others=seconds)
        case Category.FOUR_OF_A_KIND:
            # Translators: four of a kind, as in "four nines".
            return _.later("four {ranks}", ranks=tops)
        case Category.STRAIGHT_FLUSH if ranks[0] == ACE:
            return _.later("a royal flush")
        case Category.STRAIGHT_FLUSH:
            return _.later("a straight flush to the {rank}", rank=top)
        case Category.FIVE_OF_A_KIND:
            # Translators: five of a kind, as in "five nines".
            return _.later("five {ranks}", ranks=tops)


def best_hand(held: Sequence[Card], board: Sequence[Card], limit: int = 2, four_flush: bool = False) -> Hand:
    """`best_strength` with its cards. It is for showing a hand, and far slower."""
    value = best_strength(held, board, limit, four_flush)
    ranks = ranks_of(value)
    chosen = next(
        list(cards)
        for some in combinations(held, min(limit, len(held)))
        for cards in combinations((*board, *some), len(ranks))
        if strength(cards, four_flush) == value
    )
    ordered = []
    for rank in ranks:
        card = next((card for card in chosen if rank_of(card) == (rank if rank > 1 else ACE)), WILD)
        chosen.remove(card)
        ordered.append(card)
    return Hand(value, tuple(ordered))
