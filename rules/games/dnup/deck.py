"""The two-ended cards. For speed a card is one number, which sorts by its active end."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from rules.chance import Chance

Card: TypeAlias = int
Cards: TypeAlias = tuple[Card, ...]

VALUES = range(1, 11)


def card_of(active: int, other: int) -> Card:
    return active << 4 | other


ACTIVE = tuple(card >> 4 for card in range(256))
OTHER = tuple(card & 15 for card in range(256))
REVOLVED = tuple(map(card_of, OTHER, ACTIVE))
LOW_END_UP = tuple(map(min, range(256), REVOLVED))


def parse(text: str) -> list[Card]:
    """Cards written as "1/5 6/2", the active end first."""
    return [card_of(*map(int, ends.split("/"))) for ends in text.split()]


STAR = card_of(1, 5)
_JOINING = {
    2: "1/5 1/6 1/6 1/7 1/7 1/8 1/9 2/4 2/4 2/5 2/5 2/6 2/9 2/10 "
    "3/4 3/5 3/6 3/7 3/8 3/9 4/6 4/7 4/8 5/7 5/8 6/7",
    3: "1/10 2/8 3/6 4/5",
    4: "1/8 1/9 2/6 2/7 3/4 3/5",
    5: "3/10 4/9 5/8 6/7",
}
DECKS = {
    players: tuple(card for least, text in _JOINING.items() if least <= players for card in parse(text))
    for players in _JOINING
}
"""For each number of seats, its cards with their low ends up. The star comes first."""


def revolved(cards: Iterable[Card]) -> list[Card]:
    return sorted([REVOLVED[card] for card in cards])


def either_way_up(chance: Chance, cards: Sequence[Card]) -> list[Card]:
    (coins,) = chance.numbers(1)
    return [REVOLVED[card] if coins >> place & 1 else card for place, card in enumerate(cards)]


def by_value(cards: Iterable[Card]) -> dict[int, Cards]:
    """The cards of each active value."""
    groups: dict[int, Cards] = {}
    for card in cards:
        value = ACTIVE[card]
        if value in groups:
            groups[value] += (card,)
        else:
            groups[value] = (card,)
    return groups
