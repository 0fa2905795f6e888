"""What cards and workers are worth, in points gained on the average rival."""

from functools import cache
from typing import NamedTuple

from rules.games.inuit import cards, rites
from rules.games.inuit.cards import ADULTS, CHILDREN, COLOURS, DECK, OCCUPATIONS, PEOPLE, SPIRITS, WORTH
from rules.games.inuit.model import Table, Village
from rules.games.inuit.scoring import SPIRIT_LIMIT, spirit_points

# These weights were tuned in simulated play.
FIRST_WORKER = [4.0, 3.0, 4.0, 4.0, 4.0, 4.0, 4.0]
"""By occupation, with the whole deck to come."""
NEXT_WORKER = [0.5, 0.4, 0.8, 0.7, 0.5, 0.5, 0.4]
"""By occupation, a worker's worth as a share of the one before."""
DENIAL = 0.3
"""The share of a person's worth to a rival that is gained by taking the card first."""
GOOD_HAUL = 6.0
"""With less than this on offer, it is worth scouting."""
PROMISE = 0.6
"""The share of the way to its limit that a Spirit taken at the deal is expected to grow."""
RITE_WORTH = {cards.DAWN: 3.5, cards.THAW: 2.5, cards.JOURNEY: 3.0, cards.TEACHING: 1.0, cards.VISIT: 2.0}

MOST_STRENGTH = 1 + sum(cards.COPIES[person] for person in PEOPLE)
WORKER = [
    [0.0, *(FIRST_WORKER[job] * NEXT_WORKER[job] ** n for n in range(MOST_STRENGTH))] for job in OCCUPATIONS
]
"""By occupation and strength, the worth of one more."""
_CHOOSY = (cards.VALOUR, cards.HEARTH, cards.JOY)
"""The Spirits that change which people a village wants."""


class Tastes(NamedTuple):
    """What each kind of person is worth to one village, the best first."""

    settling: dict[int, float]
    arming: dict[int, float]


def time_left(table: Table) -> float:
    """From 1 at the deal to 0 for a last turn."""
    return max(0, table.deck_size - 8) / (len(DECK) - 13) if not table.night else 0.0


def hosting(players: int, seat: int, host: int, person: int) -> float:
    """What `seat` gains from a person's living in `host`'s village, Spirits aside."""
    shares = [1 if each == seat else -1 / (players - 1) for each in range(players)]
    kin = sum(shares[colour] for colour in COLOURS[person] if colour < players)
    return WORTH[person] * (kin - (0 if host in COLOURS[person] else shares[host]))


def tastes(table: Table) -> Tastes:
    village, seat = table.villages[table.mover], table.mover
    growing = [s for s in village.spirits if s in _CHOOSY and spirit_points(s, village, seat) < SPIRIT_LIMIT]
    return _tastes(len(table.villages), seat, *growing)


@cache
def _tastes(players: int, seat: int, *spirits: int) -> Tastes:
    settling, arming = {}, {}
    for person in PEOPLE:
        wanted = [colour for colour in COLOURS[person] if colour != seat and colour < players]
        denied = DENIAL * (3 if person in ADULTS else 2) * len(wanted) / (players - 1)
        spared = DENIAL * WORTH[person] * (seat in COLOURS[person])
        arming[person] = 1 + (cards.VALOUR in spirits) + denied - spared
        settling[person] = (
            hosting(players, seat, seat, person)
            + denied
            + WORTH[person] * (cards.HEARTH in spirits and seat not in COLOURS[person])
            + (cards.JOY in spirits and person in CHILDREN)
        )
    return Tastes(*(dict(sorted(each.items(), key=lambda item: -item[1])) for each in (settling, arming)))


def workers(village: Village, time: float) -> list[float]:
    """The worth of one more person in each occupation."""
    strengths = village.strengths
    values = [worth[strength] * time for worth, strength in zip(WORKER, strengths, strict=True)]
    if cards.UNITY in village.spirits:
        values = [value + (strength == 1) for value, strength in zip(values, strengths, strict=True)]
    if cards.SKILL in village.spirits and (most := max(strengths)) < SPIRIT_LIMIT:
        values = [value + (strength == most) for value, strength in zip(values, strengths, strict=True)]
    return values


def catch(village: Village, animal: int, number: int) -> float:
    value: float = WORTH[animal] * number
    if village.spirits:
        held = village.held
        if animal == cards.SEAL and cards.TIDE in village.spirits:
            value += max(0, min(number, SPIRIT_LIMIT - held[animal]))
        if cards.PLENTY in village.spirits and held[animal] == min(village.animals) < SPIRIT_LIMIT / 2:
            value += 1.5
    return value


def promise(spirit: int, village: Village, seat: int, time: float) -> float:
    """What a Spirit is likely to add to its present worth by the end."""
    return (SPIRIT_LIMIT - spirit_points(spirit, village, seat)) * time * PROMISE


def shaman_card(table: Table, card: int, time: float) -> float:
    seat, villages = table.mover, table.villages
    village = villages[seat]
    if card in SPIRITS:
        return spirit_points(card, village, seat) + promise(card, village, seat, time)
    swing = len(villages) / (len(villages) - 1)
    if card == cards.DAWN:
        return RITE_WORTH[card]
    if card == cards.THAW:
        return RITE_WORTH[card] * min(1, table.deck_size / cards.MIDDLE_SIZE)
    if card == cards.JOURNEY:
        return RITE_WORTH[card] * min(1, table.deck_size / rites.JOURNEY_LENGTH)
    if card == cards.SHARING:
        return swing * sum([WORTH[animal] for _, animal in rites.gifts(table)])
    if card == cards.CONTEST:
        return swing * min(rites.CONTEST_PRIZE, max([v.weapons for v in villages if v is not village]))
    if not village.size:
        return 0.0
    return RITE_WORTH[card] * time if card == cards.TEACHING else RITE_WORTH[card]


def prospects(village: Village, seat: int, time: float) -> float:
    """What a village's workers and Spirits are likely to add to its score."""
    staff = sum([sum(worth[:strength]) for worth, strength in zip(WORKER, village.strengths, strict=True)])
    return staff * time + sum([promise(spirit, village, seat, time) for spirit in village.spirits])
