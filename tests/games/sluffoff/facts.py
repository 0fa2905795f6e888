from itertools import chain

from rules.games.sluffoff.model import BLACK, DECKS, by_suit
from tests.kit import reshuffle


def check_conserved(state):
    table = state.table
    held = sorted(card for hand in state.hands for card in chain(*hand))
    assert held == list(chain(*state.unplayed))
    assert len({*held, *table.trick} & set(DECKS[table.players])) == (15 - table.finished) * table.players
    assert len(held) + len(table.trick) == (15 - table.finished) * table.players
    assert [sum(kind) for kind in zip(table.supply, *table.chips, strict=False)] == [5, 3, 3, 3, 3, 4]
    assert min(chain(table.supply, *table.chips)) >= 0
    if table.sluffer is not None:
        taken = sum(chips[BLACK] for seat, chips in enumerate(table.chips) if seat != table.sluffer)
        assert table.chips[table.sluffer] == [0] * BLACK + [max(0, 4 - taken)]


def disguise(state, seat, rng):
    """Change everything that `seat` may not know: the other hands."""
    others = {other: list(chain(*hand)) for other, hand in enumerate(state.hands) if other != seat}
    reshuffle(list(others.values()), rng)
    for other, cards in others.items():
        state.hands[other] = by_suit(cards)


def results_so_far(state):
    return len(state.table.history)
