"""What the shared levels ask of DNUP."""

from collections.abc import Sequence
from random import Random

from ai.games.dnup.judgement import Judge
from ai.games.dnup.reflex import reflex
from ai.player import Player
from rules.games.dnup import GAME
from rules.games.dnup.deck import ACTIVE
from rules.games.dnup.model import Move, Play, State, View


class DnupPlayer(Player[State, View, Move]):
    game = GAME
    slips = 0.85
    depth = 80

    def rate(self, view: View, moves: Sequence[Move], rng: Random) -> Sequence[float]:
        return list(map(Judge(view).rate, moves))

    def candidates(self, view: View, moves: Sequence[Move], rng: Random) -> list[Move]:
        return self._distinct(view, moves, rng)[: self.breadth]

    def easy(self, view: View, moves: Sequence[Move], rng: Random) -> Move:
        """Often sheds whatever comes to hand, but never misses going out."""
        best, *others = self._distinct(view, moves, rng)
        plays = [move for move in others if isinstance(move, Play)]
        last = len(view.hand) == (len(best.cards) if isinstance(best, Play) else 1)
        return rng.choice(plays) if plays and not last and rng.random() < self.slips else best

    def rollout(self, state: State, seat: int, rng: Random) -> Move:
        return reflex(state, seat, rng)

    def stage(self, state: State) -> int:
        return state.table.round

    def evaluate(self, state: State, seat: int) -> float:
        if result := GAME.result(state):
            bonus = [2.0 * won for won in result.won]
        else:
            bonus = [-0.1 * len(hand) for hand in state.hands]
        worth = [total + extra for total, extra in zip(state.table.totals, bonus, strict=True)]
        return worth[seat] - (sum(worth) - worth[seat]) / (len(worth) - 1)

    def _distinct(self, view: View, moves: Sequence[Move], rng: Random) -> list[Move]:
        """By merit, with only the best of the plays that share a value and a size."""
        kinds: dict[object, Move] = {}
        for move in self.by_merit(view, moves, rng):
            kinds.setdefault(
                (ACTIVE[move.cards[0]], len(move.cards)) if isinstance(move, Play) else move, move
            )
        return list(kinds.values())
