"""Finds the decisions that cost a player most, and their best. Each is judged from their view at the time.

Every decision gets a glance, the suspects a longer look, and the last few a fresh comparison. Only that last
can call a move a mistake, so a decision that looked bad by luck is not one.
"""

import time
from collections.abc import Generator
from random import Random
from statistics import fmean
from typing import Any, Literal, NamedTuple

from ai.advice import VALUE, sample_facts
from ai.levels import PLAYERS
from ai.search import Budget
from rules.advice import SMALL, SURE, Advice
from rules.contract import Game, M, S, V

SECONDS = 8.0
"""Of processor time, for a whole review."""
LONGEST_JOB = 1.0
MOST_DECISIONS, MISTAKES, RIVALS = 200, 3, 3
SUSPECTS, FINALISTS, MERITS = 16, 6, 2


class Job(NamedTuple):
    decision: int
    task: Literal["weigh", "advise"]
    """The first is answered with `weigh`'s loss, and the second with `advise`'s advice."""
    seconds: float
    progress: float


def weigh(game: Game[S, V, M], view: V, played: M, seed: int, seconds: float) -> float:
    """Roughly, how much better than `played` the best of the likeliest other moves does."""
    assert view.seat is not None
    budget, player, rng = Budget(None, seconds, time.process_time), PLAYERS[game.id].under(game), Random(seed)
    moves = game.moves(game.sample(view, seed), view.seat)
    rivals = [move for move in player.by_merit(view, moves, rng) if move != played][:RIVALS]
    found = sample_facts(game, player, view, [played, *rivals], rng, budget, 2, values_only=True)
    mine, *others = (fmean(each[VALUE]) for each in found)
    return max(others) - mine


def is_sure(advice: Advice[Any]) -> bool:
    return advice.gain.mean > max(SURE * advice.gain.error, 2 * SMALL * advice.spread)


def review(played: list[Any], seconds: float = SECONDS) -> Generator[Job, Any, list[tuple[int, Advice[Any]]]]:
    """Asks for jobs, and returns up to three mistakes, the dearest first, and then the best decision, if
    any."""
    losses = dict.fromkeys(range(len(played))[-MOST_DECISIONS:], 0.0)
    order, done, judged = list(losses), 0.0, dict[int, Advice[Any]]()
    for share, kept, last in ((0.35, len(order), False), (0.25, SUSPECTS, False), (0.4, FINALISTS, True)):
        chosen = list(dict.fromkeys([*order[:kept], *order[-MERITS:]]))
        for decision in chosen:
            each = min(seconds * share / len(chosen), LONGEST_JOB)
            if last:
                judged[decision] = yield Job(decision, "advise", each, done)
            else:
                # A longer look counts for more than the glance before it.
                losses[decision] = 0.25 * losses[decision] + 0.75 * (yield Job(decision, "weigh", each, done))
            done += share / len(chosen)
        order = sorted(chosen, key=losses.__getitem__, reverse=True)
    ranked = sorted(judged.items(), key=lambda found: found[1].gain.mean, reverse=True)
    mistakes = [(n, advice) for n, advice in ranked if advice.best.move != played[n] and is_sure(advice)]
    best = [(n, advice) for n, advice in ranked if advice.best.move == played[n] and not advice.close]
    return [*mistakes[:MISTAKES], *best[:1]]
