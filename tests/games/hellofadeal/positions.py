"""Positions for Hell of a Deal's tests. Cards are written "Ah", and all else by its name."""

import pytest

from rules import IllegalMove
from rules.games.hellofadeal import GAME
from rules.games.hellofadeal.cards import BOSSES, CURSES, DEVILS_TWISTS, FAVORS, OPPONENTS
from rules.games.hellofadeal.effects import Effects
from rules.games.hellofadeal.events import LOST, WON, Settled
from rules.games.hellofadeal.model import BIG_TABLE
from rules.games.hellofadeal.moves import CHECK, UseFavor
from rules.games.hellofadeal.night import begin_hand
from rules.parts import without
from rules.poker import DECK, hand_name, parse_cards

BOARD = "2c 5d 9h Js 3s"
ACES, JUNK = "Ah Ad 7c", "Kh 8d 7h"
"""On `BOARD`, the first beats the boss's usual cards, and the second makes nothing."""
PLAIN = "The Ferryman"
"""His twist changes no showdown and no payout. His minimum is a pair of sevens."""
FIRST = GAME.earlier[0]
FAVOR = {favor.name: index for index, favor in enumerate(FAVORS)}
CURSE = {curse.name: index for index, curse in enumerate(CURSES)}


def card(text):
    return parse_cards(text)[0]


def devil(**twist):
    return len(BOSSES) + DEVILS_TWISTS.index(Effects(**twist))


PLAIN_DEVIL = devil(hidden_river=1)


def deal(
    *hands, game=GAME, boss=PLAIN, holds="", board=BOARD, discard="Td", top="", favors=(), curses=(), souls=10
):
    """An opponent's first hand, with seat 0 to bet. The Favors and Curses are its own.

    `holds` are the boss's cards; by default they miss `BOARD`. `top` are the next cards of the deck.
    """
    opponent = [each.name for each in BOSSES].index(boss) if isinstance(boss, str) else boss
    big = opponent >= len(BOSSES)
    state = game.start(len(hands), 0)
    table = state.table
    table.lead, table.round, table.hand, table.souls, table.stack = 0, 3 * big, 0, souls, 40
    table.seats[0].favors = tuple(FAVOR[name] for name in favors)
    table.seats[0].curses = tuple((CURSE[name], BIG_TABLE) for name in curses)
    # With every other opponent already met, the real deal must choose this one.
    table.met = [other for other in range(len(OPPONENTS)) if other != opponent]
    begin_hand(state)
    table.met = [0, 0, 1, 1, 2, 2] * big + [opponent]

    own = parse_cards(holds) or parse_cards("Qc 8s Qd Ts" if table.boss.cards > 3 else "Qc 8s 7d")
    own = own[: table.boss.cards]
    assert len(own) == table.boss.cards
    table.shown, state.hidden = own[: len(table.shown)], own[len(table.shown) :]
    state.hands = [
        sorted(parse_cards(text))[: len(dealt)] for text, dealt in zip(hands, state.hands, strict=True)
    ]
    state.coming, table.discards, drawn = parse_cards(board), parse_cards(discard), parse_cards(top)
    placed = [*own, *state.coming, *table.discards, *drawn, *(each for hand in state.hands for each in hand)]
    assert len(set(placed)) == len(placed)
    state.deck = without(DECK, placed) + drawn[::-1]
    return state


def play(state, *moves):
    for move in moves:
        GAME.apply(state, GAME.to_act(state)[0], move)
    return state


def finish(state, *moves):
    """Make these moves, and check to the end of the hand."""
    hand = len(state.table.met)
    play(state, *moves)
    while GAME.to_act(state) and len(state.table.met) == hand:
        play(state, CHECK)
    return state


def use(name, *, cursed=False):
    return UseFavor(FAVOR[name], cursed)


def refused(state, move, why):
    assert move not in GAME.moves(state, GAME.to_act(state)[0])
    with pytest.raises(IllegalMove, match=why):
        play(state, move)


def settled(state, seat=0):
    return next(event for event in state.table.log[::-1] if isinstance(event, Settled) and event.seat == seat)


def outcome(state, *moves):
    """How seat 0's showdown goes after these moves, such as "won with a pair of aces"."""
    event = settled(finish(state, *moves))
    return f"{ {WON: 'won', LOST: 'lost'}[event.status] } with {hand_name(event.strength)}"


def bank(state):
    """The team's Souls, with those staked at the Big Table."""
    table = state.table
    return table.souls + table.big * sum(player.stake for player in table.seats)


def tracks(state):
    return bank(state), state.table.temptation
