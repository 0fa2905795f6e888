"""What a player is told about the choice in front of them."""

from collections.abc import Sequence
from typing import NamedTuple

from cogs.games.bossmonster.names import (
    BossScene,
    ability,
    aim_name,
    demand,
    hero_name,
    labelled,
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
from rules.games.bossmonster.words import _

_STRIKES = {
    "nothing": _.later("{room}: deal {damage}, once a turn."),
    "this room": _.later("{room}: destroy it to deal {damage}."),  # not for players
    "another room": _.later("{room}: destroy another to deal {damage}."),  # not for players
    "room": _.later("{room}: discard a room to deal {damage}."),
    "spell": _.later("{room}: discard a spell to deal {damage}."),
}
_OTHER_POWERS = {
    do.Power("adventure", "spell", do.Bless(3)): _.later(
        "{room}: discard a spell to give the hero in a rival's dungeon +3 health."
    ),
    do.Power("build", "nothing", do.Lure(1)): _.later(
        "{room}: once a turn, add 1 of any one treasure this turn."
    ),
    do.Power("adventure", "spell", do.SendBack()): _.later(
        "{room}: discard a spell to send the hero in your dungeon back to the first room."
    ),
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
    if target:
        lines = [_("{name} is casting {spell} on {target}.", name=caster, spell=spell, target=target)]
    else:
        lines = [_("{name} is casting {spell}.", name=caster, spell=spell)]
    if cancels:
        last = {"name": names[cancels[-1].seat], "cancel": NAMES[cancels[-1].card]}
        if len(cancels) % 2:
            lines.append(_("After {name}'s {cancel}, it would fail.", **last))
        else:
            lines.append(_("After {name}'s {cancel}, it would work.", **last))
    return lines


def _prospect(table: Table, names: Sequence[str]) -> list[str]:
    """The picture has the hero's place and health, so this says only what is coming."""
    raid = table.raid
    if raid is None:
        return []
    hero, owner = hero_name(raid.hero), names[raid.seat]
    if raid.dying:
        return [_("{name} is about to kill the {hero}.", name=owner, hero=hero)]
    if table.about_to_wound:
        return [_("The {hero} is about to wound {name}.", name=owner, hero=hero)]
    ahead = sum(table.dungeons[raid.seat].damage[raid.ahead :])
    return [
        _.plural(
            "The {hero} has {number} damage ahead.", "The {hero} has {number} damage ahead.", ahead, hero=hero
        )
    ]


def _power_line(card: int) -> str:
    power = ROOMS[card].power
    assert power is not None
    if not isinstance(power.effect, do.Strike):
        return _(_OTHER_POWERS[power], room=NAMES[card])
    return _(_STRIKES[power.cost], room=NAMES[card], damage=power.effect.damage)


def advice(scene: BossScene) -> list[str]:
    view, table = scene.view, scene.view.table
    if not scene.moves:
        return []
    if table.phase == "opening":
        return [_("Keep a room with no star, to build first.")]
    if table.agenda:
        return [demand(table.agenda[0])]
    if BUILD_NOTHING in scene.moves:
        if not table.turn:
            return [
                _("Heroes go to whoever has the most of their treasure. The first come after this build.")
            ]
        return []
    lines = _prospect(table, scene.names) + pending(table, scene.names)
    if table.chain:
        lines.append(labelled(NAMES[table.chain[0].card], ability(table.chain[0].card)))
    assert view.seat is not None
    rooms, open_to = table.dungeons[view.seat].rooms, scene.chosen or scene.moves
    lines += map(_power_line, dict.fromkeys(rooms[m.slot].card for m in open_to if isinstance(m, Use)))
    if not can_act(scene):
        lines.append(_("Anyone with a spell is asked, usable or not."))
    return lines


def can_act(scene: BossScene) -> bool:
    return any(isinstance(move, Cast | Use) for move in scene.moves)
