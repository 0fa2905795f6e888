"""Quick rules of thumb that play out `hard`'s rollouts."""

from random import Random

from ai.games.bossmonster.judge import BUILT_WORTH, DAMAGE_WORTH, LASTING_WORTH
from rules.games.bossmonster import effects as do
from rules.games.bossmonster import windows
from rules.games.bossmonster.cards import ROOMS, SPELLS
from rules.games.bossmonster.dungeon import ENTRANCE, MOST_ROOMS
from rules.games.bossmonster.heroes import HEROES
from rules.games.bossmonster.model import BUILD_NOTHING, PASS, Build, Cast, Move, Raid, State, Use

KEPT_WORTH = [LASTING_WORTH[card] + DAMAGE_WORTH * bool(room.aura) for card, room in enumerate(ROOMS)]
ALWAYS_GOOD = (do.BuildMore, do.Heal, do.EachRival)


def quick_build(state: State, seat: int, rng: Random) -> Move:
    """Each room is tried only at the entrance, or over the weakest room that it may cover."""
    table = state.table
    dungeon = table.dungeons[seat]
    rooms, damage = dungeon.rooms, dungeon.damage
    total = sum(damage)
    # For each hero in town: its treasure, health and worth, and this dungeon's lead in that treasure.
    prey = [
        (kind, hero.health, hero.worth, dungeon.treasure[kind] - max(theirs))
        for hero in map(HEROES.__getitem__, table.town)
        if (kind := hero.treasure) is not None
        and (theirs := [table.dungeons[rival].treasure[kind] for rival in table.order if rival != seat])
    ]
    best = sum([worth if total >= health else -worth for _, health, worth, ahead in prey if ahead > 0]) + 0.0
    chosen: Move = BUILD_NOTHING
    for card in state.rooms[seat]:
        room = ROOMS[card]
        gain = 3 if room.per else room.damage
        merit = BUILT_WORTH[card] + KEPT_WORTH[card] + 0.3 * rng.random()
        lost: tuple[int, ...] = ()
        if not room.advanced and len(rooms) < MOST_ROOMS:
            slot, merit = ENTRANCE, merit + 0.3
        elif sites := dungeon.sites(card):
            slot = min(sites, key=damage.__getitem__)
            gain, lost = gain - damage[slot], ROOMS[rooms[slot].card].treasures
            merit -= KEPT_WORTH[rooms[slot].card]
        else:
            continue
        merit += 1.3 * DAMAGE_WORTH * gain
        for kind, health, worth, ahead in prey:
            ahead += room.treasures.count(kind) - lost.count(kind)
            if ahead > 0:
                merit += worth if total + gain >= health else -worth
            elif ahead == 0:
                merit += 0.2
        if merit > best:
            best, chosen = merit, Build(card, slot)
    return chosen


def quick_response(state: State, seat: int) -> Move:
    """Anything that turns a wound into a soul, denies a rival a soul, or is never a waste."""
    table, raid = state.table, state.table.raid
    if table.chain:
        return windows.moves(state, seat)[0] if table.chain[0].seat == seat or len(table.chain) == 1 else PASS
    if raid and not (table.about_to_wound if raid.seat == seat else raid.dying):
        return PASS
    dungeon = table.dungeons[seat]
    for move in windows.moves(state, seat):
        if type(move) is Cast:
            effect = SPELLS[move.card].effects[0]
        elif type(move) is Use and (power := ROOMS[dungeon.rooms[move.slot].card].power):
            effect = power.effect
        else:
            break
        if _turns_the_raid(state, raid, effect) if raid else isinstance(effect, ALWAYS_GOOD):
            return move
    return PASS


def _turns_the_raid(state: State, raid: Raid, effect: do.Effect) -> bool:
    damage = state.table.dungeons[raid.seat].damage
    match effect:
        case do.Strike(amount, per_room):
            return raid.damage + amount * (len(damage) if per_room else 1) >= raid.health
        case do.SendBack():
            return raid.damage + sum(damage) >= raid.health
        case do.Bless(health):
            return raid.damage + sum(damage[raid.ahead :]) < raid.health + health
    return type(effect) is do.SendHome
