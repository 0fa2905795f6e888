"""Moving cards between the decks, the hands, the dungeons and the discards."""

from bisect import insort

from rules.games.bossmonster.cards import BOSSES, ROOMS, SPELLS
from rules.games.bossmonster.dungeon import ENTRANCE, MOST_ROOMS
from rules.games.bossmonster.effects import Deck
from rules.games.bossmonster.model import Build, Built, Destroyed, Discarded, Levelled, Sited, State, Task
from rules.witness import announce, witnessed


def draw(state: State, seat: int, deck: Deck) -> bool:
    """Draw one card, if there is one to be had."""
    pile = state.room_deck if deck == "room" else state.spell_deck
    if not pile:
        table, spells = state.table, deck == "spell"
        pile += state.chance.shuffled([card for card in table.discards if (card in SPELLS) == spells])
        table.discards = [card for card in table.discards if (card in SPELLS) != spells]
        if not pile:
            return False
    insort(state.hand(seat, deck), pile.pop())
    return True


def discard(state: State, seat: int, card: int) -> None:
    (state.spells if card in SPELLS else state.rooms)[seat].remove(card)
    if card in state.known[seat]:
        state.known[seat].remove(card)
    state.table.fresh_discards.append(card)
    state.table.publish(Discarded(seat, card))


def build(state: State, seat: int, plan: Build) -> list[Task]:
    """Put up a room that has left its hand. Returns what that sets off: a level-up, then its ability."""
    table, card, slot = state.table, plan.card, plan.slot
    dungeon = table.dungeons[seat]
    table.publish(Built(seat, card, None if slot == ENTRANCE else dungeon.rooms[slot].card))
    dungeon.build(card, slot)
    if witnessed():
        announce(Sited(seat, tuple(room.card for room in dungeon.rooms), max(slot, 0)))
    if card in state.known[seat]:
        state.known[seat].remove(card)
    tasks = []
    if len(dungeon.rooms) == MOST_ROOMS and not dungeon.levelled:
        dungeon.levelled = True
        table.publish(Levelled(seat))
        tasks = [Task(seat, dungeon.boss, effect) for effect in BOSSES[dungeon.boss].level_up]
    if effect := ROOMS[card].built:
        tasks.append(Task(seat, card, effect))
    return tasks


def destroy(state: State, seat: int, slot: int) -> None:
    table = state.table
    dungeon = table.dungeons[seat]
    chamber = dungeon.rooms[slot]
    table.fresh_discards.append(chamber.card)
    table.publish(Destroyed(seat, chamber.card))
    if chamber.below:
        dungeon.rooms[slot] = chamber.below
    else:
        del dungeon.rooms[slot]
        _close_up(state, seat, slot)
    dungeon.survey()


def _close_up(state: State, seat: int, gone: int) -> None:
    """Keep the hero and the face-down room in their places as the rooms after `gone` move up."""
    raid, plan = state.table.raid, state.plans[seat]
    if raid and raid.seat == seat and gone < raid.ahead:
        raid.ahead -= 1
        raid.inside = raid.inside and gone != raid.ahead
    if plan and plan.slot >= gone:
        state.plans[seat] = Build(plan.card, ENTRANCE if plan.slot == gone else plan.slot - 1)
