"""The taps that make a move in Arboretum."""

from collections.abc import Sequence

from cogs.games.arboretum.faces import tree_of
from cogs.games.arboretum.names import DECK_PIECE, card_name, card_piece, spot_letters, spot_piece
from rules.games.arboretum.garden import VALUE, Card
from rules.games.arboretum.model import Discard, Move, Plant, View
from rules.games.arboretum.words import _
from ui.look import Scene, Step


def _pick(ask: str, card: Card) -> Step:
    tree, piece = tree_of(card), card_piece(card)
    return Step(
        ask,
        card_name(card),
        emoji=tree.emoji,
        key=piece,
        target=piece,
        glyph=tree.glyph,
        short=str(VALUE[card]),
    )


def steps(scene: Scene[View, Move], move: Move) -> Sequence[Step]:
    view = scene.view
    assert view.seat is not None
    table, garden = view.table, view.table.gardens[view.seat]
    if isinstance(move, Plant):
        ask, piece = _("Plant {card} on which spot?", card=card_name(move.card)), spot_piece(move.spot)
        spot = Step(ask, spot_letters(garden)[move.spot], tone="primary", key=piece, target=piece)
        return _pick(_("Plant which card?"), move.card), spot
    if isinstance(move, Discard):
        planted, discarded = card_name(next(reversed(garden.values()))), card_name(move.card)
        ask = (
            _("Plant {planted} and discard {discarded}?", planted=planted, discarded=discarded)
            if scene.drafted
            else _("Discard {card}?", card=discarded)
        )
        confirm = Step(ask, _("Confirm"), tone="go", confirm=True, key="confirm")
        return _pick(_("Discard which card?"), move.card), confirm
    ask = (
        _("Draw your second card from where?")
        if table.log[-1].draws
        else _("Draw your first card from where?")
    )
    if move.pile is None:
        label = _("Deck") if view.deck_size > 1 else _("Deck (last card)")
        return [Step(ask, label, tone="primary", key=DECK_PIECE, target=DECK_PIECE)]
    return [_pick(ask, table.piles[move.pile][-1])]
