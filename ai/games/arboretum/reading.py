"""Which of the unseen cards a player is likely to keep, judged from what is planted and discarded."""

import math
from collections.abc import Iterable

from rules.games.arboretum.garden import SPECIES, VALUE, Card
from rules.games.arboretum.model import Table

# The log-odds of being kept, as seen in simulated play.
EACH_VALUE = 0.42
OWN_SPECIES, RIVALS_SPECIES, DISCARDED_SPECIES = 0.9, 1.0, -0.4


def appeals(table: Table, seat: int, cards: Iterable[Card]) -> dict[Card, float]:
    """Each card's odds of staying in the seat's hand, up to a common factor."""
    planted = [{SPECIES[card] for card in garden.values()} for garden in table.gardens]
    own, discarded = planted.pop(seat), {SPECIES[card] for card in table.piles[seat]}
    leanings = [
        OWN_SPECIES * (species in own)
        + RIVALS_SPECIES * sum(species in each for each in planted) / len(planted)
        + DISCARDED_SPECIES * (species in discarded)
        for species in range(table.species)
    ]
    return {card: math.exp(EACH_VALUE * VALUE[card] + leanings[SPECIES[card]]) for card in cards}


def chances(odds: dict[Card, float], share: float) -> dict[Card, float]:
    """The odds as probabilities, scaled so that their mean is `share`."""
    if not odds or not 0 < share < 1:
        return dict.fromkeys(odds, share)
    wanted = share * len(odds)
    scale = wanted / sum(odds.values())
    for _ in range(6):
        kept = sum([each * scale / (1 + each * scale) for each in odds.values()])
        scale *= wanted / kept * (len(odds) - kept) / (len(odds) - wanted)
    return {card: each * scale / (1 + each * scale) for card, each in odds.items()}
