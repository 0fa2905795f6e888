"""The rules of Sluff Off!"""

from collections.abc import Sequence
from itertools import chain

from rules.chance import Chance
from rules.contract import IllegalMove, Option, Options, Result, ranked
from rules.games.sluffoff import chips
from rules.games.sluffoff.model import (
    BLACK,
    BLUE,
    COLOURS,
    CONFIRM,
    DECKS,
    HAND_SIZE,
    PLAYS,
    SLUFF,
    Bid,
    Card,
    Confirm,
    GiveBack,
    Memory,
    Move,
    Play,
    Played,
    Scored,
    Sluff,
    Sluffed,
    State,
    Table,
    Take,
    Trick,
    View,
    beats,
    by_suit,
)
from rules.games.sluffoff.names import COLOUR_NAMES
from rules.games.sluffoff.words import _
from rules.parts import clone, out_of_turn, publish, redeal, split
from rules.turns import TurnGame
from rules.witness import announce, witnessed

ROUNDS = {3: 6, 4: 4, 5: 5}


class SluffOff(TurnGame[State, View, Move]):
    id = "sluffoff"
    title = _.later("Sluff Off!")
    players = tuple(ROUNDS)
    options = (
        Option(
            "rounds",
            _.later("A shorter match. A full one is 6, 4 or 5 rounds, for three, four or five players."),
            {
                None: _.later("Full match"),
                1: _.later("1 round"),
                2: _.later("2 rounds"),
                3: _.later("3 rounds"),
                4: _.later("4 rounds"),
                5: _.later("5 rounds (4 at four seats)"),
            },
            None,
            label=_.later("Rounds"),
        ),
    )
    state_type, view_type, move_type = State, View, Move
    undo_deals = 3

    def deal(self, players: int, chance: Chance, options: Options) -> State:
        rounds = min(int(options["rounds"] or ROUNDS[players]), ROUNDS[players])
        first = chance.below(players)
        state = State(Table(players, rounds, first), chance)
        _begin_round(state, first)
        return state

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        table = state.table
        if seat != table.mover:
            return ()
        if table.bidding:
            return _bids(table, seat)
        trick, hand = table.trick, state.hands[seat]
        if trick:
            if len(trick) == table.players:
                return [GiveBack(kind) for kind in _returnable(table, seat)]
            if following := hand[trick[0] >> 4]:
                return [PLAYS[card] for card in following]
        return [PLAYS[card] for cards in hand for card in cards]

    def apply(self, state: State, seat: int, move: Move) -> State:
        table = state.table
        if table.mover is None or seat != table.mover:
            raise out_of_turn(table.mover is None)
        if table.bidding:
            _bid(table, seat, move)
        elif len(table.trick) == table.players:
            _give_back(state, seat, move)
        elif type(move) is Play:
            _play(state, seat, move.card)
        else:
            raise IllegalMove(_.later("The bidding is over: play a card."))
        return state

    def plainly_forced(self, view: View, seat: int) -> bool:
        """Only a bid with no chip left to add: the last card, and a lone chip to give back, need no move."""
        return view.table.bidding and len(_bids(view.table, seat)) == 1

    def may_expose(self, view: View, move: Move) -> bool:
        """Ending the last trick but one turns up everyone's last card, and then the next deal."""
        table = view.table
        return table.finished >= table.tricks - 2 and len(table.trick) >= table.players - 1

    def view(self, state: State, seat: int | None) -> View:
        hand = () if seat is None else tuple(chain(*state.hands[seat]))
        return View(
            seat, clone(state.table), hand, Memory(tuple(state.voids), tuple(map(tuple, state.unplayed)))
        )

    def sample(self, view: View, seed: int) -> State:
        chance, table = Chance.from_seed(seed), clone(view.table)
        players = table.players
        voids = list(view.memory.voids) or [0] * players
        seen = {*view.hand, *table.trick}
        unseen = [card for card in chain(*view.memory.unplayed or [DECKS[players]]) if card not in seen]
        sizes = [0 if seat == view.seat else _hand_size(table, seat) for seat in range(players)]
        *hands, __ = redeal(chance, unseen, sizes, lambda seat, card: not voids[seat] >> (card >> 4) & 1)
        if view.seat is not None:
            hands[view.seat] = list(view.hand)
        return State(table, chance, [by_suit(hand) for hand in hands], by_suit(chain(*hands)), voids)

    def result(self, state: State) -> Result | None:
        table = state.table
        return ranked(table.scores, table.scores) if table.mover is None else None


def _hand_size(table: Table, seat: int) -> int:
    has_played = (seat - table.leader) % table.players < len(table.trick)
    return table.tricks - table.finished - has_played


def _begin_round(state: State, first: int) -> None:
    table, deck = state.table, DECKS[state.table.players]
    *hands, __ = split(state.chance.shuffled(deck), [HAND_SIZE] * table.players)
    state.hands = [by_suit(hand) for hand in hands]
    state.unplayed = by_suit(deck)
    state.voids = [0] * table.players
    table.round += 1
    table.mover = table.leader = table.first = first
    table.bidding, table.sluffer, table.finished = True, None, 0
    table.supply = list(chips.SUPPLY)
    table.chips = [[0] * len(COLOURS) for __ in hands]


def _bids(table: Table, seat: int) -> list[Move]:
    moves: list[Move] = [*chips.takes(table, seat), CONFIRM]
    if table.sluffer is None and not any(table.chips[seat]):
        moves.append(SLUFF)
    return moves


def _bid(table: Table, seat: int, move: Move) -> None:
    if type(move) is Take:
        chips.take(table, seat, move)
        return
    if type(move) is Confirm:
        publish(table.log, Bid(seat, tuple(table.chips[seat])))
    elif type(move) is not Sluff:
        raise IllegalMove(_.later("The bidding comes first: take your chips, and confirm your bid."))
    elif table.sluffer is not None:
        raise IllegalMove(_.later("This round already has a Sluffer."))
    elif any(table.chips[seat]):
        raise IllegalMove(_.later("You have taken a chip, so you cannot be the Sluffer."))
    else:
        table.sluffer = seat
        table.chips[seat][BLACK] = chips.SLUFFER_CHIPS
        publish(table.log, Sluffed(seat))
    table.turn += 1
    table.mover = seat = (seat + 1) % table.players
    if seat == table.first:
        table.bidding, table.last = False, None
    elif len(_bids(table, seat)) == 1:
        _bid(table, seat, CONFIRM)


def _play(state: State, seat: int, card: Card) -> None:
    table, hand, suit = state.table, state.hands[seat], card >> 4
    trick = table.trick
    if card not in PLAYS or card not in hand[suit]:
        raise IllegalMove(_.later("You do not hold that card."))
    if not trick:
        table.best = card
    else:
        if (led := trick[0] >> 4) != suit:
            if hand[led]:
                raise IllegalMove(
                    _.later("You must follow suit: play a {colour} card.", colour=COLOUR_NAMES[led])
                )
            state.voids[seat] |= 1 << led
        if beats(card, table.best):
            table.best = card
    hand[suit].remove(card)
    state.unplayed[suit].remove(card)
    if witnessed():
        announce(Played(seat, card, not trick))
    trick.append(card)
    table.turn += 1
    if len(trick) < table.players:
        _ask_for_card(state, (seat + 1) % table.players)
        return
    table.mover = winner = table.winning
    if winner == table.sluffer:
        _end_trick(state, winner, None)
    elif len(kinds := _returnable(table, winner)) < 2:
        _end_trick(state, winner, kinds[0] if kinds else BLACK)


def _ask_for_card(state: State, seat: int) -> None:
    """The last trick plays itself. Any other forced card is asked for, as that it is forced is secret."""
    table = state.table
    table.mover = seat
    if table.finished == table.tricks - 1:
        _play(state, seat, next(chain(*state.hands[seat])))


def _returnable(table: Table, seat: int) -> list[int]:
    return chips.returnable(table.chips[seat], table.trick[0] >> 4, table.best >> 4)


def _give_back(state: State, seat: int, move: Move) -> None:
    table = state.table
    if type(move) is not GiveBack:
        raise IllegalMove(_.later("You won the trick: choose a chip to give back first."))
    kinds = _returnable(table, seat)
    if move.kind not in kinds:
        if move.kind == BLUE and table.chips[seat][BLUE]:
            raise IllegalMove(_.later("A blue chip pays only for a trick won with a blue card."))
        first, second, *rest = (COLOUR_NAMES[kind] for kind in kinds)
        if rest:
            # Translators: the blanks are the colours of chips.
            raise IllegalMove(
                _.later(
                    "For this trick you can give back only {first} or {second} or {third}.",
                    first=first,
                    second=second,
                    third=rest[0],
                )
            )
        # Translators: the blanks are the colours of chips.
        raise IllegalMove(
            _.later("For this trick you can give back only {first} or {second}.", first=first, second=second)
        )
    table.turn += 1
    _end_trick(state, seat, move.kind)


def _end_trick(state: State, winner: int, chip: int | None) -> None:
    table = state.table
    if chip == BLACK:
        chips.take_black(table, winner)
    elif chip is not None:
        table.chips[winner][chip] -= 1
        table.supply[chip] += 1
    table.last = trick = Trick(table.leader, tuple(table.trick), winner, chip)
    publish(table.log, trick)
    table.trick = []
    table.leader = winner
    table.finished += 1
    if table.finished < table.tricks:
        _ask_for_card(state, winner)
    else:
        _end_round(state)


def _end_round(state: State) -> None:
    table = state.table
    penalties = tuple(chips.penalty(table, seat) for seat in range(table.players))
    table.history.append(penalties)
    table.scored = scored = Scored(table.round, table.sluffer, tuple(map(tuple, table.chips)), penalties)
    publish(table.log, scored)
    if table.round == table.rounds:
        table.mover = None
    else:
        _begin_round(state, (table.first + 1) % table.players)
