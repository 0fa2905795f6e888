"""What cards and workers are worth, in points gained on the average rival."""

from functools import cache
from typing import NamedTuple

from rules.games.inuit import cards, rites
from rules.games.inuit.cards import ADULTS, CHILDREN, COLOURS, DECK, PEOPLE, SPIRITS, WORTH
from rules.games.inuit.model import Table, Village
from rules.games.inuit.scoring import SET_POINTS, SPIRIT_LIMIT, VALOUR_POINTS, spirit_points

# These weights were fitted to simulated play.
STAFFING = {
    cards.ELDER: (8.7, 4.5, 1.6),
    cards.SHAMAN: (5.9, 3.8, 1.6),
    cards.WARRIOR: (1.2, 1.2, 1.2),
    cards.SCOUT: (3.6, 3.5, 3.3),
    cards.SEAL_HUNTER: (3.5, 3.4, 2.0),
    cards.ORCA_HUNTER: (3.8, 2.9, 1.1),
    cards.BEAR_HUNTER: (3.8, 2.0, 0.9),
}
"""What an occupation's first three people earn, with the whole deck to come."""
CROWDING = 0.75
"""What each later person earns, as a share of the one before."""
EAGERNESS = 1.5
"""Growth is favoured this much when choosing: a haul may well wait, but a turn of growth cannot."""
DENIAL = 0.2
"""The share of a person's worth to a rival that is gained by taking the card first."""
GOOD_HAUL = 20.0
"""With less than this on offer, it is worth scouting."""
PROMISE = 0.6
"""The share of the way to its limit that a Spirit taken at the deal is expected to grow."""
LAST_CARDS = 8
"""With this many left in the deck, a turn is likely to be the last."""
RITE_WORTH = {cards.DAWN: 9.0, cards.THAW: 5.0, cards.JOURNEY: 5.0, cards.MENTOR: 1.0, cards.VISIT: 2.8}

_POPULATION = sum(cards.COPIES[person] for person in PEOPLE)
WORKER = [
    [0.0, first, second, *(third * CROWDING**later for later in range(_POPULATION))]
    for first, second, third in STAFFING.values()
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
    return (
        0.0
        if table.night
        else max(0, table.deck_size - LAST_CARDS) / (len(DECK) - cards.MIDDLE_SIZE - LAST_CARDS)
    )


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
        arming[person] = 1 + VALOUR_POINTS * (cards.VALOUR in spirits) + denied - spared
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
    values = [worth[strength] * time * EAGERNESS for worth, strength in zip(WORKER, strengths, strict=True)]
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
        if (
            cards.PLENTY in village.spirits
            and held[animal] == min(village.animals) < SPIRIT_LIMIT / SET_POINTS
        ):
            value += SET_POINTS / village.animals.count(held[animal])
    return value


def promise(spirit: int, village: Village, seat: int, time: float) -> float:
    """What a Spirit is likely to add to its present worth by the end."""
    return (SPIRIT_LIMIT - spirit_points(spirit, village, seat)) * time * PROMISE


def shaman_card(table: Table, card: int, time: float) -> float:
    seat, villages = table.mover, table.villages
    village = villages[seat]
    if card in SPIRITS:
        return spirit_points(card, village, seat) + promise(card, village, seat, time) * EAGERNESS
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
        return (
            swing
            * rites.CONTEST_PRIZE
            * any(v.weapons or v.held[cards.SEAL] for v in villages if v is not village)
        )
    if not village.size:
        return 0.0
    return RITE_WORTH[card] * time if card == cards.MENTOR else RITE_WORTH[card]


def prospects(village: Village, seat: int, time: float) -> float:
    """What a village's workers and Spirits are likely to add to its score."""
    staff = sum([sum(worth[:strength]) for worth, strength in zip(WORKER, village.strengths, strict=True)])
    return staff * time + sum([promise(spirit, village, seat, time) for spirit in village.spirits])
