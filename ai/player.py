"""What a game tells the computers about itself."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from random import Random
from typing import Any, Generic

from rules.contract import Game, M, S, V


class Player(ABC, Generic[S, V, M]):
    """`rate` is `normal`, and guides the other two. Every state here is sampled from a view."""

    game: Game[S, V, M]

    earlier: Mapping[int, "Player[Any, Any, Any]"] = {}
    """By version: the player for earlier rules, where this one cannot play them."""

    slips: float = 0.6
    """How often `easy` passes over the move that `normal` would make."""
    breadth: int = 6
    """How many moves `hard` compares."""
    depth: int = 400
    """The most moves in one rollout."""
    caution: float = 0.7
    """The standard errors by which a move must beat `normal`'s for `hard` to prefer it."""

    @abstractmethod
    def rate(self, view: V, moves: Sequence[M], rng: Random) -> Sequence[float]:
        """How good each move looks, higher being better, within about 5 ms."""

    @abstractmethod
    def evaluate(self, state: S, seat: int) -> float:
        """How well the seat stands where a rollout stopped, which may be the end of the match."""

    def rollout(self, state: S, seat: int, rng: Random) -> M:
        """A very cheap move. It should use only what that seat could see."""
        moves = self.game.moves(state, seat)
        return moves[int(rng.random() * len(moves))]

    def stage(self, state: S) -> int:
        """A rollout stops when this changes: the round, say, where each is dealt afresh."""
        return 0

    def imagine(self, view: V, seed: int) -> S:
        """A state to search. Override it to favour the deals that fit how rivals have played."""
        return self.game.sample(view, seed)

    def measure(self, view: V, end: S) -> Mapping[str, float]:
        """For a hint's reason: what came of one rollout from `view`, in the game's own terms.

        Each is averaged over many deals, for the move advised and the next best. 0 or 1 gives a chance.
        """
        return {}

    def study(self, view: V, deal: S, move: M, rng: Random) -> Mapping[str, float]:
        """Likewise, for what needs no rollout, or one of its own: whether a hand would win a showdown, say.

        `deal` is a state that fits the view, before the move. It may be altered.
        """
        return {}

    def under(self, game: Game[S, V, M]) -> "Player[S, V, M]":
        """The player for an edition of the rules. All of its methods must use `self.game`."""
        player = self.earlier.get(game.version, self)
        if player.game is not game:
            player = copy(player)
            player.game = game
        return player

    def by_merit(self, view: V, moves: Sequence[M], rng: Random) -> list[M]:
        """The moves from best to worst, equals in random order."""
        merits = [(rating, rng.random()) for rating in self.rate(view, moves, rng)]
        return [moves[i] for i in sorted(range(len(moves)), key=merits.__getitem__, reverse=True)]

    def candidates(self, view: V, moves: Sequence[M], rng: Random) -> list[M]:
        """The moves worth searching, `normal`'s own first."""
        return self.by_merit(view, moves, rng)[: self.breadth]

    def easy(self, view: V, moves: Sequence[M], rng: Random) -> M:
        """Often not the best move, but never from the worst quarter."""
        ordered = self.by_merit(view, moves, rng)
        if rng.random() >= self.slips:
            return ordered[0]
        return rng.choice(ordered[: len(ordered) - len(ordered) // 4])
