"""What the rivals' chips say about their hands."""

from bisect import insort
from random import Random

from rules.games.sluffoff.model import SUITS, WHITE, State, Table


def favour_bidders(state: State, seat: int | None, rng: Random) -> None:
    """Tend to move each suit's top two cards to rivals with chips for them. No suit's length changes."""
    table = state.table
    rivals = [other for other in range(table.players) if other != seat]
    for suit in SUITS:
        for card in state.unplayed[suit][:-3:-1]:
            able = [other for other in rivals if (cards := state.hands[other][suit]) and cards[0] <= card]
            holder = next((other for other in able if card in state.hands[other][suit]), None)
            if holder is None:
                continue
            (likely,) = rng.choices(able, [_claim(table, other, suit) for other in able])
            if likely != holder:
                gives, takes = state.hands[holder][suit], state.hands[likely][suit]
                lower = rng.choice([other for other in takes if other < card])
                gives.remove(card)
                takes.remove(lower)
                insort(gives, lower)
                insort(takes, card)


def _claim(table: Table, seat: int, suit: int) -> float:
    """The seat's relative odds of holding a top card, much as they fall in simulated play."""
    if seat == table.sluffer or seat in table.yet_to_bid:
        return 2.2
    held = table.chips[seat]
    return float((1 + held[suit] + 0.3 * held[WHITE]) ** 1.5)
