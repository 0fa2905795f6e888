"""A best hand as people see it: its name, and the cards that make it."""

from collections.abc import Sequence
from itertools import combinations

import msgspec

from rules.poker.cards import ACE, WILD, Card, rank_of
from rules.poker.ranking import Category, best_strength, category_of, ranks_of, strength

_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king ace"
_NAMES = {
    Category.HIGH_CARD: "{top} high",
    Category.PAIR: "a pair of {tops}",
    Category.TWO_PAIR: "two pair, {tops} and {seconds}",
    Category.THREE_OF_A_KIND: "three {tops}",
    Category.STRAIGHT: "a straight to the {top}",
    Category.FLUSH: "a flush, {top} high",
    Category.FULL_HOUSE: "a full house, {tops} over {seconds}",
    Category.FOUR_OF_A_KIND: "four {tops}",
    Category.STRAIGHT_FLUSH: "a straight flush to the {top}",
    Category.FIVE_OF_A_KIND: "five {tops}",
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
    word = _RANK_WORDS.split()[rank - 1]
    return word + ("es" if word == "six" else "s") * plural


def hand_name(value: int) -> str:
    """A strength in words that fit after "has": "a pair of nines", "king high"."""
    category, ranks = category_of(value), ranks_of(value)
    if not ranks:
        return "nothing"
    if category is Category.STRAIGHT_FLUSH and ranks[0] == ACE:
        return "a royal flush"
    if category is Category.FLUSH and len(ranks) == 4:
        return f"a four-card flush, {rank_word(ranks[0])} high"
    second = ranks[min(3, len(ranks) - 1)]
    return _NAMES[category].format(
        top=rank_word(ranks[0]), tops=rank_word(ranks[0], plural=True), seconds=rank_word(second, plural=True)
    )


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
