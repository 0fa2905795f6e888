"""The tiles' faces, and the menorah that holds them."""

import math
from collections.abc import Collection

from cogs.games.menorah.names import KINDS
from rules.games.menorah.tiles import KIND, PLACES, SOLDIER, VALUE, WILD, Mat, Tile, laid_out
from ui.art import cards, icons, theme
from ui.art.canvas import Canvas, Sprite
from ui.art.cards import Face
from ui.art.icons import Icon, blob, mirrored, oval, polygon, star, turned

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
BRASS = theme.mix(theme.GOLD, theme.BROWN, 0.3)
FIRE = "#ff9d2e"


def tile_card(tile: Tile, width: int, height: int, *, named: bool = False) -> Sprite:
    kind = KIND[tile]
    colour, icon = STYLES[kind]
    caption = KINDS[kind].capitalize() if named else ""
    art = None if kind == SOLDIER else CANDLE
    return cards.card(Face(colour, str(VALUE[tile]), icon, art, caption, solid=kind != WILD), width, height)


def flame(canvas: Canvas, x: float, foot: float, size: int = 34) -> None:
    canvas.icon(FLAME, x, foot - size / 2, size, FIRE)
    canvas.icon(FLAME, x, foot - size * 0.32, size * 0.55, theme.mix(theme.GOLD, theme.PAPER, 0.5))


def menorah(canvas: Canvas, mat: Mat, top: float, ringed: Collection[Tile | None] = ()) -> float:
    """Cheap colours on the left branches and dear on the right. Returns the `y` below it."""
    width, height, step, middle = 64, 84, 80, canvas.width / 2
    wick = top + 36
    cups = wick + height + 34
    for reach in range(1, PLACES // 2 + 1):
        across, down = reach * step - 24, 6 + reach * 15
        angles = (math.pi * share / 32 for share in range(33))
        canvas.line([(middle + across * math.cos(a), cups + down * math.sin(a)) for a in angles], BRASS, 6)
    # The ninth candle, which lights the rest, is always burning.
    canvas.box(middle - 5, wick + 44, 10, cups - wick + 38, BRASS, radius=3)
    canvas.box(middle - 6, wick - 6, 12, 48, theme.PAPER, radius=3)
    canvas.box(middle - 13, wick + 40, 26, 9, BRASS, radius=4)
    canvas.box(middle - 56, cups + 78, 112, 12, BRASS, radius=6)
    flame(canvas, middle, wick - 8, 28)

    places, spares = laid_out(mat)
    for colour, tile in enumerate(places):
        offset = colour - (PLACES - 1) / 2
        x = middle + offset * step + math.copysign(16, offset)
        left, (ink, icon) = x - width / 2, STYLES[colour]
        canvas.box(x - 18, cups - 5, 36, 9, BRASS, radius=4)
        words = theme.MUTED if tile is None else theme.CHALK
        canvas.text(KINDS[colour].capitalize(), x, wick + height + 14, theme.SMALL, words, align="centre")
        if tile is None:
            canvas.put(cards.slot(width, height), left, wick)
            canvas.icon(icon, x, wick + height / 2, 30, theme.mix(ink, theme.MUTED, 0.25))
            continue
        sprite = tile_card(tile, width, height)
        canvas.put(sprite, left, wick)
        flame(canvas, x, wick - 2)
        if tile in ringed:
            cards.highlight(canvas, left, wick, sprite)
    if not spares:
        return cups + 90
    used = canvas.text("Spares", theme.MARGIN, cups + 122, theme.BODY, theme.MUTED) + 14
    return cards.spread(
        canvas,
        [tile_card(tile, 68, 44) for tile in spares],
        cups + 100,
        ringed=[index for index, tile in enumerate(spares) if tile in ringed],
        left=theme.MARGIN + used,
        width=theme.INNER - used,
        centred=False,
    )
