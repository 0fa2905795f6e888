"""Standing orders: how a player answers a rival's auction without being asked."""

from rules.games.menorah.model import Bid, Pass
from rules.games.menorah.tiles import CHEAP, DEAR, KIND, PLACES, Mat, Tile, lacks, lit
from rules.games.menorah.words import _

# The opening bid and the limit, for a cheap colour, a dear one and a wild candle.
RANGES = {"fair": ((3, 4), (5, 7), (5, 8)), "eager": ((4, 5), (6, 8), (6, 9))}
ORDERS = {
    "ask": _.later("Ask me at every auction"),
    "pass": _.later("Always pass"),
    **{
        # Translators: the most coins to bid for each kind of candle. At most 100 letters.
        order: _.later(
            "Bid for what I lack: up to {cheap} if cheap, {dear} if dear, {wild} if wild, any if my last",
            cheap=cheap,
            dear=dear,
            wild=wild,
        )
        for order, ((__, cheap), (__, dear), (__, wild)) in RANGES.items()
    },
}


def answer(order: str, candle: Tile, high_bid: int, mat: Mat, coins: int) -> Bid | Pass | None:
    """Whether it asks depends on nothing secret, and a bid is never sized to the purse.

    So a player who is short of the usual bid passes: bidding all they have would show their coins.
    Only the candle that completes a menorah is worth the lowest bid, or one past the limit.
    """
    if order not in RANGES:
        return Pass() if order == "pass" else None
    cheap, dear, wild = RANGES[order]
    opening, limit = cheap if KIND[candle] in CHEAP else dear if KIND[candle] in DEAR else wild
    bid = max(opening, high_bid + 1)
    if not lacks(mat, candle):
        return Pass()
    if lit(mat) == PLACES - 1:
        bid, limit = bid if bid <= coins else high_bid + 1, coins
    return Bid(bid) if bid <= min(limit, coins) else Pass()
