"""`normal` counts its rivals' coins, `hard` their candles as well, and `easy` neither."""

import math
from collections.abc import Mapping, Sequence
from random import Random

from ai.games.menorah import prices
from ai.games.menorah.prices import best_bid, disposals, limit, outlook, position, trade_gain
from ai.player import Player
from rules.games.menorah import GAME
from rules.games.menorah.game import AUCTION, BIDS, BUY, FETCHES, PASS, SELL, TURN_UP
from rules.games.menorah.model import Bid, Fetch, Move, PayOff, State, Table, View
from rules.games.menorah.tiles import KIND, PLACES, SOLDIER, VALUE, Mat, Tile, lacks, lit, points

GUESS = 1.0
"""What `normal` supposes a candle is worth to a rival, as a share of its value."""
LEAD = 7.0
"""The lead, in coins, that makes a win about three times as likely as a loss."""
POINT = 0.15
"""What a point adds to a position under advanced scoring, where the race still matters most."""
LATE = 18
"""From this turn a hint plays the match out. Earlier, that is slow and mostly measures luck."""


class MenorahPlayer(Player[State, View, Move]):
    game = GAME
    breadth = 4
    depth = 16

    def rate(self, view: View, moves: Sequence[Move], rng: Random) -> Sequence[float]:
        table, seat, candle = view.table, view.seat, view.table.offer
        assert seat is not None
        if candle is None or KIND[candle] == SOLDIER:
            return [_rate_payment(table, view.mat, view.coins, move) for move in moves]
        purses = view.memory.coins
        limits = [GUESS * VALUE[candle]] * len(purses)
        limits[seat] = limit(outlook(view.mat), view.coins, candle)
        if table.bids is None:
            gains = dict(zip((BUY, SELL, AUCTION), disposals(seat, candle, limits, purses), strict=True))
            if limits[seat] >= prices.FINISH:
                gains[BUY] = math.inf
            return [gains[move] for move in moves]
        bid = best_bid(table, seat, limits, purses)
        return [-abs(bid - (move.coins if isinstance(move, Bid) else 0)) for move in moves]

    def candidates(self, view: View, moves: Sequence[Move], rng: Random) -> list[Move]:
        """The move to beat is the rollout's, which knows what each rival lacks and so outplays `normal`."""
        table, ordered = view.table, self.by_merit(view, moves, rng)
        assert view.seat is not None
        first = self.rollout(self.game.sample(view, rng.getrandbits(64)), view.seat, rng)
        wanted: list[Move]
        if table.bids is None:
            wanted = [*ordered[: self.breadth], TURN_UP]
        elif view.seat == table.active:
            wanted = [PASS, Bid(table.high_bid + 1)]
        else:
            shut_out = min(view.coins, view.memory.coins[table.active])
            bid = first.coins if isinstance(first, Bid) else table.high_bid + 1
            wanted = [PASS, *map(Bid, (table.high_bid + 1, bid - 1, bid + 1, bid + 2, shut_out))]
        return [move for move in dict.fromkeys([first, *wanted]) if move in moves]

    def easy(self, view: View, moves: Sequence[Move], rng: Random) -> Move:
        """It pays full price, bids timidly and overlooks the piles, until it is one candle short."""
        table, candle, best = view.table, view.table.offer, self.by_merit(view, moves, rng)[0]
        if lit(view.mat) == PLACES - 1 or (candle is not None and KIND[candle] == SOLDIER):
            return best
        if candle is None:
            return TURN_UP if rng.random() < self.slips else best
        wanted = lacks(view.mat, candle)
        if table.bids is None:
            if not wanted:
                return SELL
            return BUY if BUY in moves and rng.random() < self.slips else best
        bid = Bid(table.high_bid + (1 if view.seat == table.active else rng.randint(1, 3)))
        return bid if wanted and bid in moves and bid.coins <= VALUE[candle] else PASS

    def rollout(self, state: State, seat: int, rng: Random) -> Move:
        table, (mats, purses) = state.table, (state.counted.mats, state.counted.coins)
        candle = table.offer
        if candle is None:
            return _fetch_or_turn_up(table, mats[seat], purses[seat])
        if KIND[candle] == SOLDIER:
            moves = self.game.moves(state, seat)
            return max(moves, key=lambda move: _rate_payment(table, mats[seat], purses[seat], move))
        limits = [limit(outlook(mat), coins, candle) for mat, coins in zip(mats, purses, strict=True)]
        if table.bids is not None:
            bid = best_bid(table, seat, limits, purses)
            return BIDS[bid] if bid else PASS
        buy, sell, auction = disposals(seat, candle, limits, purses)
        if purses[seat] >= VALUE[candle] and buy >= sell and buy >= auction:
            return BUY
        return SELL if sell >= auction else AUCTION

    def evaluate(self, state: State, seat: int) -> float:
        """Roughly the chance of winning."""
        if result := self.game.result(state):
            return result.won[seat] / sum(result.won)
        table, held = state.table, state.held
        worths = [
            position(mat, coins) + (POINT * sum(points(mat, coins, finished=False)) if table.advanced else 0)
            for mat, coins in zip(held.mats, held.coins, strict=True)
        ]
        worths[table.active] += prices.TURN / 3
        return 1 / sum(math.exp((worth - worths[seat]) / LEAD) for worth in worths)

    def study(self, view: View, deal: State, move: Move, rng: Random) -> Mapping[str, float]:
        """The seat's own fortunes alone: a rival's bid or need would give away what was theirs to remember.

        `places` and `coins` are taken two rounds on. A rollout would stop at no fixed turn.
        """
        seat = view.seat
        assert seat is not None
        state = self._play_until(
            self.game.apply(deal, seat, move), view.table.turn + 2 * len(view.table.piles), rng
        )
        found: dict[str, float] = {"places": lit(state.held.mats[seat]), "coins": state.held.coins[seat]}
        if view.table.turn >= LATE:
            found["wins"] = self.evaluate(self._play_until(state, math.inf, rng), seat)
        return found

    def _play_until(self, state: State, turn: float, rng: Random) -> State:
        while (mover := state.table.mover) is not None and state.table.turn < turn:
            state = self.game.apply(state, mover, self.rollout(state, mover, rng))
        return state


def _rate_payment(table: Table, mat: Mat, coins: int, move: Move) -> float:
    if isinstance(move, Fetch):
        tile = table.piles[move.pile][-1]
        return trade_gain(mat, coins, VALUE[tile], move.payment, tile)
    if isinstance(move, PayOff) and table.offer is not None:
        return trade_gain(mat, coins, VALUE[table.offer], move.payment, None)
    return prices.TURN


def _fetch_or_turn_up(table: Table, mat: Mat, coins: int) -> Move:
    """Only candles that fill a place are considered, paid for in coins or with a spare."""
    mine = outlook(mat)
    best: Move = TURN_UP
    most = prices.TURN
    for index, pile in enumerate(table.piles):
        if not pile or not mine.fills[KIND[pile[-1]]]:
            continue
        price, worth = VALUE[pile[-1]], limit(mine, coins, pile[-1])
        costs: list[tuple[Tile | None, float]] = [(None, price)] if coins >= price else []
        costs += [(tile, prices.SPARE * VALUE[tile]) for tile in mine.spares if VALUE[tile] >= price]
        for payment, cost in costs:
            if worth - cost > most:
                best, most = FETCHES[index][payment], worth - cost
    return best
