"""How good each move looks, given what is remembered of the hoards."""

from collections.abc import Sequence

from ai.games.hoard.races import Races
from rules.games.hoard.model import Keep, Move, Save, Steal, View

RELIANCE = (0.6, 0.6, 0.4, 0.3, 0.2)
"""How much a display's best items count, in order. The very best is often stolen."""
SPITE = 0.5
"""How much a theft's harm to the rivals counts, beside its use to the thief."""
GIFT = 0.1
"""How much it counts that the next player could salvage a discard. Most would rather steal."""


def _promise(worths: Sequence[float], saves_left: int) -> float:
    """What a display with items of these worths will bring."""
    best = sorted(worths, reverse=True)[: saves_left + 1 if saves_left else 0]
    return sum(share * worth for share, worth in zip(RELIANCE, best, strict=False))


def ratings(view: View, moves: Sequence[Move], hoards: Sequence[Sequence[int]]) -> list[float]:
    table, seat = view.table, view.seat
    assert seat is not None
    left = [table.rounds - size for size in view.hoard_sizes]
    races = Races(table, hoards, left)
    worths = [[races.worth(owner, item) for item in shown] for owner, shown in enumerate(table.displays)]
    rivals = len(left) - 1

    def gain(owner: int, item: int) -> float:
        grown = [*worths[owner], races.worth(owner, item)]
        return _promise(grown, left[owner]) - _promise(worths[owner], left[owner])

    def loss(owner: int, item: int) -> float:
        rest = list(worths[owner])
        del rest[table.displays[owner].index(item)]
        return _promise(worths[owner], left[owner]) - _promise(rest, left[owner])

    def merit(move: Move) -> float:
        if isinstance(move, Save):
            return races.worth(seat, move.item)
        if isinstance(move, Steal):
            return gain(seat, move.item) + SPITE * loss(move.victim, move.item) / rivals
        if isinstance(move, Keep):
            (discard,) = set(view.drawn) - {move.item}
            return gain(seat, move.item) - GIFT * gain((seat + 1) % len(left), discard) / rivals
        assert view.top_discard is not None
        return gain(seat, view.top_discard)

    return [merit(move) for move in moves]
