"""Simulated matches between computers, with standing orders followed as at a real table."""

import math
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

import ai
from rules import AnyGame, Result

Chooser = Callable[[Any, Sequence[Any], Random], Any]
"""A player of one's own: from a view and its legal moves to a move."""


@dataclass
class Played:
    state: Any
    result: Result | None = None
    log: list[tuple[int, Any]] = field(default_factory=list)
    prompts: list[tuple[int, Any]] = field(default_factory=list)
    """The part of the log that a player was asked for."""
    seconds: list[list[float]] = field(default_factory=list)
    """For each seat, the processor time of each choice."""


def play(
    game: AnyGame, levels: Sequence[str | Chooser], seed: int, iterations: int | None = None, **options: Any
) -> Played:
    """One match. A level may also be "random"."""
    match = Played(game.start(len(levels), seed, **options), seconds=[[] for _ in levels])
    rng, order = Random(f"players {seed}"), next(iter(game.orders), None)
    while movers := game.to_act(match.state):
        state, seat = match.state, movers[0]
        move = game.standing(state, seat, order) if order else None
        if move is None:
            level, began = levels[seat], time.process_time()
            if level == "random":
                move = rng.choice(game.moves(state, seat))
            elif callable(level):
                move = level(game.view(state, seat), game.moves(state, seat), rng)
            else:
                move = ai.choose(game, game.view(state, seat), level, rng.getrandbits(64), iterations)
            match.seconds[seat].append(time.process_time() - began)
            match.prompts.append((seat, move))
        match.log.append((seat, move))
        match.state = game.apply(state, seat, move)
    match.result = game.result(match.state)
    return match


def share_of_win(result: Result, seat: int) -> float:
    return result.won[seat] / sum(result.won) if result.won[seat] else 0.0


def with_interval(shares: Sequence[float]) -> str:
    """A mean of independent shares as a percentage, with its 95% interval."""
    # One made-up win and one loss keep the interval honest when every share is the same.
    margin = 1.96 * statistics.stdev([*shares, 0, 1]) / math.sqrt(len(shares))
    return f"{statistics.fmean(shares):.1%} ± {100 * margin:.1f}"
