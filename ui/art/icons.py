"""Icons: flat outlines on a grid of 100 by 100, drawn in one colour at any size."""

import math
import pickle
from functools import lru_cache
from typing import TypeAlias

import msgspec

Point: TypeAlias = tuple[float, float]
Outline: TypeAlias = tuple[Point, ...]


class Icon(msgspec.Struct, frozen=True, cache_hash=True, gc=False):
    """`solids` are filled, `holes` are cut from them, and `details` are filled last."""

    solids: tuple[Outline, ...]
    holes: tuple[Outline, ...] = ()
    details: tuple[Outline, ...] = ()

    def __reduce__(self) -> tuple[object, ...]:
        return _unpacked, (_packed(self),)


@lru_cache(maxsize=1024)
def _packed(icon: Icon) -> bytes:
    return pickle.dumps((icon.solids, icon.holes, icon.details))


@lru_cache(maxsize=1024)
def _unpacked(packed: bytes) -> Icon:
    """One object for an icon, however often a painter is sent it, so that comparing it is quick."""
    return Icon(*pickle.loads(packed))


def polygon(*numbers: float) -> Outline:
    """Straight sides through x, y, x, y…"""
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


def bar(left: float, top: float, right: float, bottom: float) -> Outline:
    return polygon(left, top, right, top, right, bottom, left, bottom)


def blob(*numbers: float) -> Outline:
    """A smooth closed curve inside the polygon x, y, x, y… A point given twice is a corner."""
    points = polygon(*numbers)
    for _ in range(4):  # Chaikin's corner cutting
        points = tuple(
            (x + (next_x - x) * share, y + (next_y - y) * share)
            for (x, y), (next_x, next_y) in zip(points, (*points[1:], points[0]), strict=True)
            for share in (0.25, 0.75)
        )
    return points


def star(points: int, outer: float, inner: float, x: float = 50, y: float = 50) -> Outline:
    angles = (math.pi * step / points for step in range(2 * points))
    return tuple(
        (x + (inner if i % 2 else outer) * math.sin(angle), y - (inner if i % 2 else outer) * math.cos(angle))
        for i, angle in enumerate(angles)
    )


def oval(x: float, y: float, across: float, down: float | None = None) -> Outline:
    """By its centre and its radius, or two radii."""
    return tuple((x + dx * across, y + dy * (down or across)) for dx, dy in star(24, 1, 1, 0, 0))


def mirrored(outline: Outline) -> Outline:
    return tuple((100 - x, y) for x, y in outline)


def turned(outline: Outline, degrees: float) -> Outline:
    """Turned clockwise about the middle of the grid."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return tuple(
        (50 + (x - 50) * cos - (y - 50) * sin, 50 + (x - 50) * sin + (y - 50) * cos) for x, y in outline
    )


_STEM = polygon(50, 52, 56, 84, 68, 98, 32, 98, 44, 84)
_HALF_HEART = blob(50, 96, 50, 96, 22, 68, -2, 42, 4, 6, 40, 2, 51, 28, 51, 28, 51, 96, 51, 96)
_HALF_SPADE = blob(50, 0, 50, 0, 26, 26, 0, 46, 6, 80, 38, 82, 51, 60, 51, 60, 51, 0, 51, 0)
_BAR = bar(35, 4, 65, 96)
_STROKE = polygon(41, -4, 59, -4, 59, 104, 41, 104)

CIRCLE = Icon((oval(50, 50, 46),))
RING = Icon((oval(50, 50, 47),), (oval(50, 50, 25),))
SQUARE = Icon((polygon(9, 9, 91, 9, 91, 91, 9, 91),))
TRIANGLE = Icon((polygon(50, 5, 99, 92, 1, 92),))
DIAMOND = Icon((polygon(50, 0, 90, 50, 50, 100, 10, 50),))
HEXAGON = Icon((star(3, 50, 50),))
STAR = Icon((star(5, 52, 23, y=54),))
PLUS = Icon((_BAR, turned(_BAR, 90)))
MOON = Icon((oval(52, 50, 47),), (oval(76, 38, 38),))
DROP = Icon((blob(50, 0, 50, 0, 92, 58, 78, 99, 22, 99, 8, 58),))
HEART = Icon((_HALF_HEART, mirrored(_HALF_HEART)))
SPADE = Icon((_HALF_SPADE, mirrored(_HALF_SPADE), _STEM))
CLUB = Icon((oval(50, 25, 23), oval(24, 58, 23), oval(76, 58, 23), oval(50, 50, 12), _STEM))
POINTER = Icon((polygon(14, 4, 94, 50, 14, 96),))
ARROW = Icon((polygon(2, 37, 52, 37, 52, 10, 98, 50, 52, 90, 52, 63, 2, 63),))
TICK = Icon((polygon(2, 56, 17, 41, 38, 62, 83, 12, 98, 27, 38, 92),))
CROSS = Icon((turned(_STROKE, 45), turned(_STROKE, -45)))
CROWN = Icon((polygon(2, 22, 28, 48, 50, 10, 72, 48, 98, 22, 86, 88, 14, 88),))
COIN = Icon((oval(50, 50, 48),), (oval(50, 50, 37),), (oval(50, 50, 30),))
CARDS = Icon(
    (turned(polygon(12, 10, 62, 10, 62, 84, 12, 84), -12),),
    (turned(polygon(31, 8, 93, 8, 93, 94, 31, 94), 10),),
    (turned(polygon(37, 14, 87, 14, 87, 88, 37, 88), 10),),
)
