"""Menorah: which stall rules come into play, and what a standing order costs the player who gives it."""

import argparse
from collections.abc import Sequence
from random import Random

import ai
from bench.selfplay import Chooser, play, share_of_win, with_interval
from rules.games.menorah import GAME
from rules.games.menorah.model import Move, View


def following(order: str) -> Chooser:
    """`normal` on its own turns, with the order answering its rivals' auctions."""

    def choose(view: View, moves: Sequence[Move], rng: Random) -> Move:
        assert view.seat is not None
        ordered = GAME.standing(GAME.sample(view, 0), view.seat, order)
        return ordered or ai.choose(GAME, view, "normal", rng.getrandbits(64))

    return choose


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=3)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    seeds, rivals = range(args.first_seed, args.first_seed + args.matches), ["normal"] * (args.players - 1)
    for order in GAME.orders:
        matches = [play(GAME, [following(order), *rivals], seed) for seed in seeds]
        wins = with_interval([share_of_win(match.result, 0) for match in matches])
        ran_out = sum(match.state.table.finisher is None for match in matches) / len(matches)
        print(
            f"{order}: wins {wins} (even is {1 / args.players:.0%}); tiles ran out in {ran_out:.1%}",
            flush=True,
        )


if __name__ == "__main__":
    main()
