"""Positions written in words: tiles are as in "red 4, wild 9"."""

from cogs.games.menorah.names import KINDS
from rules.games.menorah import GAME
from rules.games.menorah.model import Holdings
from rules.games.menorah.tiles import KIND, SOLDIER, TILES, tile_of
from rules.parts import without

SEVEN = "red 2, yellow 2, green 2, blue 2, purple 5, orange 5, teal 5"


def tiles(text):
    words = [each.split() for each in text.split(",") if each]
    return [tile_of(KINDS.index(kind), int(value)) for kind, value in words]


def tile(text):
    return tiles(text)[0]


def mat(text):
    return tuple(sorted(tiles(text)))


def position(draws="", mats=(), coins=(12, 12, 12), piles=(), *, last=False, **options):
    """Seat 0 is about to open its turn. With `last`, the deck holds nothing but `draws`."""
    players = len(coins)
    state = GAME.start(players, 0, **options)
    table = state.table
    table.active, table.mover, table.offer = 0, 0, None
    table.piles = [tiles(text) for text in (*piles, *[""] * players)[:players]]
    state.held = Holdings([mat(text) for text in (*mats, *[""] * players)[:players]], list(coins))
    state.counted = state.held.copy()
    placed = [each for pile in (tiles(draws), *table.piles, *state.held.mats) for each in pile]
    state.deck = ([] if last else without(TILES, placed)[::-1]) + tiles(draws)[::-1]
    table.soldiers = sorted(each for each in state.deck if KIND[each] == SOLDIER)
    return state


def play(state, *moves):
    for move in moves:
        state = GAME.apply(state, state.table.mover, move)
    return state
