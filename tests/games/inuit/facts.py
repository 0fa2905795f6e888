from rules.games.inuit.cards import DECK, NIGHTFALL, NIGHTFALL_DEPTH


def check_conserved(state):
    table = state.table
    cards = [*state.deck, *state.gone, *[NIGHTFALL] * table.night]
    for numbers in (table.middle, *(village.held for village in table.villages)):
        assert min(numbers) >= 0
        cards += [card for card, number in enumerate(numbers) for _ in range(number)]
    for village in table.villages:
        cards += village.spirits
        assert min(village.strengths) >= 1 and sum(village.strengths) == 7 + village.size
    assert sorted(cards) == [*DECK, NIGHTFALL]
    assert table.deck_size == len(state.deck)
    assert table.night or state.deck.index(NIGHTFALL) < NIGHTFALL_DEPTH


def disguise(state, seat, rng):
    """Only the deck's order is secret."""
    cards = [card for card in state.deck if card != NIGHTFALL]
    rng.shuffle(cards)
    if not state.table.night:
        cards.insert(rng.randrange(min(NIGHTFALL_DEPTH, len(state.deck))), NIGHTFALL)
    state.deck = cards


def results_so_far(state):
    """Nothing is scored until the match ends."""
    return 0
