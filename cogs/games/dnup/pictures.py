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
from rules.games.dnup.wording import SIZES
from rules.games.dnup.words import _
from ui.art import cards, fonts, theme
from ui.art.canvas import NARROWEST, Canvas
from ui.art.cards import GAP, Plate
from ui.art.theme import INNER, MARGIN
from ui.words import capital

HAND_WIDTH, HAND_HEIGHT, HAND_ROW = 78, 114, 10
SET_WIDTH, SET_HEIGHT = 64, 90
GHOST_WIDTH, GHOST_HEIGHT = 48, 68
NOTE_WIDTH = 104
ROW, ROW_GAP = SET_HEIGHT + 10, 6
PLATE_WIDTH = 236


def table_picture(scene: DnupScene) -> Canvas:
    table, canvas = scene.view.table, Canvas()
    ending = not scene.result and table.turns_left <= names.STALL_WARNING
    aside = (
        _.plural("Stops in {number} turn", "Stops in {number} turns", table.turns_left)
        if ending
        else _goal(table)
    )
    top = cards.heading(canvas, _("Round {round}", round=table.round), aside)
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


def _goal(table: Table) -> str:
    if table.duel:
        return _("First to 2 rounds wins")
    return _("First to 4 points wins") if table.rulebook else _("Playing to 4 points")


def _player(canvas: Canvas, scene: DnupScene, seat: int, x: int, y: float, width: int, height: int) -> None:
    table, held = scene.view.table, scene.view.hand_sizes[seat]
    detail = capital(names.holding(table, seat, held))
    if seat in table.out and not table.duel:
        detail += f" · +{names.prize(table, table.out, seat)}"
    player = Plate(scene.tags[seat], str(table.totals[seat]), detail, seat in scene.to_act, scene.won(seat))
    cards.plate(canvas, player, x, y, width, height)
    canvas.piece(names.seat_piece(seat), x, y, width, height, "bottom right")
    beside = max(112, 20 + fonts.text_width(detail, theme.SMALL))
    left, top = (x + beside, y + 42) if table.duel else (x + 12, y + 69)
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
    size, value = len(held), ACTIVE[held[0]]
    if value == VALUES[-1]:
        if size > 2:
            return _("No set of {size} can be played", size=SIZES[size])
        return _("No single card can be played") if size == 1 else _("No pair can be played")
    if size > 2:
        # Translators: as in "A set of three must beat 6". In a picture; three lines of about 10 letters.
        return _("A set of {size} must beat {value}", size=SIZES[size], value=value)
    if size == 2:
        return _("A pair must beat {value}", value=value)
    return _("A single card must beat {value}", value=value)


def _note(canvas: Canvas, note: str, left: int, right: int, middle: float, colour: str) -> None:
    """Beside the cards, if they leave it room."""
    room = right - left
    lines = fonts.wrapped(note, room, theme.SMALL, most=3) if room >= NOTE_WIDTH else []
    if any(fonts.text_width(line, theme.SMALL) * NARROWEST > room for line in lines):
        return
    for row, line in enumerate(lines):
        canvas.text(line, left, middle + 26 * row - 13 * (len(lines) - 1), theme.SMALL, colour, fit=room)


def _aftermath(table: Table, area: int) -> tuple[Sequence[Card], str, str]:
    """For an empty area: the cards that were last there, a note, and its colour."""
    match last_news(table, area):
        case Beaten(cards=lost, returned=True):
            # Translators: said of a set, in a picture; two or three lines of about 10 letters.
            return revolved(lost), _("Beaten, sent back"), theme.ALERT
        case Beaten(cards=lost):
            return lost, _("Beaten, discarded"), theme.ALERT
        case Cleared(cards=gone):
            return gone, _.within("a set", "Discarded"), theme.MUTED
        case Took(target=target, cards=taken) if target == area:
            return taken, _.within("a set", "Taken"), theme.MUTED
        case Took():
            return (), _("Took a set"), theme.MUTED
        case Added():
            return (), _("Added a card"), theme.MUTED
        case Rotated():
            return (), _.within("a player, their hand", "Rotated"), theme.MUTED
    return (), _("No set"), theme.mix(theme.MUTED, theme.WELL, 0.35)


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
    order = _("Sorted by other end") if scene.arrangement else _("Sorted by value")
    now, turned = len(by_value(hand)), len(by_value(revolved(hand)))
    # Translators: how many different values a hand has; in a picture, about 28 letters.
    counts = _.plural(
        "{number} value, {turned} if rotated", "{number} values, {turned} if rotated", now, turned=turned
    )
    canvas.text(
        f"{order} · {counts}",
        canvas.width / 2,
        MARGIN + height + 20,
        colour=theme.MUTED,
        align="centre",
        fit=INNER,
    )
    return canvas
