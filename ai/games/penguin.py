"""Penguin: keep your own suits alive, and bury the ones that you are short of."""

from collections.abc import Mapping, Sequence
from random import Random

from ai.player import Player
from ai.search import play_out
from rules.games.penguin import GAME
from rules.games.penguin.model import Place, State, View
from rules.games.penguin.pyramid import Pyramid, Spot

SUITS = range(5)
# How much of a suit is likely to get played, by the number of unfilled spots over its cards.
PROSPECTS = (0.0, 0.5, 0.75, 0.88, 0.95, 1.0)


class PenguinPlayer(Player[State, View, Place]):
    game = GAME
    breadth = 8

    def rate(self, view: View, moves: Sequence[Place], rng: Random) -> Sequence[float]:
        table = view.table
        mine, unseen = [0.0] * 5, [0.0] * 5
        for card in table.deck:
            unseen[card.suit] += card.points
        for card in view.hand:
            mine[card.suit] += card.points
            unseen[card.suit] -= card.points
        for suit, rank in table.pyramid.cards.values():
            unseen[suit] -= rank or 1
        rivals = sum(not out for out in table.out) - 1
        # A rival holds about this share of the unseen cards, and their loss is a gain.
        spite = sum(mine) / max(sum(unseen), 1) if rivals else 0.0

        ratings = []
        for move in moves:
            suit, points = move.card.suit, move.card.points
            room = _room_after(table.pyramid, move.spot, suit)
            stakes = [mine[s] - spite * unseen[s] - (points if s == suit else 0) for s in SUITS]
            future = sum(stakes[s] * PROSPECTS[min(room[s], 5)] for s in SUITS)
            ratings.append(points + future)
        return ratings

    def rollout(self, state: State, seat: int, rng: Random) -> Place:
        # The suit with the most at stake goes first, on a spot that buries another if it can.
        stakes, highest = [0.0] * 5, {}
        for card in state.hands[seat]:
            stakes[card[0]] += card[1] or 1
            highest[card[0]] = card
        best, chosen = -1e9, None
        for spot, suits in state.table.pyramid.open.items():
            for suit, card in highest.items():
                if suits >> suit & 1:
                    merit = stakes[suit] * (0.5 + rng.random()) * (0.6 if suits == 1 << suit else 1)
                    if merit > best:
                        best, chosen = merit, (card, spot)
        assert chosen is not None
        return Place(*chosen)

    def stage(self, state: State) -> int:
        return state.table.round

    def evaluate(self, state: State, seat: int) -> float:
        totals = state.table.totals
        return (sum(totals) - totals[seat]) / (len(totals) - 1) - totals[seat]

    def study(self, view: View, deal: State, move: Place, rng: Random) -> Mapping[str, float]:
        """The points left in hand when the round ends: the seat's and all its rivals', and those by suit."""
        assert view.seat is not None
        # The next round is dealt into new lists, so these keep what was left.
        rivals = list(deal.hands)
        own = rivals.pop(view.seat)
        play_out(self.game, self, deal, view.seat, move, rng)
        facts = {"emptied": float(not own)}
        for whose, cards in (("own", own), ("rivals", [card for hand in rivals for card in hand])):
            points = [0] * len(SUITS)
            for card in cards:
                points[card.suit] += card.points
            facts[whose] = sum(points)
            facts |= {f"{whose}:{suit}": points[suit] for suit in SUITS}
        return facts


def _room_after(pyramid: Pyramid, spot: Spot, suit: int) -> list[int]:
    """For each suit, the unfilled spots that would rest on one of its cards after a move."""
    cards = {**pyramid.cards, spot: (suit, 0)}
    base = [column for row, column in cards if row == 0]
    spare = pyramid.base_limit - len(base)
    left, right = min(base) - spare, max(base) + spare
    room = [int(spare > 1)] * 5
    for (row, column), (below, _) in cards.items():
        for above in (column - 1, column):
            if left <= above < right - row and (row + 1, above) not in cards:
                room[below] += 1
    return room


PLAYER = PenguinPlayer()
