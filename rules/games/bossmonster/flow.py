"""The course of a turn: everything that happens between one question and the next."""

from bisect import insort

from rules.games.bossmonster import piles, resolve
from rules.games.bossmonster.cards import ROOMS
from rules.games.bossmonster.dungeon import lured_by
from rules.games.bossmonster.heroes import HEROES
from rules.games.bossmonster.model import (
    SOULS_TO_WIN,
    WOUNDS_TO_LOSE,
    AdventureEnded,
    Arrived,
    Baited,
    Fell,
    Misfit,
    Raid,
    RaidEnded,
    Revealed,
    Slain,
    State,
    Table,
    Task,
    Wounded,
)
from rules.games.bossmonster.windows import askable
from rules.parts import clone
from rules.witness import announce, witnessed


def advance(state: State, *, acted: bool = False) -> None:
    """Play on until someone must be asked. After a player has `acted`, the window starts again."""
    table = state.table
    while True:
        if table.agenda and resolve.work(state):
            table.waiting = (table.agenda[0].seat,)
            break
        if acted:
            table.unasked = askable(state) if table.window_open else []
            acted = False
        if table.unasked:
            table.waiting = (table.unasked.pop(0),)
            break
        if table.chain:
            resolve.settle_chain(table)
            acted = True
        elif table.phase == "adventure":
            if not _adventure(state) and (_end_turn(state) or _begin_turn(state)):
                break
        elif table.phase == "placing":
            _lay_rooms(state)
        elif table.phase == "build":
            _reveal(state)
        elif table.phase == "opening":
            if _ask_for_rooms(state):
                break
        elif table.turn:
            _bait(table)
        elif _begin_turn(state):
            break
    table.questions += 1


def _begin_turn(state: State) -> bool:
    """Returns whether anyone has a room to place."""
    table = state.table
    table.turn += 1
    table.discards += table.fresh_discards
    table.fresh_discards = []
    heroes = state.heroes[: -len(table.order) - 1 : -1]
    del state.heroes[-len(table.order) :]
    table.town += heroes
    table.met += heroes
    table.publish(Arrived(table.turn, tuple(heroes)))
    for seat in table.order:
        piles.draw(state, seat, "room")
    return _ask_for_rooms(state)


def _ask_for_rooms(state: State) -> bool:
    table = state.table
    table.phase = "placing"
    table.waiting = tuple([seat for seat, hand in enumerate(state.rooms) if hand])
    return bool(table.waiting)


def _lay_rooms(state: State) -> None:
    table = state.table
    for seat in table.order:
        if plan := state.plans[seat]:
            state.rooms[seat].remove(plan.card)
            table.laid.append(seat)
    table.phase = "build"
    if table.turn:
        del table.log[:-1]  # all but this turn's arrivals, since everyone has now seen the last turn
        table.unasked = askable(state)


def _reveal(state: State) -> None:
    table = state.table
    if witnessed():
        announce(Revealed(tuple(seat for seat in table.order if seat not in table.laid)))
    for seat in table.laid:
        plan, state.plans[seat] = state.plans[seat], None
        assert plan is not None
        if plan.slot in table.dungeons[seat].sites(plan.card):
            table.agenda += piles.build(state, seat, plan)
        else:
            insort(state.rooms[seat], plan.card)
            table.publish(Misfit(seat))
    table.agenda += table.after_reveal
    table.laid, table.after_reveal, table.phase = [], [], "revealed"


def _announce_bait(table: Table) -> None:
    dungeons = table.dungeons
    for treasure in dict.fromkeys(HEROES[hero].treasure for hero in table.town):
        heroes = tuple(hero for hero in table.town if HEROES[hero].treasure == treasure)
        pulls = tuple(
            (seat, dungeons[seat].souls if treasure is None else dungeons[seat].treasure[treasure])
            for seat in table.order
        )
        announce(Baited(heroes, lured_by(heroes[0], dungeons, table.order), pulls))


def _bait(table: Table) -> None:
    if witnessed():
        _announce_bait(table)
    staying = []
    for hero in table.town:
        seat = lured_by(hero, table.dungeons, table.order)
        if seat is None:
            staying.append(hero)
        else:
            table.dungeons[seat].queue.append(hero)
    table.town, table.phase = staying, "adventure"


def _adventure(state: State) -> bool:
    """Walk the heroes on. Returns whether it stopped short, for a window or an ability."""
    table = state.table
    for seat in table.order:
        dungeon = table.dungeons[seat]
        while dungeon.queue or table.raid:
            raid = table.raid
            if raid is None:
                hero = dungeon.queue.pop(0)
                raid = table.raid = Raid(seat, hero, HEROES[hero].health)
                if not dungeon.rooms and _open_window(state):
                    return True
            if raid.seat != seat:
                break
            if _walk(state, raid):
                return True
            _finish_raid(table, raid)
            if table.agenda:
                return True
    return False


def _walk(state: State, raid: Raid) -> bool:
    """Enter room after room. Returns whether it stopped at a window."""
    watched = True
    for damage in state.table.dungeons[raid.seat].damage[raid.ahead :]:
        if raid.damage >= raid.health:
            break
        raid.damage += damage
        raid.ahead += 1
        raid.inside = True
        # Nothing that a hero does on its way can give anyone something to use.
        if watched and _open_window(state):
            return True
        watched = False
    return False


def _open_window(state: State) -> bool:
    state.table.unasked = askable(state)
    return bool(state.table.unasked)


def _finish_raid(table: Table, raid: Raid) -> None:
    dungeon, worth = table.dungeons[raid.seat], HEROES[raid.hero].worth
    table.raid = None
    if witnessed():
        announce(RaidEnded(raid.damage, raid.health))
    if raid.damage < raid.health:
        dungeon.wounds += worth
        table.publish(Wounded(raid.seat, raid.hero))
        return
    dungeon.souls += worth
    chamber = dungeon.rooms[raid.ahead - 1] if raid.inside else None
    table.publish(Slain(raid.seat, raid.hero, chamber.card if chamber else None))
    if chamber and not chamber.off and (effect := ROOMS[chamber.card].kill):
        table.agenda.append(Task(raid.seat, chamber.card, effect))


def _end_turn(state: State) -> bool:
    """Returns whether the match is over."""
    table = state.table
    if witnessed():
        announce(AdventureEnded(clone(table)))
    table.resting = []
    over = not state.heroes
    for seat in table.order.copy():
        dungeon = table.dungeons[seat]
        if dungeon.altered:
            dungeon.lapse()
        if dungeon.wounds >= WOUNDS_TO_LOSE:
            _knock_out(state, seat)
        elif dungeon.souls >= SOULS_TO_WIN:
            over = True
    if over or len(table.order) < 2:
        table.phase, table.waiting = "over", ()
        return True
    return False


def _knock_out(state: State, seat: int) -> None:
    table = state.table
    table.order.remove(seat)
    table.dungeons[seat].fell = table.turn
    table.fresh_discards += state.rooms[seat] + state.spells[seat]
    state.rooms[seat], state.spells[seat], state.known[seat] = [], [], []
    table.publish(Fell(seat))
