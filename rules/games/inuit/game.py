"""The rules of Inuit."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.contract import Game, Options, Result, ranked
from rules.games.inuit import rites
from rules.games.inuit.cards import COPIES, DECK, KINDS, SCOUT, SPIRITS, TAKES
from rules.games.inuit.deck import fill_middle, stack, supply, turn_up
from rules.games.inuit.legal import check, legal_moves, on_offer, taking
from rules.games.inuit.model import (
    Arm,
    Call,
    Challenge,
    Compelled,
    Did,
    Hunt,
    Move,
    Passed,
    Retrain,
    Scout,
    Scouted,
    Settle,
    State,
    Stopped,
    Table,
    Trade,
    View,
    Village,
)
from rules.games.inuit.scoring import totals
from rules.games.inuit.words import _
from rules.parts import clone, out_of_turn, publish, record
from rules.witness import announce, witnessed


class Inuit(Game[State, View, Move]):
    id = "inuit"
    title = _.later("Inuit")
    players = (2, 3, 4)
    state_type, view_type, move_type = State, View, Move
    undo_deals = 3

    def deal(self, players: int, chance: Chance, options: Options) -> State:
        deck = stack(chance, DECK, len(DECK) + 1, nightfall=True)
        return set_up(players, chance.below(players), chance, deck)

    def to_act(self, state: State) -> Sequence[int]:
        return () if state.table.over else (state.table.mover,)

    def turn(self, state: State) -> int:
        return state.table.turn

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        table = state.table
        return () if table.over or seat != table.mover else legal_moves(table)

    def apply(self, state: State, seat: int, move: Move) -> State:
        table = state.table
        if table.over or seat != table.mover:
            raise out_of_turn(table.over)
        check(table, move)
        _make(state, move)
        return state

    def plainly_forced(self, view: View, seat: int) -> bool:
        table = view.table
        return not table.over and seat == table.mover and len(legal_moves(table)) == 1

    def may_expose(self, view: View, move: Move) -> bool:
        """The deck's order is the one secret, and whether a move draws from it is the same on every deal."""
        after = self.apply(self.sample(view, 0), view.table.mover, move)
        return after.table.deck_size != view.table.deck_size

    def view(self, state: State, seat: int | None) -> View:
        return View(seat, clone(state.table), tuple(state.gone))

    def sample(self, view: View, seed: int) -> State:
        chance, table = Chance.from_seed(seed), clone(view.table)
        unseen = [copies - shown for copies, shown in zip(COPIES, table.middle, strict=True)]
        for village in table.villages:
            for card, number in enumerate(village.held):
                unseen[card] -= number
            for spirit in village.spirits:
                unseen[spirit] -= 1
        for card in view.memory:
            unseen[card] -= 1
        cards = [card for card in KINDS for __ in range(unseen[card])]
        deck = stack(chance, cards, table.deck_size, nightfall=not table.night)
        return State(table, chance, deck, list(view.memory))

    def result(self, state: State) -> Result | None:
        villages = state.table.villages
        if not state.table.over:
            return None
        scores = totals(villages)
        return ranked(scores, [(scores[seat], village.size) for seat, village in enumerate(villages)])


def set_up(players: int, lead: int, chance: Chance, deck: list[int]) -> State:
    """The opening state for a deck in a given order."""
    table = Table([Village() for __ in range(players)], [0] * len(KINDS), len(deck), lead, lead)
    state = State(table, chance, deck)
    fill_middle(state)
    _begin_turn(state)
    return state


def _make(state: State, move: Move) -> None:
    table = state.table
    # Exact types are tested, since `isinstance` is slow to refuse a struct.
    if type(move) is Scout:
        _scout(state)
        _make_forced_move(state)
        return
    if type(move) is Settle or type(move) is Hunt or type(move) is Arm or type(move) is Call:
        _tell(table, move)
        _take(state, move)
    elif isinstance(move, (Retrain, Trade, Challenge)):
        if not isinstance(move, Challenge):
            _tell(table, move)
        rites.choose(table, move)
    else:
        _stop(table)
    _carry_on(state)


def _stop(table: Table) -> None:
    if witnessed():
        announce(Stopped(table.mover))
    if table.rite is not None:
        table.rite, table.rite_uses = None, 0
    elif table.using is not None:
        table.takes = 0
    else:
        table.extras = 0


def _scout(state: State) -> None:
    table = state.table
    table.scouts -= 1
    if cards := turn_up(state, 1):
        if witnessed():
            announce(Scouted(table.mover, cards))
        if table.log and isinstance(last := table.log[-1], Scouted):
            table.log[-1] = Scouted(last.seat, last.cards + cards)
        else:
            record(table.log, Scouted(table.mover, cards))


def _tell(table: Table, move: Hunt | Settle | Arm | Call | Retrain | Trade) -> None:
    """Log a move. A run of like moves is one event, so that the log covers a whole round."""
    if witnessed():
        announce(Did(table.mover, (move,)))
    last = table.log[-1] if table.log else None
    if type(last) is Did and last.seat == table.mover and type(last.moves[0]) is type(move):
        table.log[-1] = Did(last.seat, (*last.moves, move))
    else:
        record(table.log, Did(table.mover, (move,)))


def _take(state: State, move: Hunt | Settle | Arm | Call) -> None:
    table, taken = state.table, taking(move)
    assert taken is not None
    occupation, card, number = taken
    village = table.villages[table.mover]
    if table.using is None:
        if table.may_stop:
            table.extras -= 1
        table.using, table.takes, table.scouts = occupation, table.powers[occupation], 0
        table.powers[occupation] = 0
    table.middle[card] -= number
    table.takes -= 1
    if type(move) is Hunt:
        village.held[card] += number
        table.takes = 0
    elif type(move) is Settle:
        village.held[card] += 1
        village.strengths[move.occupation] += 1
    elif type(move) is Arm:
        village.weapons += 1
        state.gone.append(card)
    elif card in SPIRITS:
        village.spirits += (card,)
    else:
        rites.perform(state, card)


def _carry_on(state: State) -> None:
    """Stay with the mover while they have anything left to decide, and then end their turn."""
    table = state.table
    if table.rite is not None:
        return
    if table.using is not None and table.takes and on_offer(table, table.using):
        return
    table.using, table.takes = None, 0
    if not (table.extras and any(table.powers[each] and on_offer(table, each) for each in TAKES)):
        _end_turn(state)


def _end_turn(state: State) -> None:
    table = state.table
    fill_middle(state)
    table.turn += 1
    table.extras = 0
    table.mover = (table.mover + 1) % len(table.villages)
    if table.night and table.mover == table.lead:
        table.over, table.fresh = True, []
    else:
        _begin_turn(state)


def _begin_turn(state: State) -> None:
    table = state.table
    table.powers = table.villages[table.mover].strengths.copy()
    table.scouts = table.powers[SCOUT]
    table.fresh = []
    supply(state, 1)
    _make_forced_move(state)


def _make_forced_move(state: State) -> None:
    """Before any card is taken: pass if there is no move, and make the move if there is just one."""
    table = state.table
    if table.middle.count(0) < len(KINDS) - 1:
        return
    moves = legal_moves(table)
    if not moves:
        publish(table.log, Passed(table.mover))
        _end_turn(state)
    elif len(moves) == 1:
        announce(Compelled(table.mover))
        _make(state, moves[0])
