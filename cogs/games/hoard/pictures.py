"""The displays and the piles, and a player's private count."""

from collections.abc import Sequence

from cogs.games.hoard.faces import item_card, sign
from cogs.games.hoard.names import GROUPS, STEP_NAMES, category_title, hoard_piece, item_piece, seat_piece
from rules.games.hoard.items import POINTS, tally
from rules.games.hoard.model import Move, View
from rules.games.hoard.words import _
from ui.art import cards, fonts, icons, theme
from ui.art.canvas import Canvas
from ui.art.cards import GAP
from ui.art.theme import INNER, MARGIN
from ui.look import Scene

FULL, MEDIUM, SMALL = (84, 100), (66, 92), (56, 68)
"""Sizes of card. A display takes the largest that fits in one row, or else two rows of the smallest."""
DISPLAY_LEFT = MARGIN + 164
DISPLAY_WIDTH = MARGIN + INNER - 8 - DISPLAY_LEFT
ROW = 116
PILE_LABEL = 78
LABEL_WIDTH, TILE_HEIGHT = 86, 74
INTO = icons.Icon(tuple(map(icons.mirrored, icons.ARROW.solids)))


def table_picture(scene: Scene[View, Move]) -> Canvas:
    canvas = Canvas()
    top = _piles(canvas, scene.view)
    for seat in range(len(scene.names)):
        top = _player(canvas, scene, seat, top) + 6
    return canvas


def _piles(canvas: Canvas, view: View) -> float:
    """The round and its step on the left, and the deck and the discard on the right."""
    table, (width, height) = view.table, FULL
    top, right = view.top_discard, MARGIN + INNER - width
    left = right - width - 90
    title = _("Round {round} of {rounds}", round=table.round, rounds=table.rounds)
    canvas.text(title, MARGIN, 34, theme.LARGE, bold=True, fit=left - MARGIN - PILE_LABEL - 16)
    labels = {step: f"{number}. {_(name)}" for number, (step, name) in enumerate(STEP_NAMES.items(), 1)}
    widths = {
        step: fonts.text_width(label, theme.SMALL, step == table.step) for step, label in labels.items()
    }
    x, squeeze = MARGIN, (left - MARGIN - 18 - 2 * 14 - 4) / sum(widths.values())
    for step, label in labels.items():
        now = step == table.step
        colour = theme.GOLD if now else theme.MUTED
        if now:
            canvas.icon(icons.POINTER, x + 7, 84, 16, colour)
            x += 18
        x += canvas.text(label, x, 84, theme.SMALL, colour, bold=now, fit=widths[step] * squeeze) + 14
    canvas.put(cards.deck(width, height, view.deck_size), left, 10, "deck")
    if top is None:
        canvas.put(cards.slot(width, height), right, 10)
    else:
        _item(canvas, top, FULL, right, 10)
    # Translators: a pile, in a picture; about 9 letters.
    for name, x in ((_("Deck"), left), (_("Discard"), right)):
        canvas.text(name, x - 8, 34, theme.SMALL, theme.MUTED, align="right", fit=PILE_LABEL)
    return height + 18


def _item(canvas: Canvas, item: int, size: tuple[int, int], x: float, y: float) -> None:
    canvas.put(item_card(item, *size), x, y, item_piece(item), "bottom right")


def _player(canvas: Canvas, scene: Scene[View, Move], seat: int, top: float) -> float:
    """A name over the hoard and the item just saved, beside the display. Returns the `y` below."""
    view, active = scene.view, seat in scene.to_act
    display, latest = view.table.displays[seat], view.table.latest[seat]
    size = next((s for s in (FULL, MEDIUM) if len(display) * (s[0] + GAP) <= DISPLAY_WIDTH + GAP), SMALL)
    across, down = size[0] + GAP, size[1] + GAP
    per_row = (DISPLAY_WIDTH + GAP) // across
    tall = -(-len(display) // per_row) * down - GAP
    height = max(tall + 16, ROW)
    canvas.box(MARGIN, top, INNER, height, outline=theme.GOLD if active else None)
    canvas.piece(seat_piece(seat), MARGIN, top, INNER, height)

    left = MARGIN + 12
    if active:
        canvas.icon(icons.POINTER, left + 8, top + 21, 18, theme.GOLD)
    indent = 22 * active
    canvas.text(scene.tags[seat], left + indent, top + 21, bold=True, fit=DISPLAY_LEFT - left - indent - 8)
    back = cards.back(*SMALL, str(view.hoard_sizes[seat]))
    canvas.put(back, left, top + 40, hoard_piece(seat), "bottom left")
    if latest.saved is not None:
        canvas.icon(INTO, left + SMALL[0] + 9, top + 74, 16, theme.MUTED)
        _item(canvas, latest.saved, SMALL, left + SMALL[0] + 20, top + 40)
    canvas.box(DISPLAY_LEFT - 11, top + 12, 2, height - 24, theme.RAISED, radius=0)
    for index, item in enumerate(display):
        row, column = divmod(index, per_row)
        _item(canvas, item, size, DISPLAY_LEFT + column * across, top + (height - tall) / 2 + row * down)
    return top + height


def hand_picture(scene: Scene[View, Move]) -> Canvas:
    view, canvas = scene.view, Canvas()
    title = _.plural("Secret hoard: {number} item", "Secret hoard: {number} items", len(view.hoard))
    room = INNER - 16 - canvas.text(title, MARGIN, 24, bold=True, fit=INNER / 2)
    # Translators: whoever has the most of each category scores. In a picture; about 35 letters.
    note = _("The most of each scores")
    canvas.text(note, MARGIN + INNER, 24, theme.SMALL, theme.MUTED, align="right", fit=room)
    counts, top = tally(view.hoard), 44
    for name, group in GROUPS:
        _counts(canvas, name, group, counts, top)
        top += TILE_HEIGHT + 6
    if view.drawn:
        size = cards.CARD_WIDTH, 106
        room = INNER // 2 - size[0] - 2 * GAP
        # Translators: the two items just drawn. In a picture; about 14 letters.
        canvas.text(_("Drawn"), MARGIN, top + 2 + size[1] / 2, theme.LARGE, bold=True, fit=room)
        sprites = [item_card(item, *size) for item in view.drawn]
        cards.spread(canvas, sprites, top + 2, pieces=[item_piece(item) for item in view.drawn])
    return canvas


def _counts(canvas: Canvas, name: str, group: range, counts: Sequence[int], top: float) -> None:
    canvas.text(name, MARGIN, top + 24, theme.SMALL, bold=True, fit=LABEL_WIDTH - 4)
    points = _.plural("{number} point", "{number} points", POINTS[group[0]])
    canvas.text(points, MARGIN, top + 50, theme.SMALL, theme.MUTED, fit=LABEL_WIDTH - 4)
    across = (INNER - LABEL_WIDTH + 4) / len(group)
    for index, category in enumerate(group):
        x, held = MARGIN + LABEL_WIDTH + index * across, counts[category]
        middle = x + (across - 4) / 2
        canvas.box(x, top, across - 4, TILE_HEIGHT, theme.RAISED if held else theme.WELL)
        canvas.put(sign(category, 42), middle - 37, top + 4)
        colour = theme.GOLD if held else theme.MUTED
        canvas.text(str(held), middle + 23, top + 25, theme.LARGE, colour, bold=bool(held), align="centre")
        canvas.text(category_title(category), middle, top + 60, theme.SMALL, align="centre", fit=across - 6)
