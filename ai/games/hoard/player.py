"""Hoard: fight for the close races, and steal what a rival was about to save."""

from collections.abc import Mapping, Sequence
from random import Random

from ai.games.hoard.facts import outcome, visible_races
from ai.games.hoard.ratings import ratings
from ai.games.hoard.rollout import quick_move
from ai.player import Player
from rules.games.hoard import GAME
from rules.games.hoard.model import Move, State, View
from rules.games.hoard.scoring import awards, totals

RECALL = 6
"""How many of each rival's saves `easy` and `normal` remember. Few people manage them all."""
SEARCHED_ROUNDS = 5
"""Before these last rounds, the luck still to come swamps the difference between two good moves."""
WIN = 2
"""What winning is worth, in points of margin."""


class HoardPlayer(Player[State, View, Move]):
    game = GAME
    breadth = 3
    caution = 1.0

    def rate(self, view: View, moves: Sequence[Move], rng: Random) -> Sequence[float]:
        hoards = [
            hoard if seat == view.seat else hoard[-RECALL:] for seat, hoard in enumerate(view.memory.hoards)
        ]
        return ratings(view, moves, hoards)

    def candidates(self, view: View, moves: Sequence[Move], rng: Random) -> list[Move]:
        rated = dict(zip(moves, ratings(view, moves, view.memory.hoards), strict=True))
        table = view.table
        idle = table.round == table.rounds and table.step == "keep"
        searched = table.rounds - table.round < SEARCHED_ROUNDS and not idle
        return sorted(moves, key=rated.__getitem__, reverse=True)[: self.breadth if searched else 1]

    def rollout(self, state: State, seat: int, rng: Random) -> Move:
        return quick_move(state, seat)

    def evaluate(self, state: State, seat: int) -> float:
        merits = totals(awards(state.hoards))
        mine = merits.pop(seat)
        rival = max(merits)
        return WIN * ((mine > rival) - (mine < rival)) + mine[0] - rival[0]

    def measure(self, view: View, end: State) -> Mapping[str, float]:
        return outcome(view, end)

    def study(self, view: View, deal: State, move: Move, rng: Random) -> Mapping[str, float]:
        return visible_races(view, move)
