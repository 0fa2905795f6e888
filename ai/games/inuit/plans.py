"""The best use of each occupation, and what any one move gains."""

from typing import TypeAlias

from ai.games.inuit import values
from rules.games.inuit.cards import ANIMALS, ELDER, HUNTERS, SEAL, SHAMAN, SHAMAN_CARDS, WARRIOR, WORTH
from rules.games.inuit.legal import ARMS, CALLS, DONE, HUNTS, SETTLES
from rules.games.inuit.model import Arm, Call, Challenge, Hunt, Move, Retrain, Settle, Table, Trade
from rules.games.inuit.rites import weapons_at_stake
from rules.games.inuit.scoring import totals

Plan: TypeAlias = tuple[float, Move]
"""The worth of using an occupation as well as it can be used, and the first move in doing so."""

NOTHING: Plan = (-99.0, DONE)
BOTHER = 0.01
"""Keeps a computer from making an optional move that gains nothing."""


def plans(table: Table, time: float | None = None) -> dict[int, Plan]:
    """A plan for each occupation that can take a card now."""
    using = table.using
    if time is None:
        time = values.time_left(table)
    if using == SHAMAN:
        return {SHAMAN: _call(table, table.takes, time)}
    tastes = values.tastes(table)
    if using == WARRIOR:
        return {WARRIOR: _arm(table, table.takes, tastes)}
    if using == ELDER:
        return {ELDER: _settle(table, table.takes, tastes, time)}
    powers, middle, village = table.powers, table.middle, table.villages[table.mover]
    found = {
        ELDER: _settle(table, powers[ELDER], tastes, time),
        SHAMAN: _call(table, powers[SHAMAN], time),
        WARRIOR: _arm(table, powers[WARRIOR], tastes),
    }
    for animal in ANIMALS:
        if middle[animal] and (number := min(middle[animal], powers[HUNTERS[animal]])):
            found[HUNTERS[animal]] = (values.catch(village, animal, number), HUNTS[animal][number - 1])
    return found


def _best_people(table: Table, limit: int, ranking: dict[int, float]) -> list[int]:
    middle, people = table.middle, []
    for person in ranking:
        if middle[person]:
            people += [person] * middle[person]
            if len(people) >= limit:
                break
    return people[:limit]


def _arm(table: Table, limit: int, tastes: values.Tastes) -> Plan:
    people = _best_people(table, limit, tastes.arming)
    return (sum(map(tastes.arming.__getitem__, people)), ARMS[people[0]]) if people else NOTHING


def _settle(table: Table, limit: int, tastes: values.Tastes, time: float) -> Plan:
    people = _best_people(table, limit, tastes.settling)
    if not people:
        return NOTHING
    places = values.workers(table.villages[table.mover], time)
    best = max(places)
    total = best + tastes.settling[people[0]]
    if len(people) > 1:
        for person, place in zip(people[1:], sorted(places, reverse=True)[1:], strict=False):
            total += max(0, tastes.settling[person] + place)
    return total, SETTLES[people[0]][places.index(best)]


def _call(table: Table, limit: int, time: float) -> Plan:
    middle = table.middle
    offers = [(values.shaman_card(table, card, time), card) for card in SHAMAN_CARDS if middle[card]]
    if not offers or not limit:
        return NOTHING
    offers.sort(reverse=True)
    return sum([value for value, _ in offers[:limit]]), CALLS[offers[0][1]]


def gain(table: Table, move: Move) -> float:
    """What one move gains by itself."""
    seat, players, time = table.mover, len(table.villages), values.time_left(table)
    village = table.villages[seat]
    match move:
        case Hunt(animal, number):
            return values.catch(village, animal, number)
        case Settle(person, occupation):
            return values.tastes(table).settling[person] + values.workers(village, time)[occupation]
        case Arm(person):
            return values.tastes(table).arming[person]
        case Call(card):
            return values.shaman_card(table, card, time)
        case Retrain(source, target):
            village.strengths[source] -= 1
            places = values.workers(village, time)
            village.strengths[source] += 1
            return places[target] - places[source] - BOTHER
        case Trade(rival, take, give):
            return (
                sum(
                    values.hosting(players, seat, new, person) - values.hosting(players, seat, old, person)
                    for person, old, new in ((take, rival, seat), (give, seat, rival))
                )
                - BOTHER
            )
        case Challenge(rival):
            stake = weapons_at_stake(table.villages[rival]) or WORTH[SEAL]
            # Between equal prizes, the leader is the one to challenge.
            return stake + totals(table.villages)[rival] / 200
    return 0.0
