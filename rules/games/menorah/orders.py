"""Standing orders: how a player answers a rival's auction without being asked."""

from rules.games.menorah.model import Bid, Pass
from rules.games.menorah.tiles import CHEAP, DEAR, KIND, Mat, Tile, lacks

# The opening bid and the limit, for a cheap colour, a dear one and a wild candle.
RANGES = {"fair": ((3, 4), (5, 7), (5, 8)), "eager": ((4, 5), (6, 8), (6, 9))}
ORDERS = {
    "ask": "Ask me at every auction",
    "pass": "Always pass",
    **{
        order: f"Bid for candles I lack: up to {cheap} if cheap, {dear} if dear, {wild} if wild"
        for order, ((_, cheap), (_, dear), (_, wild)) in RANGES.items()
    },
}


def answer(order: str, candle: Tile, high_bid: int, mat: Mat, coins: int) -> Bid | Pass | None:
    """Whether it asks, and the size of a bid, depend on nothing secret.

    So a player who is short of the usual bid passes: bidding all they have would show their purse.
    """
    if order not in RANGES:
        return Pass() if order == "pass" else None
    cheap, dear, wild = RANGES[order]
    opening, limit = cheap if KIND[candle] in CHEAP else dear if KIND[candle] in DEAR else wild
    bid = max(opening, high_bid + 1)
    return Bid(bid) if bid <= min(limit, coins) and lacks(mat, candle) else Pass()
