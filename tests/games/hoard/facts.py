from tests.kit import reshuffle


def check_conserved(state):
    piles = [state.deck, state.discards, state.drawn, *state.hoards, *state.table.displays]
    assert sorted(item for pile in piles for item in pile) == list(range(105))


def disguise(state, seat, rng):
    """Change everything that `seat` has never seen: the deck, and the two items that a rival drew."""
    reshuffle([state.deck] if seat == state.table.mover else [state.deck, state.drawn], rng)


def results_so_far(state):
    return 0
