"""Words for one player alone: what a tile means to them."""

from cogs.games.menorah.names import KIND_NAMES, tile_name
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
from rules.games.menorah.words import _
from ui.look import Scene
from ui.words import listed


def advice(scene: Scene[View, Move]) -> list[str]:
    view, table = scene.view, scene.view.table
    if view.seat is None or scene.result:
        return []
    lines = _about_the_choice(view) if scene.moves else []
    if table.offer is None and scene.moves and table.fetches[view.seat] == MOST_FETCHES - 1:
        lines.append(_("If you fetch now, you must turn up a tile next turn."))
    if table.advanced:
        lines.append(
            _.plural(
                "You have {number} point so far.",
                "You have {number} points so far.",
                sum(points(view.mat, view.coins, finished=False)),
            )
        )
    return lines


def _about_the_choice(view: View) -> list[str]:
    table, tile = view.table, view.table.offer
    if tile is None:
        wanted = wanted_from_piles(view)
        means = max([view.coins, *(VALUE[held] for held in view.mat)])
        within = [tile_name(top) for top in wanted if VALUE[top] <= means]
        beyond = [tile_name(top) for top in wanted if VALUE[top] > means]
        lines = [_("You could use {tiles}.", tiles=listed(within, last="or"))] if within else []
        return [*lines, _("You cannot afford {tiles}.", tiles=listed(beyond, last="or"))] if beyond else lines
    if KIND[tile] == SOLDIER:
        if view.coins >= VALUE[tile]:
            return []
        if any(VALUE[held] >= VALUE[tile] for held in view.mat):
            return [_("You have too few coins, so you must give up a tile.")]
        return [
            _("You cannot pay in full, so he takes what coins you have. Nobody is told that you were short.")
        ]
    lines = [worth(view.mat, tile)]
    if table.bids is None and view.coins < VALUE[tile]:
        lines.append(
            _.plural(
                "With {number} coin you cannot buy it outright.",
                "With {number} coins you cannot buy it outright.",
                view.coins,
            )
        )
    if table.bids is not None and view.coins <= table.high_bid:
        lines.append(_("You have too few coins to bid. You are asked anyway, so that nobody can tell."))
    return lines


def worth(mat: Mat, candle: Tile) -> str:
    kind, name = KIND[candle], tile_name(candle)
    if lacks(mat, candle) and lit(mat) == PLACES - 1:
        return _("The {tile} would complete your menorah.", tile=name)
    if kind == WILD:
        return _("The {tile} would fill any empty place.", tile=name)
    placed = laid_out(mat)[0][kind]
    if placed is None:
        return _("The {tile} would fill your {colour} place.", tile=name, colour=KIND_NAMES[kind])
    if KIND[placed] == WILD:
        return _("The {tile} would free your wild candle.", tile=name)
    if candle > placed:
        return _("The {tile} would replace your {held}.", tile=name, held=tile_name(placed))
    return _("The {tile} would only be a spare.", tile=name)


def wanted_from_piles(view: View) -> list[Tile]:
    tops = dict.fromkeys(pile[-1] for pile in view.table.piles if pile)
    return [tile for tile in tops if lacks(view.mat, tile)]
