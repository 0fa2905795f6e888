"""Simulates Swiss events under three ways of seating, and times seating the largest."""

import argparse
import time
from random import Random
from statistics import correlation, fmean, stdev

from rules.tournament.pairing import grouped, seat_round, table_sizes
from rules.tournament.scoring import Sitting, ranking, tally

ALLOWED = (2, 3, 4, 5, 6)
EVENTS = ((16, 2, 4), (16, 4, 4), (30, 3, 5), (64, 4, 5))
"""Players, seats and rounds."""


def plainly(ranked, tallies, allowed, seats, seed):
    return grouped(ranked, table_sizes(len(ranked), allowed, seats))


def at_random(ranked, tallies, allowed, seats, seed):
    return plainly(Random(seed).sample(ranked, len(ranked)), tallies, allowed, seats, seed)


def event(seating, players: int, seats: int, rounds: int, seed: int) -> tuple[float, float, float]:
    """Spearman's correlation of the standings with strength; repeats for each player; the slowest seating."""
    rng, sittings, slowest = Random(seed), [], 0.0
    strength = [rng.gauss(0, 1) for _ in range(players)]
    for number in range(rounds):
        form = [each + rng.gauss(0, 1) for each in strength]
        tallies, began = tally(sittings), time.process_time()
        tables = seating(ranking(range(players), tallies), tallies, ALLOWED, seats, seed * 100 + number)
        slowest = max(slowest, time.process_time() - began)
        sittings += [Sitting(t, [1 + sum(form[o] > form[p] for o in t) for p in t]) for t in tables]
    tallies = tally(sittings)
    found, true = ranking(range(players), tallies), sorted(range(players), key=lambda p: -strength[p])
    repeats = sum(times - 1 for each in tallies.values() for times in each.met.values()) / players
    return correlation([true.index(p) for p in found], range(players)), repeats, slowest


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=200)
    seeds = range(parser.parse_args().events)
    print("players, seats, rounds: order ± 95%, repeats for each player; at random | plain grouping | ours")
    for shape in EVENTS:
        cells = []
        for seating in (at_random, plainly, seat_round):
            order, repeats, _ = zip(*(event(seating, *shape, seed) for seed in seeds), strict=True)
            cells.append(
                f"{fmean(order):.3f} ± {1.96 * stdev(order) / len(order) ** 0.5:.3f}, {fmean(repeats):.2f}"
            )
        print(shape, " | ".join(cells), flush=True)
    for seats in ALLOWED:
        print(f"256 players at tables of {seats}: at most {event(seat_round, 256, seats, 8, 0)[2]:.2f} s")
