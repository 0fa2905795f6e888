"""A cheap way to play: always go for the item that is in the closest races."""

from ai.games.hoard.races import edge
from rules.games.hoard.game import KEEPS, ROUNDS, SALVAGE, SAVES, STEALS, victims
from rules.games.hoard.items import POINTS, TRAITS, tally
from rules.games.hoard.model import Move, State

MOST_SAVES = max(ROUNDS.values())
SALVAGE_SHARE = 0.75
"""Salvaging costs no rival anything, so it is worth less than stealing the same item."""


def _gains(saves_left: int) -> dict[int, float]:
    """By a player's lead in a race, what one more item adds to their chance of winning it."""
    factor = edge(saves_left)
    return {
        lead: 1 / (1 + factor ** -(lead + 1)) - 1 / (1 + factor**-lead)
        for lead in range(-MOST_SAVES, MOST_SAVES + 1)
    }


GAINS = tuple(_gains(left) for left in range(MOST_SAVES + 1))


def quick_move(state: State, seat: int) -> Move:
    table = state.table
    tallies = list(map(tally, state.hoards))
    mine = tallies.pop(seat)
    theirs = tallies[0] if len(tallies) == 1 else bytes(map(max, *tallies))
    gains = GAINS[table.rounds - len(state.hoards[seat])]

    def worth(item: int) -> float:
        kind, colour, era = TRAITS[item]
        return (
            POINTS[kind] * gains[mine[kind] - theirs[kind]]
            + POINTS[colour] * gains[mine[colour] - theirs[colour]]
            + POINTS[era] * gains[mine[era] - theirs[era]]
        )

    if table.step == "save":
        return SAVES[max(table.displays[seat], key=worth)]
    if table.step == "keep":
        return KEEPS[max(state.drawn, key=worth)]
    move: Move = SALVAGE
    best = SALVAGE_SHARE * worth(state.discards[-1])
    for victim in victims(table):
        for item in table.displays[victim]:
            if (merit := worth(item)) > best:
                best, move = merit, STEALS[victim][item]
    return move
