"""What each effect can be aimed at, and what it does."""

from bisect import insort
from collections.abc import Sequence

from rules.games.bossmonster import effects as do
from rules.games.bossmonster import piles
from rules.games.bossmonster.cards import SPELLS
from rules.games.bossmonster.dungeon import MOST_ROOMS
from rules.games.bossmonster.model import Cancelled, State, Table, Task

UNAIMED = (0,)
QUESTIONS = frozenset({do.Shed, do.Raze, do.Salvage, do.BuildMore})
"""The effects that ask for a choice as they act. Any other is aimed as it is announced."""


def aims(table: Table, seat: int, effect: do.Effect) -> Sequence[int]:
    """What an effect may be aimed at now, by public facts alone. Empty if it cannot act.

    An aim is a treasure, a hero, a discarded room, a slot, or `MOST_ROOMS * seat + slot`.
    """
    kind, raid = type(effect), table.raid
    if kind is do.Strike or kind is do.SendBack:
        return UNAIMED if raid and raid.seat == seat and raid.damage < raid.health else ()
    if kind is do.Bless:
        return UNAIMED if raid and raid.seat != seat else ()
    if kind is do.SendHome:
        return UNAIMED if raid else ()
    if kind is do.Heal:
        return UNAIMED if table.dungeons[seat].wounds else ()
    if kind is do.Cancel:
        return UNAIMED if table.chain else ()
    if kind is do.Lure:
        return do.TREASURES
    if kind is do.Summon:
        return sorted(set(table.town))
    if kind is do.Salvage:
        return sorted({card for card in table.discards + table.fresh_discards if card not in SPELLS})
    if kind is do.Raze:
        return range(len(table.dungeons[seat].rooms))
    if kind is do.SwitchOff:
        return [
            MOST_ROOMS * owner + slot
            for owner in table.order
            for slot, chamber in enumerate(table.dungeons[owner].rooms)
            if not chamber.off
        ]
    return UNAIMED


def settle_chain(table: Table) -> None:
    """Nobody has a further answer: from the last spell back, each one cancels the one before."""
    chain = table.chain
    table.fresh_discards += [spell.card for spell in chain]
    while len(chain) > 1:
        chain.pop()
        stopped = chain.pop()
        table.publish(Cancelled(stopped.seat, stopped.card))
    if chain:
        spell = chain.pop()
        table.agenda += [Task(spell.seat, spell.card, each, spell.aim) for each in SPELLS[spell.card].effects]


def work(state: State) -> bool:
    """Carry out the agenda. Returns whether it stopped at a task that needs its player's choice."""
    table = state.table
    agenda = table.agenda
    while agenda:
        task = agenda[0]
        seat, effect = task.seat, task.effect
        if type(effect) not in QUESTIONS:
            del agenda[0]
            if aims(table, seat, effect):
                act(state, task)
            continue
        if type(effect) is do.BuildMore:
            if table.phase == "build":
                table.after_reveal.append(task)
                table.publish(task)
            elif state.rooms[seat]:
                return True
            del agenda[0]
            continue
        # Two copies of one card still make a question, or the silence would give them away.
        answers = state.hand(seat, effect.deck) if type(effect) is do.Shed else aims(table, seat, effect)
        if len(answers) > 1:
            return True
        del agenda[0]
        if answers:
            act(state, Task(seat, task.card, effect, answers[0]))
    return False


def act(state: State, task: Task) -> None:
    """Carry out an effect whose aim is one that it may have."""
    table, seat, aim = state.table, task.seat, task.aim
    dungeon = table.dungeons[seat]
    match task.effect:
        case do.Draw() as due:
            drawn = sum([piles.draw(state, seat, due.deck) for _ in range(due.cards)])
            if drawn < due.cards:
                task = Task(seat, task.card, do.Draw(due.deck, drawn))
        case do.Shed():
            piles.discard(state, seat, aim)
            return
        case do.EachRival(must):
            table.agenda[:0] = [Task(rival, task.card, must) for rival in table.order if rival != seat]
        case do.Strike() | do.Bless() | do.SendBack() | do.SendHome():
            task = _act_on_hero(table, task)
        case do.Raze():
            piles.destroy(state, seat, aim)
            return
        case do.Heal(wounds):
            healed = min(wounds, dungeon.wounds)
            dungeon.wounds -= healed
            task = Task(seat, task.card, do.Heal(healed))
        case do.Reap(souls):
            dungeon.souls += souls
        case do.Summon():
            table.town.remove(aim)
            dungeon.queue.append(aim)
        case do.Salvage():
            (table.fresh_discards if aim in table.fresh_discards else table.discards).remove(aim)
            insort(state.rooms[seat], aim)
            state.known[seat].append(aim)
        case _:
            _act_on_dungeon(table, task)
    table.publish(task)


def _act_on_hero(table: Table, task: Task) -> Task:
    """Returns the task as the log tells it, with the hero as its aim."""
    raid, effect = table.raid, task.effect
    assert raid is not None
    match effect:
        case do.Strike(damage, per_room):
            effect = do.Strike(damage * len(table.dungeons[raid.seat].rooms) if per_room else damage)
            raid.damage += effect.damage
        case do.Bless(health):
            raid.health += health
        case do.SendBack():
            raid.ahead, raid.inside = 0, False
        case do.SendHome():
            table.town.append(raid.hero)
            table.raid = None
    return Task(task.seat, task.card, effect, raid.hero)


def _act_on_dungeon(table: Table, task: Task) -> None:
    dungeon = table.dungeons[task.seat]
    match task.effect:
        case do.Rally() as rally:
            dungeon.rallies += (rally,)
        case do.Lure(amount):
            dungeon.lures += (task.aim,) * amount
        case do.Fortify(damage):
            dungeon.fortified += damage
        case do.Enrich(treasure):
            dungeon.riches += (treasure,)
        case do.SwitchOff():
            owner, slot = divmod(task.aim, MOST_ROOMS)
            dungeon = table.dungeons[owner]
            dungeon.rooms[slot].off = True
    dungeon.altered = True
    dungeon.survey()
