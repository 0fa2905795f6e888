"""Dealing afresh all that a view does not show."""

from rules.chance import Chance
from rules.games.bossmonster.cards import ROOM_DECK, SPELL_DECK, SPELLS
from rules.games.bossmonster.dungeon import ENTRANCE, Dungeon
from rules.games.bossmonster.heroes import EPIC, ORDINARY
from rules.games.bossmonster.model import Build, State, Table, View
from rules.parts import clone, split, without


def shuffle_heroes(chance: Chance, players: int, met: list[int]) -> list[int]:
    epic, ordinary = EPIC[players], ORDINARY[players]
    if not met:
        return chance.shuffled(epic) + chance.shuffled(ordinary)
    return chance.shuffled(without(epic, met)) + chance.shuffled(without(ordinary, met))


def on_show(table: Table) -> list[int]:
    """Every room and spell whose place is public."""
    built = [layer.card for dungeon in table.dungeons for top in dungeon.rooms for layer in top.stack()]
    return [*built, *table.discards, *table.fresh_discards, *(spell.card for spell in table.chain)]


def sample(view: View, chance: Chance) -> State:
    table, me = clone(view.table), view.seat
    seats = range(len(table.dungeons))
    known = [list(cards) for cards in view.memory] or [[] for _ in seats]
    rivals = [seat for seat in seats if seat != me]
    seen = [*on_show(table), *view.rooms, *view.spells, *(card for seat in rivals for card in known[seat])]
    if view.plan and me in table.laid:
        seen.append(view.plan.card)
    unseen = chance.shuffled(without(ROOM_DECK + SPELL_DECK, seen))
    sizes = [0 if s == me else view.room_counts[s] + (s in table.laid) - len(known[s]) for s in seats]
    *rooms, room_deck = split([card for card in unseen if card not in SPELLS], sizes)
    sizes = [0 if seat == me else view.spell_counts[seat] for seat in seats]
    *spells, spell_deck = split([card for card in unseen if card in SPELLS], sizes)

    plans: list[Build | None] = [None for _ in seats]
    for seat in rivals:
        hand = rooms[seat] = sorted(rooms[seat] + known[seat])
        spells[seat].sort()
        if seat in table.laid:
            plan = plans[seat] = _any_plan(chance, table.dungeons[seat], hand) or Build(hand[0], ENTRANCE)
            hand.remove(plan.card)
        elif table.phase == "placing" and seat not in table.waiting:
            plans[seat] = _any_plan(chance, table.dungeons[seat], hand)
    if me is not None:
        rooms[me], spells[me], plans[me] = list(view.rooms), list(view.spells), view.plan
    heroes = shuffle_heroes(chance, len(seats), table.met)
    return State(table, chance, rooms, spells, room_deck, spell_deck, heroes, plans, known)


def _any_plan(chance: Chance, dungeon: Dungeon, hand: list[int]) -> Build | None:
    plans = [Build(card, slot) for card in hand for slot in dungeon.sites(card)]
    return chance.pick(plans) if plans else None
