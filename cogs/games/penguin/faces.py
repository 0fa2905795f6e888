"""Penguin's cards, as they are drawn."""

from cogs.games.penguin import names
from cogs.games.penguin.names import rank_name
from rules.games.penguin.model import Card
from ui.art import glyphs, icons, theme
from ui.art.cards import Face
from ui.art.icons import Icon, blob, mirrored, oval, polygon

_FLIPPER = blob(28, 36, 12, 52, 4, 76, 4, 76, 28, 66)
PENGUIN = Icon(
    (
        oval(50, 26, 21, 23),
        oval(50, 62, 29, 33),
        _FLIPPER,
        mirrored(_FLIPPER),
        oval(37, 94, 12, 5),
        oval(63, 94, 12, 5),
    ),
    (oval(50, 65, 19, 24), oval(42, 24, 6, 7), oval(58, 24, 6, 7), polygon(43, 33, 57, 33, 50, 44)),
    (oval(43, 25, 2.6), oval(57, 25, 2.6)),
)
SUITS = (
    (theme.INK, icons.SPADE),
    (theme.RED, icons.HEART),
    (theme.BLUE, icons.DIAMOND),
    (theme.GREEN, icons.CLUB),
)
COLOURS = (
    (theme.GREEN, icons.TRIANGLE),
    (theme.RED, icons.HEART),
    (theme.BLUE, icons.DROP),
    (theme.YELLOW, icons.STAR),
    (theme.PURPLE, icons.MOON),
)
GLYPHS = (
    *(glyphs.tile(name, icon, colour) for name, (colour, icon) in zip(names.SUITS, SUITS, strict=True)),
    *(
        glyphs.tile(name, icon, colour, solid=True)
        for name, (colour, icon) in zip(names.COLOURS, COLOURS, strict=True)
    ),
)


def face(card: Card) -> Face:
    if card.rank:
        colour, icon = SUITS[card.suit]
        return Face(colour, rank_name(card.rank), icon)
    colour, icon = COLOURS[card.suit]
    return Face(colour, icon=icon, art=PENGUIN, solid=True)
