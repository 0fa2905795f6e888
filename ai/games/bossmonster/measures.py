"""What came of a turn that was played out, for a hint's reason."""

from ai.games.bossmonster.outlook import traits
from rules.games.bossmonster import effects as do
from rules.games.bossmonster.cards import ROOMS
from rules.games.bossmonster.dungeon import MOST_ROOMS
from rules.games.bossmonster.heroes import HEROES
from rules.games.bossmonster.model import Destroyed, Slain, State, Task, View, Wounded


def this_turn(view: View, end: State) -> dict[str, float]:
    """Who kills and who is wounded from here on: in all, and as "souls:HERO" and so on, by each hero in play.

    "finish:HERO:CARD" is a kill with the help of a spell or ability that the seat has now.
    """
    table, me = view.table, view.seat
    assert me is not None
    # The log is cut back to this turn's arrivals once the rooms are placed.
    events = end.table.log[0 if table.phase == "placing" else len(table.log) :]
    heroes = {*table.town, *(hero for dungeon in table.dungeons for hero in dungeon.queue)}
    heroes |= {table.raid.hero} if table.raid else set()
    rooms = [*view.rooms, *(each.card for each in table.dungeons[me].rooms)]
    rooms += [view.plan.card] if view.plan else []
    helps = {*view.spells, *(card for card in rooms if ROOMS[card].power)}
    totals = ("souls", "wounds", "rival souls", "rival wounds")
    facts = dict.fromkeys([*totals, "healed", *(f"{name}:{hero}" for name in totals for hero in heroes)], 0.0)
    facts["razed"] = any(isinstance(event, Destroyed) and event.seat == me for event in events)
    struck = set()
    for event in events:
        if isinstance(event, Slain | Wounded) and event.hero in heroes:
            name = totals[isinstance(event, Wounded) + 2 * (event.seat != me)]
            facts[name] += HEROES[event.hero].worth
            facts[f"{name}:{event.hero}"] = 1
        elif isinstance(event, Task) and event.seat == me:
            if isinstance(event.effect, do.Heal):
                facts["healed"] += event.effect.wounds
            elif isinstance(event.effect, do.Strike | do.SendBack):
                struck.add((event.aim, event.card))
    for hero in heroes:
        for card in helps:
            facts[f"finish:{hero}:{card}"] = facts[f"souls:{hero}"] * ((hero, card) in struck)
    return facts


def next_turn(view: View, end: State) -> dict[str, float]:
    """What the seat and its rivals go on with."""
    me, table = view.seat, end.table
    assert me is not None
    mine, rivals = table.dungeons[me], [seat for seat in table.order if seat != me]
    facts: dict[str, float] = {
        "damage": sum(mine.damage),
        "places": MOST_ROOMS - len(mine.rooms),
        "levelled": mine.levelled,
        "abilities": sum(bool(ROOMS[each.card].power or ROOMS[each.card].kill) for each in mine.rooms),
        "spells": len(end.spells[me]),
        "rooms": len(end.rooms[me]),
        "rival cards": sum(len(end.rooms[seat] + end.spells[seat]) for seat in rivals),
    }
    for kind in do.TREASURES:
        facts[f"treasure:{kind}"] = mine.treasure[kind]
        facts[f"lead:{kind}"] = all(mine.treasure[kind] > table.dungeons[s].treasure[kind] for s in rivals)
    # These three are `hard`'s own guesses at later turns, so a hint never quotes them as figures.
    facts |= {"prey": 0, "danger": 0, "rival prey": 0}
    for seat, own in traits(end).items() if table.phase != "over" else ():
        slain = own.slain_now + own.slain_later
        if seat == me:
            facts |= {"prey": slain, "danger": own.lured_now + own.lured_later - slain}
        else:
            facts["rival prey"] += slain
    return facts
