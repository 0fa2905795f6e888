"""Limit betting, and the end of a hand."""

from rules.contract import IllegalMove
from rules.games.decko.abilities import When
from rules.games.decko.income import collect, owed
from rules.games.decko.model import (
    CALL,
    FOLD,
    MOST_BETS,
    RAISE,
    Acted,
    Action,
    Call,
    Dealt,
    Earning,
    Ended,
    Fold,
    Folded,
    Move,
    Outcome,
    Phase,
    Raise,
    Settled,
    Shown,
    State,
    Table,
)
from rules.games.decko.powers import holding, perks_of
from rules.games.decko.words import _
from rules.parts import publish, record
from rules.poker import Card, build_pots, share_pots
from rules.witness import announce, witnessed

_ALL, _NO_RAISE = (CALL, RAISE, FOLD), (CALL, FOLD)
# Looking up an enum's member is slow enough to matter in a search.
_CHECKED, _CALLED, _BET, _RAISED = Action
_BETTING, _ON_FOLDING = Phase.BET, When.FOLD
_CAPPED = _.later("There has already been a bet and two raises.")
_TOO_FEW = _.later("You have too few chips to raise.")
_NO_CALLER = _.later("Nobody has the chips to call a raise.")


def open_betting(table: Table) -> None:
    table.phase, table.floor, table.bets = _BETTING, table.level, 0
    table.bet_size = table.ante * (2 if len(table.board) > 3 else 1)
    for player in table.seats:
        player.action = None
    able = _able(table, table.dealer)
    table.waiting = able if len(able) > 1 else []


def _able(table: Table, last: int) -> list[int]:
    seats = table.seats
    return [seat for seat in table.after(last) if seats[seat].chips and not seats[seat].folded]


def _why_no_raise(table: Table, seat: int) -> str:
    player, level = table.seats[seat], table.level
    if table.bets == MOST_BETS:
        return _CAPPED
    if player.paid + player.chips <= level:
        return _TOO_FEW
    for other in table.seats:
        if other is not player and not other.folded and other.paid + other.chips > level:
            return ""
    return _NO_CALLER


def bet_moves(table: Table, seat: int) -> tuple[Move, ...]:
    return _NO_RAISE if _why_no_raise(table, seat) else _ALL


def bet(state: State, seat: int, move: Move) -> None:
    table = state.table
    player = table.seats[seat]
    if type(move) is Fold:
        player.folded = True
        publish(table.log, Folded(seat, collect(table, seat, _ON_FOLDING)))
        del table.waiting[0]
        # One player with nothing to call, and nobody to bet against, is not asked.
        if len(table.waiting) == 1 and not table.to_call(table.waiting[0]) and len(_able(table, seat)) == 1:
            table.waiting.clear()
        return
    if type(move) is Call:
        chips = told = table.to_call(seat)
        action = _CALLED if chips else _CHECKED
        del table.waiting[0]
    elif type(move) is Raise:
        if reason := _why_no_raise(table, seat):
            raise IllegalMove(reason)
        chips = table.to_raise(seat)
        action = _RAISED if table.bets else _BET
        table.level = player.paid + chips
        table.bets += 1
        table.waiting = _able(table, seat)[:-1]
        told = table.level - table.floor
    else:
        raise IllegalMove(_.later("The betting is open: check, call, bet, raise or fold."))
    player.chips -= chips
    player.paid += chips
    player.action = action
    state.records[seat].actions += ((len(table.board), action),)
    publish(table.log, Acted(seat, action, told, not player.chips))


def deal_on(state: State) -> bool:
    """Deal to the board until someone can bet. False if the hand is over instead."""
    table = state.table
    if len(table.still_in()) == 1:
        return False
    while not table.waiting:
        if len(table.board) == 5:
            return False
        table.board = state.stock[: max(3, len(table.board) + 1)]
        publish(table.log, Dealt(table.board))
        open_betting(table)
    return True


def own_river(state: State, seat: int) -> tuple[Card, ...]:
    table = state.table
    dealt = len(table.board) == 5 and perks_of(table.seats[seat].jokers).own_river
    return state.stock[5 + seat : 6 + seat] if dealt else ()


def settle(state: State) -> None:
    table = state.table
    still_in, shown = table.still_in(), []
    merits = dict.fromkeys(still_in, 0)
    for seat in still_in if len(still_in) > 1 else ():
        cards, river, jokers = state.hands[seat], own_river(state, seat), table.seats[seat].jokers
        merits[seat] = holding(jokers, cards).merit(table.board + river)
        shown.append(Shown(seat, cards, river, jokers, merits[seat] >> 1))
        _remember(state, seat)

    paid = [player.paid for player in table.seats]
    pots, returned = build_pots(paid, still_in)
    results = tuple([(pot.chips, tuple(pot.winners(merits)) if shown else pot.seats) for pot in pots])
    won = tuple(share_pots(pots, merits, len(paid), table.dealer + 1))
    refunds = _refunds(table) if witnessed() else None
    for seat, player in enumerate(table.seats):
        player.chips += won[seat] + returned[seat]
        player.paid, player.held, player.action, state.records[seat].actions = 0, 0, None, ()

    earnings: tuple[Earning, ...] = () if shown else collect(table, still_in[0], When.STEAL)
    for hand in shown:
        earnings += collect(table, hand.seat, When.SHOW, hand)
        earnings += collect(table, hand.seat, When.WIN if won[hand.seat] else When.LOSE, hand)
    table.last = Outcome(table.round, table.board, tuple(shown), results, won, earnings)
    record(table.log, Ended(table.round, won))
    if refunds is not None:
        chips = tuple(player.chips for player in table.seats)
        announce(Settled(table.last, table.dealer, tuple(paid), tuple(returned), refunds, chips))
    state.hands, state.stock = [()] * len(paid), ()


def _refunds(table: Table) -> tuple[Earning, ...]:
    folded = [seat for seat, player in enumerate(table.seats) if player.folded]
    return tuple(each for seat in folded for each in owed(table, seat, _ON_FOLDING))


def _remember(state: State, seat: int) -> None:
    remembered, cards = state.records[seat], state.hands[seat]
    for card in cards:
        if remembered.seen.count(card) < cards.count(card):
            remembered.seen += (card,)
