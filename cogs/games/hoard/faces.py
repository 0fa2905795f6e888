"""An item's card, and the sign of each category. A colour has a shape, and an era a numeral."""

from functools import lru_cache

from cogs.games.hoard.names import WORDS
from rules.games.hoard.items import COLOURS, KINDS, TRAITS
from ui.art import cards, glyphs, icons, theme
from ui.art.canvas import Canvas, Sprite
from ui.art.icons import Icon, Outline, bar, blob, mirrored, oval, polygon, turned

WHITE = "#ffffff"


def _tilted(*outlines: Outline) -> tuple[Outline, ...]:
    return tuple(turned(outline, 45) for outline in outlines)


def _paired(*outlines: Outline) -> tuple[Outline, ...]:
    return (*outlines, *map(mirrored, outlines))


VASE = Icon(
    _paired(oval(28, 29, 16, 17)),
    _paired(oval(28, 29, 9, 10)),
    (
        *_paired(blob(51, 4, 51, 4, 36, 4, 36, 4, 43, 26, 16, 42, 22, 68, 42, 90, 42, 90, 51, 90, 51, 90)),
        bar(30, 1, 70, 9),
        polygon(41, 88, 59, 88, 69, 99, 31, 99),
    ),
)
SWORD = Icon(
    _tilted(
        polygon(50, -18, 61, 0, 61, 70, 39, 70, 39, 0),
        bar(25, 68, 75, 78),
        bar(44, 76, 56, 100),
        oval(50, 103, 9),
    ),
    _tilted(bar(48.5, 6, 51.5, 63)),
)
MASK = Icon(
    _paired(blob(51, 12, 51, 12, 30, 12, 9, 2, 9, 2, 6, 56, 30, 98, 51, 99, 51, 99)),
    (
        *_paired(blob(19, 40, 19, 40, 31, 24, 44, 42, 44, 42, 30, 50)),
        blob(28, 62, 28, 62, 50, 71, 72, 62, 72, 62, 62, 86, 38, 86),
    ),
)
KEY = Icon(
    _tilted(oval(50, 14, 25), bar(44, 34, 56, 110), bar(54, 78, 72, 88), bar(54, 96, 76, 106)),
    _tilted(oval(50, 14, 12)),
)
RING = Icon(
    (oval(50, 66, 33),),
    (oval(50, 66, 22), bar(38, 28, 62, 38)),
    (polygon(36, 1, 64, 1, 76, 15, 50, 42, 24, 15),),
)
BELL = Icon(
    (
        *_paired(blob(51, 12, 51, 12, 22, 14, 22, 60, 5, 80, 5, 80, 51, 80, 51, 80)),
        oval(50, 9, 8),
        oval(50, 87, 12),
    ),
    (bar(0, 80, 100, 84),),
)
BOOK = Icon(
    _paired(blob(47, 24, 47, 24, 28, 10, 1, 15, 1, 15, 1, 80, 1, 80, 28, 76, 47, 90, 47, 90)),
    _paired(*(polygon(10, y, 38, y + 4, 38, y + 9, 10, y + 5) for y in (28, 43, 58))),
)
PICTURES = dict(zip(KINDS, (VASE, SWORD, MASK, KEY, RING, BELL, BOOK), strict=True))
PAINTS = dict(zip(COLOURS, (theme.RED, theme.BLUE, theme.GREEN, theme.YELLOW, theme.PURPLE), strict=True))
SHAPES = dict(zip(COLOURS, (icons.HEART, icons.DROP, icons.TRIANGLE, icons.STAR, icons.MOON), strict=True))
GLYPHS = tuple(glyphs.tile(WORDS[each], SHAPES[each], PAINTS[each], solid=True) for each in COLOURS)


@lru_cache(maxsize=1024)
def item_card(item: int, width: int = cards.CARD_WIDTH, height: int = cards.CARD_HEIGHT) -> Sprite:
    """The era and the colour's shape along the top, and the kind below."""
    kind, colour, era = TRAITS[item]
    canvas = cards.blank(width, height, PAINTS[colour])
    size = max(theme.SMALL, round(width * 0.34))
    pad, band = width * 0.1, size + width * 0.1
    canvas.text(WORDS[era], pad, band * 0.56, size, WHITE, bold=True)
    canvas.icon(SHAPES[colour], width - pad - size * 0.36, band * 0.56, size * 0.72, WHITE)
    side = min(width * 0.76, height - band - 6)
    canvas.icon(PICTURES[kind], width / 2, (band + height - 6) / 2, side, WHITE)
    return canvas.sprite()


@lru_cache(maxsize=64)
def sign(category: int, side: int) -> Sprite:
    canvas, middle = Canvas(side, side), side / 2
    canvas.box(0, 0, side, side, PAINTS.get(category, theme.PAPER), radius=side // 5)
    if category in KINDS:
        canvas.icon(PICTURES[category], middle, middle, side * 0.78, theme.INK)
    elif category in COLOURS:
        canvas.icon(SHAPES[category], middle, middle, side * 0.62, WHITE)
    else:
        size = max(theme.SMALL, round(side * 0.66))
        canvas.text(WORDS[category], middle, middle, size, theme.INK, bold=True, align="centre")
    return canvas.sprite()
