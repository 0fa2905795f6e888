"""The rules of The Menorah Game."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.contract import Option, Options, Result, ranked
from rules.games.menorah import orders, turns
from rules.games.menorah.model import (
    DECKS,
    STARTING_COINS,
    Auction,
    Bid,
    Buy,
    Fetch,
    Holdings,
    Move,
    Pass,
    PayOff,
    Sell,
    State,
    Table,
    TurnUp,
    View,
)
from rules.games.menorah.tiles import KIND, PLACES, SOLDIER, TILES, VALUE, lit, points
from rules.games.menorah.words import _
from rules.parts import clone, out_of_turn, without
from rules.turns import TurnGame

SEATS = (2, 3, 4)
TURN_UP, BUY, SELL, AUCTION, PASS, PAY_COINS = TurnUp(), Buy(), Sell(), Auction(), Pass(), PayOff()
# Coins enter play only at the deal and by sales, and each deck offers a tile once.
MOST_COINS = max(SEATS) * STARTING_COINS + DECKS * sum(VALUE[tile] // 2 for tile in TILES)
BIDS = tuple(Bid(coins) for coins in range(MOST_COINS + 1))
FETCHES = tuple({payment: Fetch(pile, payment) for payment in (None, *TILES)} for pile in range(max(SEATS)))


class Menorah(TurnGame[State, View, Move]):
    id = "menorah"
    title = _.later("The Menorah Game")
    players = SEATS
    options = (
        Option(
            "scoring",
            _.later("Whether the first full menorah wins, or only ends the match."),
            {
                "basic": _.later("Basic (first full menorah wins)"),
                "advanced": _.later("Advanced (most points wins)"),
            },
            "basic",
            label=_.later("Scoring"),
        ),
    )
    state_type, view_type, move_type = State, View, Move
    orders = orders.ORDERS
    slow_order = "fair"
    undo_deals = 3

    def deal(self, players: int, chance: Chance, options: Options) -> State:
        first = chance.below(players)
        piles: list[list[int]] = [[] for __ in range(players)]
        soldiers = [tile for tile in TILES if KIND[tile] == SOLDIER]
        table = Table(options["scoring"] == "advanced", first, first, piles, [0] * players, soldiers)
        held = Holdings([()] * players, [STARTING_COINS] * players)
        state = State(table, chance, chance.shuffled(TILES), held, held.copy())
        turns.begin_turn(state)
        return state

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        table = state.table
        if seat != table.mover:
            return ()
        coins, offer = state.held.coins[seat], table.offer
        if table.bids is not None:
            return (PASS, *BIDS[table.high_bid + 1 : coins + 1])
        if offer is not None and KIND[offer] != SOLDIER:
            return (BUY, SELL, AUCTION) if coins >= VALUE[offer] else (SELL, AUCTION)

        tiles = dict.fromkeys(state.held.mats[seat])
        if offer is not None:
            discards = [PayOff(tile) for tile in tiles if VALUE[tile] >= VALUE[offer]]
            return [PAY_COINS, *discards] if coins >= VALUE[offer] or not discards else discards
        moves: list[Move] = [TURN_UP]
        for pile, fetches in zip(table.piles, FETCHES, strict=False):
            if pile:
                price = VALUE[pile[-1]]
                if coins >= price:
                    moves.append(fetches[None])
                moves += [fetches[tile] for tile in tiles if VALUE[tile] >= price]
        return moves

    def apply(self, state: State, seat: int, move: Move) -> State:
        table = state.table
        if table.mover is None or seat != table.mover:
            raise out_of_turn(table.mover is None)
        if table.offer is None:
            turns.open_turn(state, seat, move)
        elif table.bids is not None:
            turns.answer_auction(state, seat, move, table.offer, table.bids)
        elif KIND[table.offer] == SOLDIER:
            turns.meet_soldier(state, seat, move, table.offer)
        else:
            turns.settle_candle(state, seat, move, table.offer)
        return state

    def passing(self, state: State, seat: int) -> Move | None:
        return PASS if _answers_a_rival(state.table, seat) else None

    def standing(self, state: State, seat: int, order: str) -> Move | None:
        table, held = state.table, state.held
        if table.offer is None or not _answers_a_rival(table, seat):
            return None
        return orders.answer(order, table.offer, table.high_bid, held.mats[seat], held.coins[seat])

    def forced(self, state: State, seat: int, order: str) -> Move | None:
        """A bidder is asked however poor. Were the host to pass for them, a slow answer would prove coins."""
        return None if _answers_a_rival(state.table, seat) else super().forced(state, seat, order)

    def plainly_forced(self, view: View, seat: int) -> bool:
        """Only before the first trade does everyone know a mat without having to remember it."""
        table = view.table
        return table.turn == 1 and table.offer is not None and KIND[table.offer] == SOLDIER

    def may_expose(self, view: View, move: Move) -> bool:
        """A sample keeps to a perfect memory, so it cannot tell what would jog a real one."""
        table = view.table
        assert view.seat is not None
        if isinstance(move, Fetch):
            covered_again = move.pile == view.seat and move.payment is not None
            if len(table.piles[move.pile]) > 1 and not covered_again:
                return True  # it uncovers a buried tile
        if isinstance(move, Pass) and view.seat == table.active and table.high_bid and table.turn >= PLACES:
            return True  # if play goes on, the buyer needed more than this candle
        state = self.apply(self.sample(view, 0), view.seat, move)
        return (state.table.deck, len(state.deck)) != (table.deck, view.deck_size)

    def stalled(self, state: State) -> bool:
        return state.table.stalled

    def view(self, state: State, seat: int | None) -> View:
        held = state.held
        mat, coins = ((), 0) if seat is None else (held.mats[seat], held.coins[seat])
        revealed = held.copy() if state.table.mover is None else None
        return View(seat, clone(state.table), len(state.deck), mat, coins, revealed, state.counted.copy())

    def sample(self, view: View, seed: int) -> State:
        # A full tally leaves only the order of the deck in doubt.
        chance, table, counted = Chance.from_seed(seed), clone(view.table), view.memory
        seen = [tile for pile in (*table.piles, *counted.mats, [table.offer]) for tile in pile]
        candles = without((tile for tile in TILES if KIND[tile] != SOLDIER), filter(None, seen))
        return State(table, chance, chance.shuffled(candles + table.soldiers), counted.copy(), counted.copy())

    def result(self, state: State) -> Result | None:
        table = state.table
        if table.mover is not None:
            return None
        held = list(zip(state.held.mats, state.held.coins, strict=True))
        if table.advanced:
            scores = [sum(points(*each, finished=seat == table.finisher)) for seat, each in enumerate(held)]
            return ranked(scores, scores)
        merits = [(lit(mat), coins) for mat, coins in held]
        return ranked([places for places, __ in merits], merits)


def _answers_a_rival(table: Table, seat: int) -> bool:
    """The seller's last word is part of their own turn, so no order or short clock gives it."""
    return table.bids is not None and seat == table.mover != table.active
