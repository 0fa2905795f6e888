"""DECKO's shop: how often `normal` computers buy each design, and how often its buyers win."""

import argparse
import statistics
from collections import Counter, defaultdict

from bench.selfplay import play, share_of_win, with_interval
from rules.games.decko import GAME
from rules.games.decko.designs import JOKERS, SPECIALS
from rules.games.decko.model import Buy

EARLY_ROUNDS = 4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--players", type=int, default=3)
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    offered, bought = Counter[str](), Counter[str]()
    wins, early_wins, jokers = defaultdict(list), defaultdict(list), []
    for seed in range(args.first_seed, args.first_seed + args.matches):
        match, state = play(GAME, ["normal"] * args.players, seed), GAME.start(args.players, seed)
        for seat, move in match.log:
            offered.update({each.design for each in GAME.moves(state, seat) if isinstance(each, Buy)})
            if isinstance(move, Buy):
                bought[move.design] += 1
                wins[move.design].append(share_of_win(match.result, seat))
                if state.table.round <= EARLY_ROUNDS:
                    early_wins[move.design].append(share_of_win(match.result, seat))
            state = GAME.apply(state, seat, move)
        jokers += [len(player.jokers) for player in state.table.seats]

    for kind, designs in (("joker", JOKERS), ("special card", SPECIALS)):
        print(f"| {kind} | offers | bought | buyers who won | of those by round {EARLY_ROUNDS} |")
        print("|---|---|---|---|---|")
        for name in (design.name for design in designs):
            rates = [with_interval(shares) if shares else "none" for shares in (wins[name], early_wins[name])]
            taken = bought[name] / max(offered[name], 1)
            print(f"| {name} | {offered[name]} | {taken:.0%} | {' | '.join(rates)} |")
        print()
    print(
        f"An even share is {1 / args.players:.1%}. A player ends with {statistics.fmean(jokers):.1f} jokers."
    )


if __name__ == "__main__":
    main()
