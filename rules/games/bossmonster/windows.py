"""Spells and abilities: who is asked, what they may do, and doing it."""

from collections.abc import Sequence

from rules.contract import IllegalMove
from rules.games.bossmonster import piles
from rules.games.bossmonster.cards import CANCELS, NAMES, ROOMS, SPELLS
from rules.games.bossmonster.effects import Power, Timing
from rules.games.bossmonster.model import PASS, REST, Announced, Cast, Move, State, Table, Task, Use
from rules.games.bossmonster.resolve import UNAIMED, aims
from rules.games.bossmonster.words import _

PENDING = _.later("A spell is pending, and only a cancel can answer it.")
_TIMELY = {
    phase: frozenset(card for card, spell in SPELLS.items() if spell.timing in (phase, "either")) - CANCELS
    for phase in ("build", "adventure")
}


def askable(state: State) -> list[int]:
    """The seats to ask, in order. It rests on public facts, so that being asked tells nothing."""
    table = state.table
    resting, spells, raid = table.resting, state.spells, table.raid
    if table.chain:
        caster = table.chain[-1].seat
        seats = [seat for seat in table.order if spells[seat] and seat != caster and seat not in resting]
    else:
        seats = []
        for seat in table.order:
            if seat not in resting and (spells[seat] or (table.dungeons[seat].powers and uses(state, seat))):
                seats.append(seat)
    if raid and raid.seat in seats and raid.seat != seats[0]:
        seats.remove(raid.seat)
        seats.insert(0, raid.seat)
    return seats


def moves(state: State, seat: int) -> list[Move]:
    table = state.table
    found: list[Move] = []
    timely, last = CANCELS if table.chain else _TIMELY[table.phase], None
    for card in state.spells[seat]:
        if card in timely and card != last:
            last = card
            for aim in aims(table, seat, SPELLS[card].effects[0]):
                found.append(Cast(card, aim))
    if table.dungeons[seat].powers and not table.chain:
        found += uses(state, seat)
    found += (PASS, REST)
    return found


def uses(state: State, seat: int) -> list[Use]:
    table = state.table
    dungeon, found = table.dungeons[seat], []
    for slot in dungeon.powers:
        power = ROOMS[dungeon.rooms[slot].card].power
        assert power is not None
        if power.timing in (table.phase, "either"):
            for aim in aims(table, seat, power.effect):
                for pay in _payments(state, seat, slot, power):
                    found.append(Use(slot, pay, aim))
    return found


def _payments(state: State, seat: int, slot: int, power: Power) -> Sequence[int]:
    if power.cost == "room" or power.cost == "spell":
        return list(dict.fromkeys(state.hand(seat, power.cost)))
    if power.cost == "another room":  # not for players
        return [other for other in range(len(state.table.dungeons[seat].rooms)) if other != slot]
    return UNAIMED


def cast(state: State, seat: int, move: Cast) -> None:
    table, card = state.table, move.card
    if card not in state.spells[seat]:
        raise IllegalMove(_.later("You do not hold that spell."))
    spell = SPELLS[card]
    if table.chain and card not in CANCELS:
        raise IllegalMove(PENDING)
    if spell.timing not in (table.phase, "either"):
        raise IllegalMove(_untimely(spell.name, spell.timing))
    _check_aim(spell.name, move.aim, aims(table, seat, spell.effects[0]))
    state.spells[seat].remove(card)
    table.chain.append(Announced(seat, card, move.aim))
    table.publish(table.chain[-1])


def use(state: State, seat: int, move: Use) -> None:
    table, slot = state.table, move.slot
    power = _ready_power(table, seat, slot)
    dungeon = table.dungeons[seat]
    chamber = dungeon.rooms[slot]
    _check_aim(NAMES[chamber.card], move.aim, aims(table, seat, power.effect))
    if move.pay not in _payments(state, seat, slot, power):
        raise IllegalMove(_.later("That does not pay for the ability of {card}.", card=NAMES[chamber.card]))
    chamber.spent = dungeon.altered = True
    dungeon.powers.remove(slot)
    if power.cost in ("room", "spell"):
        piles.discard(state, seat, move.pay)
    elif power.cost != "nothing":
        piles.destroy(state, seat, slot if power.cost == "this room" else move.pay)  # not for players
    table.agenda.append(Task(seat, chamber.card, power.effect, move.aim))


def _ready_power(table: Table, seat: int, slot: int) -> Power:
    rooms = table.dungeons[seat].rooms
    if table.chain:
        raise IllegalMove(PENDING)
    if slot not in range(len(rooms)):
        raise IllegalMove(_.later("You have no room there."))
    room = ROOMS[rooms[slot].card]
    if room.power is None:
        raise IllegalMove(_.later("{card} has no ability to use.", card=room.name))
    if rooms[slot].off:
        raise IllegalMove(_.later("{card} is switched off this turn.", card=room.name))
    if rooms[slot].spent:
        raise IllegalMove(_.later("You have already used {card} this turn.", card=room.name))
    if room.power.timing not in (table.phase, "either"):
        raise IllegalMove(_untimely(room.name, room.power.timing))
    return room.power


def _untimely(name: str, timing: Timing) -> str:
    if timing == "build":
        return _.later("{card} is for the build phase.", card=name)
    return _.later("{card} is for the adventure phase.", card=name)


def _check_aim(name: str, aim: int, allowed: Sequence[int]) -> None:
    if not allowed:
        raise IllegalMove(_.later("{card} has nothing to act on now.", card=name))
    if aim not in allowed:
        raise IllegalMove(_.later("{card} cannot be aimed at that.", card=name))
