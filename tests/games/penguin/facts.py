from tests.kit import reshuffle


def check_conserved(state):
    held = [card for hand in state.hands for card in hand]
    assert sorted([*held, *state.aside, *state.table.pyramid.cards.values()]) == sorted(state.table.deck)


def disguise(state, seat, rng):
    """Change everything that `seat` may not know: the other hands, and the cards set aside."""
    reshuffle([state.aside, *(hand for other, hand in enumerate(state.hands) if other != seat)], rng)


def results_so_far(state):
    return len(state.table.history)
