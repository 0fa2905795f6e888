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
    table, rivals = state.table, [other for other in range(len(state.held.mats)) if other != seat]
    for other in rivals:
        state.held.coins[other] = rng.randrange(30)
    if table.mover in rivals and (table.offer is None or KIND[table.offer] == SOLDIER):
        # They may pay with a tile, which must be in the watcher's tally. So they only lose some.
        rivals.remove(table.mover)
        mat = state.held.mats[table.mover]
        state.held.mats[table.mover] = tuple(sorted(rng.sample(mat, rng.randint(0, len(mat)))))
    mats = [list(state.held.mats[other]) for other in rivals]
    candles = [tile for tile in state.deck if KIND[tile] != SOLDIER]
    reshuffle([candles, *mats], rng)
    state.deck = candles + state.table.soldiers
    rng.shuffle(state.deck)
    for other, mat in zip(rivals, mats, strict=True):
        state.held.mats[other] = tuple(sorted(mat))


def results_so_far(state):
    return 0
