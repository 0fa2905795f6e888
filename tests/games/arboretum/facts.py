from tests.kit import reshuffle


def check_conserved(state):
    held = [card for hand in state.hands for card in hand]
    assert sorted([*held, *state.deck, *state.table.face_up()]) == list(state.table.cards)
    assert all(set(known) <= set(hand) for known, hand in zip(state.known, state.hands, strict=True))


def disguise(state, seat, rng):
    """Change everything that `seat` may not know: the deck, and what the others drew from it."""
    others = [other for other in range(len(state.hands)) if other != seat]
    hidden = [[card for card in state.hands[other] if card not in state.known[other]] for other in others]
    reshuffle([state.deck, *hidden], rng)
    for other, cards in zip(others, hidden, strict=True):
        state.hands[other] = cards + state.known[other]


def results_so_far(state):
    return 0
