"""Penguin's pyramid and hand."""

from collections.abc import Mapping

from cogs.games.penguin.faces import face
from cogs.games.penguin.names import card_piece, cards_held, spot_letters, spot_piece
from rules.games.penguin.model import Card, Place, Table, View
from rules.games.penguin.pyramid import Spot
from rules.games.penguin.words import _
from ui.art import cards, theme
from ui.art.canvas import Canvas
from ui.art.cards import Plate
from ui.look import Scene

PYRAMID_HEIGHT = 480


def draw_pyramid(
    canvas: Canvas, table: Table, letters: Mapping[Spot, str], top: float, card: tuple[int, int], height: int
) -> float:
    """With cards of at most this size, gap included, in at most this height. Returns the `y` below."""
    spots = [*table.pyramid.cards, *letters]
    left, right = min(c for r, c in spots if r == 0), max(c for r, c in spots if r == 0)
    rows = 1 + max(row for row, __ in spots)
    across, down = min(card[0], theme.INNER // (right - left + 1)), min(card[1], height // rows)
    origin, size = (canvas.width - (right - left + 1) * across + 6) / 2, (across - 6, down - 6)
    for spot in spots:
        row, column = spot
        x, y = origin + (column - left + row / 2) * across, top + (rows - 1 - row) * down
        placed = table.pyramid.cards.get(spot)
        sprite = cards.card(face(Card(*placed)), *size) if placed else cards.slot(*size, letters[spot])
        canvas.put(sprite, x, y, spot_piece(table.round, spot))
    return top + rows * down


def table_picture(scene: Scene[View, Place]) -> Canvas:
    view, table, canvas = scene.view, scene.view.table, Canvas()
    base = sum(row == 0 for row, __ in table.pyramid.cards)
    aside = _("Lowest total wins · base {base} of {limit}", base=base, limit=table.pyramid.base_limit)
    top = cards.heading(canvas, _("Round {round} of {rounds}", round=table.round, rounds=table.rounds), aside)
    letters = {} if scene.result else spot_letters(table)
    below = draw_pyramid(canvas, table, letters, top + 4, (98, 112), PYRAMID_HEIGHT)
    players = [
        Plate(
            tag,
            str(table.totals[seat]),
            # Translators: out for the rest of the round. In a picture; "out" has room for about 5 letters.
            _("{cards} · out", cards=cards_held(view.hand_sizes[seat]))
            if table.out[seat] and not scene.result
            else cards_held(view.hand_sizes[seat]),
            active=seat in scene.to_act,
            winner=scene.won(seat),
        )
        for seat, tag in enumerate(scene.tags)
    ]
    cards.plates(canvas, players, below + 10)
    return canvas


def hand_picture(scene: Scene[View, Place]) -> Canvas:
    hand = scene.view.hand
    playable = {move.card for move in scene.moves} or set(hand)
    chosen = {hand.index(move.card) for move in scene.chosen}
    sprites = [cards.card(face(card), 90, 104, faded=card not in playable) for card in hand]
    points = sum(card.points for card in hand)
    note = _.plural("{number} point if left in hand", "{number} points if left in hand", points)
    pieces = cards.identities(map(card_piece, hand))
    return cards.hand_picture(sprites, note, ringed=chosen, pieces=pieces)
