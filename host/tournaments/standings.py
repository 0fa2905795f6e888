"""Questions about a tournament. None of them alters it."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import rules
from host import limits
from host.places import Person
from rules.tournament.scoring import FORFEIT, Sitting, Tally, going_through, ranking, tally
from storage.tournaments import Entrant, Round, Table, Tournament


class Row(NamedTuple):
    rank: int
    number: int
    entrant: Entrant
    tally: Tally


def sittings(rounds: list[Round]) -> list[Sitting]:
    return [Sitting(table.players, table.places) for each in rounds for table in each.tables]


def tallies(event: Tournament) -> Mapping[int, Tally]:
    return tally(sittings(event.rounds))


def table_of(played: Round, number: int | None) -> Table | None:
    return next((table for table in played.tables if number in table.players), None)


def next_game(event: Tournament) -> str:
    return event.plan.games[len(event.rounds) % len(event.plan.games)]


def seats_for(game: rules.AnyGame, wanted: int) -> int:
    return min((seats for seats in game.players if seats > 1), key=lambda seats: abs(seats - wanted))


def fewest(event: Tournament) -> int:
    """The players without whom one of its games could not be dealt."""
    return max(
        (seats_for(rules.GAMES[game], 0) for game in event.plan.games if game in rules.GAMES), default=2
    )


def usual_rounds(players: int, seats: int) -> int:
    """Enough for one player to win them all; or, for a few pairs, for all to meet."""
    return min(
        max(math.ceil(math.log(players, seats) - 1e-9), 3),
        players - 1 + players % 2 if seats == 2 else limits.ROUNDS,
    )


def checked_in(event: Tournament, entrant: Entrant) -> bool:
    return entrant.seen_at >= event.roll_call


def may_run(event: Tournament, person: Person) -> bool:
    """Its organiser or a manager; or a moderator who is not playing in it."""
    return (
        person.id == event.organiser
        or person.manager
        or (person.moderator and event.number_of(person.id) is None)
    )


def next_field(event: Tournament) -> list[int]:
    """Who plays the round after those that are over, best first. Nobody, if there is none."""
    plan, staying = event.plan, [number for number, each in enumerate(event.entrants) if not each.out]
    field = ranking(staying, tallies(event))
    if event.rounds and event.rounds[-1].final:
        return []
    if plan.system == "knockout" and event.rounds:
        return going_through(sittings(event.rounds[-1:]), field, fewest(event))
    if plan.system == "knockout" or len(event.rounds) < plan.rounds:
        return field
    return field[: max(plan.seats, fewest(event))] if plan.system == "final" else []


def standings(event: Tournament) -> list[Row]:
    """By how far each got, in a knockout or a final; then by points and their tie-breaks."""
    found, knockout = tallies(event), event.plan.system == "knockout"
    reached: dict[int, tuple[int, float]] = {}
    for number, played in enumerate(event.rounds, 1):
        for table in played.tables if knockout or played.final else ():
            places = table.places if played.final and table.places else [1] * len(table.players)
            reached |= {
                p: (number, -math.inf if place == FORFEIT else -place)
                for p, place in zip(table.players, places, strict=True)
            }
    if knockout and event.rounds and event.stage != "round":
        reached |= dict.fromkeys(next_field(event), (len(event.rounds) + 1, 0))
    sat = {player for each in sittings(event.rounds) for player in each.players}
    order = ranking((n for n, each in enumerate(event.entrants) if n in sat or not each.out), found)
    order.sort(key=lambda p: reached.get(p, (0, 0)), reverse=True)
    return [Row(rank, number, event.entrants[number], found[number]) for rank, number in enumerate(order, 1)]
