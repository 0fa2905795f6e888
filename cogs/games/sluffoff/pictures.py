"""Sluff Off!'s table and hand."""

from typing import TypeAlias

from cogs.games.sluffoff import pieces
from cogs.games.sluffoff.names import points, stage
from rules.games.sluffoff.model import BLACK, COLOURS, Move, Play, Scored, Trick, View, in_order, suit_of
from ui.art import cards, icons, theme
from ui.art.canvas import Canvas
from ui.art.cards import GAP, Plate
from ui.art.theme import INNER, MARGIN
from ui.look import Scene
from ui.words import count, signed

Shown: TypeAlias = Scene[View, Move]

ROW = 56
CHIPS_LEFT, CHIPS_WIDTH = 222, 400
RIGHT = theme.WIDTH - MARGIN


def table_picture(scene: Shown) -> Canvas:
    table, canvas = scene.view.table, Canvas()
    aside = f"Round {table.round} of {table.rounds} · blue is trump"
    top: float = cards.heading(canvas, stage(table), count(table.rounds, "round") if scene.result else aside)
    if scene.result:
        top = _score_sheet(canvas, scene, top) + GAP
    else:
        if not table.bidding:
            top = _trick(canvas, scene, top)
        for seat in range(table.players):
            _player(canvas, scene, seat, top)
            top += ROW + 6
        canvas.text("Supply", MARGIN + 12, top + 22, theme.SMALL, theme.MUTED)
        pieces.stacks(canvas, dict(enumerate(table.supply)), CHIPS_LEFT, top + 22, RIGHT - CHIPS_LEFT, 36)
        top += 50
    if table.last:
        top = _last_trick(canvas, scene, table.last, top)
    if table.scored and (table.bidding or scene.result):
        _last_round(canvas, scene, table.scored, top)
    return canvas


def _trick(canvas: Canvas, scene: Shown, top: float) -> float:
    """The cards in the order of play, with the winning one ringed."""
    table = scene.view.table
    across = min(170, INNER // table.players)
    for place, seat in enumerate(in_order(table.leader, table.players)):
        middle = canvas.width / 2 + (place - (table.players - 1) / 2) * across
        x, y = middle - cards.CARD_WIDTH / 2, top + 6
        if place < len(table.trick):
            sprite = pieces.card(table.trick[place], cards.CARD_WIDTH, cards.CARD_HEIGHT)
            canvas.put(sprite, x, y)
            if table.trick[place] == table.best:
                cards.highlight(canvas, x, y, sprite)
        else:
            canvas.put(cards.slot(label="?" if seat == table.mover else ""), x, y)
        due = seat == table.mover
        colour = theme.GOLD if due else theme.CHALK
        canvas.text(
            scene.tags[seat], middle, top + 152, theme.SMALL, colour, bold=due, align="centre", fit=across - 8
        )
    return top + 176


def _player(canvas: Canvas, scene: Shown, seat: int, top: float) -> None:
    table, y = scene.view.table, top + ROW / 2
    active = seat in scene.to_act
    canvas.box(MARGIN, top, INNER, ROW, outline=theme.GOLD if active else None)
    left = MARGIN + 12
    if active:
        canvas.icon(icons.POINTER, left + 9, y, 18, theme.GOLD)
        left += 24
    canvas.text(scene.tags[seat], left, y, bold=True, fit=CHIPS_LEFT - left - 8)
    held = table.chips[seat]
    end = pieces.chip_row(canvas, held, CHIPS_LEFT, y, CHIPS_WIDTH)
    if seat == table.sluffer:
        canvas.text("Sluffer", end + 8 * any(held), y, bold=True)
    elif not any(held):
        note = "no chips" if seat not in table.yet_to_bid else "bidding" if active else "yet to bid"
        canvas.text(note, CHIPS_LEFT, y, theme.SMALL, theme.MUTED)
    canvas.text(signed(table.scores[seat]), RIGHT - 12, y, theme.LARGE, theme.GOLD, bold=True, align="right")


def _last_trick(canvas: Canvas, scene: Shown, trick: Trick, top: float) -> float:
    table = scene.view.table
    canvas.box(MARGIN, top, INNER, 76, theme.RAISED)
    title = f"Last trick of round {table.round - 1}" if table.bidding else "Last trick"
    left = RIGHT - 6 - len(trick.cards) * 54
    title += f", led by {scene.tags[trick.leader]}"
    canvas.text(title, MARGIN + 12, top + 22, theme.SMALL, theme.MUTED, fit=left - MARGIN - 24)
    for place, seat in enumerate(in_order(trick.leader, table.players)):
        sprite = pieces.card(trick.cards[place], 46, 60)
        canvas.put(sprite, left + place * 54, top + 8)
        if seat == trick.winner:
            cards.highlight(canvas, left + place * 54, top + 8, sprite)
    x = MARGIN + 12
    x += canvas.text(scene.tags[trick.winner], x, top + 52, bold=True, fit=left - x - 220)
    outcome = " won" if trick.chip is None else " won, took" if trick.chip == BLACK else " won, gave back"
    x += canvas.text(outcome, x, top + 52)
    if trick.chip is not None:
        canvas.put(pieces.chip(trick.chip, 34), x + 8, top + 35)
    return top + 76 + GAP


def _last_round(canvas: Canvas, scene: Shown, scored: Scored, top: float) -> None:
    """What each player was left with, kept in sight until the next round's bids are in."""
    canvas.text(f"Left over in round {scored.round}", MARGIN + 12, top + 14, theme.SMALL, theme.MUTED)
    players = len(scored.chips)
    per_row = 2 if players == 4 else 3
    width = (INNER + GAP) // per_row - GAP
    for seat, held in enumerate(scored.chips):
        row, column = divmod(seat, per_row)
        x, y = MARGIN + column * (width + GAP), top + 32 + row * (80 + GAP)
        detail = "" if any(held) else "no chips"
        cards.plate(canvas, Plate(scene.tags[seat], points(scored.penalties[seat]), detail), x, y, width, 80)
        kinds = [kind for kind, number in enumerate(held) for _ in range(number)]
        across = min(32, (width - 54) / max(1, len(kinds) - 1))
        for index, kind in enumerate(kinds):
            canvas.put(pieces.chip(kind, 30), x + 12 + index * across, y + 43)
        if seat == scored.sluffer:
            canvas.text("Sluffer", x + width - 12, y + 58, theme.SMALL, theme.MUTED, align="right")


def _score_sheet(canvas: Canvas, scene: Shown, top: float) -> float:
    table = scene.view.table
    across = min(100, 380 // table.rounds)
    columns = [CHIPS_LEFT + (index + 0.5) * across for index in range(table.rounds)]
    canvas.text("Round", MARGIN + 12, top + 12, theme.SMALL, theme.MUTED)
    canvas.text("Total", RIGHT - 12, top + 12, theme.SMALL, theme.MUTED, align="right")
    for number, x in enumerate(columns, 1):
        canvas.text(str(number), x, top + 12, theme.SMALL, theme.MUTED, align="centre")
    top += 30
    for seat in sorted(range(table.players), key=lambda seat: -table.scores[seat]):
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
    return top


def hand_picture(scene: Shown) -> Canvas:
    view, table = scene.view, scene.view.table
    playable = {move.card for move in scene.moves if isinstance(move, Play)} or set(view.hand)
    sprites = [pieces.card(card, 78, 104, faded=card not in playable) for card in view.hand]
    ranks = f"suits run from 1 to {table.top_rank}" if view.hand else ""
    aside = f"{COLOURS[suit_of(table.trick[0])]} was led" if table.trick else ranks
    canvas = cards.hand_picture(sprites, aside)
    if view.seat is None or scene.result:
        return canvas
    held, y = table.chips[view.seat], canvas.bottom + 34
    if any(held):
        bidding = view.seat in table.yet_to_bid
        label = "Sluffer" if view.seat == table.sluffer else "Your bid" if bidding else "Your chips"
        canvas.text(label, MARGIN + 4, y, bold=True)
        pieces.chip_row(canvas, held, 156, y, RIGHT - 156)
    return canvas
