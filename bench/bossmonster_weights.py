"""Fits the weights in `ai/games/bossmonster/outlook.py` to simulated matches between `normal` computers.

It is a logistic regression of who won on each seat's traits as each turn began. `normal` does not use the
weights, so the same arguments always print the same two lines.
"""

import argparse
import math
from array import array
from collections.abc import Sequence
from operator import mul
from statistics import fmean
from typing import NamedTuple

from ai.advice import estimate
from ai.games.bossmonster.outlook import EARLY, LATE, Traits, earliness, traits
from bench.selfplay import play
from rules.games.bossmonster import GAME

TRAITS = len(Traits._fields)
FIXED = {Traits._fields.index("wounds"): -0.08}
"""An early wound must never come out harmless, which would have `hard` walk into them."""
RIDGE = 10.0
"""Holds back the weights of traits that rise and fall together."""
FIRST_SEED, FIRST_HELD_OUT = 1_000_000, 2_000_000


class Position(NamedTuple):
    seats: list[list[float]]
    """For each seat still in: what multiplies each weight of `EARLY`, and then of `LATE`."""
    winner: int
    """An index into `seats`."""


def positions(seed: int) -> list[Position]:
    """The start of each turn of one match. The seeds take the table sizes in turn."""
    players = GAME.players[seed % len(GAME.players)]
    match = play(GAME, ["normal"] * players, seed)
    winner = max(range(players), key=match.result.won.__getitem__)
    state, found = GAME.start(players, seed), []
    for seat, move in match.log:
        turn = state.table.turn
        state = GAME.apply(state, seat, move)
        if state.table.turn != turn and not GAME.result(state):
            early, seats = earliness(state), traits(state)
            rows = [
                [share * trait for share in (early, 1 - early) for trait in own] for own in seats.values()
            ]
            found.append(Position(rows, list(seats).index(winner)))
    return found


def dot(left: Sequence[float], right: Sequence[float]) -> float:
    return sum(map(mul, left, right))


def chances(position: Position, weights: Sequence[float]) -> list[float]:
    odds = [math.exp(dot(row, weights)) for row in position.seats]
    return [each / sum(odds) for each in odds]


def loss(match: Sequence[Position], weights: Sequence[float]) -> float:
    return fmean(-math.log(chances(each, weights)[each.winner]) for each in match)


def solve(matrix: list[list[float]], vector: list[float]) -> list[float]:
    """Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting."""
    rows = [[*row, value] for row, value in zip(matrix, vector, strict=True)]
    for place in range(len(rows)):
        pivot = [each / rows[place][place] for each in rows[place]]
        rows = [[a - row[place] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[place] = pivot
    return [row[-1] for row in rows]


def fit(sample: Sequence[Position]) -> list[float]:
    """By Newton's method, to the two decimals that the source keeps."""
    weights = [FIXED.get(index, 0.0) for index in range(2 * TRAITS)]
    free = [index for index in range(2 * TRAITS) if index not in FIXED]
    for _ in range(20):
        rows, misses = [], []
        for position in sample:
            shares = chances(position, weights)
            means = [dot(column, shares) for column in zip(*position.seats, strict=True)]
            for seat, (row, share) in enumerate(zip(position.seats, shares, strict=True)):
                root = math.sqrt(share)
                rows.append([root * (row[index] - means[index]) for index in free])
                misses.append((seat == position.winner) / root)
        columns = [array("d", each) for each in zip(*rows, strict=True)]  # packed, for the cache's sake
        slope = [dot(each, misses) - RIDGE * weights[i] for i, each in zip(free, columns, strict=True)]
        curve = [[dot(a, b) + RIDGE * (a is b) for b in columns] for a in columns]
        steps = solve(curve, slope)
        for index, step in zip(free, steps, strict=True):
            weights[index] += step
        if max(map(abs, steps)) < 0.005:
            return [round(weight, 2) + 0.0 for weight in weights]
    raise SystemExit("The fit did not settle. Try more --matches.")


def main(matches: int, held_out: int) -> None:
    weights = fit([each for number in range(matches) for each in positions(FIRST_SEED + number)])
    print(f"EARLY = Traits{tuple(weights[:TRAITS])}\nLATE = Traits{tuple(weights[TRAITS:])}", flush=True)
    unseen = [positions(FIRST_HELD_OUT + number) for number in range(held_out)]
    new, old, even = (
        [loss(match, each) for match in unseen] for each in (weights, EARLY + LATE, [0] * 2 * TRAITS)
    )
    gap = estimate([a - b for a, b in zip(new, old, strict=True)])
    print(
        f"Log loss on {held_out} other matches (lower is better): these {fmean(new):.4f}, "
        f"the source's {fmean(old):.4f}, an even guess {fmean(even):.4f}. "
        f"These less the source's: {gap.mean:+.4f} ± {1.96 * gap.error:.4f} (95%)."
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=3600, help="to fit to")
    parser.add_argument("--held-out", type=int, default=750, help="other matches, to judge the fit by")
    main(**vars(parser.parse_args()))
