from rules.poker import DECK
from tests.kit import reshuffle


def check_conserved(state):
    table = state.table
    piles = [*state.hands, state.hidden, state.coming, state.deck, table.board, table.shown, table.discards]
    assert sorted(card for pile in piles for card in pile) == sorted(DECK)
    assert len(table.board + state.coming) == 5
    assert min(table.souls, table.stack, table.jackpot) >= 0
    for player in table.seats:
        assert 0 <= player.stake <= 4 and len(player.favors) <= 2
        assert len({*player.powers, *player.flipped}) == len(player.powers + player.flipped)


def disguise(state, seat, rng):
    """Change the other hands, the boss's cards, the deck, the board to come, and a card on offer."""
    table = state.table
    seen = 0 if seat is None else max(0, table.seats[seat].foreseen - len(table.board))
    coming = state.coming[seen:]
    others = [hand for other, hand in enumerate(state.hands) if other != seat]
    reshuffle([state.hidden, state.deck, coming, *others], rng)
    state.coming[seen:] = coming
    if table.swapper not in (None, seat):
        state.offered = rng.choice(state.hands[table.swapper])
    for other, traces in enumerate(state.traces):
        if other != seat:
            traces.clear()


def results_so_far(state):
    return state.table.last.number if state.table.last else 0
