"""What each village is worth."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rules.games.inuit import cards
from rules.games.inuit.cards import ANIMALS, CHILDREN, COLOURS, PEOPLE, SEAL, WORTH
from rules.games.inuit.model import Village

SPIRIT_LIMIT = 8
SET_POINTS, VALOUR_POINTS = 4, 3
KIN = [[person for person in PEOPLE if seat in COLOURS[person]] for seat in range(4)]
GUESTS = [[person for person in PEOPLE if seat not in COLOURS[person]] for seat in range(4)]


class Score(NamedTuple):
    """The parts of a score, which add up to it."""

    animals: int
    weapons: int
    kin: int
    guests: int
    spirits: int


def guest_cost(village: Village, seat: int) -> int:
    held = village.held
    return sum([held[person] * WORTH[person] for person in GUESTS[seat]])


_SPIRIT_COUNTS: dict[int, Callable[[Village, int], int]] = {
    cards.PLENTY: lambda village, _: SET_POINTS * min(village.animals),
    cards.TIDE: lambda village, _: village.held[SEAL],
    cards.VALOUR: lambda village, _: VALOUR_POINTS * village.weapons,
    cards.HEARTH: guest_cost,
    cards.SKILL: lambda village, _: max(village.strengths),
    cards.UNITY: lambda village, _: sum([strength > 1 for strength in village.strengths]),
    cards.JOY: lambda village, _: sum(village.held[CHILDREN.start :]),
}


def spirit_points(spirit: int, village: Village, seat: int) -> int:
    return min(SPIRIT_LIMIT, _SPIRIT_COUNTS[spirit](village, seat))


def score(villages: Sequence[Village], seat: int) -> Score:
    village = villages[seat]
    return Score(
        sum([village.held[animal] * WORTH[animal] for animal in ANIMALS]),
        village.weapons,
        sum([host.held[person] * WORTH[person] for host in villages for person in KIN[seat]]),
        -guest_cost(village, seat),
        sum([spirit_points(spirit, village, seat) for spirit in village.spirits]),
    )


def totals(villages: Sequence[Village]) -> list[int]:
    return [sum(score(villages, seat)) for seat in range(len(villages))]
