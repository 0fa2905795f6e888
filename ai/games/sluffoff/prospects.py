"""How many tricks a hand is good for, suit by suit. The weights were tuned by simulated play."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.games.sluffoff.model import BLUE, SUITS, Card


class Prospect(NamedTuple):
    most: float
    """The tricks to expect when trying to win them."""
    least: float
    """The tricks to expect when trying not to."""
    doubt: float
    """The variance of `most`."""


def prospects(
    hand: Sequence[Sequence[Card]], unplayed: Sequence[Sequence[Card]], players: int
) -> list[Prospect]:
    return [prospect(suit, tuple(hand[suit]), tuple(unplayed[suit]), players - 1) for suit in SUITS]


@lru_cache(maxsize=8192)
def prospect(suit: int, mine: tuple[Card, ...], unplayed: tuple[Card, ...], rivals: int) -> Prospect:
    """`unplayed` is all that is left of the suit, `mine` included. Both are lowest first."""
    theirs = len(unplayed) - len(mine)
    most = least = doubt = 0.0
    for guards, card in enumerate(mine):
        # The share of the rivals' cards that this one beats.
        height = (unplayed.index(card) - guards) / theirs if theirs else 1.0
        if suit == BLUE:
            can = 0.5 + 0.5 * height ** (0.5 * rivals)
            must = can * (0.3 + 0.7 * height**0.35)
        else:
            # Each further round of a suit is likelier to be trumped, and each lower card is a way to duck.
            rounds_left = theirs / rivals - (len(mine) - 1 - guards)
            can = min(0.95, max(0.15, 0.3 + 0.7 * rounds_left)) * height ** (0.9 * rivals)
            must = can * height**0.45 * 0.6 * 0.4**guards
        most += can
        least += must
        doubt += can * (1 - can)
    return Prospect(most, least, doubt)
