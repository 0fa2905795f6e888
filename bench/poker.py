"""The poker core: every five-card hand by category, and seven-card evaluations a second."""

import argparse
import random
import sys
import time
from collections import Counter
from itertools import combinations

import treys
from phevaluator import evaluate_cards

from rules.poker import DECK, SUITS, Category, category_of, rank_of, strength, suits_of

KNOWN_COUNTS = (1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40, 0)
DISTINCT_HANDS = 7_462
LAP = 20_000


def census() -> bool:
    strengths = Counter(map(strength, combinations(DECK, 5)))
    counts = Counter[Category]()
    for value, hands in strengths.items():
        counts[category_of(value)] += hands
    print("| category | hands | known count |\n|---|---|---|")
    for category in reversed(Category):
        print(f"| {category.label} | {counts[category]:,} | {KNOWN_COUNTS[category]:,} |")
    print(f"\n{counts.total():,} hands, of {len(strengths):,} strengths (known: {DISTINCT_HANDS:,}).\n")
    return (
        tuple(counts[category] for category in Category) == KNOWN_COUNTS and len(strengths) == DISTINCT_HANDS
    )


def race(laps: int) -> None:
    """Each lap has new hands, and ours starts with no seven-card hand remembered."""
    ranks_and_suits = {card: (rank_of(card) - 2, SUITS.index(suits_of(card))) for card in DECK}
    as_treys = {
        card: treys.Card.new("23456789TJQKA"[r] + "cdhs"[s]) for card, (r, s) in ranks_and_suits.items()
    }
    as_phevaluator = {card: 4 * rank + suit for card, (rank, suit) in ranks_and_suits.items()}
    evaluate, rng = treys.Evaluator().evaluate, random.Random(1)
    seconds: dict[str, list[float]] = {"treys": [], "phevaluator (C)": [], "`rules.poker`": []}
    for _ in range(laps):
        hands = [rng.sample(DECK, 7) for _ in range(LAP)]
        split = [([as_treys[c] for c in hand[:2]], [as_treys[c] for c in hand[2:]]) for hand in hands]
        numbered = [[as_phevaluator[card] for card in hand] for hand in hands]
        runs = (evaluate, split), (evaluate_cards, numbered), (strength, [(hand,) for hand in hands])
        for times, (function, calls) in zip(seconds.values(), runs, strict=True):
            began = time.process_time()
            for arguments in calls:
                function(*arguments)
            times.append(time.process_time() - began)
    print("| evaluator | hands a second | × treys | first lap | last lap |\n|---|---|---|---|---|")
    for name, times in seconds.items():
        whole, first, last = (
            f"{round(LAP / each, -3):,.0f}" for each in (sum(times) / laps, times[0], times[-1])
        )
        print(f"| {name} | {whole} | {sum(seconds['treys']) / sum(times):.1f} | {first} | {last} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--laps", type=int, default=15, help=f"of {LAP:,} hands each")
    laps = parser.parse_args().laps
    agrees = census()
    race(laps)
    sys.exit(0 if agrees else "The counts are wrong.")


if __name__ == "__main__":
    main()
