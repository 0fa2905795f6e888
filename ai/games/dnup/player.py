"""What the shared levels ask of DNUP."""

from collections.abc import Mapping, Sequence
from random import Random

from ai.games.dnup.judgement import Judge
from ai.games.dnup.reflex import reflex
from ai.player import Player
from rules.games.dnup import GAME
from rules.games.dnup.actions import beaten_by
from rules.games.dnup.deck import ACTIVE
from rules.games.dnup.model import Add, Move, Play, State, Table, View, cards_shed


class DnupPlayer(Player[State, View, Move]):
    game = GAME
    slips = 0.85
    depth = 80

    def rate(self, view: View, moves: Sequence[Move], rng: Random) -> Sequence[float]:
        return list(map(Judge(view).rate, moves))

    def candidates(self, view: View, moves: Sequence[Move], rng: Random) -> list[Move]:
        return self._distinct(view, moves, rng)[: self.breadth]

    def easy(self, view: View, moves: Sequence[Move], rng: Random) -> Move:
        """Often sheds whatever comes to hand, but never misses going out."""
        best, *others = self._distinct(view, moves, rng)
        plays = [move for move in others if isinstance(move, Play)]
        last = len(view.hand) == (len(best.cards) if isinstance(best, Play) else 1)
        return rng.choice(plays) if plays and not last and rng.random() < self.slips else best

    def rollout(self, state: State, seat: int, rng: Random) -> Move:
        return reflex(state, seat, rng)

    def stage(self, state: State) -> int:
        return state.table.round

    def evaluate(self, state: State, seat: int) -> float:
        if result := self.game.result(state):
            bonus = [2.0 * won for won in result.won]
        else:
            bonus = [-0.1 * len(hand) for hand in state.hands]
        worth = [total + extra for total, extra in zip(state.table.totals, bonus, strict=True)]
        return worth[seat] - (sum(worth) - worth[seat]) / (len(worth) - 1)

    def measure(self, view: View, end: State) -> Mapping[str, float]:
        """`first`: the seat takes the best place that is still open. `scores`: it takes any."""
        out = _out_since(view, end.table)
        return {"first": view.seat in out[:1], "scores": view.seat in out}

    def study(self, view: View, deal: State, move: Move, rng: Random) -> Mapping[str, float]:
        """What happens until the rivals have replied.

        `beaten`: one beats the set that the move plays. `fed`: one adds to it.
        `threat`: one goes out. `finish`: the seat is out, or can go out on its next turn.
        """
        seat, game = view.seat, self.game
        assert seat is not None
        state = game.apply(deal, seat, move)
        beaten, fed, replied, waiting = False, False, False, True
        finish = len(cards_shed(move)) == len(view.hand)
        while not finish and (mover := state.table.mover) is not None:
            table = state.table
            if table.round != view.table.round:
                break
            if mover == seat and waiting:
                held, waiting = len(state.hands[seat]), False
                finish = any(len(cards_shed(each)) == held for each in game.moves(state, seat))
            if mover == seat and (replied or finish):
                break
            reply = reflex(state, mover, rng)
            if mover != seat:
                replied = True
                beaten |= beaten_by(table, reply) == view.table.area
                fed |= isinstance(reply, Add) and reply.area == view.table.area
            state = game.apply(state, mover, reply)
        threat = any(each != seat for each in _out_since(view, state.table))
        return {"beaten": beaten, "fed": fed, "threat": threat, "finish": finish}

    def _distinct(self, view: View, moves: Sequence[Move], rng: Random) -> list[Move]:
        """By merit, with only the best of the plays that share a value and a size."""
        kinds: dict[object, Move] = {}
        for move in self.by_merit(view, moves, rng):
            kinds.setdefault(
                (ACTIVE[move.cards[0]], len(move.cards)) if isinstance(move, Play) else move, move
            )
        return list(kinds.values())


def _out_since(view: View, table: Table) -> Sequence[int]:
    """The seats that have scored in the view's round since then, in order."""
    then = view.table
    out = table.out if table.round == then.round else table.history[then.round - 1]
    return out[len(then.out) :]
