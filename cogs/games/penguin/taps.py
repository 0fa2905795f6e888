"""The taps that make a move in Penguin."""

from collections.abc import Sequence

from cogs.games.penguin.names import card_name, card_piece, rank_name, spot_letters, spot_piece, suit_name
from rules.games.penguin.model import Place, View
from ui.look import Scene, Step

SUIT_SIGNS = "♠♥♦♣"
COLOUR_EMOJI = ("🟢", "❤️", "💧", "⭐", "🟣")


def steps(scene: Scene[View, Place], move: Place) -> Sequence[Step]:
    card, table = move.card, scene.view.table
    held, spot, glyph = card_piece(card), spot_piece(table.round, move.spot), suit_name(table, card.suit)
    if card.rank:
        rank = rank_name(card.rank)
        pick = Step(
            "Play which card?", rank + SUIT_SIGNS[card.suit], key=held, target=held, glyph=glyph, short=rank
        )
    else:
        label, emoji = card_name(card).capitalize(), COLOUR_EMOJI[card.suit]
        pick = Step("Play which colour?", label, emoji=emoji, key=held, target=held, glyph=glyph)
    return pick, Step(
        "On which spot?", f"Spot {spot_letters(table)[move.spot]}", tone="primary", key=spot, target=spot
    )


def ordered(scene: Scene[View, Place]) -> Sequence[Place]:
    letters = spot_letters(scene.view.table)
    return sorted(scene.moves, key=lambda move: (scene.view.hand.index(move.card), letters[move.spot]))
