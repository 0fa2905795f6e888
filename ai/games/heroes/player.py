"""13 Heroes: leave the next player stuck, and keep an answer for when the turn comes back."""

from collections.abc import Sequence
from random import Random

from ai.games.heroes.judgement import WON, worth
from ai.games.heroes.odds import Odds
from ai.player import Player
from rules.games.heroes import GAME
from rules.games.heroes.cards import (
    ARCHER,
    BEATER,
    COURIER,
    JAILER,
    NUMBER,
    OF_NUMBER,
    OF_SIGN,
    SIGN,
    WIZARD,
    unpack,
)
from rules.games.heroes.legal import ways
from rules.games.heroes.model import Play, State, View


class HeroesPlayer(Player[State, View, Play]):
    game = GAME

    def rate(self, view: View, moves: Sequence[Play], rng: Random) -> Sequence[float]:
        odds = Odds(view)
        return [worth(view, odds, move) for move in moves]

    def easy(self, view: View, moves: Sequence[Play], rng: Random) -> Play:
        best = self.by_merit(view, moves, rng)[0]
        return best if worth(view, Odds(view), best) >= WON / 2 else super().easy(view, moves, rng)

    def rollout(self, state: State, seat: int, rng: Random) -> Play:
        # Shed extra cards when that is sure, never take a turn that must be a draw, and otherwise any.
        table, hand = state.table, state.hands[seat]
        best, chosen = -9.0, 0
        for card in unpack(hand & table.playable):
            hero, merit = NUMBER[card] if table.abilities else 0, rng.random()
            if hero == COURIER or (hero == JAILER and table.players == 2):
                follows = (hand ^ 1 << card) & (OF_SIGN[BEATER[SIGN[card]]] | OF_NUMBER[hero])
                merit += 1 if follows else -1
            elif hero == WIZARD:
                merit += 2
            elif hero == ARCHER:
                merit += 0.5
            if merit > best:
                best, chosen = merit, card
        moves = ways(table, seat, hand, chosen)
        return moves[int(rng.random() * len(moves))]

    def evaluate(self, state: State, seat: int) -> float:
        # The win is what counts. The margin in cards is a steadier sign of it than the win alone.
        sizes = [hand.bit_count() for hand in state.hands]
        mine = sizes.pop(seat)
        return (mine == 0) + 0.05 * (min(sizes) - mine)
