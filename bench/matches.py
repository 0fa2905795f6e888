"""Balance: length, wins by seat and stalls, over simulated matches between `normal` computers."""

import argparse
import statistics

import rules
from bench.selfplay import play, share_of_win


def measure(game: rules.AnyGame, players: int, matches: int) -> None:
    wins, turns, moves, stalls = [0.0] * players, [], [], 0
    for seed in range(matches):
        match = play(game, ["normal"] * players, seed)
        opener = match.log[0][0]
        for place in range(players):
            wins[place] += share_of_win(match.result, (opener + place) % players)
        turns.append(game.turn(match.state))
        moves.append(len(match.prompts))
        stalls += game.stalled(match.state)
    print(
        f"{game.id}, {players} seats, {matches} matches: {statistics.fmean(turns):.0f} turns "
        f"({min(turns)}-{max(turns)}), {statistics.fmean(moves):.0f} decisions; wins from the opener on: "
        f"{' '.join(f'{won / matches:.1%}' for won in wins)}; stall rule {stalls / matches:.1%}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(rules.GAMES))
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--players", type=int, nargs="+", default=[3])
    args = parser.parse_args()
    for players in args.players:
        measure(rules.GAMES[args.game], players, args.matches)


if __name__ == "__main__":
    main()
