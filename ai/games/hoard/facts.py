"""What a hint may tell. Older saves are left to memory, so no fact is a rival's count or a bonus's fate."""

from ai.games.hoard.races import Races
from rules.games.hoard.items import TRAITS
from rules.games.hoard.model import Move, Salvage, State, View
from rules.games.hoard.scoring import awards, totals


def outcome(view: View, end: State) -> dict[str, float]:
    """The seat's lead over its best rival, and whose hoard each item on offer reached."""
    table, seat = view.table, view.seat
    assert seat is not None
    points = [score for score, _ in totals(awards(end.hoards))]
    facts: dict[str, float] = {"lead": points.pop(seat) - max(points)}
    offered = list(table.displays[seat] if table.step == "save" else view.drawn)
    if table.step == "take":
        assert view.top_discard is not None
        offered.append(view.top_discard)
        for owner, display in enumerate(table.displays):
            if owner != seat:
                offered += display
                facts |= {f"owner saves {item}": float(item in end.hoards[owner]) for item in display}
    return facts | {f"you save {item}": float(item in end.hoards[seat]) for item in offered}


def visible_races(view: View, move: Move) -> dict[str, float]:
    """What the move's item seems to be worth in each of its races, to someone who remembers nothing."""
    table, seat = view.table, view.seat
    item = view.top_discard if isinstance(move, Salvage) else move.item
    assert seat is not None and item is not None
    hoards = [() if turn.saved is None else (turn.saved,) for turn in table.latest]
    races = Races(
        table,
        [view.hoard if owner == seat else hoard for owner, hoard in enumerate(hoards)],
        [table.rounds - size for size in view.hoard_sizes],
    )
    return {f"race {category}": races.worth_in(seat, (category,)) for category in TRAITS[item]}
