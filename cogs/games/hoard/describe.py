"""Hoard's pictures, in words."""

from cogs.games.hoard.names import STEP_NAMES, category_name, category_title, item_name, item_names
from rules.games.hoard.items import COLOURS, ERAS, KINDS, POINTS, tally
from rules.games.hoard.model import Move, View
from rules.games.hoard.scoring import awards
from ui.look import Scene
from ui.words import clip, count, listed

LONGEST_NAME = 14
"""Seventeen lines of names must fit in one message."""


def describe_table(scene: Scene[View, Move]) -> list[str]:
    if scene.result:
        return _bonuses(scene)
    view, table, top = scene.view, scene.view.table, scene.view.top_discard
    lines = [
        f"Step {list(STEP_NAMES).index(table.step) + 1} of 3: {STEP_NAMES[table.step]}.",
        "The discard pile is empty." if top is None else f"The top discard is {item_name(top)}.",
        f"The deck has {count(view.deck_size, 'item')}.",
    ]
    for name, display, turn in zip(scene.names, table.displays, table.latest, strict=True):
        if turn.saved is None:
            lines.append(f"{name} displays {item_names(display)}.")
        else:
            lines.append(f"{name} last saved {item_name(turn.saved)}, and displays {item_names(display)}.")
    return lines


def _bonuses(scene: Scene[View, Move]) -> list[str]:
    names = [clip(name, LONGEST_NAME) for name in scene.names]
    lines = [f"The bonuses, with the counts of {listed(names)} in that order:"]
    for award in awards(scene.view.revealed):
        counted = f"{category_title(award.category)} {'–'.join(map(str, award.counts))}"
        match award.leaders:
            case ():
                lines.append(f"{counted}: nobody scores.")
            case (seat,):
                lines.append(f"{counted}: {award.points} to {names[seat]}.")
            case tied:
                lines.append(f"{counted}: {award.points} each to {listed(names[seat] for seat in tied)}.")
    return lines


def describe_hand(view: View) -> list[str]:
    counts, lines = tally(view.hoard), [f"Your hoard has {count(len(view.hoard), 'item')}."]
    for name, group in (("Kinds", KINDS), ("Colours", COLOURS), ("Eras", ERAS)):
        held = "; ".join(f"{category_name(category)}, {counts[category]}" for category in group)
        lines.append(f"{name}, {POINTS[group[0]]} points for the most of each: {held}.")
    return [*lines, f"You drew {item_names(view.drawn)}."] if view.drawn else lines
