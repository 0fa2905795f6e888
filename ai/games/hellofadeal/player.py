"""The three levels. All of them play for the team."""

from collections.abc import Sequence
from random import Random

from ai.games.hellofadeal.judge import NEVER, Judge
from ai.games.hellofadeal.outlook import Outlook
from ai.player import Player
from rules.games.hellofadeal import GAME
from rules.games.hellofadeal.legal import why_not_add
from rules.games.hellofadeal.model import PREFLOP, RIVER, Ending, State, View
from rules.games.hellofadeal.moves import ADD_CHIP, CHECK, FOLD, Give, Move
from rules.games.hellofadeal.strengths import boss_strength, player_strength
from rules.poker import Category, category_of

NORMAL_SHUFFLES, HARD_SHUFFLES = 1, 6
CLOSE = 0.02
"""`hard` searches only the moves that rate within this share of the best."""


class HellOfADealPlayer(Player[State, View, Move]):
    game = GAME
    slips = 0.5
    breadth = 3
    caution = 1.5

    def rate(self, view: View, moves: Sequence[Move], rng: Random) -> Sequence[float]:
        return Judge(view, rng, NORMAL_SHUFFLES).rate(moves)

    def easy(self, view: View, moves: Sequence[Move], rng: Random) -> Move:
        """A slip is a bet on a hunch: any pair, even the board's, looks worth a chip."""
        if view.table.swapper is not None or rng.random() >= self.slips:
            return self.by_merit(view, moves, rng)[0]
        made = player_strength(view.table, view.table.boss.effects, view.hand, view.table.board)
        keen = 0.7 if category_of(made) >= Category.PAIR else 0.2
        return ADD_CHIP if ADD_CHIP in moves and rng.random() < keen else CHECK

    def candidates(self, view: View, moves: Sequence[Move], rng: Random) -> list[Move]:
        ratings = Judge(view, rng, HARD_SHUFFLES).rate(moves)
        order = sorted(range(len(moves)), key=ratings.__getitem__, reverse=True)[: self.breadth]
        floor = max(NEVER, ratings[order[0]] * (1 - CLOSE))
        close = [moves[index] for index in order[1:] if ratings[index] > floor]
        # A chip added before the flop could as well be added after it.
        early = ADD_CHIP if view.table.street == PREFLOP else None
        return [moves[order[0]], *(move for move in close if move != early)]

    def rollout(self, state: State, seat: int, rng: Random) -> Move:
        table, hand = state.table, state.hands[seat]
        if table.swapper is not None:
            return Give(hand[0])
        if table.street == PREFLOP:
            return CHECK
        player = table.seats[seat]
        effects = table.effects(player)
        board = table.board + state.coming[: max(0, player.foreseen - len(table.board))]
        mine, shared = player_strength(table, effects, hand, board), boss_strength(table, table.shown, board)
        floor = 0 if effects.no_minimum else table.boss.minimum
        if mine < max(floor, shared):
            return FOLD if table.street == RIVER and not (effects.no_folding or table.big) else CHECK
        ahead = mine >> 20 > shared >> 20 or not state.hidden
        return ADD_CHIP if ahead and not why_not_add(table, player, effects) else CHECK

    def stage(self, state: State) -> int:
        return len(state.table.met)

    def evaluate(self, state: State, seat: int) -> float:
        table = state.table
        if table.ending is not None:
            return float(table.ending is Ending.DEVIL_BEATEN)
        return Outlook(table, 1).worth()
