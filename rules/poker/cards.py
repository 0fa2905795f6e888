"""A card is one byte: its rank, and then a bit for each suit. So cards sort by rank."""

from typing import TypeAlias

Card: TypeAlias = int

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
RANKS = range(2, ACE + 1)
SUITS = CLUBS, DIAMONDS, HEARTS, SPADES = 1, 2, 4, 8


def make_card(rank: int, suits: int) -> Card:
    """`suits` may be several, as in `HEARTS | SPADES`, or 0 for a card that joins no flush."""
    return rank << 4 | suits


def rank_of(card: Card) -> int:
    return card >> 4


def suits_of(card: Card) -> int:
    return card & 15


WILD = make_card(ACE + 1, sum(SUITS))
DECK = tuple(make_card(rank, suit) for rank in RANKS for suit in SUITS)


def parse_cards(text: str) -> list[Card]:
    """Cards written as in "Ah Tc 2sd **": the third has two suits, and the last is wild."""
    return [
        WILD
        if word == "**"
        else make_card(RANKS["23456789TJQKA".index(word[0])], sum(SUITS["cdhs".index(s)] for s in word[1:]))
        for word in text.split()
    ]
