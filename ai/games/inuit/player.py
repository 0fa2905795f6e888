"""The three levels of Inuit's computer."""

from collections.abc import Mapping, Sequence
from operator import itemgetter
from random import Random

from ai.games.inuit import facts, values
from ai.games.inuit.plans import gain, plans
from ai.player import Player
from rules.games.inuit import GAME
from rules.games.inuit.cards import NIGHTFALL_DEPTH, OCCUPATIONS
from rules.games.inuit.legal import DONE, SCOUT_MOVE, legal_moves, taking
from rules.games.inuit.model import Arm, Move, Scout, Settle, State, Table, View
from rules.games.inuit.scoring import totals

SCOUTING = 0.2
"""What scouting adds, as a share of the way to a good haul."""
CLOSE = 4.0
"""`hard` weighs the moves that look within this many points of the best."""


class InuitPlayer(Player[State, View, Move]):
    game = GAME
    slips = 0.75
    breadth = 4

    def rate(self, view: View, moves: Sequence[Move], rng: Random) -> Sequence[float]:
        table = view.table
        if table.rite is not None:
            return [gain(table, move) for move in moves]
        found = plans(table)
        # A move is rated as its occupation's plan, with itself in place of the plan's first move.
        rest = {occupation: worth - gain(table, first) for occupation, (worth, first) in found.items()}
        best = max(worth for worth, _ in found.values())
        ratings = []
        for move in moves:
            if taken := taking(move):
                ratings.append(gain(table, move) + rest[taken[0]])
            elif isinstance(move, Scout):
                ratings.append(best + (values.GOOD_HAUL - best) * SCOUTING)
            else:
                ratings.append(0.0)
        return ratings

    def candidates(self, view: View, moves: Sequence[Move], rng: Random) -> list[Move]:
        """The moves near the best, with few that are alike, so that each occupation gets a hearing."""
        rated = sorted(zip(self.rate(view, moves, rng), moves, strict=True), key=itemgetter(0), reverse=True)
        picked: list[Move] = []
        for rating, move in rated:
            if rating < rated[0][0] - CLOSE or len(picked) == self.breadth:
                break
            if sum(type(move) is type(other) for other in picked) < (1 if isinstance(move, Arm) else 2):
                picked.append(move)
        return picked

    def easy(self, view: View, moves: Sequence[Move], rng: Random) -> Move:
        """It seldom scouts, and takes something useful, but picks the occupation by whim."""
        table = view.table
        if table.rite is not None or rng.random() >= self.slips:
            return _quick_move(table)
        useful = [move for worth, move in plans(table).values() if worth > 0]
        move = rng.choice(useful) if useful else _quick_move(table)
        return Settle(move.person, rng.choice(OCCUPATIONS)) if isinstance(move, Settle) else move

    def rollout(self, state: State, seat: int, rng: Random) -> Move:
        return _quick_move(state.table)

    def study(self, view: View, deal: State, move: Move, rng: Random) -> Mapping[str, float]:
        return facts.study(self.game, view.table, deal, move, _quick_move)

    def stage(self, state: State) -> int:
        return state.table.turn

    def evaluate(self, state: State, seat: int) -> float:
        """The lead on the average rival a round later, counting what each village should yet earn."""
        table, players = state.table, len(state.table.villages)
        horizon = table.turn + players
        # Once Nightfall is near, it is cheap to play to the end.
        while not table.over and (table.turn < horizon or table.deck_size <= NIGHTFALL_DEPTH):
            self.game.apply(state, table.mover, _quick_move(table))
        time = values.time_left(table)
        worths = [
            total + values.prospects(table.villages[each], each, time)
            for each, total in enumerate(totals(table.villages))
        ]
        return worths[seat] - (sum(worths) - worths[seat]) / (players - 1)


def _quick_move(table: Table) -> Move:
    """The first move of the best plan, found without rating every move."""
    if table.rite is not None:
        return max(legal_moves(table), key=lambda move: gain(table, move))
    worth, move = max(plans(table).values(), key=itemgetter(0))
    if table.scouts and table.deck_size and worth < values.GOOD_HAUL:
        return SCOUT_MOVE
    return DONE if worth < 0 and table.may_stop else move
