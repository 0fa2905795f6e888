"""Play that is quick enough to finish a match hundreds of times a second.

It grows paths of one species only, and holds what it needs to keep the right to them. A set of
cards is a number, with a byte for each species.
"""

import math
from random import Random

from rules.games.arboretum.game import DISCARDS, DRAW, FROM_DECK, FROM_PILE, HAND_SIZE, PLANT
from rules.games.arboretum.garden import SIDES, SPECIES, VALUE, Card, Garden, Spot, open_spots
from rules.games.arboretum.model import Move, Plant, State

WORTH_TAKING = 1.3
"""A discard that is worth less than this loses to a card from the deck."""


def _fit(planted: int, value: int) -> float:
    """The points from planting a value at the end of its species' line, less the room that it wastes."""
    if not planted:
        return 0.3
    low, high = (planted & -planted).bit_length(), planted.bit_length()
    if low < value < high:
        return 0.0
    return (3.8 if low == high else 2.1) - 0.15 * (max(low - value, value - high) - 1)


BIT = tuple(1 << card for card in range(len(SPECIES)))
SUM = tuple(sum(value for value in range(1, 9) if cards >> value - 1 & 1) for cards in range(256))
FIT = tuple(tuple(_fit(planted, value) for value in range(9)) for planted in range(256))
POINTS = tuple(2 * cards.bit_count() if cards & cards - 1 else cards.bit_count() for cards in range(256))
RIGHT = tuple(
    tuple(1 / (1 + math.exp((rival - held - 0.3) / (0.6 + 0.15 * rival))) for held in range(37))
    for rival in range(37)
)
"""The chance of the right to a species, by the sum that a rival is likely to hold, and then one's own."""


def quick_move(state: State, seat: int, rng: Random) -> Move:
    table, hand, bit = state.table, state.hands[seat], BIT.__getitem__
    garden, phase = table.gardens[seat], table.phase
    held, mine, theirs, gone = sum(map(bit, hand)), sum(map(bit, garden.values())), 0, 0
    for other, pile in zip(table.gardens, table.piles, strict=True):
        gone += sum(map(bit, pile))
        if other is not garden:
            theirs += sum(map(bit, other.values()))
    seen, spite = held | mine | theirs | gone, 1 / (len(table.piles) - 1)
    later = min(0.5, 0.12 * spite * len(state.deck))
    gift = 0.4 * spite if state.deck else 0.0
    # As the deck shrinks, more of what is out of sight must be in a rival's hand.
    share = max(0.5, HAND_SIZE / (HAND_SIZE / spite + len(state.deck)))

    tops = {pile[-1]: owner for owner, pile in enumerate(table.piles) if pile} if phase is DRAW else {}
    best, chosen = WORTH_TAKING if tops and state.deck else -99.0, None
    for card in tops or hand:
        shift, value = card & ~7, VALUE[card]
        planted, rivals, total = mine >> shift & 255, theirs >> shift & 255, SUM[held >> shift & 255]
        right, fit = RIGHT[round(share * (36 - SUM[seen >> shift & 255]))], FIT[planted][value]
        stake = POINTS[planted] + spite * POINTS[rivals] + 3 * later
        if tops:
            merit = stake * (right[total + value] - right[total]) + fit * right[total]
        else:
            merit = stake * (right[total - value] - right[total])
            if phase is PLANT:
                merit += fit * right[total - value]
            else:
                merit -= later * fit * right[total - value] + gift * FIT[rivals][value]
        if merit > best:
            best, chosen = merit, card
    if chosen is None:
        return FROM_DECK
    if tops:
        return FROM_PILE[tops[chosen]]
    return Plant(chosen, _spot_for(garden, chosen, rng)) if phase is PLANT else DISCARDS[chosen]


def _spot_for(garden: Garden, card: Card, rng: Random) -> Spot:
    """Beside the card that is nearest in value, of its own species if there is one."""
    species, value = SPECIES[card], VALUE[card]
    nearest, anchor = 99, 0
    for spot, other in garden.items():
        distance = (abs(VALUE[other] - value) or 8) + (0 if SPECIES[other] == species else 8)
        if distance < nearest:
            nearest, anchor = distance, spot
    spots = [anchor + side for side in SIDES if anchor + side not in garden] if garden else []
    spots = spots or open_spots(garden)
    return spots[int(rng.random() * len(spots))]
