from rules.chance import Chance
from rules.games.inuit import GAME
from rules.games.inuit.cards import ADULTS, CHILDREN, SCOUT
from rules.games.inuit.model import State, Table, Village

BLUE, GREEN, PURPLE, ORANGE = ADULTS
BLUE_GREEN, BLUE_PURPLE, BLUE_ORANGE, GREEN_PURPLE, GREEN_ORANGE, PURPLE_ORANGE = CHILDREN


def village(*held, strengths=None, weapons=0, spirits=()):
    return Village(
        [(strengths or {}).get(occupation, 1) for occupation in range(7)],
        [held.count(card) for card in range(13)],
        weapons,
        spirits,
    )


def position(middle, *villages, deck=(ORANGE,) * 20, lead=0):
    """Seat 0 is to move, with its first card already turned up. `deck` is listed from the top."""
    villages = [*villages, *(village() for _ in range(2 - len(villages)))]
    powers = list(villages[0].strengths)
    counts = [middle.count(card) for card in range(27)]
    table = Table(villages, counts, len(deck), lead, 0, powers=powers, scouts=powers[SCOUT])
    return State(table, Chance.from_seed(0), list(reversed(deck)))


def play(state, *moves):
    for move in moves:
        assert move in GAME.moves(state, state.table.mover)
        state = GAME.apply(state, state.table.mover, move)
    return state


def middle(state):
    return [card for card, number in enumerate(state.table.middle) for _ in range(number)]
