"""What things are called."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from cogs.games.bossmonster import texts
from rules.games.bossmonster import effects as do
from rules.games.bossmonster.cards import BOSSES, NAMES, ROOMS, SPELLS
from rules.games.bossmonster.dungeon import ENTRANCE, MOST_ROOMS
from rules.games.bossmonster.heroes import HEROES
from rules.games.bossmonster.model import Move, Table, Task, View
from rules.games.bossmonster.words import _
from ui.art.cards import identities
from ui.look import Scene
from ui.words import capital, listed, sentences

BossScene: TypeAlias = Scene[View, Move]

TREASURES = ("chalice", "sword", "hat", "key")
"""As glyphs are named."""
CLASSES = (_.later("cleric"), _.later("fighter"), _.later("mage"), _.later("thief"))
KINDS = {"monster": _.later("monster"), "trap": _.later("trap")}
_ADVANCED = {"monster": _.later("advanced monster"), "trap": _.later("advanced trap")}
_SPELL_KINDS = {
    "build": _.later("build spell"),
    "adventure": _.later("adventure spell"),
    "either": _.later("either-phase spell"),
}
_PHASES = {
    "placing": _.later_within("phase", "build"),
    "build": _.later("before the reveal"),
    "revealed": _.later("rooms revealed"),
    "adventure": _.later_within("phase", "adventure"),
}
_HEROES: dict[tuple[int | None, int], tuple[str, str]] = {
    # Translators: heroes are named with their health, as in "mage (4)" or "mages (4, 8)".
    (None, 1): (_.later("tourist ({health})"), _.later("tourists ({healths})")),
    (do.CLERIC, 1): (_.later("cleric ({health})"), _.later("clerics ({healths})")),
    (do.FIGHTER, 1): (_.later("fighter ({health})"), _.later("fighters ({healths})")),
    (do.MAGE, 1): (_.later("mage ({health})"), _.later("mages ({healths})")),
    (do.THIEF, 1): (_.later("thief ({health})"), _.later("thieves ({healths})")),
    (do.CLERIC, 2): (_.later("epic cleric ({health})"), _.later("epic clerics ({healths})")),
    (do.FIGHTER, 2): (_.later("epic fighter ({health})"), _.later("epic fighters ({healths})")),
    (do.MAGE, 2): (_.later("epic mage ({health})"), _.later("epic mages ({healths})")),
    (do.THIEF, 2): (_.later("epic thief ({health})"), _.later("epic thieves ({healths})")),
}


def rooms_count(number: int) -> str:
    return _.plural("{number} room", "{number} rooms", number)


def souls_count(number: int) -> str:
    return _.plural("{number} soul", "{number} souls", number)


def wounds_count(number: int) -> str:
    return _.plural("{number} wound", "{number} wounds", number)


def treasure_count(treasure: int, number: int) -> str:
    if treasure == do.CLERIC:
        return _.plural("{number} chalice", "{number} chalices", number)
    if treasure == do.FIGHTER:
        return _.plural("{number} sword", "{number} swords", number)
    if treasure == do.MAGE:
        return _.plural("{number} hat", "{number} hats", number)
    return _.plural("{number} key", "{number} keys", number)


def labelled(label: str, text: str) -> str:
    # Translators: a name or a heading, and what is said of it: "Deep Dig: Draw 3 rooms."
    return _("{label}: {text}", label=label, text=text)


def demand(task: Task) -> str:
    """The choice that an effect is waiting on."""
    card = NAMES[task.card]
    match task.effect:
        case do.BuildMore():
            return _("{card}: build one more room, face up.", card=card)
        case do.Shed("room"):
            return _("{card}: discard a room.", card=card)
        case do.Shed():
            return _("{card}: discard a spell.", card=card)
        case do.Raze():
            return _("{card}: destroy a room.", card=card)
        case do.Salvage():
            return _("{card}: take a room from the discards.", card=card)
    return labelled(card, ability(task.card))


def card_title(card: int, copies: int) -> str:
    return _(NAMES[card]) + (f" ×{copies}" if copies > 1 else "")


def ability_texts(card: int) -> list[str]:
    """Still to be translated."""
    if card in SPELLS:
        return [texts.SPELLS[SPELLS[card].effects]]
    if card in BOSSES:
        return [texts.LEVEL_UPS[BOSSES[card].level_up]]
    room = ROOMS[card]
    found = (
        texts.PER_ROOM[room.per, room.damage] if room.per else "",
        texts.AURAS[room.aura] if room.aura else "",
        texts.BUILT[room.built] if room.built else "",
        texts.KILLS[room.kill] if room.kill else "",
        texts.POWERS[room.power] if room.power else "",
    )
    return [text for text in found if text]


def ability(card: int) -> str:
    """What a card does beyond its numbers: nothing, for a plain room. A spell's timing is in `stats`."""
    return sentences(*ability_texts(card))


def treasure_text(treasures: Iterable[int]) -> str:
    return listed(
        # Translators: a room's treasure of one class, as in "2 cleric".
        _("{amount} {hero_class}", amount=number, hero_class=CLASSES[each]) if number > 1 else CLASSES[each]
        for each, number in Counter(treasures).items()
    )


def printed_damage(card: int) -> str:
    return "X" if ROOMS[card].per else str(ROOMS[card].damage)


def stats(card: int) -> str:
    if card in SPELLS:
        return _(_SPELL_KINDS[SPELLS[card].timing])
    if card in BOSSES:
        return _("boss, {xp} XP, {hero_class}", xp=BOSSES[card].xp, hero_class=CLASSES[BOSSES[card].treasure])
    room = ROOMS[card]
    kind, treasure = (_ADVANCED if room.advanced else KINDS)[room.kind], treasure_text(room.treasures)
    # Translators: as in "trap, 1 damage, mage and thief". The damage may be X.
    return _("{kind}, {damage} damage, {treasure}", kind=kind, damage=printed_damage(card), treasure=treasure)


def full_text(card: int) -> str:
    return sentences(stopped(capital(stats(card))), ability(card))


def stopped(label: str) -> str:
    # Translators: puts a full stop after a label.
    return _("{label}.", label=label)


def hero_name(hero: int) -> str:
    """Its class, and its health."""
    return hero_list([hero])


def hero_list(heroes: Iterable[int], most: int = 9) -> str:
    """Those of a kind go together, as in "mages (4, 8) and thief (6)". At most `most` kinds are named."""
    kinds: dict[tuple[int | None, int], list[int]] = {}
    for hero in heroes:
        kinds.setdefault((HEROES[hero].treasure, HEROES[hero].worth), []).append(HEROES[hero].health)
    names = [
        _(_HEROES[kind][0], health=healths[0])
        if len(healths) == 1
        else _(_HEROES[kind][1], healths=listed(healths, last=","))
        for kind, healths in list(kinds.items())[:most]
    ]
    if rest := sum(map(len, list(kinds.values())[most:])):
        # Translators: ends a list of heroes.
        names.append(_.plural("{number} more", "{number} more", rest))
    return listed(names, _("nobody"))


def aim_name(table: Table, names: Sequence[str], effect: do.Effect, aim: int) -> str:
    """What an effect that has yet to act is aimed at; nothing, if it takes no aim."""
    match effect:
        case do.Lure():
            return _("{hero_class} treasure", hero_class=CLASSES[aim])
        case do.Summon():
            return hero_name(aim)
        case do.Salvage():
            return _(NAMES[aim])
        case do.SwitchOff():
            owner, slot = divmod(aim, MOST_ROOMS)
            return _("{name}'s {room}", name=names[owner], room=room_name(table, owner, slot))
    return ""


def room_name(table: Table, seat: int, slot: int) -> str:
    return _("{room} (room {place})", room=NAMES[table.dungeons[seat].rooms[slot].card], place=slot + 1)


def room_noun(card: int) -> str:
    return _(texts.SHORT_NAMES[NAMES[card]])


def short_room_name(table: Table, seat: int, slot: int) -> str:
    """Two of a kind in one dungeon are told apart by their places."""
    row = [room.card for room in table.dungeons[seat].rooms]
    return room_noun(row[slot]) + (f" ({slot + 1})" if row.count(row[slot]) > 1 else "")


def site_name(view: View, slot: int) -> str:
    assert view.seat is not None
    return (
        _("At the entrance")
        if slot == ENTRANCE
        else _("Over {room}", room=room_name(view.table, view.seat, slot))
    )


def stage(table: Table) -> tuple[str, str]:
    """The turn, and its phase as it reads after a colon."""
    title = _("Turn {turn}", turn=table.turn)
    if table.phase == "over":
        return title, _("match over")
    if not table.turn:
        if table.phase == "opening":
            return _("Set-up"), _("discard two cards")
        return _("Set-up"), _("build a first room")
    if not table.heroes_left:
        title = _("Last turn")
    if table.chain:
        return title, _("{spell} is cast", spell=NAMES[table.chain[-1].card])
    return title, _(_PHASES.get(table.phase, _PHASES["adventure"]))


def holding(view: View, seat: int) -> list[str]:
    """A seat's cards, and then how its build stands, if that is worth saying."""
    table = view.table
    spells = _.plural("{number} spell", "{number} spells", view.spell_counts[seat])
    held = listed([rooms_count(view.room_counts[seat]), spells], last=",")
    if table.phase == "placing" and seat not in table.waiting:
        return [held, _.within("a player has finished placing", "ready")]
    return [held, _("1 face down")] if seat in table.laid else [held]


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
