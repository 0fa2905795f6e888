"""What a player is told about the choice in front of them."""

from collections.abc import Sequence
from typing import NamedTuple

from cogs.games.bossmonster.names import (
    BossScene,
    ability,
    aim_name,
    effect_text,
    hero_name,
    power_text,
)
from rules.games.bossmonster import effects as do
from rules.games.bossmonster.cards import NAMES, ROOMS, SPELLS
from rules.games.bossmonster.dungeon import lured_by
from rules.games.bossmonster.forecast import planned, visits
from rules.games.bossmonster.model import (
    BUILD_NOTHING,
    Build,
    Cast,
    Table,
    Use,
    View,
)

_STRIKES = {
    "nothing": "{room}: deal {damage}, once a turn.",
    "this room": "{room}: destroy it to deal {damage}.",
    "another room": "{room}: destroy another to deal {damage}.",
    "room": "{room}: discard a room to deal {damage}.",
    "spell": "{room}: discard a spell to deal {damage}.",
}


class Outlook(NamedTuple):
    """How the turn would end for one dungeon, as things stand."""

    damage: int
    killed: list[int]
    survivors: list[int]
    tied: list[int]
    """The heroes that it shares the lead for, and that would therefore stay in town."""


def outlook(view: View, plan: Build | None) -> Outlook:
    table, me = view.table, view.seat
    assert me is not None
    dungeons = planned(table, me, plan)
    mine = [visit for visit in visits(table, dungeons) if visit.seat == me]
    tied = [
        hero
        for hero in sorted(table.town)
        if lured_by(hero, dungeons, table.order) is None
        and all(lured_by(hero, dungeons, (me, rival)) != rival for rival in table.order if rival != me)
    ]
    killed, survivors = [v.hero for v in mine if v.dies], [v.hero for v in mine if not v.dies]
    return Outlook(sum(dungeons[me].damage), killed, survivors, tied)


def outlooks(scene: BossScene) -> list[tuple[int | None, Outlook]]:
    """For each place of the room that is chosen; or with no slot, for the dungeon as it is or will be."""
    view, table = scene.view, scene.view.table
    if not table.turn:
        return []
    if plans := [move for move in scene.chosen if isinstance(move, Build)]:
        return [(plan.slot, outlook(view, plan)) for plan in plans]
    if BUILD_NOTHING in scene.moves or (scene.moves and table.phase == "build"):
        return [(None, outlook(view, view.plan))]
    return []


def pending(table: Table, names: Sequence[str]) -> list[str]:
    """The chain of spells, if there is one."""
    if not table.chain:
        return []
    first, *cancels = table.chain
    caster, spell = names[first.seat], NAMES[first.card]
    target = aim_name(table, names, SPELLS[first.card].effects[0], first.aim)
    lines = [f"{caster} is casting {spell} on {target}." if target else f"{caster} is casting {spell}."]
    if cancels:
        last = f"{names[cancels[-1].seat]}'s {NAMES[cancels[-1].card]}"
        lines.append(f"After {last}, it would fail." if len(cancels) % 2 else f"After {last}, it would work.")
    return lines


def _prospect(table: Table, names: Sequence[str]) -> list[str]:
    """The picture has the hero's place and health, so this says only what is coming."""
    raid = table.raid
    if raid is None:
        return []
    hero, owner = hero_name(raid.hero), names[raid.seat]
    if raid.dying:
        return [f"{owner} is about to kill the {hero}."]
    if table.about_to_wound:
        return [f"The {hero} is about to wound {owner}."]
    return [f"The {hero} has {sum(table.dungeons[raid.seat].damage[raid.ahead :])} damage ahead."]


def _power_line(card: int) -> str:
    power = ROOMS[card].power
    assert power is not None
    if not isinstance(power.effect, do.Strike):
        return f"{NAMES[card]}: {power_text(power)}."
    return _STRIKES[power.cost].format(room=NAMES[card], damage=power.effect.damage)


def advice(scene: BossScene) -> list[str]:
    view, table = scene.view, scene.view.table
    if not scene.moves:
        return []
    if table.phase == "opening":
        return ["Keep a room with no star, to build first."]
    if table.agenda:
        task = table.agenda[0]
        if isinstance(task.effect, do.BuildMore):
            return [f"{NAMES[task.card]}: build one more room, face up."]
        return [f"{NAMES[task.card]}: {effect_text(task.effect)}."]
    if BUILD_NOTHING in scene.moves:
        if not table.turn:
            return ["Heroes go to whoever has the most of their treasure. The first come after this build."]
        return []
    lines = _prospect(table, scene.names) + pending(table, scene.names)
    if table.chain:
        lines.append(f"{NAMES[table.chain[0].card]}: {ability(table.chain[0].card)}")
    assert view.seat is not None
    rooms, open_to = table.dungeons[view.seat].rooms, scene.chosen or scene.moves
    lines += map(_power_line, dict.fromkeys(rooms[m.slot].card for m in open_to if isinstance(m, Use)))
    if not can_act(scene):
        lines.append("Anyone with a spell is asked, usable or not.")
    return lines


def can_act(scene: BossScene) -> bool:
    return any(isinstance(move, Cast | Use) for move in scene.moves)
