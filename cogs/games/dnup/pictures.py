"""DNUP's table and hand."""

import math
from collections import Counter
from collections.abc import Sequence

from cogs.games.dnup import names
from cogs.games.dnup.faces import card_sprite
from cogs.games.dnup.names import DnupScene
from cogs.games.dnup.story import last_news
from rules.games.dnup.deck import ACTIVE, REVOLVED, VALUES, Card, Cards, by_value, revolved
from rules.games.dnup.model import Added, Beaten, Cleared, Rotated, Table, Took, cards_shed
from rules.games.dnup.wording import size_name
from ui.art import cards, fonts, theme
from ui.art.canvas import Canvas
from ui.art.cards import GAP, Plate
from ui.art.theme import INNER, MARGIN
from ui.words import capital, count

HAND_WIDTH, HAND_HEIGHT, HAND_ROW = 78, 114, 10
SET_WIDTH, SET_HEIGHT = 64, 90
GHOST_WIDTH, GHOST_HEIGHT = 48, 68
NOTE_WIDTH = 104
ROW, ROW_GAP = SET_HEIGHT + 10, 6
PLATE_WIDTH = 236


def table_picture(scene: DnupScene) -> Canvas:
    table, canvas = scene.view.table, Canvas()
    ending = not scene.result and table.turns_left <= names.STALL_WARNING
    aside = f"stops in {count(table.turns_left, 'turn')}" if ending else names.goal(table)
    top = cards.heading(canvas, f"Round {table.round}", aside.capitalize())
    if table.duel:
        width = (INNER - GAP) // 2
        for area in range(len(table.sets)):
            seat, row = divmod(area, 2)
            x, y = MARGIN + seat * (width + GAP), top + cards.PLATE_HEIGHT + GAP + row * (ROW + ROW_GAP)
            if row == 0:
                _player(canvas, scene, seat, x, top, width, cards.PLATE_HEIGHT)
            _area(canvas, scene, area, x, y, width)
    else:
        for seat in range(len(table.sets)):
            y = top + seat * (ROW + ROW_GAP)
            _player(canvas, scene, seat, MARGIN, y, PLATE_WIDTH, ROW)
            _area(canvas, scene, seat, MARGIN + PLATE_WIDTH + GAP, y, INNER - PLATE_WIDTH - GAP)
    return canvas


def _player(canvas: Canvas, scene: DnupScene, seat: int, x: int, y: float, width: int, height: int) -> None:
    table, held = scene.view.table, scene.view.hand_sizes[seat]
    detail = capital(names.holding(table, seat, held))
    if seat in table.out and not table.duel:
        detail += f" · +{names.prize(table, table.out, seat)}"
    player = Plate(scene.tags[seat], str(table.totals[seat]), detail, seat in scene.to_act, scene.won(seat))
    cards.plate(canvas, player, x, y, width, height)
    canvas.piece(names.seat_piece(seat), x, y, width, height, "bottom right")
    left, top = (x + 112, y + 42) if table.duel else (x + 12, y + 69)
    step = min(20, (x + width - 28 - left) / max(held - 1, 1))
    for place in range(held):
        canvas.box(left + place * step, top, 16, 22, theme.BACK, radius=3, outline=theme.MUTED, stroke=1)


def _area(canvas: Canvas, scene: DnupScene, area: int, x: int, y: float, width: int) -> None:
    """The set in an area; or, faded, what became of the last one."""
    table = scene.view.table
    in_play = not scene.result and area == table.area
    canvas.box(x, y, width, ROW, outline=theme.GOLD if in_play and table.duel else None)
    left, right, middle = x + 9, x + width - 9, y + ROW / 2
    if table.duel:
        canvas.disc(left + 15, middle, 16, theme.GOLD if in_play else theme.RAISED)
        ink = theme.INK if in_play else theme.MUTED
        canvas.text(str(area % 2 + 1), left + 15, middle, theme.SMALL, ink, bold=True, align="centre")
        left += 40
    if held := table.sets[area]:
        step = min(SET_WIDTH + 4, (right - left + 4) // len(held))
        top, across = middle - SET_HEIGHT / 2, step * len(held) - 4
        for place, card in enumerate(held):
            canvas.put(card_sprite(card, step - 4, SET_HEIGHT), left + place * step, top)
        canvas.piece(names.set_piece(table, area), left, top, across, SET_HEIGHT)
        if not scene.result:
            _note(canvas, bar(held), left + across + 12, right, middle, theme.MUTED)
        return
    gone, note, colour = _aftermath(table, area)
    step = max(36, min(GHOST_WIDTH + 4, (right - left - NOTE_WIDTH - 12) // max(len(gone), 1)))
    top, across = middle - GHOST_HEIGHT / 2, step * len(gone)
    for place, card in enumerate(gone):
        canvas.put(card_sprite(card, step - 4, GHOST_HEIGHT, faded=True), left + place * step, top)
    if gone and not isinstance(last_news(table, area), Cleared):
        canvas.piece(names.lost_piece(table, area), left, top, across - 4, GHOST_HEIGHT)
    _note(canvas, note, left + across + 8, right, middle, colour)


def bar(held: Cards) -> str:
    """What a set asks of others of its size."""
    kind, value = size_name(len(held)), ACTIVE[held[0]]
    return f"No {kind} can be played" if value == VALUES[-1] else f"A {kind} must beat {value}"


def _note(canvas: Canvas, note: str, left: int, right: int, middle: float, colour: str) -> None:
    """Beside the cards, if they leave it room."""
    lines = fonts.wrapped(note, right - left, theme.SMALL) if right - left >= NOTE_WIDTH else ()
    for row, line in enumerate(lines if len(lines) <= 3 else ()):
        canvas.text(line, left, middle + 26 * row - 13 * (len(lines) - 1), theme.SMALL, colour)


def _aftermath(table: Table, area: int) -> tuple[Sequence[Card], str, str]:
    """For an empty area: the cards that were last there, a note, and its colour."""
    match last_news(table, area):
        case Beaten(_, lost, True):
            return revolved(lost), "Beaten, sent back", theme.ALERT
        case Beaten(_, lost, False):
            return lost, "Beaten, discarded", theme.ALERT
        case Cleared(_, gone):
            return gone, "Discarded", theme.MUTED
        case Took(_, target, taken) if target == area:
            return taken, "Taken", theme.MUTED
        case Took():
            return (), "Took a set", theme.MUTED
        case Added():
            return (), "Added a card", theme.MUTED
        case Rotated():
            return (), "Rotated", theme.MUTED
    return (), "No set", theme.mix(theme.MUTED, theme.WELL, 0.35)


def arranged(scene: DnupScene) -> list[tuple[Card, str]]:
    """The hand's cards and their pieces, sorted by the end that the player chose."""
    held = list(zip(scene.view.hand, names.card_pieces(scene.view), strict=True))
    return sorted(held, key=lambda each: REVOLVED[each[0]]) if scene.arrangement else held


def hand_picture(scene: DnupScene) -> Canvas:
    hand = scene.view.hand
    if not hand:
        return cards.hand_picture([])
    playable, chosen = {card for move in scene.moves for card in cards_shed(move)}, Counter[Card]()
    for move in scene.chosen:
        chosen |= Counter(cards_shed(move))
    ringed = names.pieces_of(scene.view, tuple(chosen.elements()))
    canvas, rows = Canvas(), math.ceil(len(hand) / HAND_ROW)
    per_row = math.ceil(len(hand) / rows)
    # A dealt hand of ten fits one row, on narrower cards with the same numerals.
    gap = GAP if per_row <= 8 else 4
    step = min(HAND_WIDTH + gap, (INNER + gap) // per_row)
    for place, (card, piece) in enumerate(arranged(scene)):
        row, column = divmod(place, per_row)
        in_row = min(per_row, len(hand) - row * per_row)
        x, y = (canvas.width + gap - in_row * step) / 2 + column * step, MARGIN + row * (HAND_HEIGHT + GAP)
        sprite = card_sprite(
            card, step - gap, HAND_HEIGHT, blocked=bool(scene.moves) and card not in playable
        )
        canvas.put(sprite, x, y, piece)
        if piece in ringed:
            cards.highlight(canvas, x, y, sprite)
    height = rows * (HAND_HEIGHT + GAP) - GAP
    canvas.piece(names.HAND_PIECE, MARGIN, MARGIN, INNER, height)
    order = "Sorted by other end" if scene.arrangement else "Sorted by value"
    counts = f"{count(len(by_value(hand)), 'value')}, {len(by_value(revolved(hand)))} if rotated"
    canvas.text(
        f"{order} · {counts}", canvas.width / 2, MARGIN + height + 20, colour=theme.MUTED, align="centre"
    )
    return canvas
