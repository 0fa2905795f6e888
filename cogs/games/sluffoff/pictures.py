"""Sluff Off!'s table and hand."""

from collections.abc import Sequence

from cogs.games.sluffoff import faces
from cogs.games.sluffoff.names import (
    Shown,
    card_piece,
    chip_piece,
    holding_piece,
    points,
    round_count,
    stage,
    supply_piece,
)
from rules.games.sluffoff.model import BLACK, Play, Table, Trick, in_order
from rules.games.sluffoff.words import _
from ui.art import cards, fonts, icons, theme
from ui.art.canvas import Canvas, Sprite
from ui.art.theme import INNER, MARGIN
from ui.words import signed

ROW, CHIP = 52, 42
CHIPS_LEFT, CHIPS_WIDTH = 222, 390
CHIPS_RIGHT = CHIPS_LEFT + CHIPS_WIDTH
RIGHT = theme.WIDTH - MARGIN


def table_picture(scene: Shown) -> Canvas:
    table, canvas = scene.view.table, Canvas()
    # Translators: in a picture; about 32 letters.
    aside = _("Round {round} of {rounds} · blue is trump", round=table.round, rounds=table.rounds)
    top = cards.heading(canvas, stage(table), round_count(table.rounds) if scene.result else aside)
    if scene.result:
        _score_sheet(canvas, scene, scene.result.places, top)
        return canvas
    if not table.bidding:
        top = _trick(canvas, scene, top)
    for seat in range(table.players):
        _player(canvas, scene, seat, top)
        top += ROW + 6
    _supply(canvas, table, top + 20)
    if table.last and not table.bidding:
        draw_last_trick(canvas, scene, table.last, table.round, top + 46)
    return canvas


def _winning(canvas: Canvas, x: float, y: float, card: Sprite) -> None:
    """Behind the card, and wide enough to show around the ring of a new one."""
    rim = 6 + card.width // 20
    canvas.box(x - rim, y - rim, card.width + 2 * rim, card.height + 2 * rim, theme.GOLD, radius=2 * rim)


def _trick(canvas: Canvas, scene: Shown, top: float) -> float:
    """The cards in the order of play, with the winning one on gold."""
    table, size = scene.view.table, (cards.CARD_WIDTH, 104)
    across = min(170, INNER // table.players)
    for place, seat in enumerate(in_order(table.leader, table.players)):
        middle = canvas.width / 2 + (place - (table.players - 1) / 2) * across
        x, y, due = middle - cards.CARD_WIDTH / 2, top + 6, seat == table.mover
        if place < len(table.trick):
            sprite = faces.card(card := table.trick[place], *size)
            if card == table.best:
                _winning(canvas, x, y, sprite)
            canvas.put(sprite, x, y, card_piece(table.round, card))
        else:
            canvas.put(cards.slot(*size, "?" if due else ""), x, y)
        colour = theme.GOLD if due else theme.CHALK
        canvas.text(
            scene.tags[seat], middle, top + 135, theme.SMALL, colour, bold=due, align="centre", fit=across - 8
        )
    return top + 156


def _chip_row(
    canvas: Canvas, held: Sequence[int], left: float, y: float, width: float
) -> dict[int, tuple[float, float]]:
    """Every chip if there is room, or else one of each kind with its count. Returns each kind's two edges."""
    counts, edges = {kind: number for kind, number in enumerate(held) if number}, {}
    stacked = sum(held) * (CHIP + 3) > width
    for kind, number in counts.items():
        if stacked:
            across = min(width / len(counts), CHIP + 52)
            _stack(canvas, kind, number, left, y, min(CHIP, int(across - 26) // 2 * 2))
        else:
            across = number * (CHIP + 3)
            for index in range(number):
                canvas.put(faces.chip(kind, CHIP), left + index * (CHIP + 3), y - CHIP / 2)
        edges[kind] = left, left + across - 3
        left += across
    return edges


def _stack(canvas: Canvas, kind: int, number: int, x: float, y: float, size: int) -> None:
    canvas.put(faces.chip(kind, size, faded=not number), x, y - size / 2)
    canvas.text(str(number), x + size + 4, y, colour=theme.CHALK if number else theme.MUTED, bold=True)


def _player(canvas: Canvas, scene: Shown, seat: int, top: float) -> None:
    table, y = scene.view.table, top + ROW / 2
    active = seat in scene.to_act
    canvas.box(MARGIN, top, INNER, ROW, outline=theme.GOLD if active else None)
    canvas.piece(f"seat:{seat}", MARGIN, top, INNER, ROW)
    left = MARGIN + 12
    if active:
        canvas.icon(icons.POINTER, left + 9, y, 18, theme.GOLD)
        left += 24
    canvas.text(scene.tags[seat], left, y, bold=True, fit=CHIPS_LEFT - left - 8)
    held, end = table.chips[seat], float(CHIPS_LEFT)
    for kind, (start, end) in _chip_row(canvas, held, CHIPS_LEFT, y, CHIPS_WIDTH).items():
        canvas.piece(chip_piece(table.round, seat, kind), start, y - CHIP / 2, end - start, CHIP)
    if seat == table.sluffer:
        # Translators: in a picture; about 12 letters.
        end += 8 + canvas.text(_("Sluffer"), end + 8 * any(held), y, bold=True, fit=CHIPS_RIGHT - end - 8)
    elif not any(held):
        note = (
            _("no chips")
            if seat not in table.yet_to_bid
            else _.within("what a player is doing", "bidding")
            if active
            else _("yet to bid")
        )
        end += canvas.text(note, CHIPS_LEFT, y, theme.SMALL, theme.MUTED, fit=CHIPS_WIDTH - 32)
    # The room at its right end is for a mark's initial.
    canvas.piece(holding_piece(table.round, seat), CHIPS_LEFT - 6, top + 3, end - CHIPS_LEFT + 32, ROW - 6)
    canvas.text(signed(table.scores[seat]), RIGHT - 12, y, theme.LARGE, theme.GOLD, bold=True, align="right")


def _supply(canvas: Canvas, table: Table, y: float) -> None:
    # Translators: the chips that nobody holds. In a picture; about 8 letters.
    canvas.text(_("Supply"), MARGIN + 12, y, theme.SMALL, theme.MUTED, fit=96 - MARGIN)
    for kind, number in enumerate(table.supply):
        x = 112 + kind * 74
        _stack(canvas, kind, number, x, y, 36)
        canvas.piece(supply_piece(kind), x, y - 18, 60, 36)
    # Translators: in a picture; about 12 letters.
    ranks = _("Cards 1–{top_rank}", top_rank=table.top_rank)
    canvas.text(ranks, RIGHT - 12, y, theme.SMALL, theme.MUTED, align="right", fit=RIGHT - 562)


def _outcome(trick: Trick, name: str) -> str:
    if trick.chip is None:
        return _("{name} won", name=name)
    if trick.chip == BLACK:
        # Translators: in a picture, before a drawing of the chip; about 16 letters and the name.
        return _("{name} won, took", name=name)
    # Translators: in a picture, before a drawing of the chip; about 16 letters and the name.
    return _("{name} won, gave back", name=name)


def draw_last_trick(canvas: Canvas, scene: Shown, trick: Trick, round_number: int, top: float) -> float:
    """Returns the `y` below it."""
    canvas.box(MARGIN, top, INNER, 84, theme.RAISED)
    players = len(trick.cards)
    across = 60 if players == 5 else 72
    x, left = MARGIN + 12, RIGHT - players * across
    title = _("Last trick, led by {name}", name=scene.tags[trick.leader])
    canvas.text(title, x, top + 25, theme.SMALL, theme.MUTED, fit=left - x - 12)
    for place, seat in enumerate(in_order(trick.leader, players)):
        sprite, at = faces.card(trick.cards[place], 46, 60), (left + place * across, top + 12)
        if seat == trick.winner:
            _winning(canvas, *at, sprite)
        piece = card_piece(round_number, trick.cards[place])
        canvas.put(sprite, *at, piece, "bottom right")
    room = left - x - 52
    name_room = max(room - fonts.text_width(_outcome(trick, ""), theme.BODY, False), 100)
    name = fonts.shortened(scene.tags[trick.winner], name_room, theme.BODY, False)
    x += canvas.text(_outcome(trick, name), x, top + 57, fit=room)
    if trick.chip is not None:
        canvas.put(faces.chip(trick.chip, 34), x + 6, top + 40)
    return top + 84


def _score_sheet(canvas: Canvas, scene: Shown, places: Sequence[int], top: float) -> None:
    table = scene.view.table
    across = min(100, 380 // table.rounds)
    columns = [CHIPS_LEFT + (index + 0.5) * across for index in range(table.rounds)]
    canvas.text(_("Round"), MARGIN + 12, top + 12, theme.SMALL, theme.MUTED, fit=CHIPS_LEFT - MARGIN - 12)
    # Translators: in a picture; about 8 letters.
    canvas.text(_("Total"), RIGHT - 12, top + 12, theme.SMALL, theme.MUTED, align="right", fit=90)
    for number, x in enumerate(columns, 1):
        canvas.text(str(number), x, top + 12, theme.SMALL, theme.MUTED, align="centre")
    top += 30
    for seat in sorted(range(table.players), key=places.__getitem__):
        canvas.box(MARGIN, top, INNER, 48, outline=theme.GOLD if scene.won(seat) else None)
        left, y = MARGIN + 12, top + 24
        if scene.won(seat):
            canvas.icon(icons.CROWN, left + 13, y, 26, theme.GOLD)
            left += 32
        canvas.text(scene.tags[seat], left, y, bold=True, fit=CHIPS_LEFT - left)
        for penalties, x in zip(table.history, columns, strict=True):
            canvas.text(points(penalties[seat]), x, y, align="centre")
        canvas.text(
            signed(table.scores[seat]), RIGHT - 12, y, theme.LARGE, theme.GOLD, bold=True, align="right"
        )
        top += 54


def hand_picture(scene: Shown) -> Canvas:
    view, table = scene.view, scene.view.table
    playable = {move.card for move in scene.moves if isinstance(move, Play)} or set(view.hand)
    sprites = [faces.card(card, 78, 96, faded=card not in playable) for card in view.hand]
    canvas = cards.hand_picture(sprites, pieces=[card_piece(table.round, card) for card in view.hand])
    if scene.drafted and view.seat is not None:  # the table does not have these chips yet
        y = canvas.bottom + 30
        # Translators: in a picture; about 12 letters.
        canvas.text(_("Bid so far"), MARGIN + 4, y, bold=True, fit=146 - MARGIN)
        _chip_row(canvas, table.chips[view.seat], 156, y, RIGHT - 156)
    return canvas
