"""Positions written as text: "R7" is rock 7, "P" paper and "S" scissors."""

from rules.chance import Chance
from rules.games.heroes import GAME
from rules.games.heroes.cards import ALL, BEATER, SIGN, card_of, pack, unpack
from rules.games.heroes.model import Dealt, Play, State, Table, TurnedUp

FIRST = GAME.earlier[0]


def card(text):
    return card_of("RPS".index(text[0]), int(text[1:]))


def cards(text):
    return pack(map(card, text.split()))


def position(top, *hands, draws="", rest="deck", **table):
    """Seat 0 is to move. `draws` is the top of the deck; `rest` says where the other cards lie."""
    top, hands, draws = card(top), [cards(hand) for hand in hands], [card(each) for each in draws.split()]
    others = ALL & ~(sum(hands) | pack([top, *draws]))
    settings = {"abilities": True, "version": 2, "last_turn": 40 * len(hands), **table}
    table = Table(players=len(hands), mover=0, top=top, sign=SIGN[top], **settings)
    table.ask_for(BEATER[table.sign])
    deck = [*(unpack(others) if rest == "deck" else ()), *reversed(draws)]
    pile = others if rest == "pile" else 0
    opening = TurnedUp(top, 0) if table.version == 1 else Dealt(1, 0)
    return State(table, Chance.from_seed(1), hands, deck, pile, [opening], [[] for _ in hands])


def move(text, rival=None, sign=None, extra=None):
    return Play(card(text), rival, sign, extra and card(extra))


def play(state, text, **choices):
    return GAME.apply(state, state.table.mover, move(text, **choices))


def offered(state):
    return GAME.moves(state, state.table.mover)


def playable(state):
    return pack(each.card for each in offered(state))


def sizes(state):
    return [hand.bit_count() for hand in state.hands]
