"""The search behind `hard`: rollouts over sampled deals, dropping the weaker moves as it goes.

Every move is tried on the same deals with the same luck, so that their difference is measured far
more exactly than their worth.
"""

import math
import time
from collections.abc import Callable, Sequence
from random import Random

from ai.player import Player
from rules.contract import Game, M, S, V

MOST_DEALS = 2000
"""Past this a search learns little more, so it gives the core back."""


class Budget:
    """A number of rollouts if one is given, and otherwise a time."""

    def __init__(
        self, iterations: int | None, seconds: float, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        if iterations is not None and iterations < 1:
            raise ValueError(f"iterations must be 1 or more, not {iterations}.")
        self._iterations, self._seconds = iterations, max(seconds, 1e-6)
        self._clock, self._began = clock, clock()
        self.rollouts = 0

    def spent(self) -> float:
        """The share that has been used."""
        if self._iterations is not None:
            return self.rollouts / self._iterations
        return (self._clock() - self._began) / self._seconds


def search(
    game: Game[S, V, M],
    player: Player[S, V, M],
    view: V,
    candidates: Sequence[M],
    rng: Random,
    budget: Budget,
) -> M:
    return leaders(game, player, view, candidates, rng, budget)[0]


def leaders(
    game: Game[S, V, M],
    player: Player[S, V, M],
    view: V,
    candidates: Sequence[M],
    rng: Random,
    budget: Budget,
) -> list[M]:
    """The best of `candidates`, and the next. The first stands unless another is clearly better."""
    seat = view.seat
    assert seat is not None
    # For each rival to the first move: the sum of its gains over that move, and of their squares.
    gains = dict.fromkeys(range(1, len(candidates)), 0.0)
    squares = dict(gains)
    halvings = max(len(gains) - 1, 0).bit_length()
    deals = halved = 0
    luck = Random(0)

    while gains and deals < MOST_DEALS:
        seed = rng.getrandbits(64)
        deal = game.dump(player.imagine(view, seed))
        values = {}
        for index in (0, *gains):
            if budget.spent() >= 1:
                break
            budget.rollouts += 1
            luck.seed(seed)
            values[index] = roll_out(game, player, game.load(deal), seat, candidates[index], luck)
        if len(values) <= len(gains):
            break
        deals += 1
        for index in gains:
            gain = values[index] - values[0]
            gains[index] += gain
            squares[index] += gain * gain
        if halved < halvings and max(budget.spent(), deals / MOST_DEALS) >= (halved + 1) / (halvings + 1):
            halved += 1
            kept = sorted(gains, key=gains.__getitem__, reverse=True)[: (len(gains) + 1) // 2]
            gains = {index: gains[index] for index in kept}

    if not gains or deals < 2:
        return list(candidates[:2])
    best = max(gains, key=gains.__getitem__)
    mean = gains[best] / deals
    error = math.sqrt(max(squares[best] / deals - mean * mean, 0) / (deals - 1))
    pair = [candidates[0], candidates[best]]
    return pair[::-1] if mean > player.caution * error else pair


def roll_out(
    game: Game[S, V, M], player: Player[S, V, M], state: S, seat: int, move: M, rng: Random
) -> float:
    """Make `move`, play on cheaply, and judge the outcome for `seat`."""
    return player.evaluate(play_out(game, player, state, seat, move, rng), seat)


def play_out(game: Game[S, V, M], player: Player[S, V, M], state: S, seat: int, move: M, rng: Random) -> S:
    to_act, apply, rollout, stage = game.to_act, game.apply, player.rollout, player.stage
    began = stage(state)
    state = apply(state, seat, move)
    for _ in range(player.depth):
        movers = to_act(state)
        if not movers or stage(state) != began:
            break
        state = apply(state, movers[0], rollout(state, movers[0], rng))
    return state
