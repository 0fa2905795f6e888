"""What has happened, and what is happening, in words."""

from collections.abc import Sequence
from itertools import groupby, zip_longest

from cogs.games.bossmonster.text import CLASSES, effect_text, hero_list, hero_name, some
from rules.games.bossmonster import effects as do
from rules.games.bossmonster import model
from rules.games.bossmonster.cards import NAMES, SPELLS
from rules.games.bossmonster.dungeon import MOST_ROOMS
from rules.games.bossmonster.heroes import HEROES
from rules.games.bossmonster.model import Announced, Built, Discarded, Event, Slain, Table, Task, Wounded
from ui.words import count, listed


def story(table: Table, names: Sequence[str]) -> list[str]:
    """A reveal is one line, and so is each dungeon's adventure."""
    lines = []
    for _, run in groupby(_worth_telling(table.log), _topic):
        events = list(run)
        if builds := [each for each in events if isinstance(each, Built)]:
            lines.append("; ".join(_build(each, names) for each in builds) + ".")
            lines += [_tell(each, table, names) for each in events if not isinstance(each, Built)]
        elif fates := [each for each in events if isinstance(each, Slain | Wounded)]:
            lines.append(_adventure(fates, names[fates[0].seat]))
        elif discards := [each for each in events if isinstance(each, Discarded)]:
            lines.append(f"{names[discards[0].seat]} discarded {listed(NAMES[d.card] for d in discards)}.")
        else:
            lines += [_tell(each, table, names) for each in events]
    return lines


def _worth_telling(log: Sequence[Event]) -> list[Event]:
    """A spell that acted unanswered needs no line for its casting."""
    return [
        event
        for event, after in zip_longest(log, log[1:])
        if not (isinstance(event, Announced) and isinstance(after, Task) and after.card == event.card)
    ]


def _topic(event: Event) -> object:
    if isinstance(event, Slain | Wounded):
        return "adventure", event.seat
    if isinstance(event, Built | model.Levelled | model.Misfit):
        return "reveal"
    return ("discards", event.seat) if isinstance(event, Discarded) else type(event)


def _build(event: Built, names: Sequence[str]) -> str:
    over = "" if event.covered is None else f" over {NAMES[event.covered]}"
    return f"{names[event.seat]} built {NAMES[event.card]}{over}"


def _adventure(fates: Sequence[Slain | Wounded], name: str) -> str:
    parts = []
    for fate, verb, noun in ((Slain, "killed", "soul"), (Wounded, "was wounded by", "wound")):
        if heroes := [each.hero for each in fates if isinstance(each, fate)]:
            worth = sum(HEROES[hero].worth for hero in heroes)
            parts.append(f"{verb} the {hero_list(heroes)}: +{count(worth, noun)}")
    return f"{name} {'; and '.join(parts)}."


def _tell(event: Event, table: Table, names: Sequence[str]) -> str:
    match event:
        case model.Arrived(turn, heroes):
            return f"Turn {turn}: the {hero_list(heroes)} came to town."
        case model.Misfit(seat):
            return f"{names[seat]}'s face-down room lost its place, and went back to their hand."
        case model.Levelled(seat):
            return f"{names[seat]}'s {NAMES[table.dungeons[seat].boss]} levelled up!"
        case Announced(seat, card):
            return f"{names[seat]} cast {NAMES[card]}."
        case model.Cancelled(seat, card):
            return f"{names[seat]}'s {NAMES[card]} was cancelled."
        case model.Destroyed(seat, card):
            return f"{names[seat]}'s {NAMES[card]} was destroyed."
        case model.Fell(seat):
            return f"{names[seat]} has too many wounds, and is out."
    assert isinstance(event, Task)
    return f"{NAMES[event.card]}: {_outcome(event, names)}."


def _outcome(task: Task, names: Sequence[str]) -> str:
    name, aim = names[task.seat], task.aim
    match task.effect:
        case do.Draw(deck, cards):
            return f"{name} drew {some(cards, deck)}"
        case do.Strike(damage):
            return f"{name} dealt {damage} to the {hero_name(aim)}"
        case do.Bless(health):
            return f"{name} gave the {hero_name(aim)} +{health} health"
        case do.Rally(kind, damage):
            return f"{name}'s {kind} rooms deal +{damage} this turn"
        case do.Lure(amount):
            return f"{name} has +{amount} {CLASSES[aim]} treasure this turn"
        case do.Heal(wounds):
            return f"{name} healed {some(wounds, 'wound')}"
        case do.Reap(souls):
            return f"{name} gained {some(souls, 'soul')}"
        case do.Fortify(damage):
            return f"{name}'s last room deals +{damage} from now on"
        case do.Enrich(treasure):
            return f"{name} has +1 {CLASSES[treasure]} treasure from now on"
        case do.SwitchOff():
            return f"{names[aim // MOST_ROOMS]}'s room {aim % MOST_ROOMS + 1} is off this turn"
        case do.SendHome():
            return f"the {hero_name(aim)} went back to town"
        case do.SendBack():
            return f"the {hero_name(aim)} went back to {name}'s first room"
        case do.Summon():
            return f"{name} brought the {hero_name(aim)} from town"
        case do.BuildMore():
            return f"{name} may build again after the reveal"
        case do.Salvage():
            return f"{name} took {NAMES[aim]} from the discards"
        case do.EachRival(must):
            return f"{name}'s rivals must each {effect_text(must)}"
    return effect_text(task.effect)


def aim_name(table: Table, names: Sequence[str], effect: do.Effect, aim: int) -> str:
    """What an effect that has yet to act is aimed at; nothing, if it takes no aim."""
    match effect:
        case do.Lure():
            return f"{CLASSES[aim]} treasure"
        case do.Summon():
            return hero_name(aim)
        case do.Salvage():
            return NAMES[aim]
        case do.SwitchOff():
            owner, slot = divmod(aim, MOST_ROOMS)
            return f"{names[owner]}'s {room_name(table, owner, slot)}"
    return ""


def room_name(table: Table, seat: int, slot: int) -> str:
    return f"{NAMES[table.dungeons[seat].rooms[slot].card]} (room {slot + 1})"


def pending(table: Table, names: Sequence[str]) -> list[str]:
    """The chain of spells, if there is one."""
    if not table.chain:
        return []
    first, *cancels = table.chain
    target = aim_name(table, names, SPELLS[first.card].effects[0], first.aim)
    line = f"{names[first.seat]} is casting {NAMES[first.card]}{f' on {target}' if target else ''}"
    if not cancels:
        return [f"{line}."]
    answers = ", then ".join(f"{names[each.seat]}'s {NAMES[each.card]}" for each in cancels)
    return [f"{line}, answered by {answers}. As things stand it {'fails' if len(cancels) % 2 else 'works'}."]


def raid_line(table: Table, names: Sequence[str]) -> list[str]:
    raid = table.raid
    if raid is None:
        return []
    place = room_name(table, raid.seat, raid.ahead - 1) if raid.inside else "dungeon"
    if raid.dying:
        fate = "is about to die"
    elif table.about_to_wound:
        fate = f"is about to deal {some(HEROES[raid.hero].worth, 'wound')}"
    else:
        fate = f"has {sum(table.dungeons[raid.seat].damage[raid.ahead :])} more ahead"
    hero = f"The {hero_name(raid.hero)} in {names[raid.seat]}'s {place}"
    return [f"{hero} has taken {raid.damage} of {raid.health}, and {fate}."]
