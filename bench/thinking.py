"""Budgets: the processor time of a move at each game's largest table, and `hard`'s rollouts."""

import argparse
import statistics
import time
from random import Random

import ai
import ai.search
import rules
from bench.selfplay import play


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=10, help="for hard, in each game")
    positions, roll_out, rollouts = parser.parse_args().positions, ai.search.roll_out, []

    def counted(*arguments):
        rollouts[-1] += 1
        return roll_out(*arguments)

    ai.search.roll_out = counted
    print(
        "| game | `normal`, mean | longest | `hard`, longest | its rollouts, median |\n|---|---|---|---|---|"
    )
    for game in rules.GAMES.values():
        players = game.players[-1]
        play(game, ["normal"] * players, 0)  # builds any tables that are made on first use
        match, state, views = play(game, ["normal"] * players, 1), game.start(players, 1), []
        for seat, move in match.log:
            views += [game.view(state, seat)] * (len(game.moves(state, seat)) > 1)
            state = game.apply(state, seat, move)
        quick, slow = [seconds for seat in match.seconds for seconds in seat], []
        rollouts.clear()
        for view in Random(1).sample(views, positions):
            rollouts.append(0)
            began = time.process_time()
            ai.choose(game, view, "hard", 1)
            slow.append(time.process_time() - began)
        print(
            f"| {game.title} | {1000 * statistics.fmean(quick):.1f} ms | {1000 * max(quick):.1f} ms "
            f"| {max(slow):.2f} s | {statistics.median(filter(None, rollouts)):,.0f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
