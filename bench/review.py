"""Plants blunders in `hard`'s simulated play, and counts how many of the large ones a review finds."""

import argparse
import time
from random import Random
from statistics import fmean, pstdev

import ai
import rules
from ai.advice import advise
from ai.review import review, weigh
from ai.search import roll_out
from bench.selfplay import play

LARGE = 0.4
"""A blunder is large if it loses this share of the deviation that luck gives the outcome from there."""
PLANTED = 2


def loss(game: rules.AnyGame, view, blunder, better, deals: int, rng: Random) -> float:
    """By a search of its own, on deals that the review never sees."""
    player, values = ai.PLAYERS[game.id].under(game), []
    for _ in range(deals):
        seed = rng.getrandbits(64)
        deal = game.dump(player.imagine(view, seed))
        values.append(
            [roll_out(game, player, game.load(deal), view.seat, m, Random(seed)) for m in (better, blunder)]
        )
    spread = max(pstdev(each) for each in zip(*values, strict=True))
    return fmean(a - b for a, b in values) / spread if spread else float(values[0][0] > values[0][1])


def reviewed(game: rules.AnyGame, decisions: list, rng: Random) -> set[int]:
    """The decisions that are called mistakes."""
    jobs, answer = review([move for _, move in decisions]), None
    while True:
        try:
            job = jobs.send(answer)
        except StopIteration as done:
            return {n for n, advice in done.value if advice.best.move != decisions[n][1]}
        (view, move), seed = decisions[job.decision], rng.getrandbits(64)
        if job.task == "weigh":
            answer = weigh(game, view, move, seed, job.seconds)
        else:
            answer = advise(game, view, seed, seconds=job.seconds, played=move, clock=time.process_time)


def trial(game: rules.AnyGame, seed: int, iterations: int, deals: int) -> tuple[int, int, int, int, float]:
    """Large blunders and those found; `hard`'s own moves and those flagged; and the review's seconds."""
    rng, decisions, planted = Random(seed), [], {}
    player, seats = ai.PLAYERS[game.id], game.players[1]
    usual = sum(seat == 0 for seat, _ in play(game, ["normal"] * seats, seed).prompts)
    due = sorted(rng.sample(range(usual), min(PLANTED, usual)))

    def careless(view, moves, luck):
        move = ai.choose(game, view, "hard", luck.getrandbits(64), iterations)
        if due and len(decisions) >= due[0] and len(moves) > 1:
            worst = player.by_merit(view, moves, luck)[-1]
            # A quick look finds a spot where there is something to lose. The long one then says how much.
            if worst != move and loss(game, view, worst, move, 12, rng) > LARGE:
                planted[len(decisions)], move = loss(game, view, worst, move, deals, rng), worst
                del due[0]
        if len(moves) > 1:
            decisions.append((view, move))
        return move

    play(game, [careless, *["normal"] * (seats - 1)], seed)
    began = time.process_time()
    flagged, large = reviewed(game, decisions, rng), {n for n, size in planted.items() if size >= LARGE}
    own = len(decisions) - len(planted)
    return len(large), len(large & flagged), own, len(flagged - planted.keys()), time.process_time() - began


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="default: all")
    parser.add_argument("--matches", type=int, default=3)
    parser.add_argument("--iterations", type=int, default=150, help="rollouts for each of hard's moves")
    parser.add_argument("--deals", type=int, default=1000, help="that measure each blunder")
    parser.add_argument("--seed", type=int, default=0)
    args, totals = parser.parse_args(), []
    for name in [*(args.games or rules.GAMES), "all"]:
        seeds = range(args.seed, args.seed + args.matches)
        trials = (
            totals
            if name == "all"
            else [trial(rules.GAMES[name], s, args.iterations, args.deals) for s in seeds]
        )
        large, found, own, flagged = (sum(each[n] for each in trials) for n in range(4))
        longest = max(each[4] for each in trials)
        print(
            f"{name}: found {found} of {large}; flagged {flagged} of {own}; at most {longest:.1f} s",
            flush=True,
        )
        totals += trials
