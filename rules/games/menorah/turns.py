"""What each move does. Each checks everything before it changes anything."""

from rules.contract import IllegalMove
from rules.games.menorah.model import (
    DECKS,
    MOST_FETCHES,
    Answered,
    Auction,
    Auctioned,
    Bid,
    Bought,
    Buy,
    Fetch,
    Fetched,
    Move,
    OutOfFetches,
    PaidOff,
    Pass,
    PayOff,
    PutUp,
    Reshuffled,
    Sell,
    Sold,
    State,
    TurnedUp,
    TurnUp,
)
from rules.games.menorah.tiles import KIND, PLACES, SOLDIER, VALUE, Tile, lit
from rules.games.menorah.words import _
from rules.parts import publish
from rules.witness import announce, witnessed


def begin_turn(state: State) -> None:
    """Turn up a tile unasked only where everyone can see that there is no choice."""
    table = state.table
    table.mover = table.active
    table.offer = table.bids = None
    if not state.deck:
        if table.deck == DECKS or not any(table.piles):
            table.mover, table.stalled = None, True
            return
        state.deck = state.chance.shuffled([tile for pile in table.piles for tile in pile])
        table.piles = [[] for __ in table.piles]
        table.deck += 1
        publish(table.log, Reshuffled(table.deck))
    if not any(table.piles):
        _turn_up(state)
    elif table.fetches[table.active] == MOST_FETCHES:
        table.stalled = True
        announce(OutOfFetches(table.active))
        _turn_up(state)


def open_turn(state: State, seat: int, move: Move) -> None:
    if type(move) is TurnUp:
        _turn_up(state)
        return
    if type(move) is not Fetch:
        raise IllegalMove(_.later("Turn up a tile, or fetch one from a discard pile."))
    table = state.table
    if move.pile not in range(len(table.piles)) or not table.piles[move.pile]:
        raise IllegalMove(_.later("There is no tile on that pile."))
    tile, payment = table.piles[move.pile][-1], move.payment
    _check_payment(state, seat, VALUE[tile], payment)
    table.piles[move.pile].pop()
    _pay(state, seat, VALUE[tile], payment, tile)
    table.fetches[seat] += 1
    publish(table.log, Fetched(seat, tile, move.pile, payment))
    _end_turn(state, seat)


def settle_candle(state: State, seat: int, move: Move, candle: Tile) -> None:
    table = state.table
    if type(move) is Auction:
        table.bids = []
        table.mover = (seat + 1) % len(table.piles)
        if witnessed():
            announce(PutUp(seat, candle))
    elif type(move) is Sell:
        table.piles[seat].append(candle)
        _trade(state, seat, VALUE[candle] // 2)
        publish(table.log, Sold(seat, candle))
        _end_turn(state, None)
    elif type(move) is Buy:
        _check_payment(state, seat, VALUE[candle], None)
        _trade(state, seat, -VALUE[candle], candle)
        publish(table.log, Bought(seat, candle))
        _end_turn(state, seat)
    else:
        raise IllegalMove(_.later("Buy, sell or auction the candle that you turned up."))


def answer_auction(state: State, seat: int, move: Move, candle: Tile, bids: list[int]) -> None:
    table = state.table
    if type(move) is Pass:
        bids.append(0)
    elif type(move) is not Bid:
        raise IllegalMove(_.later("This candle is being auctioned: bid or pass."))
    elif move.coins <= table.high_bid:
        raise IllegalMove(_.later("The lowest bid that you can make is {bid}.", bid=table.high_bid + 1))
    elif move.coins > state.held.coins[seat]:
        raise IllegalMove(
            _.later(
                "You cannot bid {bid}: you have only {coins}.", bid=move.coins, coins=state.held.coins[seat]
            )
        )
    else:
        bids.append(move.coins)
    if witnessed():
        announce(Answered(seat, bids[-1]))
    if seat != table.active:
        table.mover = (seat + 1) % len(table.piles)
        return

    price = max(bids)
    buyer = table.bidder(bids.index(price)) if price else None
    if buyer is None:
        table.piles[seat].append(candle)
    else:
        _trade(state, buyer, -price, candle)
        if buyer != seat:
            _trade(state, seat, price)
    publish(table.log, Auctioned(seat, candle, buyer, price))
    _end_turn(state, buyer)


def meet_soldier(state: State, seat: int, move: Move, soldier: Tile) -> None:
    if type(move) is not PayOff:
        raise IllegalMove(_.later("You must buy off the soldier first."))
    demand, payment = VALUE[soldier], move.payment
    if payment is not None:
        _check_payment(state, seat, demand, payment)
    elif state.held.coins[seat] < demand and any(VALUE[tile] >= demand for tile in state.held.mats[seat]):
        raise IllegalMove(
            _.later(
                "You have too few coins, so you must discard a tile worth {demand} or more.", demand=demand
            )
        )
    _pay(state, seat, demand, payment, None)
    publish(state.table.log, PaidOff(seat, soldier, payment))
    begin_turn(state)


def _turn_up(state: State) -> None:
    table = state.table
    table.offer = tile = state.deck.pop()
    table.fetches[table.active] = 0
    if KIND[tile] == SOLDIER:
        table.soldiers.remove(tile)
    if witnessed():
        announce(TurnedUp(table.active, tile))


def _check_payment(state: State, seat: int, price: int, payment: Tile | None) -> None:
    if payment is None:
        if state.held.coins[seat] < price:
            raise IllegalMove(
                _.later_plural(
                    "That costs {number} coin, and you have only {coins}.",
                    "That costs {number} coins, and you have only {coins}.",
                    price,
                    coins=state.held.coins[seat],
                )
            )
    elif payment not in state.held.mats[seat]:
        raise IllegalMove(_.later("That tile is not on your mat."))
    elif VALUE[payment] < price:
        raise IllegalMove(_.later("The tile that you discard must be worth {price} or more.", price=price))


def _pay(state: State, seat: int, price: int, payment: Tile | None, gained: Tile | None) -> None:
    if payment is None:
        _trade(state, seat, -price, gained)
    else:
        _trade(state, seat, 0, gained, payment)
        state.table.piles[seat].append(payment)


def _trade(state: State, seat: int, coins: int, gained: Tile | None = None, lost: Tile | None = None) -> None:
    """Every trade is announced with these terms, so a watcher can book it too."""
    state.held.trade(seat, coins, gained, lost)
    state.counted.trade(seat, coins, gained, lost)


def _end_turn(state: State, gainer: int | None) -> None:
    table = state.table
    if gainer is not None and len(mat := state.held.mats[gainer]) >= PLACES and lit(mat) == PLACES:
        table.finisher = gainer
        table.mover = table.offer = table.bids = None
        return
    table.turn += 1
    table.active = (table.active + 1) % len(table.piles)
    begin_turn(state)
