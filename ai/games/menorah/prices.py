"""What tiles, bids and positions are worth, all in coins."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.games.menorah.model import Table
from rules.games.menorah.tiles import CHEAP, DEAR, KIND, PLACES, VALUE, WILD, Mat, Tile, exchanged, laid_out

CHEAP_PLACE, DEAR_PLACE = 4.5, 7.0
"""What it costs, in coins and in time, to fill a place."""
SPARE = 0.7
"""A spare pays for a fetch or a soldier, so it is worth this share of its value."""
PLACED = 0.15
"""The further worth of each point of a placed candle, which can pay for a dearer one."""
FINISH = 60.0
TURN = 3.0
"""What turning up a tile brings in."""
OPENING, CEILING = 0.6, 0.85
"""A bid's share of a candle's worth. It is under 1 because the coins go to a rival."""
IDLE = 0.4
"""The worth of a coin beyond those needed to finish."""
READY, READY_COINS = 0.8, 5
"""The further worth of the first few coins, without which rivals win auctions for next to nothing."""
BRINK = 5.0
"""The worth of being one candle short, when every tile is a threat."""


class Outlook(NamedTuple):
    merit: float
    budget: float
    """The cost of the places still empty."""
    fills: tuple[float, ...]
    """For each kind of candle, the cost that it would save: 0 for a spare."""
    spares: tuple[Tile, ...]


def _budget(cheap: int, dear: int, wilds: int) -> float:
    return max(dear - wilds, 0) * DEAR_PLACE + (cheap - max(wilds - dear, 0)) * CHEAP_PLACE


@lru_cache(maxsize=8192)
def outlook(mat: Mat) -> Outlook:
    kinds = [KIND[tile] for tile in mat]
    cheap, dear = (sum(colour not in kinds for colour in colours) for colours in (CHEAP, DEAR))
    wilds = kinds.count(WILD)
    budget, empty = _budget(cheap, dear, wilds), cheap + dear - wilds
    spares = tuple(laid_out(mat)[1])
    merit = sum(VALUE[tile] * (SPARE if tile in spares else PLACED) for tile in mat) - budget
    left = (_budget(cheap - 1, dear, wilds), _budget(cheap, dear - 1, wilds), _budget(cheap, dear, wilds + 1))
    saving = [FINISH if empty == 1 else budget - each for each in left]
    fills = [0.0 if colour in kinds else saving[colour in DEAR] for colour in range(PLACES)]
    return Outlook(merit + FINISH * (empty == 0), budget, (*fills, saving[2]), spares)


def coin_worth(mine: Outlook, coins: int) -> float:
    """Coins matter less as a player comes to have enough."""
    return min(1.0, max(IDLE, 0.7 + 0.03 * (mine.budget - coins)))


def limit(mine: Outlook, coins: int, candle: Tile) -> float:
    """The price at which a player would as soon have the coins."""
    fill = mine.fills[KIND[candle]]
    if not fill:
        return SPARE * VALUE[candle]
    return (fill + PLACED * VALUE[candle]) / coin_worth(mine, coins)


def position(mat: Mat, coins: int) -> float:
    mine = outlook(mat)
    purse = coins + READY * min(coins, READY_COINS) - (1 - IDLE) * max(coins - mine.budget, 0)
    return mine.merit + purse + BRINK * (mine.fills[WILD] == FINISH)


def trade_gain(mat: Mat, coins: int, price: int, payment: Tile | None, tile: Tile | None) -> float:
    """What is gained by paying for `tile`, or for nothing if it is a soldier who asks."""
    before, after = outlook(mat), outlook(exchanged(mat, tile, payment))
    return (after.merit - before.merit) / coin_worth(before, coins) - (0 if payment else min(price, coins))


def disposals(
    seat: int, candle: Tile, limits: Sequence[float], purses: Sequence[int]
) -> tuple[float, float, float]:
    """The gain from buying, selling and auctioning, less a share of what each hands to a rival."""
    value, spite = VALUE[candle], 1 / (len(purses) - 1)
    bid, keenest, bargain = 0, 0.0, 0.0
    for rival, coins in enumerate(purses):
        if rival != seat:
            if (offer := min(coins, int(OPENING * limits[rival] + 0.5))) > bid:
                bid, keenest = offer, limits[rival]
            if coins >= value:
                bargain = max(bargain, limits[rival] - value - TURN)
    auction = bid - spite * (keenest - bid)
    if purses[seat] > bid:
        auction = max(auction, limits[seat] - bid - 1)
    return limits[seat] - value, value // 2 - spite * bargain, auction


def best_bid(table: Table, seat: int, limits: Sequence[float], purses: Sequence[int]) -> int:
    """The bid to make, or 0 to pass."""
    assert table.bids is not None
    high, worth, coins = table.high_bid, limits[seat], purses[seat]
    if coins <= high:
        return 0
    leader = limits[table.bidder(table.bids.index(high))] if high else 0.0
    if seat == table.active:
        conceded = high - (leader - high) / (len(purses) - 1)
        return high + 1 if worth - high - 1 > conceded else 0
    threat = max(leader, limits[table.active] if purses[table.active] > high else 0.0)
    if threat >= FINISH:
        worth = max(worth, FINISH / 3)
    elif high + 1 > CEILING * worth:
        return 0
    # There is no call to bid more than those still to speak can match.
    richest = max(purses[table.bidder(index)] for index in range(len(table.bids) + 1, len(purses)))
    return max(high + 1, min(int(OPENING * worth + 0.5), coins, richest))
