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
from rules.games.menorah.words import _
from ui.look import Scene, Step
from ui.words import capital

QUICK_BIDS = 8
"""Bids that get a button of their own. With Pass and the way to the rest, they fill two rows."""


def steps(scene: Scene[View, Move], move: Move) -> Sequence[Step]:
    view, table = scene.view, scene.view.table
    offer, selling = table.offer or 0, view.seat == table.active
    opening = _("Turn up a tile, or fetch one?") if len(scene.moves) > 1 else _("You cannot pay for a fetch.")
    settling, bidding = (
        _("What will you do with the {tile}?", tile=tile_name(offer)),
        _("Your bid for the {tile}?", tile=tile_name(offer)),
    )
    match move:
        case TurnUp():
            return [Step(opening, _("Turn up a tile"), tone="primary", key="turn-up", target=DECK)]
        case Fetch(pile, payment):
            tile = table.piles[pile][-1]
            pay = _payment(
                view, _("Pay for the {tile} with what?", tile=tile_name(tile)), VALUE[tile], payment
            )
            return _fetch(scene, opening, pile), pay
        case PayOff(payment):
            return [_payment(view, _("Pay the soldier with what?"), VALUE[offer], payment)]
        case Buy():
            target = tile_piece(offer, OFFER)
            return [
                Step(settling, _("Buy for {value}", value=VALUE[offer]), tone="go", key="buy", target=target)
            ]
        case Sell():
            target = pile_piece(table.active)
            return [Step(settling, _("Sell for {value}", value=VALUE[offer] // 2), key="sell", target=target)]
        case Auction():
            return [
                Step(
                    settling,
                    _.within("button: put it up for auction", "Auction"),
                    tone="primary",
                    key="auction",
                )
            ]
        case Pass():
            takings = selling and table.high_bid
            return [
                Step(
                    bidding,
                    _("Pass and take {coins}", coins=takings)
                    if takings
                    else _.within("button: make no bid", "Pass"),
                    key="pass",
                )
            ]
        case Bid(bid):
            # The seller speaks last, so has no use for more than the lowest bid.
            if bid <= table.high_bid + (1 if selling else QUICK_BIDS):
                return [
                    Step(
                        bidding,
                        _.within("button: make this bid", "Bid {bid}", bid=bid),
                        tone="primary",
                        key=f"bid:{bid}",
                    )
                ]
            higher = Step(
                _("How high?"),
                _.within("button: make this bid", "Bid {bid}", bid=bid),
                tone="primary",
                confirm=True,
                key=f"bid:{bid}",
            )
            return Step(bidding, _("Higher…"), key="higher"), higher


def _fetch(scene: Scene[View, Move], ask: str, pile: int) -> Step:
    piles = scene.view.table.piles
    tile = piles[pile][-1]
    label, short = _("Fetch {tile}", tile=tile_name(tile)), str(VALUE[tile])
    if sum(other[-1:] == [tile] for other in piles) > 1:
        label, short = (
            _("Fetch {tile} (pile {pile})", tile=tile_name(tile), pile=pile + 1),
            _("{value} (pile {pile})", value=VALUE[tile], pile=pile + 1),
        )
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
        label = coins(price) if view.coins >= price else _("All I have ({coins})", coins=view.coins)
        return Step(ask, label, emoji="🪙", tone="primary", key="pay:coins", target=PURSE)
    spare = payment in laid_out(view.mat)[1]
    return Step(
        ask,
        _.within("a spare tile", "Spare {tile}", tile=tile_name(payment))
        if spare
        else capital(tile_name(payment)),
        emoji=EMOJI[KIND[payment]],
        tone="go" if spare else "plain",
        confirm=True,
        key=f"pay:{payment}",
        target=tile_piece(payment, MAT),
        glyph=KINDS[KIND[payment]],
        short=_("{value} (spare)", value=VALUE[payment]) if spare else str(VALUE[payment]),
    )
