"""The taps that make a move in Penguin."""

from collections.abc import Sequence

from cogs.games.penguin.names import (
    COLOURS,
    SUITS,
    card_name,
    card_piece,
    rank_name,
    spot_letters,
    spot_piece,
)
from rules.games.penguin.model import Place, View
from rules.games.penguin.words import _
from ui.look import Scene, Step
from ui.words import capital

SUIT_SIGNS = "♠♥♦♣"
COLOUR_EMOJI = ("🟢", "❤️", "💧", "⭐", "🟣")


def steps(scene: Scene[View, Place], move: Place) -> Sequence[Step]:
    card, table = move.card, scene.view.table
    held, spot, glyph = (
        card_piece(card),
        spot_piece(table.round, move.spot),
        (COLOURS if table.party else SUITS)[card.suit],
    )
    if card.rank:
        rank = rank_name(card.rank)
        pick = Step(
            _("Play which card?"),
            rank + SUIT_SIGNS[card.suit],
            key=held,
            target=held,
            glyph=glyph,
            short=rank,
        )
    else:
        label, emoji = capital(card_name(card)), COLOUR_EMOJI[card.suit]
        pick = Step(_("Play which colour?"), label, emoji=emoji, key=held, target=held, glyph=glyph)
    return pick, Step(
        _("On which spot?"),
        _("Spot {spot}", spot=spot_letters(table)[move.spot]),
        tone="primary",
        key=spot,
        target=spot,
    )


def ordered(scene: Scene[View, Place]) -> Sequence[Place]:
    letters = spot_letters(scene.view.table)
    return sorted(scene.moves, key=lambda move: (scene.view.hand.index(move.card), letters[move.spot]))
