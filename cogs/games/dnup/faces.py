"""DNUP's two-ended cards, as they are drawn."""

from functools import lru_cache

from rules.games.dnup.deck import ACTIVE, LOW_END_UP, OTHER, STAR, VALUES, Card
from ui.art import cards, glyphs, icons, theme
from ui.art.canvas import Sprite
from ui.art.glyphs import SIDE, Glyph
from ui.art.icons import Icon, polygon, turned

_UP = polygon(26, 4, 52, 44, 35, 44, 35, 92, 17, 92, 17, 44, 0, 44)
REVOLVE = Icon((_UP, turned(_UP, 180)))
TAKE = Icon(
    (
        polygon(38, 6, 62, 6, 62, 38, 82, 38, 50, 74, 18, 38, 38, 38),
        polygon(10, 80, 90, 80, 90, 94, 10, 94),
    )
)
# Cold to hot, so that a glance tells low from high.
COLOURS = (
    theme.SLATE,
    theme.BLUE,
    theme.TEAL,
    theme.GREEN,
    theme.YELLOW,
    theme.ORANGE,
    theme.RED,
    theme.PINK,
    theme.PURPLE,
    theme.INK,
)


@lru_cache(maxsize=1024)
def card_sprite(card: Card, width: int, height: int, *, faded: bool = False, blocked: bool = False) -> Sprite:
    """The active end, large and white on its colour, over the other end, small on paper.

    A `blocked` card pales only at its active end, since that is when the other matters most.
    """
    active, other = ACTIVE[card], OTHER[card]
    canvas = cards.blank(width, height)
    fold, ink = round(height * 0.66), COLOURS[other - 1]
    ground, numeral = COLOURS[active - 1], "#ffffff"
    if blocked:
        ground, numeral = theme.mix(ground, theme.EDGE, 0.9), theme.mix(ground, theme.SLATE, 0.6)
    canvas.box(4, 4, width - 8, fold - 4, ground, radius=max(4, width // 8 - 3))
    size = round(min(height * 0.47, width * 0.79) if active == 10 else min(height * 0.54, width * 0.96))
    canvas.text(str(active), width / 2, 2 + fold / 2, size, numeral, bold=True, align="centre")
    foot, small = (fold + height) / 2 - 1, max(theme.SMALL, round(height * 0.27))
    roomy = width >= 56
    canvas.text(str(other), width * (0.64 if roomy else 0.5), foot, small, ink, bold=True, align="centre")
    if roomy:
        canvas.icon(REVOLVE, width * 0.25, foot, width * 0.23, theme.mix(ink, theme.PAPER, 0.4))
    if LOW_END_UP[card] == STAR:
        canvas.icon(icons.STAR, 5 + width * 0.12, 6 + width * 0.12, width * 0.22, numeral)
    return canvas.sprite(faded=faded)


def value_sprite(value: int, width: int, height: int) -> Sprite:
    """A card's active end alone."""
    canvas = cards.blank(width, height, COLOURS[value - 1])
    size = round(min(height * 0.85, width * (0.72 if value == 10 else 1)))
    canvas.text(
        str(value), width / 2, height / 2, max(theme.SMALL, size), "#ffffff", bold=True, align="centre"
    )
    return canvas.sprite()


def value_glyph(value: int) -> str:
    return f"card_{value}"


GLYPHS = (
    *(Glyph(value_glyph(value), value_sprite(value, SIDE, SIDE)) for value in VALUES),
    glyphs.tile("other_end", REVOLVE, theme.INK),
    glyphs.tile("whole_hand", REVOLVE, theme.BACK, solid=True),
    glyphs.tile("into_hand", TAKE, theme.BACK, solid=True),
)
