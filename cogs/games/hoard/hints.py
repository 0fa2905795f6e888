"""Why a move in Hoard is a good one, and what to know in the last round."""

import math

from cogs.games.hoard.names import category_name, item_name
from rules.advice import Advice
from rules.games.hoard.items import TRAITS, tally
from rules.games.hoard.model import Move, Salvage, Save, Steal, View
from ui.look import Scene
from ui.words import count, length, listed

LAST_ROUND = {
    "save": "This is your last save.",
    "take": "Your hoard is complete, but you can still steal from the next player, who has one save left.",
    "keep": "Your hoard is complete, so either will do.",
}
LONGEST = 240
LIKELY = 0.6
"""Rollouts always make the same choice in a position, so their chances are too sure to quote as figures."""
GAP = 0.25
"""The least difference between two chances that is worth telling."""


def advice(scene: Scene[View, Move]) -> list[str]:
    table = scene.view.table
    return [LAST_ROUND[table.step]] if scene.moves and table.round == table.rounds else []


def reason(scene: Scene[View, Move], move: Move) -> str:
    view = scene.view
    if _complete(view):
        if isinstance(move, Steal):
            return f"It keeps that item from {scene.names[move.victim]}."
        return "Your hoard is complete, so this costs you nothing."
    counts = tally(view.hoard)
    grown = listed(f"{counts[each] + 1} in {category_name(each)}" for each in TRAITS[_item(view, move)])
    if isinstance(move, Save):
        return f"It brings your hoard to {grown}."
    return f"Saving it would bring your hoard to {grown}."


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
            "Its edge shows only when the match is played out with every save remembered.",
        ]
    while len(said) > 1 and length(" ".join([*said, payoff])) > LONGEST:
        said.pop()
    return " ".join([*said, payoff]).strip()


def _item(view: View, move: Move) -> int:
    item = view.top_discard if isinstance(move, Salvage) else move.item
    assert item is not None
    return item


def _complete(view: View) -> bool:
    return len(view.hoard) == view.table.rounds


def _even(scene: Scene[View, Move], advice: Advice[Move]) -> str:
    if _complete(scene.view) and scene.view.table.step == "take":
        return "Your hoard is complete, and neither move does clearly more harm to the next player."
    return reason(scene, advice.best.move)


def _threat(scene: Scene[View, Move], advice: Advice[Move]) -> str:
    move = advice.best.move
    if not isinstance(move, Steal):
        return ""
    fact, name = f"owner saves {move.item}", scene.names[move.victim]
    if not advice.differs(fact, GAP) or advice.other[fact] < max(LIKELY, advice.best[fact]):
        return ""
    if _complete(scene.view):
        return f"Your hoard is complete, so take the item that {name} would most likely save."
    return f"If you leave it, {name} is likely to save it."


def _race(scene: Scene[View, Move], advice: Advice[Move]) -> str:
    """Sets the two items' kinds, colours or eras side by side, whichever tell most for the better one."""
    view, best, other = scene.view, advice.best, advice.other
    pairs = zip(TRAITS[_item(view, best.move)], TRAITS[_item(view, other.move)], strict=True)
    edges = {(a, b): best[f"race {a}"] - other[f"race {b}"] for a, b in pairs}
    if _complete(view) or sum(edges.values()) <= 0:
        return ""
    ours, theirs = max(edges, key=edges.__getitem__)
    counts, this, that = tally(view.hoard), category_name(ours), category_name(theirs)
    have, spare = counts[ours], counts[theirs]
    if have > spare:
        return (
            f"It builds on your {have} in {this}, which looks a better race than {that}, "
            f"where you have {spare}."
        )
    if spare > have + 1:
        return (
            f"You already have {spare} in {that}, so one more looks more useful in {this}, "
            f"where you have {have}."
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
                return f"It counts in {this}, which looks more open than {that}, where {name} just saved one."
    mine = tally(table.displays[seat])
    if mine[ours] > mine[theirs] and len(view.hoard) + 1 < table.rounds:
        return f"It counts in {this}, where your display has more to follow it than in {that}."
    return f"Going by the table, one more looks more useful in {this} than in {that}."


def _follow_up(view: View, advice: Advice[Move]) -> str:
    best, other = advice.best, advice.other
    ours, theirs = _item(view, best.move), _item(view, other.move)
    saving = isinstance(best.move, Save)
    # A save leaves the other item to be saved later. Any other move wins an item that has yet to be saved.
    first, second = (theirs, ours) if saving else (ours, theirs)
    high, low = best.facts[f"you save {first}"], other.facts[f"you save {second}"]
    if high.mean < LIKELY or high.mean - low.mean <= max(GAP, 2 * math.hypot(high.error, low.error)):
        return ""
    name = item_name(theirs)
    if saving:
        return f"The {name} can wait: you are likelier to save both in this order."
    return f"You are likelier to go on and save it than the {name}."


def _payoff(advice: Advice[Move]) -> str:
    points = round(advice.edges["lead"].mean)
    if advice.close or points < 1 or not advice.differs("lead"):
        return ""
    return f"In simulated play it gains about {count(points, 'point')} on your best rival."
