"""What a position is worth, in souls: this turn as it would end, and the turns to come."""

import math
from collections.abc import Sequence
from functools import lru_cache

from rules.games.bossmonster import effects as do
from rules.games.bossmonster.cards import BOSSES, ROOMS, SPELLS
from rules.games.bossmonster.dungeon import MOST_ROOMS, Dungeon
from rules.games.bossmonster.forecast import visits
from rules.games.bossmonster.heroes import EPIC, HEROES
from rules.games.bossmonster.model import SOULS_TO_WIN, WOUNDS_TO_LOSE, State, Table

WIN = 12.0
WOUND_COSTS = (0.0, 0.8, 1.7, 2.9, 4.6)
SPELL_WORTH, ROOM_WORTH = 0.3, 0.2
RESERVE_WORTH = 0.6
DAMAGE_WORTH = 0.5
GROWTH = 1.2
"""The damage that a dungeon gains in a turn."""
PATIENCE = 0.6
"""What a turn's heroes count for, beside those of the turn before."""
# The chance of luring a class in later turns, by the lead in its treasure, from -3 to 3.
PULL = (0.02, 0.08, 0.2, 0.42, 0.68, 0.85, 0.95)
ROUGH_WORTH: dict[type, float] = {
    do.Draw: 0.5, do.Heal: 0.5, do.Salvage: 0.4, do.BuildMore: 1.0, do.EachRival: 0.3, do.Strike: 0.6,
    do.Bless: 0.4, do.Lure: 0.4, do.SendBack: 0.6, do.Shed: -0.3, do.Raze: -0.8,
}  # fmt: skip
"""Of an ability that is not worked through."""

BUILT_WORTH = [ROUGH_WORTH.get(type(room.built), 0.0) for room in ROOMS]
LASTING_WORTH = [
    ROUGH_WORTH.get(type(room.power.effect if room.power else room.kill), 0.0) * 0.8 for room in ROOMS
]


def card_worth(card: int) -> float:
    """Of a card in hand."""
    if card in SPELLS:
        return SPELL_WORTH * (1.2 if SPELLS[card].timing == "adventure" else 1)
    room = ROOMS[card]
    damage = 3 if room.per else room.damage + bool(room.aura)
    return 0.08 * (damage + len(room.treasures) + 2 * (BUILT_WORTH[card] + LASTING_WORTH[card]))


@lru_cache(maxsize=8192)
def appetite(damage: int, heroes_left: int, players: int) -> float:
    """What a dungeon would gain in later turns by luring every hero of one class."""
    total, weight = 0.0, 0.25
    for place in range(heroes_left):
        if place and place % players == 0:
            weight *= PATIENCE
        healths, worth = ((11, 13), 2) if heroes_left - place <= len(EPIC[players]) else ((4, 6, 8), 1)
        reach = damage + GROWTH * (1 + place // players)
        kills = sum(min(max((reach - health + 2) / 3, 0), 1) for health in healths) / len(healths)
        total += weight * worth * (kills - 1.1 * (1 - kills))
    return total


def reserve(dungeon: Dungeon, spells: Sequence[int]) -> int:
    """The most damage that one spell or one ability could add against a single hero."""
    rooms = [ROOMS[chamber.card] for chamber in dungeon.rooms]
    most = 0
    for effect in [SPELLS[card].effects[0] for card in spells] + [r.power.effect for r in rooms if r.power]:
        if type(effect) is do.Strike:
            most = max(most, effect.damage * (len(rooms) if effect.per_room else 1))
        elif type(effect) is do.SendBack and spells:
            most = max(most, sum(dungeon.damage))
    return most


def lead(table: Table, dungeons: Sequence[Dungeon], seat: int, spare: int = 0) -> float:
    """How far a seat stands above its rivals, with `spare` damage to spend on one hero at a card's cost.

    `dungeons` may hold a build on trial.
    """
    souls, wounds = [each.souls for each in dungeons], [each.wounds for each in dungeons]
    spent = 0.0
    for host, hero, dies in visits(table, dungeons):
        if host == seat and not (dies or spent) and sum(dungeons[seat].damage) + spare >= HEROES[hero].health:
            dies, spent = True, RESERVE_WORTH
        (souls if dies else wounds)[host] += HEROES[hero].worth
    alive = [each for each in table.order if wounds[each] < WOUNDS_TO_LOSE]
    winners = [each for each in alive if souls[each] >= SOULS_TO_WIN]
    left = table.heroes_left
    if winners or len(alive) < 2 or not left:
        margins = [s - w for s, w in zip(souls, wounds, strict=True)]
        last_in = table.order or [s for s, each in enumerate(dungeons) if each.fell == table.turn]
        best = max(winners or alive or last_in, key=lambda s: (margins[s], -BOSSES[dungeons[s].boss].xp))
        return (WIN if best == seat else -WIN) + 0.2 * (2 * margins[seat] - sum(margins))
    if seat not in alive:
        return -WIN - 1
    scores = {
        each: souls[each] - WOUND_COSTS[wounds[each]] + _prospects(dungeons, each, alive, left)
        for each in alive
    }
    mine = scores.pop(seat) - spent
    ahead = mine - (max(scores.values()) + sum(scores.values()) / len(scores)) / 2
    return WIN * math.tanh(ahead / WIN)


def _prospects(dungeons: Sequence[Dungeon], seat: int, alive: Sequence[int], heroes_left: int) -> float:
    dungeon = dungeons[seat]
    if dungeon.altered:
        dungeon = dungeon.next_turn()
    damage, pull = sum(dungeon.damage), 0.0
    for treasure, mine in enumerate(dungeon.treasure):
        theirs = max([dungeons[other].treasure[treasure] for other in alive if other != seat])
        pull += PULL[max(-3, min(mine - theirs, 3)) + 3]
    built = sum([LASTING_WORTH[each.card] for each in dungeon.rooms]) + DAMAGE_WORTH * min(damage, 15)
    built += 0.2 * (
        MOST_ROOMS + 3 if dungeon.levelled or len(dungeon.rooms) == MOST_ROOMS else len(dungeon.rooms)
    )
    return pull * appetite(damage, heroes_left, len(dungeons)) + built * time_left(heroes_left, len(dungeons))


def time_left(heroes_left: int, players: int) -> float:
    """1 for most of a match, falling to 0 as the heroes run out."""
    return min(1.0, heroes_left / (4 * players))


def standing(state: State, dungeons: Sequence[Dungeon], seat: int) -> float:
    """`lead`, with the number of cards in each hand and the effects still to act."""
    table = state.table
    held = [
        SPELL_WORTH * len(spells) + ROOM_WORTH * min(len(rooms), 5) + 0.3 * bool(rooms)
        for rooms, spells in zip(state.rooms, state.spells, strict=True)
    ]
    for task in table.agenda + table.after_reveal:
        held[task.seat] += ROUGH_WORTH.get(type(task.effect), 0.0)
    rivals = max(len(table.order) - 1, 1)
    cards = held[seat] - (sum(held) - held[seat]) / rivals
    return lead(table, dungeons, seat) + cards * time_left(table.heroes_left, len(dungeons))
