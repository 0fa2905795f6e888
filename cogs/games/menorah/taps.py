"""The taps that make a move in The Menorah Game."""

from collections.abc import Sequence

from cogs.games.menorah.names import (
    DECK,
    EMOJI,
    KINDS,
    MAT,
    OFFER,
    PURSE,
    coins,
    pile_piece,
    tile_name,
    tile_piece,
)
from rules.games.menorah.model import Auction, Bid, Buy, Fetch, Move, Pass, PayOff, Sell, TurnUp, View
from rules.games.menorah.tiles import KIND, VALUE, Tile, laid_out
from ui.look import Scene, Step

QUICK_BIDS = 8
"""Bids that get a button of their own. With Pass and the way to the rest, they fill two rows."""


def steps(scene: Scene[View, Move], move: Move) -> Sequence[Step]:
    view, table = scene.view, scene.view.table
    offer, selling = table.offer or 0, view.seat == table.active
    opening = "Turn up a tile, or fetch one?" if len(scene.moves) > 1 else "You cannot pay for a fetch."
    settling, bidding = (
        f"What will you do with the {tile_name(offer)}?",
        f"Your bid for the {tile_name(offer)}?",
    )
    match move:
        case TurnUp():
            return [Step(opening, "Turn up a tile", tone="primary", key="turn-up", target=DECK)]
        case Fetch(pile, payment):
            tile = table.piles[pile][-1]
            pay = _payment(view, f"Pay for the {tile_name(tile)} with what?", VALUE[tile], payment)
            return _fetch(scene, opening, pile), pay
        case PayOff(payment):
            return [_payment(view, "Pay the soldier with what?", VALUE[offer], payment)]
        case Buy():
            target = tile_piece(offer, OFFER)
            return [Step(settling, f"Buy for {VALUE[offer]}", tone="go", key="buy", target=target)]
        case Sell():
            target = pile_piece(table.active)
            return [Step(settling, f"Sell for {VALUE[offer] // 2}", key="sell", target=target)]
        case Auction():
            return [Step(settling, "Auction", tone="primary", key="auction")]
        case Pass():
            takings = selling and table.high_bid
            return [Step(bidding, f"Pass and take {takings}" if takings else "Pass", key="pass")]
        case Bid(bid):
            # The seller speaks last, so has no use for more than the lowest bid.
            if bid <= table.high_bid + (1 if selling else QUICK_BIDS):
                return [Step(bidding, f"Bid {bid}", tone="primary", key=f"bid:{bid}")]
            higher = Step("How high?", f"Bid {bid}", tone="primary", confirm=True, key=f"bid:{bid}")
            return Step(bidding, "Higher…", key="higher"), higher


def _fetch(scene: Scene[View, Move], ask: str, pile: int) -> Step:
    piles = scene.view.table.piles
    tile = piles[pile][-1]
    label, short = f"Fetch {tile_name(tile)}", str(VALUE[tile])
    if sum(other[-1:] == [tile] for other in piles) > 1:
        label, short = f"{label} (pile {pile + 1})", f"{short} (pile {pile + 1})"
    return Step(
        ask,
        label,
        emoji=EMOJI[KIND[tile]],
        key=f"fetch:{pile}:{tile}",
        target=tile_piece(tile, pile_piece(pile)),
        glyph=KINDS[KIND[tile]],
        short=short,
    )


def _payment(view: View, ask: str, price: int, payment: Tile | None) -> Step:
    """A tile is never given up without a tap that names it."""
    if payment is None:
        label = coins(price) if view.coins >= price else f"All I have ({view.coins})"
        return Step(ask, label, emoji="🪙", tone="primary", key="pay:coins", target=PURSE)
    spare = payment in laid_out(view.mat)[1]
    return Step(
        ask,
        f"Spare {tile_name(payment)}" if spare else tile_name(payment).capitalize(),
        emoji=EMOJI[KIND[payment]],
        tone="go" if spare else "plain",
        confirm=True,
        key=f"pay:{payment}",
        target=tile_piece(payment, MAT),
        glyph=KINDS[KIND[payment]],
        short=f"{VALUE[payment]} (spare)" if spare else str(VALUE[payment]),
    )
