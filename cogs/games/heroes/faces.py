"""The three signs, an emblem for each hero, and a card at each size that the pictures use."""

from cogs.games.heroes.names import hero
from rules.games.heroes.cards import NUMBER, SIGN, SIGN_KEYS, Card
from rules.games.heroes.model import Table
from rules.words import said
from ui.art import cards, fonts, glyphs, icons, theme
from ui.art.canvas import Sprite
from ui.art.cards import Face
from ui.art.icons import Icon, bar, blob, mirrored, oval, polygon, star, turned
from ui.languages import cached_by_language

WHITE = "#ffffff"
LINE = theme.SMALL * 1.1
CHIP_WIDTH, CHIP_HEIGHT = 70, 38

_ROCK = Icon(
    (polygon(2, 66, 14, 30, 42, 10, 76, 18, 98, 54, 90, 84, 56, 92, 16, 88),),
    (polygon(22, 36, 44, 20, 62, 24, 46, 30, 28, 44), polygon(62, 84, 68, 58, 88, 52, 73, 63)),
)
_PAPER = Icon(
    (polygon(14, 2, 60, 2, 60, 28, 86, 28, 86, 98, 14, 98), polygon(66, 2, 86, 22, 66, 22)),
    tuple(bar(27, y, 73, y + 7) for y in (42, 59, 76)),
)
_BLADE = polygon(20, 0, 58, 48, 70, 68, 60, 74, 42, 54, 24, 22)
_SCISSORS = Icon(
    (_BLADE, mirrored(_BLADE), oval(26, 80, 19), oval(74, 80, 19)), (oval(26, 80, 9.5), oval(74, 80, 9.5))
)
SIGNS = ((theme.BROWN, _ROCK), (theme.BLUE, _PAPER), (theme.RED, _SCISSORS))
GLYPHS = tuple(
    glyphs.tile(name, icon, colour, solid=True) for name, (colour, icon) in zip(SIGN_KEYS, SIGNS, strict=True)
)

_HORN = blob(52, 78, 52, 78, 44, 36, 14, 26, 7, 54, 7, 54, 22, 48, 26, 78, 26, 78)
_CAP = Icon(
    (
        _HORN,
        mirrored(_HORN),
        polygon(34, 76, 50, 14, 66, 76),
        bar(22, 82, 78, 95),
        oval(8, 60, 8),
        oval(92, 60, 8),
        oval(50, 11, 8),
    )
)
_WINGED_BOOT = Icon(
    (
        blob(42, 16, 42, 16, 72, 16, 72, 16, 68, 60, 98, 70, 98, 90, 98, 90, 40, 90, 40, 90, 44, 60),
        polygon(0, 14, 38, 28, 38, 39, 8, 29),
        polygon(6, 37, 38, 43, 38, 53, 15, 50),
        polygon(14, 57, 38, 57, 38, 66, 23, 68),
    ),
    (bar(42, 27, 74, 31), bar(40, 79, 100, 83)),
)
_PADLOCK = Icon(
    (oval(50, 32, 29, 30), bar(12, 44, 88, 97)),
    (
        blob(32, 44, 32, 44, 30, 13, 70, 13, 68, 44, 68, 44),
        oval(50, 64, 9),
        polygon(47, 66, 53, 66, 57, 86, 43, 86),
    ),
)
_EYE = Icon(
    (
        blob(0, 60, 0, 60, 28, 26, 72, 26, 100, 60, 100, 60, 72, 94, 28, 94),
        polygon(46, 22, 50, 2, 54, 22),
        polygon(22, 30, 14, 11, 29, 26),
        polygon(78, 30, 86, 11, 71, 26),
    ),
    (oval(50, 60, 23),),
    (oval(50, 60, 12),),
)
_SLIT = blob(22, 42, 22, 42, 32, 28, 44, 44, 44, 44, 32, 46)
_MASK = Icon(
    (blob(8, 4, 8, 4, 50, 18, 92, 4, 92, 4, 94, 62, 64, 99, 36, 99, 6, 62),),
    (_SLIT, mirrored(_SLIT), blob(28, 62, 28, 62, 50, 72, 72, 62, 72, 62, 62, 86, 38, 86)),
)
_WHEEL = Icon(
    (oval(50, 50, 38),),
    (oval(50, 50, 27),),
    (oval(50, 50, 11), *(turned(bar(46, 0, 54, 100), angle) for angle in (0, 45, 90, 135))),
)
_SWORD = (
    polygon(50, -16, 57, -2, 57, 80, 43, 80, 43, -2),
    bar(32, 80, 68, 87),
    bar(46, 86, 54, 106),
    oval(50, 108, 6),
)
_SWORDS = Icon(tuple(turned(part, angle) for part in _SWORD for angle in (45, -45)))
_PAN = (
    blob(0, 62, 0, 62, 40, 62, 40, 62, 34, 78, 6, 78),
    polygon(18, 22, 22, 22, 5, 63, 1, 63),
    polygon(18, 22, 22, 22, 39, 63, 35, 63),
)
_SCALES = Icon(
    (
        *_PAN,
        *map(mirrored, _PAN),
        bar(14, 17, 86, 25),
        bar(46, 10, 54, 90),
        oval(50, 9, 7),
        bar(28, 88, 72, 97),
    )
)
_FLAG = Icon(
    (
        bar(12, 6, 20, 99),
        oval(16, 7, 7),
        blob(
            *(24, 16, 24, 16, 44, 4, 70, 24),
            *(97, 12, 97, 12, 84, 38, 84, 38),
            *(97, 60, 97, 60, 70, 74, 44, 54),
            *(24, 66, 24, 66),
        ),
    ),
    (star(5, 14, 6, 52, 39),),
)
SHIELD = Icon(
    (blob(50, 1, 50, 1, 70, 14, 92, 15, 92, 15, 92, 70, 50, 99, 50, 99, 8, 70, 8, 15, 8, 15, 30, 14),),
    (blob(50, 14, 50, 14, 66, 23, 82, 25, 82, 25, 80, 64, 50, 86, 50, 86),),
)
_BOW = Icon(
    tuple(
        turned(part, -45)
        for part in (
            blob(40, -6, 40, -6, 78, 22, 78, 78, 40, 106, 40, 106, 66, 72, 66, 28),
            bar(39, -4, 42.5, 104),
            bar(6, 47, 96, 53),
            polygon(90, 38, 114, 50, 90, 62),
            polygon(-4, 39, 14, 39, 24, 50, 14, 61, -4, 61, 5, 50),
        )
    )
)
_BIT = blob(54, 22, 54, 22, 70, 20, 80, 4, 80, 4, 98, 32, 80, 60, 80, 60, 70, 44, 54, 42, 54, 42)
_AXE = Icon((_BIT, mirrored(_BIT), polygon(50, 0, 55, 12, 55, 99, 45, 99, 45, 12)))
_HAT = Icon(
    (blob(22, 80, 22, 80, 38, 30, 56, 0, 86, 16, 86, 16, 62, 22, 78, 80, 78, 80), oval(50, 83, 49, 13)),
    (star(5, 14, 6, 51, 52), polygon(22, 72, 78, 72, 79, 77, 21, 77)),
)
EMBLEMS = dict(
    enumerate(
        (
            _CAP,
            _WINGED_BOOT,
            _PADLOCK,
            _EYE,
            _MASK,
            _WHEEL,
            _SWORDS,
            _SCALES,
            _FLAG,
            SHIELD,
            _BOW,
            _AXE,
            _HAT,
        ),
        1,
    )
)

UP, DOWN = (Icon((turned(icons.ARROW.solids[0], angle),)) for angle in (-90, 90))


def face(
    table: Table, card: Card, width: int, height: int, *, faded: bool = False, idle: bool = False
) -> Sprite:
    """An `idle` card is one whose ability does not act."""
    name, brief, _ = hero(table, NUMBER[card])
    return _face(card, name, brief if table.abilities and not idle else "", width, height, faded)


@cached_by_language(1024)
def _face(card: Card, name: str, brief: str, width: int, height: int, faded: bool) -> Sprite:
    """A squat one has no room for its emblem and name."""
    colour, sign = SIGNS[SIGN[card]]
    canvas = cards.blank(width, height)
    band = 60 if width > 150 else 46
    canvas.box(4, 4, width - 8, band - 4, colour, radius=9)
    canvas.text(str(NUMBER[card]), 11, 2 + band / 2, round(band * 0.82), WHITE, bold=True)
    canvas.icon(sign, width - 10 - band * 0.36, 2 + band / 2, band * 0.72, WHITE)
    most = 3 if width < 125 else 2
    room = most * LINE if brief else 0
    foot = height - 6 - room
    if height > 140:
        side = min(width * 0.62, foot - band - 38)
        canvas.icon(EMBLEMS[NUMBER[card]], width / 2, (band + foot - 26) / 2, side, colour)
        canvas.text(
            name,
            width / 2,
            foot - 14,
            theme.BODY if width > 150 else theme.SMALL,
            colour,
            bold=True,
            align="centre",
            fit=width - 10,
        )
    lines = len(fonts.wrapped(said(brief), width - 8, theme.SMALL, most=most))
    canvas.paragraph(
        brief,
        4,
        foot + (room - lines * LINE) / 2,
        width - 8,
        theme.SMALL,
        theme.INK,
        align="centre",
        most=most,
    )
    return canvas.sprite(faded=faded)


def chip(card: Card) -> Sprite:
    colour, sign = SIGNS[SIGN[card]]
    return cards.card(Face(colour, str(NUMBER[card]), sign, solid=True), CHIP_WIDTH, CHIP_HEIGHT)
