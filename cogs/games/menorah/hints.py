"""Words for one player alone: what a tile means to them, and why a hinted move is worth making."""

from cogs.games.menorah.names import KINDS, coins, tile_name
from rules.games.menorah.model import (
    MOST_FETCHES,
    Auction,
    Bid,
    Buy,
    Fetch,
    Move,
    Pass,
    PayOff,
    Sell,
    TurnUp,
    View,
)
from rules.games.menorah.tiles import (
    KIND,
    PLACES,
    SOLDIER,
    VALUE,
    WILD,
    Mat,
    Tile,
    exchanged,
    lacks,
    laid_out,
    lit,
    points,
)
from ui.look import Scene
from ui.words import count, listed


def advice(scene: Scene[View, Move]) -> list[str]:
    view, table = scene.view, scene.view.table
    if view.seat is None or scene.result:
        return []
    lines = _about_the_choice(view) if scene.moves else []
    if table.offer is None and scene.moves and table.fetches[view.seat] == MOST_FETCHES - 1:
        lines.append("If you fetch now, you must turn up a tile next turn.")
    if table.advanced:
        lines.append(f"You have {count(sum(points(view.mat, view.coins, finished=False)), 'point')} so far.")
    return lines


def _about_the_choice(view: View) -> list[str]:
    table, tile = view.table, view.table.offer
    if tile is None:
        wanted = _wanted_from_piles(view)
        means = max([view.coins, *(VALUE[held] for held in view.mat)])
        within = [tile_name(top) for top in wanted if VALUE[top] <= means]
        beyond = [tile_name(top) for top in wanted if VALUE[top] > means]
        lines = [f"You could use {listed(within, last='or')}."] if within else []
        return [*lines, f"You cannot afford {listed(beyond, last='or')}."] if beyond else lines
    if KIND[tile] == SOLDIER:
        if view.coins >= VALUE[tile]:
            return []
        if any(VALUE[held] >= VALUE[tile] for held in view.mat):
            return ["You have too few coins, so you must give up a tile."]
        return [
            "You cannot pay in full, so he takes what coins you have. Nobody is told that you were short."
        ]
    lines = [_worth(view.mat, tile)]
    if table.bids is None and view.coins < VALUE[tile]:
        lines.append(f"With {coins(view.coins)} you cannot buy it outright.")
    if table.bids is not None and view.coins <= table.high_bid:
        lines.append("You have too few coins to bid. You are asked anyway, so that nobody can tell.")
    return lines


def _worth(mat: Mat, candle: Tile) -> str:
    kind, name = KIND[candle], tile_name(candle)
    if lacks(mat, candle) and lit(mat) == PLACES - 1:
        return f"The {name} would complete your menorah."
    if kind == WILD:
        return f"The {name} would fill any empty place."
    placed = laid_out(mat)[0][kind]
    if placed is None:
        return f"The {name} would fill your {KINDS[kind]} place."
    if KIND[placed] == WILD:
        return f"The {name} would free your wild candle."
    if candle > placed:
        return f"The {name} would replace your {tile_name(placed)}."
    return f"The {name} would only be a spare."


def reason(view: View, move: Move) -> str:
    table = view.table
    tile = table.offer or 0
    match move:
        case TurnUp():
            if _wanted_from_piles(view):
                return "Any candle that you turn up can be sold for coins, or bid for."
            return "No pile shows a candle that you lack."
        case Fetch(pile, payment):
            tile = table.piles[pile][-1]
            rest = exchanged(view.mat, None, payment)
            return f"The {tile_name(tile)} {_use(rest, tile)}, and {_cost(view, VALUE[tile], payment)}."
        case PayOff(payment):
            return f"The soldier leaves, and {_cost(view, VALUE[tile], payment)}."
        case Buy():
            return f"It {_use(view.mat, tile)}, and buying gives no rival a chance at it."
        case Sell():
            spare = "" if lacks(view.mat, tile) else "You have this colour already. "
            return f"{spare}Selling is sure to bring you to {coins(view.coins + VALUE[tile] // 2)}."
        case Auction():
            if view.coins and lacks(view.mat, tile):
                return "You bid last, so you can either top the best bid or pocket it."
            return f"A rival may pay you more than the bank's {coins(VALUE[tile] // 2)}."
        case Bid(bid):
            saving = f", at {VALUE[tile] - bid} under its value" if bid < VALUE[tile] else ""
            if view.seat == table.active:
                return f"Nobody can top this bid, and the candle {_use(view.mat, tile)}{saving}."
            return f"It {_use(view.mat, tile)}{saving}, and the seller would need {bid + 1} to keep it."
        case Pass():
            if view.seat == table.active and table.high_bid:
                return f"Letting it go earns you {coins(table.high_bid)}."
            if view.coins <= table.high_bid:
                return "You have too few coins to bid."
            spare = "" if lacks(view.mat, tile) else "You have this colour already. "
            return f"{spare}Passing keeps your {coins(view.coins)} for another candle."


def _wanted_from_piles(view: View) -> list[Tile]:
    tops = dict.fromkeys(pile[-1] for pile in view.table.piles if pile)
    return [tile for tile in tops if lacks(view.mat, tile)]


def _use(mat: Mat, candle: Tile) -> str:
    """What the candle would do for this mat, to follow "it"."""
    kind, held = KIND[candle], laid_out(mat)[0]
    if lacks(mat, candle):
        if lit(mat) == PLACES - 1:
            return "would complete your menorah"
        if kind == WILD:
            return "would fill any empty place"
        return (
            f"would {'free your wild candle for another' if held[kind] else f'fill your {KINDS[kind]}'} place"
        )
    placed = held[kind] or 0
    if candle > placed:
        return f"would replace your {tile_name(placed)}, leaving that as a spare"
    return "would be a spare to pay with"


def _cost(view: View, price: int, payment: Tile | None) -> str:
    if payment is None:
        return f"you keep your tiles and {coins(max(view.coins - price, 0))}"
    if payment in laid_out(view.mat)[1]:
        return "it costs you only a spare"
    return f"paying with the {tile_name(payment)} saves {coins(price)}"
