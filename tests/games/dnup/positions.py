"""Small positions, written as cards such as "6/2", the active end first."""

from rules.games.dnup import GAME
from rules.games.dnup.deck import parse
from rules.games.dnup.model import Play


def card(text):
    return parse(text)[0]


def play(text):
    return Play(tuple(parse(text)))


def position(hands, sets=(), *, area=0, totals=None, **options):
    state = GAME.start(len(hands), 0, **options)
    table = state.table
    state.hands = [sorted(parse(hand)) for hand in hands]
    table.sets = [tuple(parse(cards)) for cards in sets] or table.sets
    table.area, table.mover, table.log = area, table.owner(area), []
    table.totals = list(totals or table.totals)
    return state


def run(state, *moves):
    for move in moves:
        state = GAME.apply(state, state.table.mover, move)
    return state
