"""Positions written with the items' names."""

from cogs.games.hoard.names import item_called as item
from rules.games.hoard import GAME
from rules.games.hoard.model import State, Table, Turn
from rules.parts import without

LEVEL = (
    "blue key I, green mask I",  # keys 3, blue 4, era I 4, and a tie in masks: 12
    "purple mask IV, yellow book V",  # purple 4, yellow 4, and ties in masks, books and two eras: 12
    "green book IV, green sword V",  # swords 3, green 4, and ties in books and two eras: 10
)
"""Hoards of which the first two are level on points."""


def items(names):
    return [item(name) for name in names.split(", ") if name]


def position(displays, hoards=None, *, discard="purple book I", draws="", rounds=12):
    """Seat 0 opened, and is about to save. The hoards are all of one size, which sets the round."""
    shown = [items(names) for names in displays]
    hoarded = [items(names) for names in hoards or [""] * len(displays)]
    named = [each for pile in (*shown, *hoarded, items(discard), items(draws)) for each in pile]
    assert len(set(named)) == len(named)
    table = Table(rounds, 0, 0, shown, [Turn() for _ in shown], turn=sum(map(len, hoarded)))
    deck = without(range(105), named) + items(draws)[::-1]
    return State(table, GAME.start(2, 0).chance, deck, items(discard), hoarded)


def finished(*hoards):
    state = position([""] * len(hoards), hoards, discard="")
    state.table.mover = None
    return state


def run(state, *moves):
    for move in moves:
        state = GAME.apply(state, state.table.mover, move)
    return state
