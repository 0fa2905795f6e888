"""What a player is told about the choice in front of them."""

from typing import TypeAlias

from cogs.games.bossmonster import story
from cogs.games.bossmonster.text import ability, effect_text, hero_list, power_text, stats
from rules.games.bossmonster import effects as do
from rules.games.bossmonster.cards import NAMES, ROOMS
from rules.games.bossmonster.dungeon import ENTRANCE
from rules.games.bossmonster.forecast import planned, visits
from rules.games.bossmonster.model import (
    BUILD_NOTHING,
    OPENING_HAND,
    Build,
    BuildNothing,
    Cast,
    Choose,
    Discard,
    Move,
    Use,
    View,
)
from ui.look import Scene
from ui.words import count, listed

BossScene: TypeAlias = Scene[View, Move]


def fates(view: View, plan: Build | None) -> tuple[int, list[int], list[int]]:
    """With a room built: the dungeon's damage, the heroes that it would kill, and those that would wound."""
    assert view.seat is not None
    dungeons = planned(view.table, view.seat, plan)
    mine = [visit for visit in visits(view.table, dungeons) if visit.seat == view.seat]
    killed, survivors = [v.hero for v in mine if v.dies], [v.hero for v in mine if not v.dies]
    return sum(dungeons[view.seat].damage), killed, survivors


def preview(view: View, plan: Build | None) -> str:
    damage, killed, survivors = fates(view, plan)
    parts = [f"kill the {hero_list(killed, most=3)}"] if killed else []
    if survivors:
        parts.append(f"be wounded by the {hero_list(survivors, most=3)}")
    return f"{damage} damage; you would {', but '.join(parts) or 'lure nobody'}"


def site_name(view: View, slot: int) -> str:
    assert view.seat is not None
    return "At the entrance" if slot == ENTRANCE else f"Over {story.room_name(view.table, view.seat, slot)}"


def advice(scene: BossScene) -> list[str]:
    view, table = scene.view, scene.view.table
    if not scene.moves:
        return []
    if table.phase == "opening":
        spare = len(view.rooms) + len(view.spells) - OPENING_HAND
        return [f"Discard {count(spare, 'card')}. Keep an ordinary room to build first."]
    if table.agenda and not isinstance(table.agenda[0].effect, do.BuildMore):
        return [f"{NAMES[table.agenda[0].card]}: {effect_text(table.agenda[0].effect)}."]
    if BUILD_NOTHING in scene.moves:
        return _build_advice(scene)
    lines = story.raid_line(table, scene.names) + story.pending(table, scene.names)
    if table.chain:
        lines.append(f"{NAMES[table.chain[0].card]}: {ability(table.chain[0].card)}")
    assert view.seat is not None
    rooms = table.dungeons[view.seat].rooms
    usable = dict.fromkeys(rooms[move.slot].card for move in scene.moves if isinstance(move, Use))
    lines += [f"{NAMES[card]}: {power_text(power)}." for card in usable if (power := ROOMS[card].power)]
    if table.phase == "build":
        lines.append(f"Before rivals' rooms are revealed: {preview(view, view.plan)}.")
    if not can_act(scene):
        lines.append("Nothing of yours can be used now. You are asked so that rivals cannot tell.")
    return lines


def can_act(scene: BossScene) -> bool:
    return any(isinstance(move, Cast | Use) for move in scene.moves)


def _build_advice(scene: BossScene) -> list[str]:
    view, table = scene.view, scene.view.table
    if not table.turn:
        return ["Heroes go to whoever has the most of their treasure. The first come after this build."]
    if plans := [move for move in scene.chosen if isinstance(move, Build)]:
        return [f"With {NAMES[plans[0].card]}, as things stand:", *(_site_line(view, plan) for plan in plans)]
    lines = [f"{NAMES[table.agenda[0].card]}: build one more room, face up."] if table.agenda else []
    return [*lines, f"As things stand: {preview(view, None)}."]


def _site_line(view: View, plan: Build) -> str:
    """Terser than `preview`, since up to five are read together."""
    damage, killed, survivors = fates(view, plan)
    parts = [f"kills {hero_list(killed, most=3)}"] if killed else []
    if survivors:
        parts.append(f"wounded by {hero_list(survivors, most=3)}")
    mark = "⚠️" if survivors else "✅" if killed else "▫️"
    site = "Entrance" if plan.slot == ENTRANCE else f"Room {plan.slot + 1}"
    return f"{mark} {site}, {damage} damage: {'; '.join(parts) or 'no heroes'}."


def reason(scene: BossScene, move: Move) -> str:
    view, table = scene.view, scene.view.table
    assert view.seat is not None
    rooms = table.dungeons[view.seat].rooms
    match move:
        case Build() if not table.turn:
            return f"It gives your dungeon a start: {stats(move.card)}."
        case Build():
            return f"As things stand, that makes {preview(view, move)}."
        case BuildNothing():
            return f"You keep your rooms and have {preview(view, None)}."
        case Discard(card):
            kept = [*view.rooms, *view.spells]
            kept.remove(card)
            if 0 < len(kept) <= OPENING_HAND + 1:
                return f"It lets you keep {listed(NAMES[each] for each in dict.fromkeys(kept))}."
            return f"You must give up a card, and this leaves you {count(len(kept), 'other')}."
        case Cast(card) if table.chain:
            return f"It cancels {scene.names[table.chain[-1].seat]}'s {NAMES[table.chain[-1].card]}."
        case Cast(card):
            return _occasion(view) + ability(card)
        case Use(slot):
            return _occasion(view) + ability(rooms[slot].card)
        case Choose(aim) if isinstance(table.agenda[0].effect, do.Raze):
            return f"A room must go, and this one deals {table.dungeons[view.seat].damage[aim]}."
        case Choose(aim):
            return f"You gain {NAMES[aim]}: {stats(aim)}."
    return "It keeps your spells and abilities for a better moment."


def _occasion(view: View) -> str:
    raid = view.table.raid
    if raid is None:
        return ""
    if raid.dying:
        return "The hero is about to die. "
    return f"The hero is {raid.health - raid.damage} damage from death. "
