"""Positions to test from. Seat 0 always goes first."""

from itertools import chain

from rules.games.sluffoff import GAME
from rules.games.sluffoff.model import COLOURS, Play, by_suit, card_of


def card(colour, rank):
    return card_of(COLOURS.index(colour), rank)


def cards(text):
    """As in "r9 b2"."""
    return [card_of("brygp".index(word[0]), int(word[1:])) for word in text.split()]


def counts(**chips):
    return [chips.get(colour, 0) for colour in COLOURS]


def bidding(players=3, **options):
    state = GAME.start(players, 0, **options)
    state.table.mover = state.table.leader = state.table.first = 0
    return state


def playing(hands, chips=(), sluffer=None, **options):
    """The bids are in, and the round has as many tricks left as the longest hand has cards."""
    state = bidding(len(hands), **options)
    table = state.table
    table.bidding, table.sluffer, table.finished = False, sluffer, 15 - max(map(len, hands))
    state.hands = [by_suit(hand) for hand in hands]
    state.unplayed = by_suit(chain(*hands))
    for seat, held in enumerate(chips):
        table.chips[seat] = counts(**held)
    return state


def make(state, *moves):
    for move in moves:
        state = GAME.apply(state, state.table.mover, move)
    return state


def play(state, played):
    return make(state, *map(Play, played))
