"""Strength: one computer against a table of a weaker level, in every seat of the same deals."""

import argparse
import statistics
import time

import rules
from bench.selfplay import play, share_of_win, with_interval

RUNGS = ("normal:random", "normal:easy", "easy:random", "hard:random", "hard:normal")


def climb(game: rules.AnyGame, rung: str, deals: range, iterations: int) -> None:
    strong, weak = rung.split(":")
    players, began = game.players[0], time.process_time()
    shares, thinking = [], []
    for seed in deals:
        wins = []
        for seat in range(players):
            match = play(game, [strong if s == seat else weak for s in range(players)], seed, iterations)
            wins.append(share_of_win(match.result, seat))
            thinking += match.seconds[seat]
        shares.append(statistics.fmean(wins))
    print(
        f"{game.id} {strong} v {weak}: {with_interval(shares)} (even is {1 / players:.0%}); "
        f"{len(deals)} deals x {players} seats; {1000 * statistics.fmean(thinking):.1f} ms a move; "
        f"{time.process_time() - began:.0f} s",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[g.id for g in rules.GAMES.values() if not g.cooperative])
    parser.add_argument("--deals", type=int, default=200, help="for the rungs without hard")
    parser.add_argument("--hard-deals", type=int, default=60)
    parser.add_argument("--iterations", type=int, default=200, help="hard's rollouts a move")
    parser.add_argument("--first-seed", type=int, default=0, help="tune on other deals than you report")
    parser.add_argument("--rungs", nargs="+", default=RUNGS)
    args = parser.parse_args()
    for rung in args.rungs:
        deals = range(args.first_seed, args.first_seed + (args.hard_deals if "hard" in rung else args.deals))
        climb(rules.GAMES[args.game], rung, deals, args.iterations)


if __name__ == "__main__":
    main()
