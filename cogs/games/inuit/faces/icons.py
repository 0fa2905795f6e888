"""Inuit's icons: animals, tools, weather and plain figures. None copies a sacred object."""

import math

from rules.games.inuit import cards
from ui.art import icons
from ui.art.icons import Icon, Outline, blob, mirrored, oval, polygon, star, turned


def _bar(x: float, y: float, to_x: float, to_y: float, width: float) -> Outline:
    scale = width / 2 / math.hypot(to_x - x, to_y - y)
    dx, dy = (to_y - y) * scale, (x - to_x) * scale
    return polygon(x + dx, y + dy, to_x + dx, to_y + dy, to_x - dx, to_y - dy, x - dx, y - dy)


def _wave(y: float) -> Outline:
    crest = [(x, y + 7 * math.sin(x / 7.6)) for x in range(2, 99, 3)]
    return (*crest, *((x, top + 14) for x, top in reversed(crest)))


def _path(text: str) -> list[float]:
    return [float(number) for number in text.replace(",", " ").split()]


def _curve(text: str) -> Outline:
    return blob(*_path(text))


SEAL = Icon(
    (
        _curve("99,34 88,15 66,16 60,42 36,50 16,66 12,74 30,86 72,88 88,66 86,46 97,42"),
        _curve("24,72 14,54 1,50 1,50 7,68 0,84 0,84 16,82"),
        _curve("62,74 76,72 84,84 94,92 94,92 66,92"),
    ),
    (oval(83, 29, 3.2),),
)
ORCA = Icon(
    (
        _curve("102,58 88,36 54,32 28,46 14,52 12,60 34,70 66,78 92,72"),
        _curve("64,40 56,20 43,8 43,8 45,28 38,44"),
        _curve("22,54 12,40 0,36 0,36 6,56 0,76 0,76 14,70"),
        _curve("74,70 66,88 52,92 56,72"),
    ),
    (oval(77, 49, 8, 4), _curve("96,61 96,61 74,60 58,69 58,69 82,70")),
)
BEAR = Icon(
    (
        _curve("0,52 4,24 34,18 58,24 76,28 78,52 62,64 30,66 6,66"),
        _curve("66,28 86,28 100,44 100,52 80,52 66,54"),
        oval(79, 29, 4.5),
        _curve("2,46 24,52 16,76 22,84 22,84 1,84 1,84"),
        _curve("18,56 36,56 34,76 41,84 41,84 25,84 25,84"),
        _curve("44,54 60,54 55,76 61,84 61,84 45,84 45,84"),
        _curve("56,50 72,46 75,76 83,84 83,84 66,84 66,84"),
    ),
    (oval(87, 39, 2.2),),
)
_SLEEVE = _curve("40,32 22,38 12,68 24,72 36,50")
ADULT = Icon(
    (
        oval(50, 20, 20),
        _curve("34,32 66,32 76,78 76,78 50,84 24,78 24,78"),
        _SLEEVE,
        mirrored(_SLEEVE),
        _bar(40, 76, 40, 100, 14),
        _bar(60, 76, 60, 100, 14),
    ),
    (oval(50, 21, 13),),
    (oval(50, 21, 9.5),),
)
_RAISED_ARM = _curve("42,56 22,40 14,50 34,70")
CHILD = Icon(
    (
        oval(50, 38, 20),
        _curve("36,52 64,52 72,86 72,86 50,90 28,86 28,86"),
        _RAISED_ARM,
        mirrored(_RAISED_ARM),
        _bar(41, 84, 41, 100, 13),
        _bar(59, 84, 59, 100, 13),
    ),
    (oval(50, 39, 13),),
    (oval(50, 39, 9.5),),
)
_SHOULDERS = _curve("0,90 0,90 0,52 50,52 50,90 50,90")
PEOPLE = Icon(
    (oval(25, 30, 17), oval(75, 30, 17), _SHOULDERS, mirrored(_SHOULDERS)), (_bar(50, 0, 50, 99, 5),)
)
SPARK = Icon((star(4, 44, 13, 42, 56), star(4, 20, 6, 80, 20)))
SPEAR = Icon((_bar(6, 94, 64, 36, 11), turned(polygon(50, -18, 68, 26, 50, 40, 32, 26), 45)))
EYE = Icon(
    (_curve("0,50 0,50 30,16 70,16 100,50 100,50 70,84 30,84"),), (oval(50, 50, 22),), (oval(50, 50, 12),)
)
_FLAME = _curve("52,0 52,0 80,36 78,70 50,76 22,70 22,40 36,26 36,26 42,38 42,38")
_PRINT = (_curve("18,34 44,34 44,74 18,74"), oval(31, 86, 10))

SHAMAN_CARDS = {
    cards.PLENTY: Icon((oval(50, 27, 23), oval(24, 72, 23), oval(76, 72, 23))),
    cards.TIDE: Icon((_wave(14), _wave(43), _wave(72))),
    cards.VALOUR: SPEAR,
    cards.HEARTH: Icon(
        (_FLAME, _curve("6,80 6,80 94,80 94,80 80,100 20,100")), (_curve("50,42 50,42 66,68 34,68"),)
    ),
    cards.SKILL: icons.STAR,
    cards.UNITY: Icon(tuple(turned(oval(50, 14, 13), step * 360 / 7) for step in range(7))),
    cards.JOY: CHILD,
    cards.DAWN: Icon(
        (
            oval(50, 68, 26),
            *(
                _bar(50 + 34 * c, 68 - 34 * s, 50 + 50 * c, 68 - 50 * s, 8)
                for c, s in ((math.cos(a), math.sin(a)) for a in (0.3, 0.94, 1.57, 2.2, 2.84))
            ),
        ),
        (polygon(0, 68, 100, 68, 100, 100, 0, 100),),
        (_bar(2, 79, 98, 79, 9),),
    ),
    cards.MENTOR: Icon(
        (_curve("0,8 100,8 100,76 0,76"), polygon(24, 62, 52, 70, 16, 96)),
        tuple(oval(x, 42, 7) for x in (28, 50, 72)),
    ),
    cards.JOURNEY: Icon((*_PRINT, *(tuple((x + 38, y - 30) for x, y in part) for part in _PRINT))),
    cards.THAW: icons.DROP,
    cards.VISIT: Icon(
        tuple(turned(polygon(4, 20, 62, 20, 62, 4, 98, 28, 62, 52, 62, 36, 4, 36), turn) for turn in (0, 180))
    ),
    cards.SHARING: Icon(
        (oval(50, 48, 48, 42),),
        (polygon(0, 0, 100, 0, 100, 48, 0, 48),),
        (oval(30, 30, 12), oval(70, 30, 12), oval(50, 14, 10)),
    ),
    cards.CONTEST: Icon((*SPEAR.solids, *map(mirrored, SPEAR.solids))),
}
ANIMALS = (SEAL, ORCA, BEAR)
OCCUPATIONS = (PEOPLE, SPARK, SPEAR, EYE, *ANIMALS)
COLOURS = (icons.CIRCLE, icons.SQUARE, icons.HEART, icons.DIAMOND)
