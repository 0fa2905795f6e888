"""Boss Monster's icons."""

from ui.art import icons, theme
from ui.art.icons import Icon, Outline, blob, mirrored, oval, polygon, star, turned


def _pair(outline: Outline) -> tuple[Outline, Outline]:
    return outline, mirrored(outline)


CHALICE = Icon(
    (
        blob(12, 4, 12, 4, 88, 4, 88, 4, 84, 60, 16, 60),
        polygon(42, 50, 58, 50, 58, 80, 80, 88, 80, 98, 20, 98, 20, 88, 42, 80),
    )
)
SWORD = Icon(
    tuple(
        turned(part, 45)
        for part in (
            polygon(50, -18, 64, 0, 64, 68, 36, 68, 36, 0),
            polygon(20, 66, 80, 66, 80, 80, 20, 80),
            polygon(42, 78, 58, 78, 58, 110, 42, 110),
        )
    )
)
HAT = Icon((polygon(66, 0, 64, 26, 78, 78, 22, 78, 40, 20), oval(50, 82, 49, 15)), (star(4, 16, 6, 51, 58),))
KEY = Icon(
    (oval(30, 30, 29), polygon(50, 38, 98, 86, 86, 98, 78, 90, 68, 100, 58, 90, 68, 80, 38, 50)),
    (oval(28, 28, 12),),
)
TOURIST = Icon((oval(50, 26, 22), blob(8, 98, 8, 98, 14, 52, 86, 52, 92, 98, 92, 98)))
TREASURES = ((theme.YELLOW, CHALICE), (theme.RED, SWORD), (theme.BLUE, HAT), (theme.GREEN, KEY))

SOUL = Icon(
    (oval(50, 40, 38), polygon(12, 40, 88, 40, 88, 98, 69, 82, 50, 98, 31, 82, 12, 98)),
    _pair(oval(35, 42, 9, 12)),
)
WOUND = icons.DROP
DAMAGE = Icon((star(8, 50, 27),))
BOLT = Icon((polygon(64, 0, 16, 58, 44, 58, 34, 100, 84, 38, 54, 38),))
SPARK = Icon((star(4, 50, 15),))

_GLARE = _pair(polygon(22, 42, 45, 52, 40, 62, 26, 59))
_FANGS = polygon(28, 70, 72, 70, 66, 86, 58, 76, 50, 86, 42, 76, 34, 86)
MONSTER = Icon((oval(50, 58, 43, 40), *_pair(polygon(6, 0, 38, 24, 12, 44))), (*_GLARE, _FANGS))
TRAP = Icon((polygon(0, 96, 0, 80, 16, 18, 33, 76, 50, 2, 67, 76, 84, 18, 100, 80, 100, 96),))
KINDS = {"monster": (theme.BROWN, MONSTER), "trap": (theme.SLATE, TRAP)}

_CROWN = polygon(24, 36, 18, 4, 36, 20, 50, 0, 64, 20, 82, 4, 76, 36)
_MUSHROOM = Icon(
    (blob(0, 52, 0, 52, 8, 2, 92, 2, 100, 52, 100, 52), blob(26, 56, 26, 56, 74, 56, 74, 56, 84, 99, 16, 99)),
    (oval(28, 32, 8), oval(52, 18, 7), oval(74, 34, 9), *_pair(polygon(32, 66, 46, 72, 44, 80, 34, 78))),
)
_BOAR = Icon(
    (
        oval(50, 56, 40, 38),
        *_pair(polygon(6, 4, 38, 22, 14, 42)),
        *_pair(polygon(0, 52, 22, 78, 16, 92, 4, 80)),
    ),
    (*_pair(polygon(24, 36, 44, 44, 40, 52, 27, 49)), oval(50, 72, 20, 13)),
    _pair(oval(42, 72, 4, 6)),
)
_EYE = Icon(
    (
        blob(0, 56, 0, 56, 50, 6, 100, 56, 100, 56, 50, 104),
        star(3, 16, 4, 50, 16),
        *_pair(polygon(10, 14, 32, 32, 22, 38)),
    ),
    (oval(50, 56, 22),),
    (oval(50, 56, 7, 17),),
)
_BAT = Icon(
    (
        oval(50, 54, 18, 26),
        *_pair(polygon(34, 12, 48, 34, 33, 44)),
        *_pair(polygon(36, 48, 8, 22, 0, 70, 13, 60, 20, 78, 29, 66, 42, 76)),
    ),
    _pair(polygon(38, 44, 48, 49, 46, 54, 39, 52)),
)
_SKULL = Icon(
    (oval(50, 42, 42, 40), polygon(27, 66, 73, 66, 71, 98, 29, 98)),
    (
        *_pair(oval(33, 46, 12)),
        polygon(50, 58, 57, 72, 43, 72),
        *_pair(polygon(39, 83, 44, 83, 44, 99, 39, 99)),
    ),
)
_GOLEM = Icon(
    (_CROWN, polygon(16, 40, 84, 40, 92, 80, 74, 99, 26, 99, 8, 80)),
    (*_pair(polygon(24, 54, 44, 58, 44, 68, 24, 66)), polygon(32, 80, 68, 80, 72, 88, 28, 88)),
)
_SQUID = Icon(
    (
        blob(50, -6, 92, 30, 76, 72, 24, 72, 8, 30),
        *_pair(blob(24, 54, 18, 82, 0, 84, 0, 84, 26, 100, 38, 62)),
        *_pair(blob(36, 60, 38, 86, 32, 100, 32, 100, 50, 92, 49, 60)),
    ),
    _pair(oval(36, 42, 10)),
    _pair(oval(38, 43, 4)),
)
_DRAGON = Icon(
    (
        polygon(4, 4, 38, 24, 34, 2, 58, 28, 72, 32, 98, 50, 96, 62, 20, 62, 20, 54, 6, 40, 24, 34),
        polygon(20, 54, 60, 62, 88, 78, 78, 86, 50, 78, 46, 98, 6, 98, 18, 76, 4, 66),
    ),
    (polygon(48, 38, 66, 44, 52, 50),),
)
PORTRAITS = {
    "Abbess Mould": _MUSHROOM,  # not for players
    "Baron Gristle": _BOAR,  # not for players
    "Madam Hex": _EYE,  # not for players
    "Count Pilfer": _BAT,  # not for players
    "Bishop Bones": _SKULL,  # not for players
    "Queen Rubble": _GOLEM,  # not for players
    "Doctor Squid": _SQUID,  # not for players
    "Old Scorch": _DRAGON,  # not for players
}
