"""Which chips to take, and which to give back."""

from collections.abc import Sequence

from ai.games.sluffoff.prospects import Prospect
from rules.games.sluffoff.model import BLUE, WHITE, Confirm, GiveBack, Move, Sluff, Table, Take

EXTRA_CHIPS = {3: 0.6, 4: -0.5, 5: -1.2}
"""The fewer the players, the harder it is to duck a trick."""
SURE_HAND = 1.2
"""A hand in more doubt than this does better as the Sluffer's."""


def chips_wanted(table: Table, seat: int, outlook: Sequence[Prospect]) -> float:
    """How many more chips the hand is worth."""
    return 0.92 * sum([each.most for each in outlook]) + EXTRA_CHIPS[table.players] - sum(table.chips[seat])


def rate_chips(table: Table, seat: int, outlook: Sequence[Prospect], moves: Sequence[Move]) -> list[float]:
    """Ratings for the moves of a bid, or for the chips that could be given back."""
    held = table.chips[seat]
    ratings = []
    for move in moves:
        if type(move) is Take:
            # The surest chips come first, so that stopping early drops the most doubtful.
            rating = outlook[move.colour].most - held[move.colour]
            rating -= 0.4 * (move.colour == BLUE) + 0.1 * (move.source is not None)
        elif type(move) is Confirm:
            rating = -0.6 if chips_wanted(table, seat, outlook) > 0.5 else 9.0
        elif type(move) is Sluff:
            rating = 10.0 if sum(each.doubt for each in outlook) > SURE_HAND else -9.0
        elif move == GiveBack(WHITE):
            # White costs the most, but fits any trick: it is kept while more tricks are likely.
            rating = held[WHITE] + 0.3 - sum(each.most for each in outlook)
        else:
            # Whoever is out of a suit can pay with blue for anything that its colour pays for.
            rating = -0.01 if move == GiveBack(BLUE) else 0.0
        ratings.append(rating)
    return ratings
