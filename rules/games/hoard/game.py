"""The rules of Hoard."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.contract import IllegalMove, Options, Result, ranked
from rules.games.hoard.items import DECK
from rules.games.hoard.model import (
    Discarded,
    Keep,
    Kept,
    Memory,
    Move,
    Salvage,
    Save,
    Saved,
    State,
    Steal,
    Table,
    Taken,
    Turn,
    View,
)
from rules.games.hoard.scoring import awards, totals
from rules.games.hoard.words import _
from rules.parts import clone, out_of_turn, split
from rules.turns import TurnGame
from rules.witness import announce, witnessed

OPENING_DISPLAY = 2
ROUNDS = {2: 12, 3: 12, 4: 12, 5: 9}
SAFE = 2
"""A display this small cannot be stolen from, so its owner always has a choice of what to save."""

SAVES = tuple(Save(item) for item in DECK)
STEALS = tuple(tuple(Steal(victim, item) for item in DECK) for victim in range(max(ROUNDS)))
SALVAGE = Salvage()
KEEPS = tuple(Keep(item) for item in DECK)

_WRONG_STEP = {
    "save": _.later("First save an item from your display."),
    "take": _.later("Now steal an item, or salvage the top discard."),
    "keep": _.later("Now keep one of the two items that you drew."),
}


class Hoard(TurnGame[State, View, Move]):
    id = "hoard"
    title = _.later("Hoard")
    players = tuple(ROUNDS)
    state_type, view_type, move_type = State, View, Move
    undo_deals = 3

    def deal(self, players: int, chance: Chance, options: Options) -> State:
        opener = chance.below(players)
        *displays, discards, deck = split(chance.shuffled(DECK), [OPENING_DISPLAY] * players + [1])
        table = Table(ROUNDS[players], opener, opener, displays, [Turn() for __ in displays])
        return State(table, chance, deck, discards, [[] for __ in displays])

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        table = state.table
        if seat != table.mover:
            return ()
        if table.step == "save":
            return [SAVES[item] for item in table.displays[seat]]
        if table.step == "keep":
            return KEEPS[state.drawn[0]], KEEPS[state.drawn[1]]
        # Every turn ends with a discard, so there is always one to salvage.
        takes: list[Move] = [SALVAGE]
        for victim in victims(table):
            takes += map(STEALS[victim].__getitem__, table.displays[victim])
        return takes

    def apply(self, state: State, seat: int, move: Move) -> State:
        table = state.table
        if table.mover is None or seat != table.mover:
            raise out_of_turn(table.mover is None)
        step = table.step
        if step == "save" and type(move) is Save:
            if move.item not in table.displays[seat]:
                raise IllegalMove(_.later("That item is not in your display."))
            _save(state, seat, move.item)
        elif step == "keep" and type(move) is Keep:
            if move.item not in state.drawn:
                raise IllegalMove(_.later("You did not draw that item."))
            _keep(state, seat, move.item)
        elif step == "take" and type(move) is Steal:
            _steal(state, seat, move.victim, move.item)
        elif step == "take" and type(move) is Salvage:
            _take(state, seat, state.discards.pop())
        else:
            raise IllegalMove(_WRONG_STEP[step])
        return state

    def forced(self, state: State, seat: int, order: str) -> Move | None:
        return KEEPS[state.drawn[0]] if seat == state.table.mover and state.table.idle_keep else None

    def plainly_forced(self, view: View, seat: int) -> bool:
        return seat == view.table.mover and view.table.idle_keep

    def may_expose(self, view: View, move: Move) -> bool:
        """Taking an item draws two, which a few deals of a short deck could match by luck. So does a save
        with nothing to steal, and the last save shows every hoard."""
        table = view.table
        if isinstance(move, Save):
            return _is_last_turn(table) or not victims(table)
        return not isinstance(move, Keep)

    def view(self, state: State, seat: int | None) -> View:
        table, hoards = state.table, tuple(map(tuple, state.hoards))
        return View(
            seat,
            clone(table),
            hoard=() if seat is None else hoards[seat],
            drawn=tuple(state.drawn) if seat == table.mover else (),
            hoard_sizes=tuple(map(len, hoards)),
            top_discard=state.discards[-1] if state.discards else None,
            deck_size=len(state.deck),
            revealed=hoards if table.mover is None else (),
            memory=Memory(hoards, tuple(state.discards)),
        )

    def sample(self, view: View, seed: int) -> State:
        # Every item that has left the deck was seen, save the two being chosen between.
        chance, table, memory = Chance.from_seed(seed), clone(view.table), view.memory
        seen = set(view.drawn).union(memory.discards, *memory.hoards, *table.displays)
        deck = chance.shuffled([item for item in DECK if item not in seen])
        drawn = list(view.drawn) or deck[view.deck_size :]
        del deck[view.deck_size :]
        return State(table, chance, deck, list(memory.discards), list(map(list, memory.hoards)), drawn)

    def result(self, state: State) -> Result | None:
        if state.table.mover is not None:
            return None
        merits = totals(awards(state.hoards))
        return ranked([points for points, __ in merits], merits)


def victims(table: Table) -> list[int]:
    """Whom the mover may steal from."""
    displays, seat = table.displays, table.mover
    if table.turn >= (table.rounds - 1) * len(displays):
        # Otherwise everyone's last theft would fall on the same few players, those yet to save.
        following = (table.opener + table.turn + 1) % len(displays)
        return [following] if len(displays[following]) > SAFE else []
    return [victim for victim, display in enumerate(displays) if len(display) > SAFE and victim != seat]


def _is_last_turn(table: Table) -> bool:
    return table.turn + 1 == table.rounds * len(table.displays)


def _save(state: State, seat: int, item: int) -> None:
    table = state.table
    table.displays[seat].remove(item)
    state.hoards[seat].append(item)
    table.latest[seat].saved = item
    if witnessed():
        announce(Saved(seat, item))
    if _is_last_turn(table):
        # Nothing after the last save could change a hoard.
        table.mover = None
        table.turn += 1
    elif victims(table):
        table.step = "take"
    else:
        _take(state, seat, state.discards.pop())


def _steal(state: State, seat: int, victim: int, item: int) -> None:
    displays = state.table.displays
    if victim == seat or not 0 <= victim < len(displays):
        raise IllegalMove(_.later("Steal from another player's display."))
    if item not in displays[victim]:
        raise IllegalMove(_.later("That item is not in their display."))
    if len(displays[victim]) <= SAFE:
        raise IllegalMove(_.later("A display's last two items cannot be stolen."))
    if victim not in victims(state.table):
        raise IllegalMove(_.later("In the last round you can steal only from the next player."))
    displays[victim].remove(item)
    state.table.latest[seat].victim = victim
    _take(state, seat, item)


def _take(state: State, seat: int, item: int) -> None:
    """Add what was stolen or salvaged to the display, and draw two."""
    table, deck = state.table, state.deck
    table.displays[seat].append(item)
    table.latest[seat].taken = item
    if witnessed():
        announce(Taken(seat, item, table.latest[seat].victim, unasked=table.step == "save"))
    table.step = "keep"
    state.drawn = [deck.pop(), deck.pop()]


def _keep(state: State, seat: int, item: int) -> None:
    table, (first, second) = state.table, state.drawn
    other = second if item == first else first
    state.drawn = []
    table.displays[seat].append(item)
    state.discards.append(other)
    turn = table.latest[seat]
    turn.kept, turn.discarded = item, other
    if witnessed():
        announce(Kept(seat, item))
        announce(Discarded(seat, other))
    table.turn += 1
    table.mover = following = (seat + 1) % len(table.displays)
    table.step = "save"
    table.latest[following] = Turn()
