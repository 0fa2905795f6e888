"""Hell of a Deal: the share of simulated nights that a team wins, by its level and its size."""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from random import Random

import ai
from bench.selfplay import play, with_interval
from rules import AnyGame, edition
from rules.games.hellofadeal import GAME
from rules.games.hellofadeal.model import BOSSES_A_NIGHT, HANDS_A_BOSS, Ending, View
from rules.games.hellofadeal.moves import ADD_CHIP, CHECK, Move
from rules.games.hellofadeal.night import begin_hand

TEAMS = ("normal", "easy", "blind", "random", "hard")


def blind(view: View, moves: Sequence[Move], rng: Random) -> Move:
    """Never looks at its cards: it checks through the bosses, and then stakes all it can."""
    return ADD_CHIP if view.table.big and ADD_CHIP in moves else CHECK


def measure(game: AnyGame, team: str, players: int, nights: range, iterations: int, difficulty: str) -> None:
    levels, began = [blind if team == "blind" else team] * players, time.process_time()
    matches = [play(game, levels, seed, iterations, difficulty=difficulty) for seed in nights]
    endings = Counter(match.state.table.ending for match in matches)
    losses = ", ".join(f"{end.name.lower()} {endings[end] / len(nights):.0%}" for end in list(Ending)[1:])
    thinking = [seconds for match in matches for seat in match.seconds for seconds in seat]
    turns = sum(len(list(groupby(seat for seat, _ in match.log))) for match in matches)
    print(
        f"{team} x {players} on {difficulty}: {with_interval([match.result.won[0] for match in matches])} "
        f"of {len(nights)} nights ({losses}); {len(thinking) / len(nights):.0f} decisions a night, in "
        f"{turns / len(nights) / players:.0f} turns each; "
        f"{1000 * statistics.fmean(thinking):.1f} ms a move; {time.process_time() - began:.0f} s",
        flush=True,
    )


def worth_of_souls(game: AnyGame, players: int, nights: range, banks: Sequence[int]) -> None:
    """`normal` plays the Big Table of the same nights, having brought each number of Souls a player."""
    for bank in banks:
        won = []
        for seed in nights:
            state, rng = game.start(players, seed), Random(seed)
            table = state.table
            table.round, table.hand, table.met = BOSSES_A_NIGHT, HANDS_A_BOSS, [0, 0, 1, 1, 2, 2]
            table.souls, table.temptation = bank * players, table.limit // 2
            begin_hand(state)
            while movers := game.to_act(state):
                move = ai.choose(game, game.view(state, movers[0]), "normal", rng.getrandbits(64))
                state = game.apply(state, movers[0], move)
            won.append(table.ending is Ending.DEVIL_BEATEN)
        print(f"{players} with {bank} Souls each: {with_interval(won)} of {len(nights)} nights", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--teams", nargs="+", choices=TEAMS, default=TEAMS[:-1])
    parser.add_argument("--players", type=int, nargs="+", choices=GAME.players, default=GAME.players)
    parser.add_argument("--difficulty", choices=list(GAME.options[0].choices), default="normal")
    parser.add_argument("--nights", type=int, default=300)
    parser.add_argument("--iterations", type=int, default=200, help="hard's rollouts a move")
    parser.add_argument("--first-seed", type=int, default=0, help="tune on other deals than you report")
    parser.add_argument("--version", type=int, choices=range(1, GAME.version + 1), default=GAME.version)
    parser.add_argument("--souls", type=int, nargs="+", help="play only the Big Table, with so many a player")
    args = parser.parse_args()
    game = edition(GAME.id, args.version)
    nights = range(args.first_seed, args.first_seed + args.nights)
    for players in args.players:
        if args.souls:
            worth_of_souls(game, players, nights, args.souls)
            continue
        for team in args.teams:
            measure(game, team, players, nights, args.iterations, args.difficulty)


if __name__ == "__main__":
    main()
