"""Words for one player alone: what a tile means to them."""

from cogs.games.menorah.names import KINDS, coins, tile_name
from rules.games.menorah.model import (
    MOST_FETCHES,
    Move,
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
        wanted = wanted_from_piles(view)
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
    lines = [worth(view.mat, tile)]
    if table.bids is None and view.coins < VALUE[tile]:
        lines.append(f"With {coins(view.coins)} you cannot buy it outright.")
    if table.bids is not None and view.coins <= table.high_bid:
        lines.append("You have too few coins to bid. You are asked anyway, so that nobody can tell.")
    return lines


def worth(mat: Mat, candle: Tile) -> str:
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


def wanted_from_piles(view: View) -> list[Tile]:
    tops = dict.fromkeys(pile[-1] for pile in view.table.piles if pile)
    return [tile for tile in tops if lacks(view.mat, tile)]
