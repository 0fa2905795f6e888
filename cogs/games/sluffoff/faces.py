"""Sluff Off!'s cards and chips, drawn. Each colour has a sign, which its chips carry too."""

from functools import lru_cache

from cogs.games.sluffoff.names import chip_glyph
from rules.games.sluffoff.model import BLUE, COLOURS, SUITS, WHITE, Card, rank_of, suit_of
from ui.art import cards, glyphs, icons, theme
from ui.art.canvas import Canvas, Sprite
from ui.art.cards import Face
from ui.art.glyphs import Glyph
from ui.art.icons import Icon, blob, oval, polygon, turned

GEM = Icon(
    (
        polygon(23, 12, 77, 12, 99, 38, 1, 38),
        polygon(2, 44, 27, 44, 43, 88),
        polygon(33, 44, 67, 44, 50, 94),
        polygon(98, 44, 73, 44, 57, 88),
    ),
    (polygon(37, 11, 43, 11, 33, 39, 27, 39), polygon(63, 11, 57, 11, 67, 39, 73, 39)),
)
CHERRIES = Icon(
    (
        oval(24, 72, 23),
        oval(76, 76, 23),
        polygon(22, 54, 36, 26, 56, 3, 62, 8, 43, 30, 30, 56),
        polygon(71, 56, 65, 30, 54, 6, 61, 3, 73, 28, 79, 56),
        blob(58, 6, 58, 6, 80, -2, 98, 22, 98, 22, 72, 26),
    ),
    (oval(16, 66, 5, 7), oval(68, 70, 5, 7)),
)
BELL = Icon(
    (
        blob(3, 80, 3, 80, 22, 62, 18, 10, 82, 10, 78, 62, 97, 80, 97, 80),
        oval(50, 9, 9),
        blob(36, 85, 36, 85, 64, 85, 64, 85, 60, 99, 40, 99),
    ),
    (blob(31, 58, 30, 28, 44, 20, 37, 38),),
)
_LEAF = blob(50, 52, 50, 52, 24, 18, 34, -3, 50, 9, 50, 9, 66, -3, 76, 18)
CLOVER = Icon((*(turned(_LEAF, angle) for angle in (0, 90, 180, 270)), oval(50, 50, 7)))
GRAPES = Icon(
    (
        *(oval(x, y, 13.5) for x, y in ((21, 35), (50, 35), (79, 35), (35.5, 60), (64.5, 60), (50, 85))),
        polygon(46, 20, 42, 2, 51, 0, 54, 20),
        blob(54, 16, 54, 16, 62, -2, 86, 4, 86, 4, 74, 20),
    )
)
SIGNS = (GEM, CHERRIES, BELL, CLOVER, GRAPES, icons.STAR, icons.CROSS)
PAINTS = (theme.BLUE, theme.RED, theme.YELLOW, theme.GREEN, theme.PURPLE, theme.PAPER, "#111418")
EMOJI = ("💎", "🍒", "🔔", "🍀", "🍇", "⚪")

_RIM = Icon(
    tuple(turned(polygon(42, 1, 58, 1, 56, 12, 44, 12), angle) for angle in range(0, 360, 60)),
)


def card(which: Card, width: int, height: int, *, faded: bool = False) -> Sprite:
    """Trumps are solid, so that they stand out in a hand."""
    suit = suit_of(which)
    face = Face(PAINTS[suit], str(rank_of(which)), SIGNS[suit], solid=suit == BLUE)
    return cards.card(face, width, height, faded=faded)


@lru_cache(maxsize=64)
def chip(kind: int, size: int, *, faded: bool = False) -> Sprite:
    canvas, middle = Canvas(size, size), size // 2
    ink = theme.SLATE if kind == WHITE else "#ffffff"
    edge = theme.mix(PAINTS[kind], ink, 0.45)
    canvas.box(0, 0, size, size, PAINTS[kind], radius=middle, outline=edge, stroke=1)
    canvas.icon(_RIM, middle, middle, size, theme.mix(PAINTS[kind], ink, 0.7))
    canvas.icon(SIGNS[kind], middle, middle, size * 0.56, ink)
    return canvas.sprite(faded=faded)


GLYPHS = (
    *(glyphs.tile(COLOURS[suit], SIGNS[suit], PAINTS[suit], solid=suit == BLUE) for suit in SUITS),
    *(Glyph(chip_glyph(kind), chip(kind, glyphs.SIDE)) for kind in (*SUITS, WHITE)),
)
