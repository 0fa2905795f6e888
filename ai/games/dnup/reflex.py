"""The quick move of a rollout: a whole value, an odd card added, or a rotation."""

from random import Random
from typing import NamedTuple

from rules.games.dnup.actions import ROTATE, values_to_beat
from rules.games.dnup.deck import ACTIVE, OTHER, by_value
from rules.games.dnup.model import Add, Move, Play, State


class Urges(NamedTuple):
    """How much each feature of a move counts."""

    single: float
    single_value: float
    set_value: float
    size: float
    late_value: float
    beat_rival: float
    beat_short_hand: float
    beat_own: float
    add: float
    rotate: float
    rotate_saving: float


# Fitted by simulated play of this policy against itself.
DUEL = Urges(-0.9, -0.14, -0.34, -0.05, -0.18, 2.9, 5.0, -2.9, 0.2, -7.3, 3.0)
RING = Urges(-0.6, -0.11, -0.16, 0.3, 0.5, 1.7, 2.5, -3.0, 3.3, -4.5, 3.9)
WHIM = 0.3


def reflex(state: State, seat: int, rng: Random) -> Move:
    table, hand = state.table, state.hands[seat]
    urges = DUEL if table.areas_each == 2 else RING
    groups, bars = by_value(hand), values_to_beat(table)
    kinds = len(groups)
    beating = [0.0] * len(bars)
    open_sets = []
    for area, cards in enumerate(table.sets):
        if not cards:
            continue
        owner = area // table.areas_each
        if owner == seat:
            beating[len(cards)] = urges.beat_own
            continue
        if held := len(state.hands[owner]):
            beating[len(cards)] = urges.beat_rival + urges.beat_short_hand / held
        open_sets.append((area, ACTIVE[cards[0]], len(cards) + 1))

    best: Move = ROTATE
    saving = kinds - len({OTHER[card] for card in hand})
    most = urges.rotate + urges.rotate_saving * saving
    late = urges.late_value if kinds == 2 else 0.0
    for value, group in groups.items():
        size = len(group)
        if value <= bars[size]:
            continue
        if kinds == 1:
            return Play(group)
        urge = beating[size] + late * value + WHIM * rng.random()
        if size == 1:
            urge += urges.single + urges.single_value * value
        else:
            urge += urges.size * size + urges.set_value * value
        if urge > most:
            best, most = Play(group), urge
    for area, value, size in open_sets:
        if len(groups.get(value, ())) == 1 and value > bars[size]:
            urge = urges.add + beating[size]
            if urge > most or kinds == 1:
                best, most = Add(groups[value][0], area), urge
    return best
