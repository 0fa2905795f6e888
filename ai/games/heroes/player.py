"""13 Heroes: leave the next player stuck, and keep an answer for when the turn comes back."""

from collections.abc import Mapping, Sequence
from random import Random

from ai.games.heroes.judgement import WON, worth
from ai.games.heroes.odds import Odds
from ai.games.heroes.rollouts import careful, hasty
from ai.player import Player
from rules.games.heroes import GAME
from rules.games.heroes.model import Passed, Play, Played, State, View


class HeroesPlayer(Player[State, View, Play]):
    game = GAME

    def rate(self, view: View, moves: Sequence[Play], rng: Random) -> Sequence[float]:
        odds = Odds(view)
        return [worth(view, odds, move) for move in moves]

    def easy(self, view: View, moves: Sequence[Play], rng: Random) -> Play:
        best = self.by_merit(view, moves, rng)[0]
        return best if worth(view, Odds(view), best) >= WON / 2 else super().easy(view, moves, rng)

    def rollout(self, state: State, seat: int, rng: Random) -> Play:
        table = state.table
        policy = careful if table.abilities and table.version > 1 else hasty
        return policy(table, seat, state.hands[seat], rng)

    def stage(self, state: State) -> int:
        return len(state.table.scores)

    def evaluate(self, state: State, seat: int) -> float:
        table, sizes = state.table, list(_left(state))
        if table.rounds > 1:
            # Every card counts toward the match, and after the last round only the lead does.
            sizes = list(map(table.total, range(table.players)))
            mine = sizes.pop(seat)
            return (table.mover is None and mine < min(sizes)) + 0.1 * (min(sizes) - mine)
        # The win is what counts. The margin in cards is a steadier sign of it than the win alone.
        mine = sizes.pop(seat)
        return (mine == 0) + 0.05 * (min(sizes) - mine)

    def measure(self, view: View, end: State) -> Mapping[str, float]:
        assert view.seat is not None
        left = _left(end)[view.seat]
        return {"out": left == 0, "left": left}

    def study(self, view: View, deal: State, move: Play, rng: Random) -> Mapping[str, float]:
        """What happens up to the seat's next turn. It depends far more on the cards than on the rollouts."""
        seat, table, start = view.seat, deal.table, len(deal.history)
        assert seat is not None
        deal = self.game.apply(deal, seat, move)
        while table.mover is not None and table.mover != seat and table.scores == view.table.scores:
            deal = self.game.apply(deal, table.mover, self.rollout(deal, table.mover, rng))
        own, *turns = [event for event in deal.history[start:] if isinstance(event, Played | Passed)]
        assert isinstance(own, Played)
        mine = next((event for event in turns if event.seat == seat), None)
        over = table.mover is None or table.scores != view.table.scores
        return {
            "stuck": bool(turns) and type(turns[0]) is Passed and turns[0].seat != seat,
            "draws": type(mine) is Passed,
            "beaten": over and mine is None and _left(deal)[seat] > 0,
            "duel": move.rival in own.owed,
        }


def _left(state: State) -> Sequence[int]:
    """The cards that each seat had left, once a round has just ended."""
    return state.table.scores[-1] if state.table.scores else [hand.bit_count() for hand in state.hands]
