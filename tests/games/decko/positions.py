"""Positions for DECKO's tests. Cards are written "Ah", or by the name of a special card."""

from rules.games.decko import GAME
from rules.games.decko.designs import SPECIAL_CARDS
from rules.games.decko.model import CALL, Keep, Phase
from rules.poker import parse_cards

(FIRST,) = GAME.earlier
DRY_BOARD = "2c 5d 9h Js 3s"


def cards(text):
    return tuple(SPECIAL_CARDS.get(word) or parse_cards(word)[0] for word in text.split())


def hand(text):
    return tuple(sorted(cards(text)))


def betting(*hands, board=DRY_BOARD, rivers="Kc Ks Kd Kh Qd", jokers=(), chips=(), game=GAME):
    """Round 1, before the flop, with seat 0 first to bet. `jokers` are its own; `chips` follow the ante,
    and are 39 unless given."""
    state = game.start(len(hands), 0)
    table = state.table
    table.dealer = len(hands) - 1
    table.seats[0].jokers = tuple(jokers.split()) if jokers else ()
    table.shop_cards, table.shop_jokers = ["Mimic", "Acrobat", "Scout"], ["Corners", "Magpie", "Oracle"]
    for player, amount in zip(table.seats, (*chips, *[39] * 5), strict=False):
        player.chips = amount
    state.stock = cards(board) + cards(rivers)[: len(hands)]
    for seat, text in enumerate(hands):
        state.hands[seat] = tuple(sorted(cards(f"{text} 6c")[:3]))
        GAME.apply(state, seat, Keep(hand(text)))
    return state


def play(state, *moves):
    for move in moves:
        GAME.apply(state, GAME.to_act(state)[0], move)
    return state


def call_down(state):
    while state.table.phase is Phase.BET:
        play(state, CALL)
    return state


def pass_until(state, round_number):
    """Check, call and buy nothing, up to the draw of a round."""
    while state.table.round < round_number and GAME.to_act(state):
        moves = GAME.moves(state, GAME.to_act(state)[0])
        play(state, moves[-1 if state.table.phase is Phase.GROW else 0])
    return state


def chips(state):
    return [player.chips for player in state.table.seats]
