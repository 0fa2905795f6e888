"""The three levels. All of them play for the team."""

from collections.abc import Mapping, Sequence
from random import Random

from ai.games.hellofadeal.facts import facts_of
from ai.games.hellofadeal.judge import NEVER, Judge
from ai.games.hellofadeal.outlook import Outlook
from ai.games.hellofadeal.plan import Plan
from ai.player import Player
from rules.games.hellofadeal import GAME
from rules.games.hellofadeal.events import IN
from rules.games.hellofadeal.legal import why_not_add
from rules.games.hellofadeal.model import PREFLOP, RIVER, Ending, State, View
from rules.games.hellofadeal.moves import ADD_CHIP, CHECK, FOLD, POWER_OF, Give, Move
from rules.games.hellofadeal.strengths import boss_strength, player_strength
from rules.poker import Category, category_of

SHUFFLES = 1
RIVERS, RIVERS_IN_A_ROLLOUT = 32, 6


class HellOfADealPlayer(Player[State, View, Move]):
    """A rollout lasts one betting point. `Plan` judges what is left of the hand, and `Outlook` the night."""

    game = GAME
    slips = 0.5
    breadth = 3
    caution = 2.5

    def rate(self, view: View, moves: Sequence[Move], rng: Random) -> Sequence[float]:
        return Judge(view, rng, SHUFFLES).rate(moves)

    def easy(self, view: View, moves: Sequence[Move], rng: Random) -> Move:
        """A slip is a bet on a hunch: any pair, even the board's, looks worth a chip."""
        if view.table.swapper is not None or rng.random() >= self.slips:
            return self.by_merit(view, moves, rng)[0]
        made = player_strength(view.table, view.table.boss.effects, view.hand, view.table.board)
        keen = 0.7 if category_of(made) >= Category.PAIR else 0.2
        return ADD_CHIP if ADD_CHIP in moves and rng.random() < keen else CHECK

    def candidates(self, view: View, moves: Sequence[Move], rng: Random) -> list[Move]:
        """`Plan`'s best two, and `normal`'s move, which may be one that only buys knowledge."""
        judge = Judge(view, rng, SHUFFLES)
        usual = _ranked(moves, judge.ratings(moves))[0]
        if (signal := judge.signal()) is not None and signal in moves:
            return [signal, usual]
        ranked = _ranked(moves, Plan(view, rng, RIVERS).ratings(moves))
        rivals = [move for move in ranked[1:] if not _alike(move, ranked[0])] or ranked[1:]
        return list(dict.fromkeys([ranked[0], *rivals[:1], usual]))

    def rollout(self, state: State, seat: int, rng: Random) -> Move:
        table, hand = state.table, state.hands[seat]
        if table.swapper is not None:
            return Give(hand[0])
        if table.favored or table.signalled:
            # Only the move under study leaves a turn running, and it is as good as the bet that follows it.
            moves = self.game.moves(state, seat)
            plan = Plan(self.game.view(state, seat), rng, RIVERS_IN_A_ROLLOUT * 2)
            return _ranked(moves, plan.ratings(moves))[0]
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
        return len(state.table.met) * (RIVER + 1) + state.table.street

    def evaluate(self, state: State, seat: int) -> float:
        table = state.table
        if table.ending is not None:
            return float(table.ending is Ending.DEVIL_BEATEN)
        if table.street == PREFLOP:
            return Outlook(table, 1).worth()
        if table.seats[seat].status is not IN:
            return Outlook(
                table, sum(player.status is IN for player in table.seats) / len(table.seats)
            ).worth()
        # Seeded by the deal, so that two moves tried on it meet much the same luck.
        rng = Random(hash(tuple(state.deck[:4])))
        return Plan(self.game.view(state, seat), rng, RIVERS_IN_A_ROLLOUT).worth()

    def study(self, view: View, deal: State, move: Move, rng: Random) -> Mapping[str, float]:
        assert view.seat is not None
        return facts_of(self.game, deal, view.seat, move, rng)


def _ranked(moves: Sequence[Move], ratings: Sequence[float]) -> list[Move]:
    """The best first, and of the rest those worth a thought."""
    order = sorted(range(len(moves)), key=ratings.__getitem__, reverse=True)
    return [moves[index] for index in order if index == order[0] or ratings[index] > NEVER]


def _alike(move: Move, other: Move) -> bool:
    """Swaps of one card with different teammates, say, between which there is nothing to search."""
    return type(move) is type(other) and type(move) in POWER_OF
