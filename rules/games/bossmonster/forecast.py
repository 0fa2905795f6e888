"""How a turn would end if nobody did anything more. The computers and the build preview both ask."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.games.bossmonster.dungeon import Dungeon, lured_by
from rules.games.bossmonster.heroes import HEROES
from rules.games.bossmonster.model import Build, Table


class Visit(NamedTuple):
    seat: int
    hero: int
    dies: bool


def planned(table: Table, seat: int | None, plan: Build | None) -> list[Dungeon]:
    """The dungeons, with one seat's room built if it still has a place."""
    dungeons = table.dungeons.copy()
    if seat is not None and plan and plan.slot in dungeons[seat].sites(plan.card):
        dungeons[seat] = dungeons[seat].with_room(plan.card, plan.slot)
    return dungeons


def visits(table: Table, dungeons: Sequence[Dungeon]) -> list[Visit]:
    """Each hero that has yet to die or wound this turn."""
    coming = [(seat, hero) for seat in table.order for hero in dungeons[seat].queue]
    if table.phase not in ("adventure", "over"):
        for hero in table.town:
            if (seat := lured_by(hero, dungeons, table.order)) is not None:
                coming.append((seat, hero))
    found = [Visit(seat, hero, sum(dungeons[seat].damage) >= HEROES[hero].health) for seat, hero in coming]
    if raid := table.raid:
        damage = raid.damage + sum(dungeons[raid.seat].damage[raid.ahead :])
        found.insert(0, Visit(raid.seat, raid.hero, damage >= raid.health))
    return found
