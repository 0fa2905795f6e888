"""Why a move in Hoard is a good one, and what to know in the last round."""

from cogs.games.hoard.names import category_name
from rules.games.hoard.items import TRAITS, tally
from rules.games.hoard.model import Move, Salvage, Save, Steal, View
from ui.look import Scene
from ui.words import listed

LAST_ROUND = {
    "save": "This is your last save.",
    "take": "Your hoard is complete, but you can still steal from the next player, who has one save left.",
    "keep": "Your hoard is complete, so either will do.",
}


def advice(scene: Scene[View, Move]) -> list[str]:
    table = scene.view.table
    return [LAST_ROUND[table.step]] if scene.moves and table.round == table.rounds else []


def reason(scene: Scene[View, Move], move: Move) -> str:
    view = scene.view
    item = view.top_discard if isinstance(move, Salvage) else move.item
    assert item is not None
    counts = tally(view.hoard)
    grown = listed(f"{counts[category] + 1} in {category_name(category)}" for category in TRAITS[item])
    if isinstance(move, Save):
        return f"It brings your hoard to {grown}."
    complete = len(view.hoard) == view.table.rounds
    if isinstance(move, Steal):
        denial = f"It keeps that item from {scene.names[move.victim]}"
        return f"{denial}." if complete else f"{denial}, and saving it would bring you to {grown}."
    if complete:
        return "Your hoard is complete, so this costs you nothing."
    return f"Saving it would bring your hoard to {grown}."
