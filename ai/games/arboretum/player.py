"""Arboretum's three levels."""

from collections.abc import Mapping, Sequence
from random import Random

from ai.games.arboretum.outlook import Outlook
from ai.games.arboretum.reading import appeals
from ai.games.arboretum.rollout import quick_move
from ai.player import Player
from rules.contract import forget
from rules.games.arboretum import GAME
from rules.games.arboretum.garden import Card, open_spots
from rules.games.arboretum.model import Discard, Draw, Move, Phase, Plant, State, View
from rules.games.arboretum.scoring import path_gain, rights, rival_paths, scored_paths, total

ENDGAME = 3
"""The search starts with this many cards a player in the deck. Longer rollouts are too noisy."""
WORTH_A_SEARCH = 3.0
"""How far below the best, in points, a move may rate and still be searched."""


class ArboretumPlayer(Player[State, View, Move]):
    game = GAME
    breadth = 4
    slips = 0.7

    def rate(self, view: View, moves: Sequence[Move], rng: Random) -> Sequence[float]:
        """Only `hard` keeps track of the cards that rivals have taken, and guesses at the rest."""
        return _ratings(forget(view), moves)

    def candidates(self, view: View, moves: Sequence[Move], rng: Random) -> list[Move]:
        ranking = _ranking(_ratings(view, moves, reads=True), moves, rng)
        # The last planting is rated with its best discard, which a rollout might not find.
        last_planting = not view.deck_size and view.table.phase is Phase.PLANT
        if last_planting or view.deck_size > ENDGAME * len(view.hand_sizes):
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
        """Rivals hold the cards that they would have chosen to keep, more often than the others."""
        state, rng = self.game.sample(view, seed), Random(seed)
        rivals = [seat for seat in range(len(state.hands)) if seat != view.seat]
        hidden = {seat: [c for c in state.hands[seat] if c not in state.known[seat]] for seat in rivals}
        pool = [*state.deck, *(card for cards in hidden.values() for card in cards)]
        odds = {seat: appeals(view.table, seat, pool) for seat in rivals}
        for seat in rivals:
            state.hands[seat] = state.known[seat].copy()
        places = [seat for seat in rivals for _ in hidden[seat]]
        rng.shuffle(places)
        for seat in places:
            (card,) = rng.choices(pool, [odds[seat][card] for card in pool])
            pool.remove(card)
            state.hands[seat].append(card)
        rng.shuffle(pool)
        state.deck = pool
        return state

    def evaluate(self, state: State, seat: int) -> float:
        scores = [total(paths) for paths in scored_paths(state.table, state.hands)]
        mine = scores.pop(seat)
        margin = mine - (max(scores) + sum(scores) / len(scores)) / 2
        # A point matters most when the match is close.
        return margin / (abs(margin) + 12)

    def measure(self, view: View, end: State) -> Mapping[str, float]:
        assert view.seat is not None
        scores = [total(paths) for paths in scored_paths(end.table, end.hands)]
        mine = scores.pop(view.seat)
        return {"points": mine, "rival points": max(scores)}

    def study(self, view: View, deal: State, move: Move, rng: Random) -> Mapping[str, float]:
        """Who has each right as the hands stand after the move. Rollouts play too crudely to say who will."""
        assert view.seat is not None
        table, hand, facts = deal.table, deal.hands[view.seat], {}
        if isinstance(move, Draw):
            card, garden = (
                (deal.deck if move.pile is None else table.piles[move.pile])[-1],
                table.gardens[view.seat],
            )
            hand.append(card)
            facts["fits"] = float(path_gain(garden, card, open_spots(garden), table.rulebook) > 0)
        else:
            hand.remove(move.card)
        allowed = rights(table, deal.hands)
        for species, seats in enumerate(allowed):
            facts[f"right {species}"] = view.seat in seats
        for species, (rival, _) in rival_paths(table, view.seat).items():
            facts[f"rival right {species}"] = rival in allowed[species]
        return facts


def _ratings(view: View, moves: Sequence[Move], *, reads: bool = False) -> list[float]:
    outlook, piles = Outlook(view, reads=reads), view.table.piles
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
