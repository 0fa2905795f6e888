"""Boss Monster's pictures, in words."""

from collections import Counter
from collections.abc import Sequence

from cogs.games.bossmonster.hints import Outlook, outlooks, pending
from cogs.games.bossmonster.names import (
    CLASSES,
    BossScene,
    full_text,
    hero_list,
    hero_name,
    holding,
    room_name,
    site_name,
)
from rules.games.bossmonster.cards import BOSSES, NAMES
from rules.games.bossmonster.dungeon import Chamber
from rules.games.bossmonster.heroes import TOURIST
from rules.games.bossmonster.model import Build, Table
from ui.words import count, listed

MOST_TEXTS = 8
"""The designs in a hand that are read out in full. **Cards** has the rest."""


def describe_table(scene: BossScene) -> list[str]:
    table = scene.view.table
    lines = _raid(table, scene.names) + pending(table, scene.names)
    lines.append(f"In town: {hero_list(table.town)}. {table.heroes_left} still to come.")
    if TOURIST in table.town:
        lines.append("The tourist goes to whoever has the fewest souls.")
    return lines + [_dungeon(scene, seat) for seat in range(len(scene.names))]


def _raid(table: Table, names: Sequence[str]) -> list[str]:
    raid = table.raid
    if raid is None:
        return []
    hero, owner, taken = hero_name(raid.hero), names[raid.seat], f"{raid.damage} of {raid.health}"
    if raid.inside:
        return [f"The {hero} in {owner}'s {room_name(table, raid.seat, raid.ahead - 1)} has taken {taken}."]
    return [f"The {hero} is {count(raid.ahead, 'room')} into {owner}'s dungeon, and has taken {taken}."]


def _room(chamber: Chamber, damage: int) -> str:
    notes = ["used"] * chamber.spent + ["stacked"] * bool(chamber.below)
    return f"{NAMES[chamber.card]} {'off' if chamber.off else damage}" + (
        f" ({', '.join(notes)})" if notes else ""
    )


def _dungeon(scene: BossScene, seat: int) -> str:
    view, name = scene.view, scene.names[seat]
    dungeon = view.table.dungeons[seat]
    boss = f"{NAMES[dungeon.boss]} ({BOSSES[dungeon.boss].xp} XP{', levelled up' * dungeon.levelled})"
    rooms = f"From the entrance: {listed(map(_room, dungeon.rooms, dungeon.damage), 'no rooms')}."
    if dungeon.fell:
        return f"{name}, as {boss}, is out. {rooms}" if scene.result else f"{name} is out."
    treasure = ", ".join(f"{kind} {number}" for kind, number in zip(CLASSES, dungeon.treasure, strict=True))
    queue = f" Waiting to enter: {listed(map(hero_name, dungeon.queue))}." if dungeon.queue else ""
    return (
        f"{name}, as {boss}, deals {sum(dungeon.damage)}. {rooms} Treasure: {treasure}. "
        f"Holds {holding(view, seat).replace(' ·', ';')}.{queue}"
    )


def describe_hand(scene: BossScene) -> list[str]:
    view = scene.view
    held = {
        card: NAMES[card] + (f" ×{copies}" if copies > 1 else "")
        for card, copies in Counter(view.rooms + view.spells).items()
    }
    if scene.chosen and isinstance(building := scene.chosen[0], Build) and view.table.turn:
        lines = [f"{NAMES[building.card]}. {full_text(building.card)}"]
    elif 0 < len(held) <= MOST_TEXTS:
        lines = ["You hold:", *(f"{name}. {full_text(card)}" for card, name in held.items())]
    else:
        lines = [f"You hold {listed(held.values(), 'no cards')}."]
    if plan := view.plan:
        lines.append(f"Face down: {NAMES[plan.card]}. {site_name(view, plan.slot)}.")
    return lines + [
        _outlook("As things stand" if slot is None else site_name(view, slot), outlook)
        for slot, outlook in outlooks(scene)
    ]


def _outlook(site: str, outlook: Outlook) -> str:
    fates = [
        words.format(hero_list(heroes))
        for words, heroes in (
            ("You would kill the {}.", outlook.killed),
            ("You would be wounded by the {}.", outlook.survivors),
            ("A tie would keep the {} in town.", outlook.tied),
        )
        if heroes
    ]
    return f"{site}: {outlook.damage} damage. {' '.join(fates) or 'You would lure nobody.'}"
