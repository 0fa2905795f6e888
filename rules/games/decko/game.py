"""The rules of DECKO: how its phases follow one another, and who sees what."""

from collections.abc import Sequence
from copy import copy

import msgspec

from rules.chance import Chance
from rules.contract import Game, Options, Result, ranked
from rules.games.decko import betting, dealing, growth
from rules.games.decko.designs import SPECIAL_CARDS
from rules.games.decko.model import (
    ROUNDS,
    FirstState,
    FirstTable,
    FirstView,
    Move,
    Phase,
    Record,
    Seat,
    State,
    Table,
    View,
)
from rules.games.decko.powers import perks_of
from rules.games.decko.words import _
from rules.parts import out_of_turn
from rules.poker import DECK, Card

KEEP, BET, GROW, OVER = Phase


class Rules(Game[State, View, Move]):
    """What the editions share. The rest is in the `edition` of their type of table."""

    id = "decko"
    title = _.later("DECKO")
    players = (2, 3, 4, 5)
    table_type: type[Table]
    move_type = Move
    undo_deals = 3

    def deal(self, players: int, chance: Chance, options: Options) -> State:
        decks = [dealing.starting_deck(seat) for seat in range(players)]
        edition = self.table_type.edition
        shelves = growth.first_shelf(chance, list(SPECIAL_CARDS)), growth.first_shelf(chance, edition.jokers)
        seats = [Seat(len(deck), edition.starting_chips) for deck in decks]
        table = self.table_type(seats, chance.below(players), *shelves)
        state = self.state_type(table, chance, [Record(deck) for deck in decks], decks, [()] * players)
        dealing.begin_round(state)
        return state

    def to_act(self, state: State) -> Sequence[int]:
        table = state.table
        return table.waiting[:] if table.phase is KEEP else table.waiting[:1]

    def turn(self, state: State) -> int:
        return state.table.turn

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        table = state.table
        if table.phase is KEEP:
            return dealing.keep_moves(state, seat) if seat in table.waiting else ()
        if table.phase is OVER or seat != table.waiting[0]:
            return ()
        return betting.bet_moves(table, seat) if table.phase is BET else growth.grow_moves(table, seat)

    def apply(self, state: State, seat: int, move: Move) -> State:
        table = state.table
        if table.phase is KEEP and seat in table.waiting:
            dealing.keep(state, seat, move)
        elif table.phase is not OVER and seat == table.waiting[0]:
            (betting.bet if table.phase is BET else growth.grow)(state, seat, move)
            table.turn += 1
        else:
            raise out_of_turn(table.phase is OVER)
        while not table.waiting and table.phase is not OVER:
            _move_on(state)
        return state

    def may_expose(self, view: View, move: Move) -> bool:
        """Whether it deals, restocks or ends the hand. That much follows from the table, so any deal
        tells."""
        assert view.seat is not None
        old, new = view.table, self.apply(self.sample(view, 0), view.seat, move).table
        dealt = (new.round, new.board, new.shop) != (old.round, old.board, old.shop)
        return dealt or bool(new.offer) or new.last != old.last

    def view(self, state: State, seat: int | None) -> View:
        table, memory = _copied(state.table), tuple(map(copy, state.records))
        if seat is None:
            return self.view_type(None, table, (), (), (), memory)
        glimpses = tuple([(place, state.stock[place]) for place in _glimpsed(table, seat)])
        return self.view_type(seat, table, state.decks[seat], state.hands[seat], glimpses, memory)

    def sample(self, view: View, seed: int) -> State:
        chance, table = Chance.from_seed(seed), _copied(view.table)
        state = self.state_type(table, chance, list(map(copy, view.memory)), [])
        playing = table.phase in (KEEP, BET)
        lucks = list(chance.numbers(2 + len(table.seats)))
        for seat, (player, remembered) in enumerate(zip(table.seats, view.memory, strict=True)):
            deck = view.deck if seat == view.seat else _sample_deck(chance, remembered, player.deck_size)
            if seat == view.seat:
                hand = view.hand
            elif playing and not player.held:
                hand = dealing.draw(player.jokers, deck, lucks.pop())
            else:
                hand = tuple(sorted(dealing.take(list(deck), player.held, lucks.pop())))
            state.decks.append(deck)
            state.hands.append(hand)
        if playing:
            known = dict([*enumerate(table.board), *view.glimpses])
            rest = dealing.deal_stock(dealing.removed(DECK, *known.values()), len(table.seats), lucks)
            state.stock = tuple([known.get(place) or rest[place] for place in range(5 + len(table.seats))])
        return state

    def result(self, state: State) -> Result | None:
        if state.table.phase is not OVER:
            return None
        scores = [player.score for player in state.table.seats]
        return ranked(scores, scores)


class FirstDecko(Rules):
    state_type, view_type, table_type = FirstState, FirstView, FirstTable


class Decko(Rules):
    version = 2
    earlier = (FirstDecko(),)
    state_type, view_type, table_type = State, View, Table


def _move_on(state: State) -> None:
    """Nobody is left to act, so take the next step that needs no player."""
    table = state.table
    if table.phase is KEEP:
        table.turn += 1
        betting.open_betting(table)
    elif table.phase is GROW:
        card_luck, joker_luck = state.chance.numbers(2)
        growth.restock(table, table.shop_cards[0], card_luck)
        growth.restock(table, table.shop_jokers[0], joker_luck)
        table.dealer = table.after(table.dealer)[0]
        dealing.begin_round(state)
    elif not betting.deal_on(state):
        betting.settle(state)
        if table.round == ROUNDS:
            table.phase = OVER
        else:
            growth.open_growth(state)


def _copied(table: Table) -> Table:
    return msgspec.structs.replace(
        table,
        seats=list(map(copy, table.seats)),
        shop_cards=table.shop_cards[:],
        shop_jokers=table.shop_jokers[:],
        waiting=table.waiting[:],
        log=table.log[:],
    )


def _glimpsed(table: Table, seat: int) -> list[int]:
    """The places in the stock that a seat's jokers show it."""
    if table.phase not in (KEEP, BET):
        return []
    perks = perks_of(table.seats[seat].jokers)
    if len(table.board) == 5:
        return [5 + seat] * perks.own_river
    return [place for place in perks.foreseen if place >= len(table.board)]


def _sample_deck(chance: Chance, remembered: Record, size: int) -> tuple[Card, ...]:
    burnt = len(remembered.owned) - size
    if not burnt:
        return remembered.owned
    doubtful = chance.shuffled(dealing.removed(remembered.owned, *remembered.seen))
    return dealing.removed(remembered.owned, *doubtful[:burnt])
