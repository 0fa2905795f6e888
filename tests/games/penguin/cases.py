from rules.games.penguin import GAME
from rules.games.penguin.model import Card


def answer(case):
    party = case["deck"] == "party"
    state = GAME.start(3 if party else 2, 0)
    for row, column, suit in case["pyramid"]:
        state.table.pyramid.add((row, column), suit, 0 if party else 1)
    seat = state.table.mover
    state.hands[seat] = [Card(case["suit"], 0 if party else 1)]
    return sorted(list(move.spot) for move in GAME.moves(state, seat))
