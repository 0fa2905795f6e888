from collections import Counter

from rules.games.dnup.deck import ACTIVE, DECKS, LOW_END_UP, REVOLVED, STAR
from tests.kit import reshuffle


def check_conserved(state):
    sets = [cards for cards in state.table.sets if cards]
    piles = [*state.hands, *sets, state.aside, state.discards]
    assert sorted(LOW_END_UP[card] for pile in piles for card in pile) == sorted(DECKS[len(state.hands)])
    assert STAR not in [LOW_END_UP[card] for card in state.aside]
    assert len(set(map(len, sets))) == len(sets)
    assert all(ACTIVE[cards[0]] == ACTIVE[cards[-1]] for cards in sets)
    assert all(Counter(known) <= Counter(hand) for known, hand in zip(state.known, state.hands, strict=True))


def disguise(state, seat, rng):
    """Change the other hands and the cards left out: which they are, and which way up."""
    piles = [state.aside, *(hand for other, hand in enumerate(state.hands) if other != seat)]
    reshuffle(piles, rng)
    for pile in piles:
        pile[:] = sorted(rng.choice((card, REVOLVED[card])) for card in pile)


def results_so_far(state):
    return len(state.table.history)
