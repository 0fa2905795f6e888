"""The tiles' faces, and their flames."""

from cogs.games.menorah.names import KIND_NAMES, KINDS
from rules.games.menorah.tiles import KIND, SOLDIER, VALUE, WILD, Tile
from ui.art import cards, glyphs, icons, theme
from ui.art.canvas import Canvas, Sprite
from ui.art.cards import Face
from ui.art.icons import Icon, blob, mirrored, oval, polygon, star, turned
from ui.words import capital

FLAME = Icon((blob(56, 0, 56, 0, 52, 24, 84, 56, 74, 99, 26, 99, 16, 56, 34, 22),))
CANDLE = Icon(
    (
        blob(52, 0, 52, 0, 67, 22, 60, 36, 40, 36, 33, 22),
        polygon(48, 32, 52, 32, 52, 44, 48, 44),
        polygon(35, 42, 65, 42, 65, 90, 35, 90),
        blob(14, 88, 14, 88, 86, 88, 86, 88, 74, 100, 26, 100),
    ),
    (polygon(35, 60, 65, 50, 65, 54, 35, 64), polygon(35, 77, 65, 67, 65, 71, 35, 81)),
)
_EYE = polygon(29, 52, 50, 57, 50, 66, 31, 62)
HELMET = Icon(
    (
        blob(
            50,
            18,
            82,
            22,
            84,
            62,
            86,
            86,
            86,
            86,
            58,
            100,
            58,
            100,
            42,
            100,
            42,
            100,
            14,
            86,
            14,
            86,
            16,
            62,
            18,
            22,
        ),
        blob(36, 0, 64, 0, 56, 24, 44, 24),
    ),
    (_EYE, mirrored(_EYE), polygon(41, 60, 59, 60, 57, 101, 43, 101)),
    (polygon(46, 50, 54, 50, 53, 74, 50, 78, 47, 74),),
)
FLOWER = Icon(
    (*(turned(oval(50, 23, 19, 22), 72 * petal) for petal in range(5)), oval(50, 50, 20)), (oval(50, 50, 11),)
)
SPARK = Icon((star(4, 52, 17),))
STYLES = (
    (theme.RED, icons.HEART),
    (theme.YELLOW, icons.STAR),
    (theme.GREEN, icons.CLUB),
    (theme.BLUE, icons.DROP),
    (theme.PURPLE, icons.MOON),
    (theme.ORANGE, icons.DIAMOND),
    (theme.TEAL, icons.HEXAGON),
    (theme.PINK, FLOWER),
    (theme.INK, SPARK),
    (theme.SLATE, HELMET),
)
GLYPHS = tuple(
    glyphs.tile(KINDS[kind], icon, colour, solid=kind != WILD)
    for kind, (colour, icon) in enumerate(STYLES[:SOLDIER])
)
FIRE = "#ff9d2e"


def tile_card(tile: Tile, width: int, height: int, *, named: bool = False) -> Sprite:
    kind = KIND[tile]
    colour, icon = STYLES[kind]
    caption = capital(KIND_NAMES[kind]) if named else ""
    art = None if kind == SOLDIER else CANDLE
    return cards.card(Face(colour, str(VALUE[tile]), icon, art, caption, solid=kind != WILD), width, height)


def flame(canvas: Canvas, x: float, foot: float, size: int = 34) -> None:
    canvas.icon(FLAME, x, foot - size / 2, size, FIRE)
    canvas.icon(FLAME, x, foot - size * 0.32, size * 0.55, theme.mix(theme.GOLD, theme.PAPER, 0.5))
