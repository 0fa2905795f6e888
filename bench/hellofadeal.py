"""Hell of a Deal: the share of simulated nights that a team wins, by its level and its size."""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Sequence
from random import Random

from bench.selfplay import play, with_interval
from rules.games.hellofadeal import GAME
from rules.games.hellofadeal.model import Ending, View
from rules.games.hellofadeal.moves import ADD_CHIP, CHECK, Move

TEAMS = ("normal", "easy", "blind", "random", "hard")


def blind(view: View, moves: Sequence[Move], rng: Random) -> Move:
    """Never looks at its cards: it checks through the bosses, and then stakes all it can."""
    return ADD_CHIP if view.table.big and ADD_CHIP in moves else CHECK


def measure(team: str, players: int, nights: range, iterations: int, difficulty: str) -> None:
    levels, began = [blind if team == "blind" else team] * players, time.process_time()
    matches = [play(GAME, levels, seed, iterations, difficulty=difficulty) for seed in nights]
    endings = Counter(match.state.table.ending for match in matches)
    losses = ", ".join(f"{end.name.lower()} {endings[end] / len(nights):.0%}" for end in list(Ending)[1:])
    thinking = [seconds for match in matches for seat in match.seconds for seconds in seat]
    print(
        f"{team} x {players} on {difficulty}: {with_interval([match.result.won[0] for match in matches])} "
        f"of {len(nights)} nights ({losses}); {len(thinking) / len(nights):.0f} decisions a night; "
        f"{1000 * statistics.fmean(thinking):.1f} ms a move; {time.process_time() - began:.0f} s",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--teams", nargs="+", choices=TEAMS, default=TEAMS[:-1])
    parser.add_argument("--players", type=int, nargs="+", choices=GAME.players, default=GAME.players)
    parser.add_argument("--difficulty", choices=list(GAME.options[0].choices), default="normal")
    parser.add_argument("--nights", type=int, default=300)
    parser.add_argument("--iterations", type=int, default=200, help="hard's rollouts a move")
    parser.add_argument("--first-seed", type=int, default=0, help="tune on other deals than you report")
    args = parser.parse_args()
    nights = range(args.first_seed, args.first_seed + args.nights)
    for team in args.teams:
        for players in args.players:
            measure(team, players, nights, args.iterations, args.difficulty)


if __name__ == "__main__":
    main()
