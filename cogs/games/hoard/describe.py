"""Hoard's pictures, in words."""

from cogs.games.hoard.names import GROUPS, STEP_NAMES, category_name, category_title, item_name, item_names
from rules.games.hoard.items import POINTS, tally
from rules.games.hoard.model import Move, View
from rules.games.hoard.scoring import awards
from rules.games.hoard.words import _
from ui.look import Scene
from ui.words import clip, listed

LONGEST_NAME = 14
"""Seventeen lines of names must fit in one message."""


def describe_table(scene: Scene[View, Move]) -> list[str]:
    if scene.result:
        return _bonuses(scene)
    view, table, top = scene.view, scene.view.table, scene.view.top_discard
    number = list(STEP_NAMES).index(table.step) + 1
    lines = [
        _("Step {number} of 3: {step}.", number=number, step=STEP_NAMES[table.step]),
        _("The discard pile is empty.")
        if top is None
        else _("The top discard is {item}.", item=item_name(top)),
        _.plural("The deck has {number} item.", "The deck has {number} items.", view.deck_size),
    ]
    for name, display, turn in zip(scene.names, table.displays, table.latest, strict=True):
        items = item_names(display)
        if turn.saved is None:
            lines.append(_("{name} displays {items}.", name=name, items=items))
        else:
            item = item_name(turn.saved)
            lines.append(
                _("{name} last saved {item}, and displays {items}.", name=name, item=item, items=items)
            )
    return lines


def _bonuses(scene: Scene[View, Move]) -> list[str]:
    names = [clip(name, LONGEST_NAME) for name in scene.names]
    lines = [_("The bonuses, with the counts of {names} in that order:", names=listed(names))]
    for award in awards(scene.view.revealed):
        blanks = {"category": category_title(award.category), "counts": "–".join(map(str, award.counts))}
        leaders = listed(names[seat] for seat in award.leaders)
        if not award.leaders:
            line = _("{category} {counts}: nobody scores.", **blanks)
        elif len(award.leaders) == 1:
            # Translators: "Vases 2-1: 3 to Ada." Keep it as short, since 17 of these share a message.
            line = _("{category} {counts}: {points} to {name}.", points=award.points, name=leaders, **blanks)
        else:
            line = _(
                "{category} {counts}: {points} each to {names}.", points=award.points, names=leaders, **blanks
            )
        lines.append(line)
    return lines


def describe_hand(view: View) -> list[str]:
    counts = tally(view.hoard)
    lines = [_.plural("Your hoard has {number} item.", "Your hoard has {number} items.", len(view.hoard))]
    for name, group in GROUPS:
        held = "; ".join(listed((category_name(each), counts[each]), last=",") for each in group)
        lines.append(
            # Translators: "Kinds, 3 points for the most of each: vases, 1; swords, 0."
            _.plural(
                "{group}, {number} point for the most of each: {counts}.",
                "{group}, {number} points for the most of each: {counts}.",
                POINTS[group[0]],
                group=name,
                counts=held,
            )
        )
    return [*lines, _("You drew {items}.", items=item_names(view.drawn))] if view.drawn else lines
