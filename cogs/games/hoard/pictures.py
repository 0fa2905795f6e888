"""The displays and the piles, and a player's private count."""

from collections.abc import Sequence

from cogs.games.hoard.art import item_card, sign
from cogs.games.hoard.names import category_title
from rules.games.hoard.items import COLOURS, ERAS, KINDS, POINTS, tally
from rules.games.hoard.model import Move, View
from ui.art import cards, icons, theme
from ui.art.canvas import Canvas
from ui.art.cards import GAP
from ui.art.theme import INNER, MARGIN
from ui.look import Scene
from ui.words import count

STEP_NAMES = {"save": "Save", "take": "Steal or salvage", "keep": "Draw two"}
FULL, MEDIUM, SMALL = (84, 112), (66, 92), (56, 68)
"""Sizes of card. A display takes the largest that fits in one row, or else two rows of the smallest."""
DISPLAY_LEFT = MARGIN + 164
DISPLAY_WIDTH = MARGIN + INNER - 8 - DISPLAY_LEFT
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
    canvas.text(f"Round {table.round} of {table.rounds}", MARGIN, MARGIN + 17, theme.LARGE, bold=True)
    for index, (step, name) in enumerate(STEP_NAMES.items()):
        now, y = step == table.step, MARGIN + 56 + 29 * index
        colour = theme.GOLD if now else theme.MUTED
        if now:
            canvas.icon(icons.POINTER, MARGIN + 8, y, 16, colour)
        canvas.text(f"{index + 1}. {name}", MARGIN + 24, y, theme.SMALL, colour, bold=now)
    top = view.top_discard
    piles = {
        "Deck": cards.deck(width, height, view.deck_size),
        "Discard": cards.slot(width, height) if top is None else item_card(top, width, height),
    }
    for index, (name, sprite) in enumerate(piles.items()):
        x = MARGIN + INNER - 8 - width - (1 - index) * (width + 20)
        canvas.put(sprite, x, MARGIN - 4)
        canvas.text(name, x + width / 2, MARGIN + height + 11, theme.SMALL, theme.MUTED, align="centre")
    return MARGIN + height + 28


def _player(canvas: Canvas, scene: Scene[View, Move], seat: int, top: float) -> float:
    """A name over the hoard and the item just saved, beside the display. Returns the `y` below."""
    view, active = scene.view, seat in scene.to_act
    display, latest = view.table.displays[seat], view.table.latest[seat]
    size = next((s for s in (FULL, MEDIUM) if len(display) * (s[0] + GAP) <= DISPLAY_WIDTH + GAP), SMALL)
    rows = -(-len(display) // ((DISPLAY_WIDTH + GAP) // (size[0] + GAP)))
    tall = rows * (size[1] + GAP) - GAP
    height = max(tall + 14, FULL[1] + 20)
    canvas.box(MARGIN, top, INNER, height, outline=theme.GOLD if active else None)

    left = MARGIN + 12
    if active:
        canvas.icon(icons.POINTER, left + 8, top + 25, 18, theme.GOLD)
    indent = 22 * active
    canvas.text(scene.tags[seat], left + indent, top + 25, bold=True, fit=DISPLAY_LEFT - left - indent - 8)
    canvas.put(cards.back(*SMALL, str(view.hoard_sizes[seat])), left, top + 50)
    if latest.saved is not None:
        canvas.icon(INTO, left + SMALL[0] + 10, top + 84, 16, theme.MUTED)
        canvas.put(item_card(latest.saved, *SMALL), left + SMALL[0] + 20, top + 50)
    canvas.box(DISPLAY_LEFT - 11, top + 12, 2, height - 24, theme.RAISED, radius=0)

    sprites = [item_card(item, *size) for item in display]
    cards.spread(
        canvas, sprites, top + (height - tall) / 2, left=DISPLAY_LEFT, width=DISPLAY_WIDTH, centred=False
    )
    return top + height


def hand_picture(scene: Scene[View, Move]) -> Canvas:
    view, canvas = scene.view, Canvas()
    top = cards.heading(canvas, "Your hoard", count(len(view.hoard), "item"))
    counts = tally(view.hoard)
    for name, group in (("Kinds", KINDS), ("Colours", COLOURS), ("Eras", ERAS)):
        top = _counts(canvas, f"{name}: {POINTS[group[0]]} points for the most of each", group, counts, top)
    if view.drawn:
        canvas.text("You drew", MARGIN, top + 6 + cards.CARD_HEIGHT / 2, theme.LARGE, bold=True)
        cards.spread(canvas, [item_card(item) for item in view.drawn], top + 6)
    return canvas


def _counts(canvas: Canvas, title: str, group: range, counts: Sequence[int], top: float) -> float:
    canvas.text(title, MARGIN, top + 10, theme.SMALL, theme.MUTED)
    across = (INNER + 6) // len(group)
    for index, category in enumerate(group):
        x, held = MARGIN + index * across, counts[category]
        middle = x + (across - 6) / 2
        canvas.box(x, top + 26, across - 6, 82, theme.RAISED if held else theme.WELL)
        canvas.put(sign(category, 42), middle - 41, top + 33)
        colour = theme.GOLD if held else theme.MUTED
        canvas.text(str(held), middle + 23, top + 54, theme.LARGE, colour, bold=bool(held), align="centre")
        canvas.text(category_title(category), middle, top + 91, theme.SMALL, align="centre")
    return top + 116
