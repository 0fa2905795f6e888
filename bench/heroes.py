"""13 Heroes: the opener's edge with and without an extra card, between `normal` computers."""

import argparse
from collections.abc import Sequence
from random import Random

from ai.games.heroes import PLAYER
from bench.selfplay import play, share_of_win
from rules.games.heroes import GAME, turns
from rules.games.heroes.model import Play, View


def normal(view: View, moves: Sequence[Play], rng: Random) -> Play:
    """`normal`, spared the work of finding its own legal moves."""
    return moves[0] if len(moves) == 1 else PLAYER.by_merit(view, moves, rng)[0]


def measure(abilities: str, extra: int, players: int, matches: int) -> None:
    wins = [0.0] * players
    turns.openers_extra = lambda table: extra
    for seed in range(matches):
        match = play(GAME, [normal] * players, seed, abilities=abilities)
        opener = match.state.table.opener
        for place in range(players):
            wins[place] += share_of_win(match.result, (opener + place) % players)
    print(
        f"abilities {abilities}, {extra} extra, {players} seats, {matches} matches: "
        f"wins from the opener on: {' '.join(f'{won / matches:.1%}' for won in wins)}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4, 6])
    args = parser.parse_args()
    for abilities in ("on", "off"):
        for players in args.players:
            for extra in (0, 1):
                measure(abilities, extra, players, args.matches)


if __name__ == "__main__":
    main()
