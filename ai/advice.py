"""Why a move is better than another: both are played out on the same deals, and what comes of each is
measured."""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean
from typing import Any

from ai.levels import PLAYERS
from ai.player import Player
from ai.search import MOST_DEALS, Budget, leaders, play_out
from rules.advice import Advice, Estimate, Line
from rules.contract import Game, M, S, V

CHOOSING = 0.6
"""The share of the time that goes to finding the two best moves."""
FEWEST_DEALS = 8
VALUE = ""
"""The name under which `Player.evaluate` is kept among the facts."""


def estimate(values: Sequence[float]) -> Estimate:
    mean = fmean(values)
    return Estimate(
        mean, math.sqrt(sum((each - mean) ** 2 for each in values) / max(len(values) - 1, 1) / len(values))
    )


def sample_facts(
    game: Game[S, V, M],
    player: Player[S, V, M],
    view: V,
    moves: Sequence[M],
    rng: Random,
    budget: Budget,
    fewest: int,
    *,
    values_only: bool = False,
) -> list[dict[str, list[float]]]:
    """For each move, each fact's value on each deal."""
    assert view.seat is not None
    found: list[dict[str, list[float]]] = [defaultdict(list) for _ in moves]
    while (deals := len(found[0][VALUE])) < fewest or (deals < MOST_DEALS and budget.spent() < 1):
        seed = rng.getrandbits(64)
        deal = game.dump(player.imagine(view, seed))
        for move, facts in zip(moves, found, strict=True):
            budget.rollouts += 1
            end = play_out(game, player, game.load(deal), view.seat, move, Random(seed))
            facts[VALUE].append(player.evaluate(end, view.seat))
            if values_only:
                continue
            studied = player.study(view, game.load(deal), move, Random(seed))
            for name, value in {**player.measure(view, end), **studied}.items():
                facts[name].append(value)
    return found


def compare(game: Game[S, V, M], view: V, best: M, other: M, rng: Random, budget: Budget) -> Advice[M]:
    ours, theirs = sample_facts(
        game, PLAYERS[game.id].under(game), view, (best, other), rng, budget, FEWEST_DEALS
    )
    values, deals = ours[VALUE], len(ours[VALUE])
    edges = {
        name: estimate([a - b for a, b in zip(ours[name], theirs[name], strict=True)])
        for name in ours.keys() & theirs.keys()
        if len(ours[name]) == len(theirs[name]) == deals
    }
    spread = max(estimate(each).error for each in (values, theirs[VALUE])) * math.sqrt(deals)
    first, second = (
        {name: estimate(each) for name, each in facts.items() if name} for facts in (ours, theirs)
    )
    gain = edges.pop(VALUE)
    return Advice(Line(best, first), Line(other, second), edges, gain, spread, deals)


def turned(advice: Advice[M]) -> Advice[M]:
    edges = {name: Estimate(-mean, error) for name, (mean, error) in advice.edges.items()}
    return Advice(
        advice.other,
        advice.best,
        edges,
        Estimate(-advice.gain.mean, advice.gain.error),
        advice.spread,
        advice.deals,
    )


def advise(
    game: Game[S, V, M],
    view: V,
    seed: int,
    iterations: int | None = None,
    *,
    seconds: float = 1,
    played: M | None = None,
    clock: Callable[[], float] = time.perf_counter,
) -> Advice[M]:
    """The best move against the next best. Given the move that was `played`, that is one of the two.

    The seat must have two moves or more. With `iterations`, it depends on its arguments alone.
    """
    assert view.seat is not None
    player: Player[S, V, M] = PLAYERS[game.id].under(game)
    rng, moves = Random(seed), game.moves(game.sample(view, seed), view.seat)
    candidates: list[Any] = [each for each in player.candidates(view, moves, rng) if each != played]
    settled = candidates[:1] if played is None and len(candidates) == 1 else []
    if settled or not candidates:
        taken = [played, *settled]
        candidates = [each for each in player.by_merit(view, moves, rng) if each not in taken][
            : player.breadth
        ]
    first, second = (iterations and max(round(iterations * share), 1) for share in (CHOOSING, 1 - CHOOSING))
    pair = leaders(game, player, view, candidates, rng, Budget(first, seconds * CHOOSING, clock))
    pair = [*settled, *pair]
    other = pair[1] if played is None else played
    advice = compare(game, view, pair[0], other, rng, Budget(second, seconds * (1 - CHOOSING), clock))
    if settled:
        return advice  # `hard` would not search here, since it trusts its rating more than its rollouts
    # The words must never speak for a move that these deals found worse.
    return (
        turned(advice)
        if advice.gain.mean < (0 if played is not None else -player.caution * advice.gain.error)
        else advice
    )
