"""What things are called. A card's text is written from its data, so that the two cannot drift apart."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from rules.games.bossmonster import effects as do
from rules.games.bossmonster.cards import BOSSES, NAMES, ROOMS, SPELLS
from rules.games.bossmonster.dungeon import ENTRANCE, MOST_ROOMS
from rules.games.bossmonster.heroes import HEROES
from rules.games.bossmonster.model import Move, Table, View
from ui.art.cards import identities
from ui.look import Scene
from ui.words import capital, count, listed

BossScene: TypeAlias = Scene[View, Move]

TREASURES = ("chalice", "sword", "hat", "key")
CLASSES = ("cleric", "fighter", "mage", "thief")
TIMINGS = {"build": "Build", "adventure": "Adventure", "either": "Either phase"}
COSTS = {
    "nothing": "once a turn,",
    "this room": "destroy this room to",
    "another room": "destroy another room of yours to",
    "room": "discard a room to",
    "spell": "discard a spell to",
}


def some(number: int, noun: str) -> str:
    return f"a {noun}" if number == 1 else count(number, noun)


def sentence(words: str) -> str:
    return f"{capital(words)}."


def effect_text(effect: do.Effect) -> str:
    match effect:
        case do.Draw(deck, cards):
            return f"draw {some(cards, deck)}"
        case do.Strike(damage, per_room):
            return f"deal {damage} to the hero in your dungeon{' for each room there' if per_room else ''}"
        case do.Bless(health):
            return f"give the hero in a rival's dungeon +{health} health"
        case do.Rally(kind, damage):
            return f"your {kind} rooms deal +{damage} this turn"
        case do.Lure(amount):
            return f"add {amount} of any one treasure this turn"
        case do.Heal(wounds):
            return f"heal {some(wounds, 'wound')}"
        case do.Reap(souls):
            return f"gain {some(souls, 'soul')}"
        case do.Fortify(damage):
            return f"your last room deals +{damage} from now on"
        case do.Enrich(treasure):
            return f"add a {CLASSES[treasure]} treasure from now on"
        case do.SwitchOff():
            return "switch off any room this turn: no damage, treasure or ability"
        case do.SendHome():
            return "send the hero in any dungeon back to town"
        case do.SendBack():
            return "send the hero in your dungeon back to the first room"
        case do.Summon():
            return "bring a hero in town to your dungeon"
        case do.Cancel():
            return "cancel a rival's spell as it is cast"
        case do.BuildMore():
            return "you may build one more room after the reveal"
        case do.Salvage():
            return "take a room from the discards"
        case do.Shed(deck):
            return f"discard a {deck}"
        case do.Raze():
            return "destroy a room"
        case do.EachRival(must):
            return f"each rival must {effect_text(must)}"


def effects_text(effects: Iterable[do.Effect]) -> str:
    parts = Counter(map(effect_text, effects)).items()
    return ", then ".join(
        text + {1: "", 2: ", twice"}.get(times, f", {times} times") for text, times in parts
    )


def power_text(power: do.Power) -> str:
    return f"{COSTS[power.cost]} {effect_text(power.effect)}"


def ability(card: int) -> str:
    """What a card does beyond its numbers: nothing, for a plain room. A spell's timing is in `stats`."""
    if card in SPELLS:
        return sentence(effects_text(SPELLS[card].effects))
    if card in BOSSES:
        return f"Level up: {effects_text(BOSSES[card].level_up)}."
    room, parts = ROOMS[card], []
    if room.per:
        parts.append(f"deals {room.damage} for each {room.per} room in your dungeon")
    if aura := room.aura:
        which = "neighbouring" if aura.reach == "neighbours" else "your other"
        parts.append(f"{which} {f'{aura.kind} rooms' if aura.kind else 'rooms'} deal +{aura.damage}")
    if room.built:
        parts.append(f"when built, {effect_text(room.built)}")
    if room.kill:
        parts.append(f"when a hero dies here, {effect_text(room.kill)}")
    if power := room.power:
        parts.append(f"{TIMINGS[power.timing]}: {power_text(power)}")
    return " ".join(map(sentence, parts))


def treasure_text(treasures: Iterable[int]) -> str:
    held = Counter(treasures).items()
    return listed(CLASSES[each] if number == 1 else f"{number} {CLASSES[each]}" for each, number in held)


def printed_damage(card: int) -> str:
    return "X" if ROOMS[card].per else str(ROOMS[card].damage)


def stats(card: int) -> str:
    if card in SPELLS:
        return f"{TIMINGS[SPELLS[card].timing].lower()} spell".replace("either phase", "either-phase")
    if card in BOSSES:
        return f"boss, {BOSSES[card].xp} XP, {CLASSES[BOSSES[card].treasure]}"
    room = ROOMS[card]
    kind = f"advanced {room.kind}" if room.advanced else room.kind
    return f"{kind}, {printed_damage(card)} damage, {treasure_text(room.treasures)}"


def full_text(card: int) -> str:
    return f"{sentence(stats(card))} {ability(card)}".strip()


def _hero_kind(hero: int) -> str:
    each = HEROES[hero]
    kind = "tourist" if each.treasure is None else CLASSES[each.treasure]
    return f"epic {kind}" if each.worth > 1 else kind


def hero_name(hero: int) -> str:
    """Its class, and its health."""
    return f"{_hero_kind(hero)} ({HEROES[hero].health})"


def hero_list(heroes: Iterable[int], empty: str = "nobody", most: int = 9) -> str:
    """Those of a kind go together, as in "mages (4, 8) and thief (6)". At most `most` kinds are named."""
    kinds: dict[str, list[str]] = {}
    for hero in heroes:
        kinds.setdefault(_hero_kind(hero), []).append(str(HEROES[hero].health))
    names = [
        f"{kind if len(healths) == 1 else f'{kind}s'.replace('thiefs', 'thieves')} ({', '.join(healths)})"
        for kind, healths in list(kinds.items())[:most]
    ]
    if rest := sum(map(len, list(kinds.values())[most:])):
        names.append(f"{rest} more")
    return listed(names, empty)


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


def room_noun(card: int) -> str:
    """The last word of a room's name, which no other room has."""
    return NAMES[card].split()[-1]


def short_room_name(table: Table, seat: int, slot: int) -> str:
    """Two of a kind in one dungeon are told apart by their places."""
    row = [room.card for room in table.dungeons[seat].rooms]
    return room_noun(row[slot]) + (f" ({slot + 1})" if row.count(row[slot]) > 1 else "")


def site_name(view: View, slot: int) -> str:
    assert view.seat is not None
    return "At the entrance" if slot == ENTRANCE else f"Over {room_name(view.table, view.seat, slot)}"


def stage(table: Table) -> tuple[str, str]:
    """The turn and its phase."""
    if table.phase == "over":
        return f"Turn {table.turn}", "Match over"
    if not table.turn:
        return "Set-up", "Discard two cards" if table.phase == "opening" else "Build a first room"
    phases = {"placing": "Build", "build": "Before the reveal", "revealed": "Rooms revealed"}
    title = f"Turn {table.turn}" if table.heroes_left else "Last turn"
    if table.chain:
        return title, f"{NAMES[table.chain[-1].card]} is cast"
    return title, phases.get(table.phase, "Adventure")


def holding(view: View, seat: int) -> str:
    table = view.table
    held = f"{count(view.room_counts[seat], 'room')}, {count(view.spell_counts[seat], 'spell')}"
    if table.phase == "placing" and seat not in table.waiting:
        return f"{held} · ready"
    return f"{held} · 1 face down" if seat in table.laid else held


def card_piece(card: int) -> str:
    """A design in hand: its copies are drawn as one."""
    return f"card:{card}"


def row_pieces(seat: int, row: Sequence[int]) -> list[str]:
    """Equal rooms are counted from the boss, so that a new entrance renames none."""
    return identities(f"room:{seat}:{card}" for card in reversed(row))[::-1]


def room_piece(table: Table, seat: int, slot: int) -> str:
    if slot == ENTRANCE:
        return f"entrance:{seat}"
    return row_pieces(seat, [room.card for room in table.dungeons[seat].rooms])[slot]


def hero_pieces(heroes: Iterable[int]) -> list[str]:
    return identities(f"hero:{hero}" for hero in heroes)


def card_list() -> str:
    """The tables of cards on the game's page, in Markdown."""
    lines = ["### Bosses", "", "| boss | XP | treasure | level-up |", "|---|---|---|---|"]
    for boss in BOSSES.values():
        level_up = sentence(effects_text(boss.level_up))
        lines.append(f"| {boss.name} | {boss.xp} | {CLASSES[boss.treasure]} | {level_up} |")
    for title, advanced in (("Ordinary rooms", False), ("Advanced rooms", True)):
        lines += ["", f"### {title}", "", "| room | copies | kind | damage | treasure | ability |"]
        lines.append("|---|---|---|---|---|---|")
        for card, room in enumerate(ROOMS):
            if room.advanced == advanced:
                numbers = f"{room.copies} | {room.kind} | {printed_damage(card)}"
                lines.append(
                    f"| {room.name} | {numbers} | {treasure_text(room.treasures)} | {ability(card)} |"
                )
    lines += ["", "### Spells", "", "| spell | copies | phase | effect |", "|---|---|---|---|"]
    lines += [f"| {NAMES[c]} | {s.copies} | {s.timing} | {ability(c)} |" for c, s in SPELLS.items()]
    return "\n".join(lines)
