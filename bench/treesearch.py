"""The search behind `hard`, against information-set tree search with the same guides and rollouts."""

import argparse
import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any

import ai
import rules
from bench.selfplay import play, share_of_win, with_interval

EXPLORATION = 0.7


@dataclass
class Node:
    visits: int = 0
    offered: int = 0
    total: float = 0.0
    children: dict[tuple[int, Any], "Node"] = field(default_factory=dict)

    def promise(self, spread: float) -> float:
        if not self.visits:
            return math.inf
        return self.total / self.visits + EXPLORATION * spread * math.sqrt(
            math.log(self.offered) / self.visits
        )


def tree_search(game: rules.AnyGame, iterations: int, view: Any, moves: Sequence[Any], rng: Random) -> Any:
    if len(moves) == 1:
        return moves[0]
    player, root, values = ai.PLAYERS[game.id], Node(), [0.0]
    candidates = player.candidates(view, moves, rng)
    for _ in range(iterations):
        state, node, path = player.imagine(view, rng.getrandbits(64)), root, []
        stage, spread = player.stage(state), statistics.pstdev(values[-30:])
        for _ in range(player.depth + 1):
            if not (movers := game.to_act(state)) or player.stage(state) != stage:
                break
            seat = view.seat if node is root else movers[0]
            if node is root or node.visits:
                legal = candidates if node is root else game.moves(state, seat)
                options = {move: node.children.setdefault((seat, move), Node()) for move in legal}
                for child in options.values():
                    child.offered += 1
                move = max(options, key=lambda each: (options[each].promise(spread), rng.random()))
                path.append((seat, node := options[move]))
            else:
                move = player.rollout(state, seat, rng)
            state = game.apply(state, seat, move)
        worth = {seat: player.evaluate(state, seat) for seat in {seat for seat, _ in path}}
        values.append(worth[view.seat])
        for seat, node in path:
            node.visits += 1
            node.total += worth[seat]
    return max(candidates, key=lambda move: root.children[view.seat, move].visits)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=[g.id for g in rules.GAMES.values() if g.players[0] == 2])
    parser.add_argument("--deals", type=int, default=40)
    parser.add_argument("--iterations", type=int, default=100)
    args = parser.parse_args()
    for game in map(rules.GAMES.__getitem__, args.games):
        rival = partial(tree_search, game, args.iterations)
        shares = [
            statistics.fmean(
                share_of_win(play(game, levels, seed, args.iterations).result, levels.index("hard"))
                for levels in (["hard", rival], [rival, "hard"])
            )
            for seed in range(args.deals)
        ]
        print(f"{game.id}: hard wins {with_interval(shares)} against tree search", flush=True)


if __name__ == "__main__":
    main()
