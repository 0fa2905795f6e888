"""The one way in: a move for a view, at a level."""

from random import Random
from typing import Any

import ai.games
from ai.player import Player
from ai.search import Budget, search
from rules.contract import Game, M, S, V
from rules.registry import Catalogue

LEVELS = ("easy", "normal", "hard")
THINKING_SECONDS = 0.9
"""The default for `hard`. It leaves room within a second for the rollout that is under way."""

PLAYERS: Catalogue[Player[Any, Any, Any]] = Catalogue(
    ai.games,
    "computer",
    "PLAYER",
    lambda _, player: "" if isinstance(player, Player) else "its PLAYER must be an ai.player.Player",
)


def choose(
    game: Game[S, V, M],
    view: V,
    level: str,
    seed: int,
    iterations: int | None = None,
    *,
    seconds: float = THINKING_SECONDS,
) -> M:
    """A legal move for the view's seat.

    `hard` searches for `seconds`; or, given `iterations`, for that many rollouts, which makes its
    move depend on the arguments alone, as those of `easy` and `normal` always do.
    """
    if level not in LEVELS:
        raise ValueError(f"The level must be one of {', '.join(LEVELS)}, not {level!r}.")
    budget = Budget(iterations, seconds)
    moves = () if view.seat is None else game.moves(game.sample(view, seed), view.seat)
    if not moves:
        raise ValueError("This view's seat has no move to make.")
    if len(moves) == 1:
        return moves[0]
    player: Player[S, V, M] = PLAYERS[game.id].under(game)
    rng = Random(seed)
    if level == "easy":
        return player.easy(view, moves, rng)
    if level == "normal":
        return player.by_merit(view, moves, rng)[0]
    return search(game, player, view, player.candidates(view, moves, rng), rng, budget)
