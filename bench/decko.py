"""DECKO between `normal` computers: how the last player after round 6 fares, and what is bought."""

import argparse
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import groupby

import rules
from bench.selfplay import play, share_of_win, with_interval
from rules.games.decko import GAME
from rules.games.decko.designs import SPECIAL_CARDS
from rules.games.decko.model import Buy, Phase

HALFWAY, LATE = 6, 8


@dataclass
class Tally:
    shares: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    """One value of each for a match."""
    offered: Counter[str] = field(default_factory=Counter)
    wins: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    """For each design, a value for each purchase."""
    jokers: int = 0
    turns: int = 0
    """The times that the move passed to a player from another."""

    def add(self, game: rules.AnyGame, players: int, seed: int) -> None:
        match, state = play(game, ["normal"] * players, seed), game.start(players, seed)
        last, late_shoppers, late_buyers = [], set(), set()
        for seat, move in match.log:
            self.offered.update({each.design for each in game.moves(state, seat) if isinstance(each, Buy)})
            table = state.table
            if table.phase is Phase.GROW and table.round >= LATE and not table.seats[seat].folded:
                late_shoppers.add(seat)
            if isinstance(move, Buy):
                self.wins[move.design].append(share_of_win(match.result, seat))
                if state.table.round >= LATE:
                    late_buyers.add(seat)
            state = game.apply(state, seat, move)
            if not last and state.table.round > HALFWAY:
                scores = [player.score + player.paid for player in state.table.seats]
                last = [index for index, score in enumerate(scores) if score == min(scores)]
        self.turns += len(list(groupby(seat for seat, _ in match.prompts)))
        seats = state.table.seats
        self.jokers += sum(len(player.jokers) for player in seats)
        for name, values in {
            "wins": [share_of_win(match.result, seat) for seat in last],
            "ever borrows": [seats[seat].debt > 0 for seat in last],
            f"is offered the shop from round {LATE} on": [seat in late_shoppers for seat in last],
            f"buys from round {LATE} on": [seat in late_buyers for seat in last],
        }.items():
            self.shares[name].append(sum(values) / len(values))
        self.shares["opener"].append(share_of_win(match.result, match.log[0][0]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--players", type=int, default=3)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--version", type=int, default=GAME.version)
    parser.add_argument("--shop", action="store_true", help="list every design too")
    args = parser.parse_args()
    game, tally = rules.edition(GAME.id, args.version), Tally()
    for seed in range(args.first_seed, args.first_seed + args.matches):
        tally.add(game, args.players, seed)

    opener = with_interval(tally.shares.pop("opener"))
    print(f"{args.players} seats: an even share is {1 / args.players:.1%}, and the opener wins {opener}.")
    fares = "; ".join(f"{name} {with_interval(shares)}" for name, shares in tally.shares.items())
    print(f"The last after round {HALFWAY}: {fares}.")
    seats = args.players * args.matches
    print(f"A player has {tally.turns / seats:.0f} turns, and ends with {tally.jokers / seats:.1f} jokers.")
    kinds = {"joker": game.table_type.edition.jokers, "special card": SPECIAL_CARDS}
    for kind, names in kinds.items() if args.shop else ():
        print(f"\n| {kind} | offers | bought | buyers who won |\n|---|---|---|---|")
        for name in names:
            offers, wins = tally.offered[name], tally.wins[name]
            won = with_interval(wins) if wins else "none"
            print(f"| {name} | {offers} | {len(wins) / max(offers, 1):.0%} | {won} |")


if __name__ == "__main__":
    main()
