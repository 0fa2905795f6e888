"""Positions made to order. Seats are in XP order unless a test picks other bosses."""

from rules.games.bossmonster import GAME
from rules.games.bossmonster.cards import CARD, NAMES, SPELLS
from rules.games.bossmonster.dungeon import ENTRANCE, Dungeon
from rules.games.bossmonster.heroes import HERO
from rules.games.bossmonster.model import BUILD_NOTHING, PASS, Build, Cast, Table

BOSSES = ("Abbess Mould", "Baron Gristle", "Madam Hex", "Count Pilfer")
"""A cleric, a fighter, a mage and a thief."""
FILLER = "Trophy Hall"


def position(*rooms, hands=(), town=(), bosses=BOSSES):
    """Turn 1, with rooms to place. A stack is "Top/Below", and each seat also holds one `FILLER`."""
    state = GAME.start(len(rooms), 0)
    dungeons = [Dungeon(CARD[boss]) for boss in bosses[: len(rooms)]]
    for dungeon, row in zip(dungeons, rooms, strict=True):
        dungeon.survey()
        for stack in reversed(row):
            for depth, name in enumerate(reversed(stack.split("/"))):
                dungeon.build(CARD[name], 0 if depth else ENTRANCE)
    seats = range(len(rooms))
    order = sorted(seats, key=lambda seat: dungeons[seat].boss)
    state.table = Table(dungeons, order, tuple(seats), "placing", turn=1, town=[HERO[each] for each in town])
    for seat in seats:
        held = sorted(CARD[name] for name in (FILLER, *(hands[seat] if seat < len(hands) else ())))
        state.rooms[seat] = [card for card in held if card not in SPELLS]
        state.spells[seat] = [card for card in held if card in SPELLS]
    return state


def build(name, slot=ENTRANCE):
    return Build(CARD[name], slot)


def cast(name, aim=0):
    return Cast(CARD[name], aim)


def place(state, *plans):
    """Everyone places: `plans` for the first seats, and nothing for the rest."""
    for seat in GAME.to_act(state):
        GAME.apply(state, seat, plans[seat] if seat < len(plans) else BUILD_NOTHING)
    return state


def pass_until(state, reached):
    while not reached(state.table):
        (seat,) = GAME.to_act(state)
        GAME.apply(state, seat, PASS)
    return state


def finish(state):
    """Pass to the end of the turn."""
    return pass_until(state, lambda table: table.phase in ("placing", "over"))


def to_room(state, seat, room):
    """Place nothing, and pass until `seat` is asked with the hero in that room, counted from 1."""
    if state.table.phase == "placing":
        place(state)
    return pass_until(
        state, lambda table: table.raid and table.raid.ahead == room and table.waiting == (seat,)
    )


def score(state, seat=0):
    dungeon = state.table.dungeons[seat]
    return dungeon.souls, dungeon.wounds


def row(state, seat=0):
    return [NAMES[chamber.card] for chamber in state.table.dungeons[seat].rooms]


def hand_size(state, seat=0):
    return len(state.rooms[seat]), len(state.spells[seat])
