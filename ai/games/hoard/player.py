"""Hoard: fight for the close races, and steal what a rival was about to save."""

from collections.abc import Sequence
from random import Random

from ai.games.hoard.races import Races
from ai.games.hoard.rollout import quick_move
from ai.player import Player
from rules.games.hoard import GAME
from rules.games.hoard.model import Keep, Move, Save, State, Steal, View
from rules.games.hoard.scoring import awards, totals

RELIANCE = (0.6, 0.6, 0.25, 0.1)
"""How much a display's best items count, in order, with a turn of thefts to come."""
SPITE = 0.5
GIFT = 0.1


def _promise(worths: Sequence[float], saves_left: int) -> float:
    """What a display with items of these worths will bring."""
    best = sorted(worths, reverse=True)[: saves_left + 1 if saves_left else 0]
    return sum(share * worth for share, worth in zip(RELIANCE, best, strict=False))


class HoardPlayer(Player[State, View, Move]):
    game = GAME
    breadth = 4
    depth = 12

    def rate(self, view: View, moves: Sequence[Move], rng: Random) -> Sequence[float]:
        table, seat = view.table, view.seat
        assert seat is not None
        left = [table.rounds - size for size in view.hoard_sizes]
        races = Races(view.memory.hoards, table.displays, left)
        worths = [[races.worth(owner, item) for item in shown] for owner, shown in enumerate(table.displays)]
        rivals = len(left) - 1

        def gain(owner: int, item: int) -> float:
            grown = [*worths[owner], races.worth(owner, item)]
            return _promise(grown, left[owner]) - _promise(worths[owner], left[owner])

        def loss(owner: int, item: int) -> float:
            rest = list(worths[owner])
            del rest[table.displays[owner].index(item)]
            return _promise(worths[owner], left[owner]) - _promise(rest, left[owner])

        def merit(move: Move) -> float:
            if isinstance(move, Save):
                return races.worth(seat, move.item)
            if isinstance(move, Steal):
                return gain(seat, move.item) + SPITE * loss(move.victim, move.item) / rivals
            if isinstance(move, Keep):
                discard = view.drawn[view.drawn[0] == move.item]
                return gain(seat, move.item) - GIFT * gain((seat + 1) % len(left), discard) / rivals
            assert view.top_discard is not None
            return gain(seat, view.top_discard)

        return [merit(move) for move in moves]

    def rollout(self, state: State, seat: int, rng: Random) -> Move:
        return quick_move(state, seat)

    def evaluate(self, state: State, seat: int) -> float:
        table = state.table
        scores: list[float]
        if table.mover is None:
            scores = [points for points, _ in totals(awards(state.hoards))]
        else:
            races = Races(state.hoards, table.displays, [table.rounds - len(each) for each in state.hoards])
            scores = [races.points(each) for each in range(len(state.hoards))]
        mine = scores.pop(seat)
        return mine - max(scores)
