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
from rules.games.dnup.wording import SIZES, set_name
from rules.games.dnup.words import _
from rules.parts import publish

ROTATE = Rotate()
_TAKES = tuple(map(Take, range(5)))
_CANNOT_ADD = _.later("There is no set there to add to."), _.later("You cannot add to your own set.")
_CANNOT_TAKE = _.later("There is no set there to take."), _.later("You cannot take your own set.")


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
        raise IllegalMove(_.later("A set needs at least one card."))
    rest = _hand_without(state.hands[seat], cards)
    if len(cards) > 1:
        cards = tuple(sorted(cards))
        if ACTIVE[cards[0]] != ACTIVE[cards[-1]]:
            raise IllegalMove(_.later("The cards of a set must all have the same value."))
    value = ACTIVE[cards[0]]
    rival = table.area_with(len(cards))
    if rival is not None and value <= ACTIVE[table.sets[rival][0]]:
        raise _too_low(table.sets[rival])
    table.sets[table.area] = cards
    publish(table.log, Played(table.area, cards))
    _shed(state, seat, cards, rest, rival)


def add(state: State, seat: int, card: Card, area: int) -> None:
    table = state.table
    cards = _rival_set(table, seat, area, _CANNOT_ADD)
    rest = _hand_without(state.hands[seat], (card,))
    value, size = ACTIVE[cards[0]], len(cards) + 1
    if ACTIVE[card] != value:
        # Translators: {set} is as in "6" or "two 6s".
        raise IllegalMove(
            _.later("Only another {value} can be added to the {set}.", value=value, set=set_name(cards))
        )
    rival = table.area_with(size)
    if rival is not None and value <= ACTIVE[table.sets[rival][0]]:
        raise _grows_too_low(table.sets[rival])
    table.sets[area] = tuple(sorted((*cards, card)))
    publish(table.log, Added(table.area, card, area, size))
    _shed(state, seat, (card,), rest, rival)


def take(state: State, seat: int, area: int) -> None:
    table = state.table
    cards = _rival_set(table, seat, area, _CANNOT_TAKE)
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
        if len(cards) == 1:
            raise IllegalMove(_.later("You do not hold that card that way up.")) from None
        raise IllegalMove(_.later("You do not hold those cards that way up.")) from None
    return rest


def _too_low(blocker: Cards) -> IllegalMove:
    size, name = len(blocker), set_name(blocker)
    if size == 1:
        return IllegalMove(
            _.later("Your single card must be higher than the {value} on the table.", value=name)
        )
    if size == 2:
        # Translators: {set} is as in "two 6s".
        return IllegalMove(_.later("Your pair must be higher than the {set} on the table.", set=name))
    return IllegalMove(
        _.later("Your set of {size} must be higher than the {set} on the table.", size=SIZES[size], set=name)
    )


def _grows_too_low(blocker: Cards) -> IllegalMove:
    size, name = len(blocker), set_name(blocker)
    if size == 2:
        return IllegalMove(
            _.later("That would make a pair, which must be higher than the {set} on the table.", set=name)
        )
    return IllegalMove(
        _.later(
            "That would make a set of {size}, which must be higher than the {set} on the table.",
            size=SIZES[size],
            set=name,
        )
    )


def _rival_set(table: Table, seat: int, area: int, refusals: tuple[str, str]) -> Cards:
    missing, own = refusals
    if not 0 <= area < len(table.sets) or not table.sets[area]:
        raise IllegalMove(missing)
    if table.owner(area) == seat:
        raise IllegalMove(own)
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
