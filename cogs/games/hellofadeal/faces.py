"""Hell of a Deal's icons, colours and glyphs."""

from cogs.poker import SUIT_GLYPHS
from rules.games.hellofadeal.cards import FORESEE, REPLACE, REVEAL, SALVAGE, SWAP
from ui.art import glyphs, theme
from ui.art.icons import Icon, Outline, blob, mirrored, oval, polygon, star, turned

VELVET = "#54141c"
EMBER = "#ff8a3d"
SPIRIT = "#9fe3ff"


def _pair(outline: Outline) -> tuple[Outline, Outline]:
    return outline, mirrored(outline)


SOUL = Icon(
    (oval(50, 40, 36, 38), polygon(14, 40, 86, 40, 86, 98, 68, 82, 50, 98, 32, 82, 14, 98)),
    _pair(oval(36, 40, 8, 11)),
)
FLAME = Icon(
    (blob(54, 0, 54, 0, 62, 30, 94, 56, 80, 100, 20, 100, 6, 60, 24, 32, 24, 32, 34, 50, 34, 50, 34, 20),),
    (blob(52, 52, 52, 52, 70, 76, 62, 92, 38, 92, 32, 76),),
)
CHIP = Icon(
    (oval(50, 50, 48),),
    (*(turned(polygon(43, 0, 57, 0, 57, 15, 43, 15), 60 * step) for step in range(6)), oval(50, 50, 29)),
    (oval(50, 50, 22),),
)
DEVIL = Icon(
    (
        blob(50, 100, 50, 100, 14, 70, 14, 24, 86, 24, 86, 70),
        *_pair(blob(8, 0, 8, 0, 18, 24, 42, 30, 24, 52, 0, 32)),
    ),
    (*_pair(polygon(26, 46, 45, 56, 30, 61)), polygon(32, 69, 50, 75, 68, 69, 50, 85)),
)

_UP_ARROW = polygon(50, 2, 82, 38, 61, 38, 61, 66, 39, 66, 39, 38, 18, 38)
_HALF_SWAP = polygon(6, 20, 62, 20, 62, 2, 98, 28, 62, 54, 62, 36, 6, 36)
POWER_ICONS = {
    REVEAL: Icon((oval(40, 40, 38), polygon(56, 70, 70, 56, 99, 85, 85, 99)), (oval(40, 40, 24),)),
    SALVAGE: Icon((_UP_ARROW, polygon(4, 60, 20, 60, 20, 80, 80, 80, 80, 60, 96, 60, 96, 96, 4, 96))),
    REPLACE: Icon(
        (oval(48, 54, 44),),
        (oval(48, 54, 27), polygon(48, 54, 100, 20, 100, 62)),
        (polygon(94, 4, 94, 48, 50, 44),),
    ),
    SWAP: Icon((_HALF_SWAP, turned(_HALF_SWAP, 180))),
    FORESEE: Icon(
        (blob(0, 50, 0, 50, 28, 14, 72, 14, 100, 50, 100, 50, 72, 86, 28, 86),),
        (oval(50, 50, 24),),
        (oval(50, 50, 13),),
    ),
}
POWER_GLYPHS = {
    REVEAL: "lens",
    SALVAGE: "up_arrow",
    REPLACE: "round_arrow",
    SWAP: "two_arrows",
    FORESEE: "eye",
}
GLYPHS = (
    *SUIT_GLYPHS,
    *(
        glyphs.tile(name, POWER_ICONS[power], theme.PURPLE, solid=True)
        for power, name in POWER_GLYPHS.items()
    ),
)

_SKULL = (oval(25, 42, 24, 26), polygon(12, 56, 38, 56, 36, 84, 14, 84))
_SOCKETS = (
    oval(15, 44, 6, 8),
    oval(35, 44, 6, 8),
    polygon(25, 55, 29, 64, 21, 64),
    polygon(23, 72, 27, 72, 27, 85, 23, 85),
)
_LEGS = (
    polygon(44, 40, 26, 26, 28, 2, 33, 2, 32, 23, 48, 35),
    polygon(42, 48, 12, 38, 3, 18, 8, 16, 16, 33, 44, 42),
    polygon(42, 52, 12, 54, 1, 74, 6, 76, 15, 60, 42, 58),
    polygon(40, 62, 20, 72, 20, 98, 25, 98, 26, 76, 42, 68),
)
PORTRAITS = {
    "Dedly Aloor": Icon(  # not for players
        (blob(0, 50, 0, 50, 32, 14, 50, 30, 50, 30, 68, 14, 100, 50, 100, 50, 72, 86, 28, 86),),
        (polygon(12, 50, 50, 44, 88, 50, 50, 64),),
        _pair(polygon(30, 45, 42, 45, 36, 62)),
    ),
    "Jack Potts": Icon(  # not for players
        (
            blob(16, 42, 16, 42, 84, 42, 84, 42, 100, 72, 76, 96, 24, 96, 0, 72),
            polygon(6, 34, 94, 34, 94, 45, 6, 45),
            *_pair(oval(28, 21, 10)),
            oval(50, 13, 11),
        ),
        (star(5, 19, 8, y=70),),
    ),
    "The Brothers Dreadful": Icon(  # not for players
        (*_SKULL, *map(mirrored, _SKULL)), (*_SOCKETS, *map(mirrored, _SOCKETS))
    ),
    "Roul-ette": Icon(  # not for players
        (oval(50, 50, 49),),
        (*(turned(polygon(41, 9, 59, 9, 55, 29, 45, 29), 45 * step) for step in range(8)), oval(50, 50, 15)),
        (star(4, 14, 5),),
    ),
    "The Ferryman": Icon(  # not for players
        (
            blob(0, 60, 0, 60, 26, 76, 74, 76, 100, 60, 100, 60, 84, 98, 16, 98),
            blob(42, 4, 42, 4, 60, 24, 56, 40, 64, 78, 64, 78, 22, 78, 22, 78, 30, 40, 26, 24),
            polygon(76, 2, 81, 2, 73, 80, 68, 80),
        ),
        (oval(44, 29, 8, 10),),
    ),
    "Widow Blight": Icon(  # not for players
        (oval(50, 36, 12), oval(50, 66, 19, 23), *_LEGS, *map(mirrored, _LEGS)),
        (polygon(42, 55, 58, 55, 42, 79, 58, 79),),
    ),
    "Baron Usury": Icon(  # not for players
        (
            polygon(22, 2, 78, 2, 73, 56, 27, 56),
            oval(50, 58, 46, 8),
            *_pair(blob(50, 76, 50, 76, 30, 72, 18, 88, 4, 76, 4, 76, 14, 100, 50, 92)),
        ),
        (polygon(20, 38, 80, 38, 80, 46, 20, 46),),
    ),
    "The Auditor": Icon(  # not for players
        (
            *_pair(oval(24, 60, 23)),
            polygon(40, 50, 60, 50, 60, 57, 40, 57),
            *_pair(polygon(4, 14, 46, 26, 44, 33, 2, 22)),
        ),
        _pair(oval(24, 60, 16)),
        _pair(oval(28, 60, 6)),
    ),
    "Count Mammon": Icon(  # not for players
        (
            blob(40, 30, 40, 30, 60, 30, 60, 30, 96, 62, 90, 100, 10, 100, 4, 62),
            polygon(26, 2, 42, 8, 50, 0, 58, 8, 74, 2, 60, 25, 40, 25),
        ),
        (polygon(50, 46, 66, 67, 50, 88, 34, 67),),
    ),
    "Cerberus": Icon(  # not for players
        (
            blob(50, 48, 70, 56, 88, 96, 50, 92, 12, 96, 30, 56),
            oval(50, 24, 13, 19),
            *_pair(oval(16, 44, 12, 17)),
            polygon(45, 8, 50, 0, 55, 8),
            *_pair(polygon(8, 32, 10, 16, 20, 29)),
        )
    ),
    "The Devil": DEVIL,  # not for players
}
