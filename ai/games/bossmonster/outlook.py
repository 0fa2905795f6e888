"""Each seat's chance of winning as a turn begins, which is where `hard`'s rollouts end."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ai.games.bossmonster.judge import LASTING_WORTH, PULL
from rules.games.bossmonster.dungeon import MOST_ROOMS
from rules.games.bossmonster.heroes import EPIC, HEROES, Hero
from rules.games.bossmonster.model import State

GROWTH = 1.5
"""The damage that a dungeon gains in a turn."""
PATIENCE = 0.7
"""What a turn's heroes count for, beside those of the turn before."""


class Traits(NamedTuple):
    souls: float
    wounds: float
    near_win: float
    near_loss: float
    lured_now: float
    slain_now: float
    lured_later: float
    slain_later: float
    leads: float
    damage: float
    free_places: float
    level_up_due: float
    abilities: float
    spells: float
    rooms: float


# As `python -m bench.bossmonster_weights` prints them. Fit them again after changing a trait or a card.
EARLY = Traits(0.16, -0.08, 0.43, -0.08, -0.1, 0.27, -0.06, 0.51, -0.11, 0.05, -0.02, 0.78, 0.16, 0.28, 0.7)
LATE = Traits(0.48, -0.14, -0.08, -0.11, 0.44, 0.1, 0.0, 0.09, -0.3, 0.04, 0.13, 0.39, 0.0, 0.26, 0.34)


class Prey(NamedTuple):
    hero: Hero
    weight: float
    wait: float
    """The turns until it comes."""


def _still_to_come(state: State) -> list[Prey]:
    """Which heroes are left is public. Their order is not, so those of a deck are all weighed alike."""
    epics, found = len(EPIC[len(state.rooms)]), list[Prey]()
    for deck in (state.heroes[epics:], state.heroes[:epics]):
        if waits := [1 + (len(found) + place) // len(state.table.order) for place in range(len(deck))]:
            weight = sum([PATIENCE**wait for wait in waits])
            wait = sum([wait * PATIENCE**wait for wait in waits]) / weight
            found += [Prey(HEROES[hero], weight / len(deck), wait) for hero in deck]
    return found


def _catch(prey: Sequence[Prey], pulls: Sequence[float], damage: int) -> tuple[float, float]:
    """The heroes that a dungeon can expect to lure, and to kill, in souls."""
    lured = slain = 0.0
    for hero, weight, wait in prey:
        if hero.treasure is not None:
            stake = weight * hero.worth * pulls[hero.treasure]
            odds = (damage + GROWTH * (1 + wait) - hero.health + 2.5) / 4
            lured += stake
            slain += stake if odds > 1 else stake * odds if odds > 0 else 0
    return lured, slain


def traits(state: State) -> dict[int, Traits]:
    """Of each seat still in."""
    table, found = state.table, {}
    in_town, to_come = [Prey(HEROES[hero], 1, 0) for hero in table.town], _still_to_come(state)
    for seat in table.order:
        dungeon = table.dungeons[seat]
        rivals = zip(*[table.dungeons[other].treasure for other in table.order if other != seat], strict=True)
        leads = [mine - max(theirs) for mine, theirs in zip(dungeon.treasure, rivals, strict=True)]
        pulls, damage = [PULL[max(-3, min(lead, 3)) + 3] for lead in leads], sum(dungeon.damage)
        lured, slain = _catch(in_town, pulls, damage)
        found[seat] = Traits(
            dungeon.souls,
            dungeon.wounds,
            max(0, dungeon.souls + slain - 7),
            max(0, dungeon.wounds + lured - slain - 2) ** 2,
            lured,
            slain,
            *_catch(to_come, pulls, damage),
            sum(pulls),
            min(damage, 14),
            MOST_ROOMS - len(dungeon.rooms),
            not dungeon.levelled,
            sum([LASTING_WORTH[chamber.card] for chamber in dungeon.rooms]),
            len(state.spells[seat]),
            math.sqrt(len(state.rooms[seat])),
        )
    return found


def earliness(state: State) -> float:
    """1 at the start, falling to 0 as the heroes run out."""
    return min(1.0, len(state.heroes) / (9 * len(state.rooms)))


def chance_of_winning(state: State, seat: int) -> float:
    early = earliness(state)
    weights = [late + early * (first - late) for first, late in zip(EARLY, LATE, strict=True)]
    odds = {
        each: math.exp(sum([trait * weight for trait, weight in zip(own, weights, strict=True)]))
        for each, own in traits(state).items()
    }
    return odds.get(seat, 0) / sum(odds.values())
