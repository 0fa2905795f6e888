"""A player's chance of winning the hand, from imagined endings."""

from collections.abc import Sequence
from random import Random

from rules.games.hellofadeal.effects import Effects
from rules.games.hellofadeal.game import unseen
from rules.games.hellofadeal.model import BOARD_SIZES, RIVER, View
from rules.games.hellofadeal.strengths import boss_strength, player_strength, to_beat
from rules.poker import Card

MOST_DRAWN = 2


class Odds:
    """Every question is put to the same endings, so that the answers compare well."""

    def __init__(self, view: View, rng: Random, shuffles: int) -> None:
        table = self._table = view.table
        known, cards = [*table.board, *view.foreseen], unseen(view)
        self._settled = len(known) == BOARD_SIZES[RIVER]
        board_end = BOARD_SIZES[RIVER] - len(known)
        boss_end = board_end + table.boss.cards - len(table.shown)
        self._endings: list[tuple[list[Card], int, list[Card]]] = []
        for _ in range(shuffles):
            # Sliding along one shuffle puts every card in every role once, which evens out the luck.
            rng.shuffle(cards)
            ring = cards * 2
            for start in range(len(cards)):
                dealt = ring[start : start + boss_end + MOST_DRAWN]
                board = known + dealt[:board_end]
                house = boss_strength(table, table.shown + dealt[board_end:boss_end], board)
                self._endings.append((board, house, dealt[boss_end:]))

    def chance(self, effects: Effects, held: Sequence[Card], drawn: int = 0) -> float:
        """Of winning with these cards, and `drawn` more from the deck."""
        table, wins = self._table, 0
        floor, fixed = to_beat(table, effects, 0), self._settled and not drawn
        strength = 0
        for board, house, extra in self._endings:
            if not (fixed and strength):
                strength = player_strength(table, effects, [*held, *extra[:drawn]] if drawn else held, board)
            wins += strength > floor and strength + effects.wins_ties > house
        return wins / len(self._endings)
