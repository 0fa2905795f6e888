"""A cheap way to play: always go for the item that is in the closest races."""

from ai.games.hoard.races import edge
from rules.games.hoard.game import KEEPS, ROUNDS, SALVAGE, SAVES, STEALS, victims
from rules.games.hoard.items import CATEGORIES, PACKED, POINTS, TRAITS
from rules.games.hoard.model import Move, State

MOST_SAVES = max(ROUNDS.values())
SALVAGE_SHARE = 0.4
"""Salvaging costs no rival anything, so it is worth less than stealing the same item."""
PARTS = 7
"""A hoarded item counts for this many parts, and one on display for one."""
WEIGHTS = tuple(
    tuple(edge(left) ** (parts / PARTS) for parts in range(256)) for left in range(MOST_SAVES + 1)
)
"""As in `Races`, by the saves left and the parts held."""


def quick_move(state: State, seat: int) -> Move:
    table, packed = state.table, PACKED.__getitem__
    tallies = [
        (PARTS * sum(map(packed, hoard)) + sum(map(packed, display))).to_bytes(len(CATEGORIES), "little")
        for hoard, display in zip(state.hoards, table.displays, strict=True)
    ]
    weights = WEIGHTS[table.rounds - table.turn // len(tallies) - (table.step != "save")]

    def worth(item: int, owner: int = seat) -> float:
        gain, mine = 0.0, tallies[owner]
        for category in TRAITS[item]:
            whole = 0.0
            for counts in tallies:
                whole += weights[counts[category]]
            held = mine[category]
            weight, grown = weights[held], weights[held + PARTS]
            gain += POINTS[category] * (grown / (whole - weight + grown) - weight / whole)
        return gain

    if table.step == "save":
        return SAVES[max(table.displays[seat], key=worth)]
    complete = len(state.hoards[seat]) == table.rounds
    if table.step == "keep":
        return KEEPS[state.drawn[0] if complete else max(state.drawn, key=worth)]
    move: Move = SALVAGE
    best = 0 if complete else SALVAGE_SHARE * worth(state.discards[-1])
    for victim in victims(table):
        for item in table.displays[victim]:
            # With no save left, all that a theft can do is deny.
            if (merit := worth(item, victim if complete else seat)) > best:
                best, move = merit, STEALS[victim][item]
    return move
