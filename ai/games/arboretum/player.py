"""Arboretum's three levels."""

from collections.abc import Sequence
from random import Random

from ai.games.arboretum.outlook import Outlook
from ai.games.arboretum.rollout import quick_move
from ai.player import Player
from rules.contract import forget
from rules.games.arboretum import GAME
from rules.games.arboretum.garden import SPECIES, VALUE, Card
from rules.games.arboretum.model import Discard, Draw, Move, Phase, Plant, State, View
from rules.games.arboretum.scoring import scored_paths, total

ENDGAME = 4
"""The search starts with this many cards a player in the deck. Longer rollouts are too noisy."""
WORTH_A_SEARCH = 3.0
"""How far below the best, in points, a move may rate and still be searched."""


class ArboretumPlayer(Player[State, View, Move]):
    game = GAME
    breadth = 4
    slips = 0.7

    def rate(self, view: View, moves: Sequence[Move], rng: Random) -> Sequence[float]:
        """Only `hard` keeps track of the cards that rivals have taken."""
        return _ratings(forget(view), moves)

    def candidates(self, view: View, moves: Sequence[Move], rng: Random) -> list[Move]:
        ranking = _ranking(_ratings(view, moves), moves, rng)
        if view.deck_size > ENDGAME * len(view.hand_sizes):
            return [ranking[0][1]]
        return [move for rating, move in ranking[: self.breadth] if rating >= ranking[0][0] - WORTH_A_SEARCH]

    def easy(self, view: View, moves: Sequence[Move], rng: Random) -> Move:
        """Often the wrong card, but always planted where it makes sense."""
        ordered = [move for _, move in _ranking(self.rate(view, moves, rng), moves, rng)]
        if rng.random() >= self.slips:
            return ordered[0]
        return rng.choice(ordered[: len(ordered) - len(ordered) // 4])

    def rollout(self, state: State, seat: int, rng: Random) -> Move:
        return quick_move(state, seat, rng)

    def imagine(self, view: View, seed: int) -> State:
        """Rivals have had time to keep high cards of the species that are planted."""
        state, rng = GAME.sample(view, seed), Random(seed)
        deck, choosy = state.deck, min(0.7, view.table.turn / len(state.hands) / 6)
        planted = [SPECIES[card] for garden in view.table.gardens for card in garden.values()]

        def appeal(card: Card) -> int:
            return VALUE[card] + 2 * planted.count(SPECIES[card])

        for seat, hand in enumerate(state.hands):
            if seat == view.seat or not deck:
                continue
            for place, card in enumerate(hand):
                other = int(rng.random() * len(deck))
                if (
                    card not in state.known[seat]
                    and rng.random() < choosy
                    and appeal(deck[other]) > appeal(card)
                ):
                    hand[place], deck[other] = deck[other], card
        return state

    def evaluate(self, state: State, seat: int) -> float:
        scores = [total(paths) for paths in scored_paths(state.table, state.hands)]
        mine = scores.pop(seat)
        margin = mine - (max(scores) + sum(scores) / len(scores)) / 2
        # A point matters most when the match is close.
        return margin / (abs(margin) + 12)


def _ratings(view: View, moves: Sequence[Move]) -> list[float]:
    outlook, piles = Outlook(view), view.table.piles
    if view.table.phase is Phase.PLANT:
        return outlook.planting([move for move in moves if isinstance(move, Plant)])
    if view.table.phase is Phase.DISCARD:
        return [outlook.discarding(move.card) for move in moves if isinstance(move, Discard)]
    sources = [move.pile for move in moves if isinstance(move, Draw)]
    return [outlook.drawing(None if pile is None else piles[pile][-1]) for pile in sources]


def _ranking(ratings: Sequence[float], moves: Sequence[Move], rng: Random) -> list[tuple[float, Move]]:
    """The moves with their ratings, the best first, and each card to plant on its best spot only."""
    best: dict[Card | Move, tuple[float, Move]] = {}
    for rating, move in sorted(zip(ratings, moves, strict=True), key=lambda pair: (-pair[0], rng.random())):
        best.setdefault(move.card if isinstance(move, Plant) else move, (rating, move))
    return list(best.values())
