"""The deck, and turning cards up from it."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.games.inuit.cards import MIDDLE_SIZE, NIGHTFALL, NIGHTFALL_DEPTH
from rules.games.inuit.model import NightFell, State, TurnedUp
from rules.parts import publish
from rules.witness import announce, witnessed


def stack(chance: Chance, cards: Sequence[int], size: int, *, nightfall: bool) -> list[int]:
    """A shuffled deck of `size`, with Nightfall near its bottom if it is still to come."""
    deck = chance.shuffled(cards)[: size - nightfall]
    if nightfall:
        deck.insert(chance.below(min(NIGHTFALL_DEPTH, size)), NIGHTFALL)
    return deck


def turn_up(state: State, number: int) -> tuple[int, ...]:
    """Move cards to the middle, as far as the deck lasts. Nightfall is set aside and replaced."""
    table, deck = state.table, state.deck
    cards: tuple[int, ...] = ()
    while deck and len(cards) < number:
        card = deck.pop()
        if card == NIGHTFALL:
            table.night = True
            publish(table.log, NightFell())
        else:
            table.middle[card] += 1
            cards += (card,)
    table.fresh += cards
    table.deck_size = len(deck)
    return cards


def supply(state: State, number: int) -> None:
    if (cards := turn_up(state, number)) and witnessed():
        announce(TurnedUp(cards))


def fill_middle(state: State) -> None:
    if (short := MIDDLE_SIZE - sum(state.table.middle)) > 0:
        supply(state, short)
