"""The four actions: which are legal, and what each does."""

from bisect import insort
from functools import lru_cache
from itertools import combinations

from rules.contract import IllegalMove
from rules.games.dnup.deck import ACTIVE, REVOLVED, Card, Cards, by_value, revolved
from rules.games.dnup.model import (
    Add,
    Added,
    Beaten,
    Move,
    Play,
    Played,
    Rotate,
    Rotated,
    State,
    Table,
    Take,
    Took,
)
from rules.games.dnup.wording import set_name, size_name
from rules.parts import publish

ROTATE = Rotate()
_TAKES = tuple(map(Take, range(5)))


@lru_cache(maxsize=4096)
def _plays(group: Cards) -> tuple[tuple[int, tuple[Play, ...]], ...]:
    """For each size, the different sets that cards of one value can make."""
    return tuple(
        (size, tuple(map(Play, dict.fromkeys(combinations(group, size)))))
        for size in range(1, len(group) + 1)
    )


@lru_cache(maxsize=4096)
def _adds(group: Cards, area: int) -> tuple[Add, ...]:
    return tuple(Add(card, area) for card in dict.fromkeys(group))


def values_to_beat(table: Table) -> list[int]:
    """For each size, the value of the set that has it, or 0."""
    bars = [0] * 12  # No value is on more than ten cards, and an add looks one size further.
    for cards in table.sets:
        if cards:
            bars[len(cards)] = ACTIVE[cards[0]]
    return bars


def beaten_by(table: Table, move: Move) -> int | None:
    """The area whose set a legal move would beat."""
    if isinstance(move, Add):
        return table.area_with(len(table.sets[move.area]) + 1)
    return table.area_with(len(move.cards)) if isinstance(move, Play) else None


def legal_moves(table: Table, hand: list[Card], seat: int) -> list[Move]:
    bars, groups = values_to_beat(table), by_value(hand)
    moves: list[Move] = []
    for value, group in groups.items():
        for size, plays in _plays(group):
            if value > bars[size]:
                moves += plays
    takes = []
    for area, cards in enumerate(table.sets):
        if cards and area // table.areas_each != seat:
            takes.append(_TAKES[area])
            value = ACTIVE[cards[0]]
            if value in groups and value > bars[len(cards) + 1]:
                moves += _adds(groups[value], area)
    moves += takes
    moves.append(ROTATE)
    return moves


def play(state: State, seat: int, cards: Cards) -> None:
    table = state.table
    if not cards:
        raise IllegalMove("A set needs at least one card.")
    rest = _hand_without(state.hands[seat], cards)
    if len(cards) > 1:
        cards = tuple(sorted(cards))
        if ACTIVE[cards[0]] != ACTIVE[cards[-1]]:
            raise IllegalMove("The cards of a set must all have the same value.")
    value = ACTIVE[cards[0]]
    rival = table.area_with(len(cards))
    if rival is not None and value <= ACTIVE[table.sets[rival][0]]:
        blocker = set_name(table.sets[rival])
        raise IllegalMove(f"Your {size_name(len(cards))} must be higher than the {blocker} on the table.")
    table.sets[table.area] = cards
    publish(table.log, Played(table.area, cards))
    _shed(state, seat, cards, rest, rival)


def add(state: State, seat: int, card: Card, area: int) -> None:
    table = state.table
    cards = _rival_set(table, seat, area, "add to")
    rest = _hand_without(state.hands[seat], (card,))
    value, size = ACTIVE[cards[0]], len(cards) + 1
    if ACTIVE[card] != value:
        raise IllegalMove(f"Only another {value} can be added to the {set_name(cards)}.")
    rival = table.area_with(size)
    if rival is not None and value <= ACTIVE[table.sets[rival][0]]:
        raise IllegalMove(
            f"That would make a {size_name(size)}, "
            f"which must be higher than the {set_name(table.sets[rival])} on the table."
        )
    table.sets[area] = tuple(sorted((*cards, card)))
    publish(table.log, Added(table.area, card, area, size))
    _shed(state, seat, (card,), rest, rival)


def take(state: State, seat: int, area: int) -> None:
    table = state.table
    cards = _rival_set(table, seat, area, "take")
    table.sets[area] = ()
    publish(table.log, Took(table.area, area, cards))
    _pick_up(state, seat, cards)


def rotate(state: State, seat: int) -> None:
    state.hands[seat] = revolved(state.hands[seat])
    if known := state.known[seat]:
        state.known[seat] = revolved(known)
    publish(state.table.log, Rotated(state.table.area))


def _hand_without(hand: list[Card], cards: Cards) -> list[Card]:
    rest = hand.copy()
    try:
        for card in cards:
            rest.remove(card)
    except ValueError:
        held = "that card" if len(cards) == 1 else "those cards"
        raise IllegalMove(f"You do not hold {held} that way up.") from None
    return rest


def _rival_set(table: Table, seat: int, area: int, verb: str) -> Cards:
    if not 0 <= area < len(table.sets) or not table.sets[area]:
        raise IllegalMove(f"There is no set there to {verb}.")
    if table.owner(area) == seat:
        raise IllegalMove(f"You cannot {verb} your own set.")
    return table.sets[area]


def _shed(state: State, seat: int, cards: Cards, rest: list[Card], beaten: int | None) -> None:
    """`cards` leave the seat's hand, and the set in the `beaten` area leaves the table."""
    state.hands[seat] = rest
    known = state.known[seat]
    for card in cards:
        if card in known:
            known.remove(card)
    if beaten is None:
        return
    table = state.table
    owner, lost = table.owner(beaten), table.sets[beaten]
    table.sets[beaten] = ()
    # Nothing returns to a player who is out, nor once the duel's round is won.
    returns = bool(state.hands[owner]) and not (table.duel and not rest)
    publish(table.log, Beaten(beaten, lost, returns))
    if returns:
        _pick_up(state, owner, lost)
    else:
        state.discards += lost


def _pick_up(state: State, seat: int, cards: Cards) -> None:
    hand, known = state.hands[seat], state.known[seat]
    for card in cards:
        insort(hand, REVOLVED[card])
        insort(known, REVOLVED[card])
