"""Rates a move by trying it, so a new card needs nothing here."""

from collections.abc import Mapping, Sequence
from random import Random

from ai.games.bossmonster import habits, judge, measures, outlook
from ai.player import Player
from rules.games.bossmonster import GAME, resolve, windows
from rules.games.bossmonster.effects import BuildMore, Raze
from rules.games.bossmonster.forecast import planned
from rules.games.bossmonster.game import answer
from rules.games.bossmonster.model import (
    REST,
    Build,
    BuildNothing,
    Cast,
    Choose,
    Discard,
    Move,
    State,
    Use,
    View,
)
from rules.parts import clone

RELUCTANCE = 0.05
"""What a spell or an ability must gain to be worth the table's time."""
HOPELESS = 2.0
"""How far below the best a move may be rated, and still be searched."""


class BossMonsterPlayer(Player[State, View, Move]):
    game = GAME
    slips = 0.75
    breadth = 6

    def rate(self, view: View, moves: Sequence[Move], rng: Random) -> Sequence[float]:
        table, seat = view.table, view.seat
        assert seat is not None
        if isinstance(moves[0], Build | BuildNothing):
            return [_rate_build(view, seat, move) for move in moves]
        if isinstance(moves[0], Discard):
            return [-judge.card_worth(move.card) for move in moves if isinstance(move, Discard)]
        if table.agenda and table.agenda[0].effect != Raze():
            return [judge.card_worth(move.aim) for move in moves if isinstance(move, Choose)]
        # Computers never rest: it would tell the table that they hold nothing to fear.
        if len(moves) == 2 and moves[1] == REST:
            return [0, -100]
        state = self.game.sample(view, rng.getrandbits(32))
        return [-100 if move == REST else _try(clone(state), seat, move) for move in moves]

    def candidates(self, view: View, moves: Sequence[Move], rng: Random) -> list[Move]:
        rated = sorted(zip(self.rate(view, moves, rng), moves, strict=True), key=lambda pair: -pair[0])
        if isinstance(moves[0], Discard):
            return [rated[0][1]]
        found: list[Move] = []
        for rating, move in rated:
            # Two places for one room are enough: other rooms differ more.
            twins = sum(type(m) is Build and type(move) is Build and m.card == move.card for m in found)
            if rating > rated[0][0] - HOPELESS and twins < 2:
                found.append(move)
        return found[: self.breadth]

    def easy(self, view: View, moves: Sequence[Move], rng: Random) -> Move:
        """It builds carelessly, and in a window either does the right thing or misses its chance."""
        if REST not in moves:
            return super().easy(view, moves, rng)
        return moves[-2] if rng.random() < self.slips / 2 else self.by_merit(view, moves, rng)[0]

    def imagine(self, view: View, seed: int) -> State:
        """A rival's face-down room is the one that it would pick from its hand, not just any."""
        state, rng = self.game.sample(view, seed), Random(seed)
        for seat, plan in enumerate(state.plans):
            if plan and seat != view.seat:
                laid = seat in state.table.laid
                state.rooms[seat] += [plan.card] * laid
                better = habits.quick_build(state, seat, rng)
                plan = state.plans[seat] = better if isinstance(better, Build) else plan
                if laid:
                    state.rooms[seat].remove(plan.card)
                    state.rooms[seat].sort()
        return state

    def rollout(self, state: State, seat: int, rng: Random) -> Move:
        table = state.table
        if table.agenda:
            building = type(table.agenda[0].effect) is BuildMore
        elif table.window_open:
            return habits.quick_response(state, seat)
        else:
            building = table.phase == "placing"
        return habits.quick_build(state, seat, rng) if building else super().rollout(state, seat, rng)

    def stage(self, state: State) -> int:
        return state.table.turn

    def evaluate(self, state: State, seat: int) -> float:
        result = self.game.result(state)
        return result.won[seat] if result else outlook.chance_of_winning(state, seat)

    def measure(self, view: View, end: State) -> Mapping[str, float]:
        assert view.seat is not None
        result = self.game.result(end)
        won = bool(result and result.won[view.seat])
        lost = not won and bool(result or end.table.dungeons[view.seat].fell)
        return {"won": won, "lost": lost, **measures.this_turn(view, end), **measures.next_turn(view, end)}


def _rate_build(view: View, seat: int, move: Move) -> float:
    plan = move if isinstance(move, Build) else None
    gain = judge.BUILT_WORTH[plan.card] - 0.1 if plan else 0.0
    dungeons = planned(view.table, seat, plan)
    return judge.lead(view.table, dungeons, seat, judge.reserve(dungeons[seat], view.spells)) + gain


def _try(state: State, seat: int, move: Move) -> float:
    """The seat's standing once the move has acted, if nobody answers it."""
    if isinstance(move, Cast):
        windows.cast(state, seat, move)
    elif isinstance(move, Use):
        windows.use(state, seat, move)
    elif isinstance(move, Choose):
        answer(state, seat, move)
    resolve.settle_chain(state.table)
    resolve.work(state)
    value = judge.standing(state, planned(state.table, seat, state.plans[seat]), seat)
    return value - RELUCTANCE * isinstance(move, Cast | Use)
