"""Boss Monster's pictures, in words."""

from collections import Counter
from collections.abc import Sequence

from cogs.games.bossmonster.hints import Outlook, outlooks, pending
from cogs.games.bossmonster.names import (
    CLASSES,
    BossScene,
    card_title,
    full_text,
    hero_list,
    hero_name,
    holding,
    room_name,
    site_name,
    stopped,
)
from rules.games.bossmonster.cards import BOSSES, NAMES
from rules.games.bossmonster.dungeon import Chamber
from rules.games.bossmonster.heroes import TOURIST
from rules.games.bossmonster.model import Build, Table
from rules.games.bossmonster.words import _
from ui.words import listed, sentences

MOST_TEXTS = 8
"""The designs in a hand that are read out in full. **Cards** has the rest."""


def describe_table(scene: BossScene) -> list[str]:
    table = scene.view.table
    lines = _raid(table, scene.names) + pending(table, scene.names)
    town = _("In town: {heroes}.", heroes=hero_list(table.town))
    lines.append(
        sentences(town, _.plural("{number} still to come.", "{number} still to come.", table.heroes_left))
    )
    if TOURIST in table.town:
        lines.append(_("The tourist goes to whoever has the fewest souls."))
    return lines + [_dungeon(scene, seat) for seat in range(len(scene.names))]


def _raid(table: Table, names: Sequence[str]) -> list[str]:
    raid = table.raid
    if raid is None:
        return []
    blanks = {
        "hero": hero_name(raid.hero),
        "name": names[raid.seat],
        "damage": raid.damage,
        "health": raid.health,
    }
    if raid.inside:
        room = room_name(table, raid.seat, raid.ahead - 1)
        return [_("The {hero} in {name}'s {room} has taken {damage} of {health}.", room=room, **blanks)]
    return [
        _.plural(
            "The {hero} is {number} room into {name}'s dungeon, and has taken {damage} of {health}.",
            "The {hero} is {number} rooms into {name}'s dungeon, and has taken {damage} of {health}.",
            raid.ahead,
            **blanks,
        )
    ]


def _room(chamber: Chamber, damage: int) -> str:
    notes = [_.within("room", "used")] * chamber.spent + [_.within("room", "stacked")] * bool(chamber.below)
    room = f"{_(NAMES[chamber.card])} {_.within('room', 'off') if chamber.off else damage}"
    return f"{room} ({listed(notes, last=',')})" if notes else room


def _dungeon(scene: BossScene, seat: int) -> str:
    view, name = scene.view, scene.names[seat]
    dungeon = view.table.dungeons[seat]
    rank = [_("{xp} XP", xp=BOSSES[dungeon.boss].xp)] + [_("levelled up")] * dungeon.levelled
    boss = f"{_(NAMES[dungeon.boss])} ({listed(rank, last=',')})"
    rooms = _(
        "From the entrance: {rooms}.", rooms=listed(map(_room, dungeon.rooms, dungeon.damage), _("no rooms"))
    )
    if dungeon.fell and scene.result:
        return sentences(_("{name}, as {boss}, is out.", name=name, boss=boss), rooms)
    if dungeon.fell:
        return _("{name} is out.", name=name)
    treasure = [f"{_(kind)} {number}" for kind, number in zip(CLASSES, dungeon.treasure, strict=True)]
    return sentences(
        _("{name}, as {boss}, deals {damage}.", name=name, boss=boss, damage=sum(dungeon.damage)),
        rooms,
        _("Treasure: {treasure}.", treasure=listed(treasure, last=",")),
        # Translators: as in "Holds 3 rooms, 1 spell; ready."
        _("Holds {cards}.", cards="; ".join(holding(view, seat))),
        _("Waiting to enter: {heroes}.", heroes=listed(map(hero_name, dungeon.queue)))
        if dungeon.queue
        else "",
    )


def describe_hand(scene: BossScene) -> list[str]:
    view = scene.view
    held = {card: card_title(card, copies) for card, copies in Counter(view.rooms + view.spells).items()}
    if scene.chosen and isinstance(building := scene.chosen[0], Build) and view.table.turn:
        lines = [sentences(stopped(NAMES[building.card]), full_text(building.card))]
    elif not held:
        lines = [_("You hold no cards.")]
    elif len(held) <= MOST_TEXTS:
        lines = [_("You hold:"), *(sentences(stopped(name), full_text(card)) for card, name in held.items())]
    else:
        lines = [_("You hold {cards}.", cards=listed(held.values()))]
    if plan := view.plan:
        lines.append(
            sentences(_("Face down: {room}.", room=NAMES[plan.card]), stopped(site_name(view, plan.slot)))
        )
    return lines + [
        _outlook(_("As things stand") if slot is None else site_name(view, slot), outlook)
        for slot, outlook in outlooks(scene)
    ]


def _outlook(site: str, outlook: Outlook) -> str:
    fates = [
        _(words, heroes=hero_list(heroes))
        for words, heroes in (
            (_.later("You would kill the {heroes}."), outlook.killed),
            (_.later("You would be wounded by the {heroes}."), outlook.survivors),
            (_.later("A tie would keep the {heroes} in town."), outlook.tied),
        )
        if heroes
    ]
    # Translators: the place is a heading, such as "At the entrance".
    damage = _.plural("{place}: {number} damage.", "{place}: {number} damage.", outlook.damage, place=site)
    return sentences(damage, *(fates or [_("You would lure nobody.")]))
