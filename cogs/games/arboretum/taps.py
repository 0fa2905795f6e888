"""The taps that make a move in Arboretum."""

from collections.abc import Sequence

from cogs.games.arboretum.faces import tree_of
from cogs.games.arboretum.names import DECK_PIECE, card_name, card_piece, spot_letters, spot_piece
from rules.games.arboretum.garden import VALUE, Card
from rules.games.arboretum.model import Discard, Move, Plant, View
from ui.look import Scene, Step


def _pick(ask: str, card: Card) -> Step:
    tree, piece = tree_of(card), card_piece(card)
    return Step(
        ask,
        card_name(card),
        emoji=tree.emoji,
        key=piece,
        target=piece,
        glyph=tree.name.lower(),
        short=str(VALUE[card]),
    )


def steps(scene: Scene[View, Move], move: Move) -> Sequence[Step]:
    view = scene.view
    assert view.seat is not None
    table, garden = view.table, view.table.gardens[view.seat]
    if isinstance(move, Plant):
        ask, piece = f"Plant {card_name(move.card)} on which spot?", spot_piece(move.spot)
        spot = Step(ask, spot_letters(garden)[move.spot], tone="primary", key=piece, target=piece)
        return _pick("Plant which card?", move.card), spot
    if isinstance(move, Discard):
        planted, discarded = card_name(next(reversed(garden.values()))), card_name(move.card)
        ask = f"Plant {planted} and discard {discarded}?" if scene.drafted else f"Discard {discarded}?"
        confirm = Step(ask, "Confirm", tone="go", confirm=True, key="confirm")
        return _pick("Discard which card?", move.card), confirm
    ask = "Draw your second card from where?" if table.log[-1].draws else "Draw your first card from where?"
    if move.pile is None:
        label = "Deck" if view.deck_size > 1 else "Deck (last card)"
        return [Step(ask, label, tone="primary", key=DECK_PIECE, target=DECK_PIECE)]
    return [_pick(ask, table.piles[move.pile][-1])]
