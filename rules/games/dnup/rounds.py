"""Dealing a round, passing the turn, and scoring."""

from rules.games.dnup.deck import DECKS, STAR, either_way_up
from rules.games.dnup.model import Cleared, Dealt, RoundEnded, Scored, Stalled, State
from rules.parts import clone, publish, split
from rules.witness import announce, witnessed

HAND_SIZES = {2: 13, 3: 10, 4: 8, 5: 8}
MOST_TURNS_EACH = 50


def begin_round(state: State) -> None:
    table, chance = state.table, state.chance
    players = len(table.totals)
    deck = DECKS[players]
    size = len(deck) // players if table.rulebook else HAND_SIZES[players]
    cards = chance.shuffled(deck[1:])
    place = chance.below(size * players)
    cards.insert(place, STAR)
    *hands, state.aside = split(either_way_up(chance, cards), [size] * players)
    state.hands = [sorted(hand) for hand in hands]
    state.discards = []
    state.known = [[] for _ in hands]
    table.round += 1
    table.mover = table.lead = place // size
    # The duel's opener starts with their second area, and so has a single turn.
    table.area = (table.lead + 1) * table.areas_each - 1
    table.sets = [()] * (players * table.areas_each)
    table.out = []
    table.turns_left = MOST_TURNS_EACH * players
    publish(table.log, Dealt(table.round, table.lead))


def end_turn(state: State, seat: int) -> None:
    table = state.table
    table.turn += 1
    table.turns_left -= 1
    if not state.hands[seat] and _score(state, seat):
        _end_round(state)
    elif table.turns_left:
        _pass_turn(state)
    else:
        _stop_round(state)


def _pass_turn(state: State) -> None:
    table = state.table
    sets, area = table.sets, table.area
    while True:
        area = (area + 1) % len(sets)
        if cards := sets[area]:
            sets[area] = ()
            state.discards += cards
            publish(table.log, Cleared(area, cards))
        seat = area // table.areas_each
        if state.hands[seat]:
            table.area, table.mover = area, seat
            return


def _score(state: State, seat: int) -> bool:
    """Give the seat the next place, and return whether that ends the round."""
    table = state.table
    points = table.prizes[len(table.out)]
    table.out.append(seat)
    table.totals[seat] += points
    publish(table.log, Scored(seat, points, len(state.hands[seat])))
    return len(table.out) == len(table.prizes) or (table.rulebook and table.totals[seat] >= table.goal)


def _stop_round(state: State) -> None:
    table = state.table
    table.stalled = True
    publish(table.log, Stalled())
    players, following = len(table.totals), table.owner(table.area + 1)
    in_order = [(following + step) % players for step in range(players)]
    for seat in sorted(in_order, key=lambda seat: len(state.hands[seat])):
        if seat not in table.out and _score(state, seat):
            break
    _end_round(state)


def _end_round(state: State) -> None:
    table = state.table
    table.history.append(tuple(table.out))
    if witnessed():
        announce(RoundEnded(clone(table), tuple(map(len, state.hands))))
    if max(table.totals) >= table.goal:
        table.mover = None
    else:
        begin_round(state)
