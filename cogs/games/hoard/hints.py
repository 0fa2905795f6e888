"""Why a move in Hoard is a good one, and what to know in the last round."""

import math

from cogs.games.hoard.names import category_name, item_name
from rules.advice import Advice
from rules.games.hoard.items import TRAITS, tally
from rules.games.hoard.model import Move, Salvage, Save, Steal, View
from rules.games.hoard.words import _
from ui.look import Scene
from ui.words import length, listed, sentences

LAST_ROUND = {
    "save": _.later("This is your last save."),
    "take": _.later(
        "Your hoard is complete, but you can still steal from the next player, who has one save left."
    ),
    "keep": _.later("Your hoard is complete, so either will do."),
}
LONGEST = 240
LIKELY = 0.6
"""Rollouts always make the same choice in a position, so their chances are too sure to quote as figures."""
GAP = 0.25
"""The least difference between two chances that is worth telling."""


def advice(scene: Scene[View, Move]) -> list[str]:
    table = scene.view.table
    return [_(LAST_ROUND[table.step])] if scene.moves and table.round == table.rounds else []


def reason(scene: Scene[View, Move], move: Move) -> str:
    view = scene.view
    if _complete(view):
        if isinstance(move, Steal):
            return _("It keeps that item from {name}.", name=scene.names[move.victim])
        return _("Your hoard is complete, so this costs you nothing.")
    counts = tally(view.hoard)
    grown = listed(
        # Translators: one of a list of counts, such as "2 in vases", "1 in red" or "3 in era II".
        _("{number} in {category}", number=counts[each] + 1, category=category_name(each))
        for each in TRAITS[_item(view, move)]
    )
    if isinstance(move, Save):
        return _("It brings your hoard to {counts}.", counts=grown)
    return _("Saving it would bring your hoard to {counts}.", counts=grown)


def explain(scene: Scene[View, Move], advice: Advice[Move]) -> str:
    """It speaks of a race only from what is on the table, since the truth would give away older saves."""
    view, move = scene.view, advice.best.move
    found = (_threat(scene, advice), _race(scene, advice), _follow_up(view, advice))
    said = [each for each in found if each][:2]
    payoff = _payoff(advice)
    if not said and advice.close:
        said = [_even(scene, advice)]
    elif not said:
        said = [
            reason(scene, move),
            _("Its edge shows only when the match is played out with every save remembered."),
        ]
    while len(said) > 1 and length(sentences(*said, payoff)) > LONGEST:
        said.pop()
    return sentences(*said, payoff)


def _item(view: View, move: Move) -> int:
    item = view.top_discard if isinstance(move, Salvage) else move.item
    assert item is not None
    return item


def _complete(view: View) -> bool:
    return len(view.hoard) == view.table.rounds


def _even(scene: Scene[View, Move], advice: Advice[Move]) -> str:
    if _complete(scene.view) and scene.view.table.step == "take":
        return _("Your hoard is complete, and neither move does clearly more harm to the next player.")
    return reason(scene, advice.best.move)


def _threat(scene: Scene[View, Move], advice: Advice[Move]) -> str:
    move = advice.best.move
    if not isinstance(move, Steal):
        return ""
    fact, name = f"owner saves {move.item}", scene.names[move.victim]  # not for players
    if not advice.differs(fact, GAP) or advice.other[fact] < max(LIKELY, advice.best[fact]):
        return ""
    if _complete(scene.view):
        return _("Your hoard is complete, so take the item that {name} would most likely save.", name=name)
    return _("If you leave it, {name} is likely to save it.", name=name)


def _race(scene: Scene[View, Move], advice: Advice[Move]) -> str:
    """Sets the two items' kinds, colours or eras side by side, whichever tell most for the better one."""
    view, best, other = scene.view, advice.best, advice.other
    pairs = zip(TRAITS[_item(view, best.move)], TRAITS[_item(view, other.move)], strict=True)
    edges = {(a, b): best[f"race {a}"] - other[f"race {b}"] for a, b in pairs}
    if _complete(view) or sum(edges.values()) <= 0:
        return ""
    ours, theirs = max(edges, key=edges.__getitem__)
    counts, races = tally(view.hoard), {"category": category_name(ours), "other": category_name(theirs)}
    have, spare = counts[ours], counts[theirs]
    if have > spare:
        # Translators: {category} and {other} are such as "vases", "red" or "era II".
        return _(
            "It builds on your {number} in {category}, which looks a better race than {other}, "
            "where you have {other_number}.",
            number=have,
            other_number=spare,
            **races,
        )
    if spare > have + 1:
        return _(
            "You already have {other_number} in {other}, so one more looks more useful in {category}, "
            "where you have {number}.",
            number=have,
            other_number=spare,
            **races,
        )
    table, seat = view.table, view.seat
    assert seat is not None
    saves = {
        rival: TRAITS[turn.saved]
        for rival, turn in enumerate(table.latest)
        if rival != seat and turn.saved is not None
    }
    if not any(ours in traits for traits in saves.values()):
        for rival, traits in saves.items():
            if theirs in traits:
                name = scene.names[rival]
                return _(
                    (
                        "It counts in {category}, which looks more open than {other}, "
                        "where {name} just saved one."
                    ),
                    name=name,
                    **races,
                )
    mine = tally(table.displays[seat])
    if mine[ours] > mine[theirs] and len(view.hoard) + 1 < table.rounds:
        return _(
            "It counts in {category}, where your display has more to follow it than in {other}.", **races
        )
    return _("Going by the table, one more looks more useful in {category} than in {other}.", **races)


def _follow_up(view: View, advice: Advice[Move]) -> str:
    best, other = advice.best, advice.other
    ours, theirs = _item(view, best.move), _item(view, other.move)
    saving = isinstance(best.move, Save)
    # A save leaves the other item to be saved later. Any other move wins an item that has yet to be saved.
    first, second = (theirs, ours) if saving else (ours, theirs)
    high, low = best.facts[f"you save {first}"], other.facts[f"you save {second}"]  # not for players
    if high.mean < LIKELY or high.mean - low.mean <= max(GAP, 2 * math.hypot(high.error, low.error)):
        return ""
    item = item_name(theirs)
    if saving:
        return _("The {item} can wait: you are likelier to save both in this order.", item=item)
    return _("You are likelier to go on and save it than the {item}.", item=item)


def _payoff(advice: Advice[Move]) -> str:
    points = round(advice.edges["lead"].mean)
    if advice.close or points < 1 or not advice.differs("lead"):
        return ""
    return _.plural(
        "In simulated play it gains about {number} point on your best rival.",
        "In simulated play it gains about {number} points on your best rival.",
        points,
    )
