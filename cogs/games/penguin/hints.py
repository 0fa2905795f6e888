"""Why a move in Penguin is a good one."""

from cogs.games.penguin.names import suit_name
from rules.games.penguin.model import Place, View
from ui.look import Scene
from ui.words import count, listed


def reason(scene: Scene[View, Place], move: Place) -> str:
    table, suit = scene.view.table, move.card.suit
    others = sum(card.suit == suit for card in scene.view.hand) - 1
    facts = [f"It sheds {count(move.card.points, 'point')}"]
    if others:
        facts.append(f"you hold {others} more in {suit_name(table, suit)}")
    if move.spot[0]:
        buried = table.pyramid.open[move.spot] & ~(1 << suit)
        if buried:
            facts.append(f"it takes a spot from {suit_name(table, buried.bit_length() - 1)}")
    return f"{listed(facts)}."
