"""The 44 tiles, and what a mat of them comes to."""

from typing import TypeAlias

Tile: TypeAlias = int
"""Its kind times 16, plus its value."""
Mat: TypeAlias = tuple[Tile, ...]
"""All of a player's tiles, spares included, in rising order."""

PLACES = 8
RED, YELLOW, GREEN, BLUE, PURPLE, ORANGE, TEAL, PINK, WILD, SOLDIER = range(10)
CHEAP, DEAR = range(RED, PURPLE), range(PURPLE, WILD)
FINISHING_BONUS = 5

# Look-ups, since they are several times quicker than calls.
KIND = tuple(number // 16 for number in range(160))
VALUE = tuple(number % 16 for number in range(160))


def tile_of(kind: int, value: int) -> Tile:
    return kind * 16 + value


TILES = (
    *(tile_of(colour, value) for colour in CHEAP for value in range(2, 7)),
    *(tile_of(colour, value) for colour in DEAR for value in range(5, 9)),
    *(tile_of(WILD, value) for value in (9, 9, 10, 10)),
    *(tile_of(SOLDIER, value) for value in (4, 4, 6, 6)),
)


def exchanged(mat: Mat, gained: Tile | None, lost: Tile | None = None) -> Mat:
    tiles = list(mat)
    if lost is not None:
        tiles.remove(lost)
    if gained is not None:
        tiles.append(gained)
        tiles.sort()
    return tuple(tiles)


def lit(mat: Mat) -> int:
    """How many of the eight places are filled."""
    kinds = [KIND[tile] for tile in mat]
    return len(set(kinds)) + max(kinds.count(WILD) - 1, 0)


def lacks(mat: Mat, candle: Tile) -> bool:
    """Whether the candle would fill one more place, if only by freeing a wild one."""
    return KIND[candle] == WILD or all(KIND[tile] != KIND[candle] for tile in mat)


def laid_out(mat: Mat) -> tuple[list[Tile | None], list[Tile]]:
    """The tile in each colour's place, and the spares. Wild candles take the last empty places."""
    places: list[Tile | None] = [None] * PLACES
    spares = []
    for tile in mat:
        place = KIND[tile]
        if place == WILD:
            place = PLACES - 1 - places[::-1].index(None)
        if (lower := places[place]) is not None:
            spares.append(lower)
        places[place] = tile
    return places, spares


def points(mat: Mat, coins: int, *, finished: bool) -> tuple[int, int, int]:
    """The advanced score in its parts: for candles, for coins and for finishing."""
    candles = sum(VALUE[tile] for tile in laid_out(mat)[0] if tile is not None)
    return candles, min(coins, candles // 2), FINISHING_BONUS * finished
