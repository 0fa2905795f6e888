from rules.games.menorah.tiles import KIND, SOLDIER, TILES
from tests.kit import reshuffle


def check_conserved(state):
    table = state.table
    tiles = [tile for pile in (state.deck, *table.piles, *state.held.mats) for tile in pile]
    if table.offer is not None and KIND[table.offer] != SOLDIER:
        tiles.append(table.offer)
    assert sorted(tiles) == [tile for tile in TILES if KIND[tile] != SOLDIER] + table.soldiers
    assert min(state.held.coins) >= 0
    assert state.counted == state.held


def disguise(state, seat, rng):
    """Change everything that `seat` may not see: the deck, and the other mats and purses."""
    rivals = [other for other in range(len(state.held.mats)) if other != seat]
    mats = [list(state.held.mats[other]) for other in rivals]
    candles = [tile for tile in state.deck if KIND[tile] != SOLDIER]
    reshuffle([candles, *mats], rng)
    state.deck = candles + state.table.soldiers
    rng.shuffle(state.deck)
    for other, mat in zip(rivals, mats, strict=True):
        state.held.mats[other] = tuple(sorted(mat))
        state.held.coins[other] = rng.randrange(30)
