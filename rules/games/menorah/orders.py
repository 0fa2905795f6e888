"""Standing orders: how a player answers a rival's auction without being asked."""

from rules.games.menorah.model import Bid, Pass
from rules.games.menorah.tiles import VALUE, Mat, Tile, lacks

ORDERS = {
    "ask": "Ask me at every auction",
    "pass": "Always pass",
    "thrifty": "Bid up to half price for a candle I lack",
    "keen": "Bid up to 1 under full price for a candle I lack",
}


def answer(order: str, candle: Tile, high_bid: int, mat: Mat, coins: int) -> Bid | Pass | None:
    """Whether it asks, and the size of a bid, depend on nothing secret.

    So a player who is short of the usual bid passes: bidding all they have would show their purse.
    """
    half = (VALUE[candle] + 1) // 2
    if order == "thrifty":
        opening = limit = half
    elif order == "keen":
        opening, limit = max(half, VALUE[candle] * 2 // 3), VALUE[candle] - 1
    else:
        return Pass() if order == "pass" else None
    bid = max(opening, high_bid + 1)
    return Bid(bid) if bid <= min(limit, coins) and lacks(mat, candle) else Pass()
