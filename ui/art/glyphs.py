"""A game's own suits, colours and symbols, drawn to be emoji."""

from typing import NamedTuple

from ui.art import theme
from ui.art.canvas import Canvas, Sprite
from ui.art.icons import Icon

SIDE = 128


class Glyph(NamedTuple):
    name: str
    """What a screen reader says before the button's short label: lower-case words joined by `_`, at most
    28 letters."""
    sprite: Sprite
    """At most `SIDE` square. It is shown about 22 pixels wide."""


def tile(name: str, icon: Icon, colour: str, *, solid: bool = False) -> Glyph:
    """The icon as a card has it: in its colour on paper, or if `solid`, white on its colour."""
    canvas = Canvas(SIDE, SIDE)
    canvas.box(0, 0, SIDE, SIDE, colour if solid else theme.PAPER, radius=22)
    canvas.icon(icon, SIDE / 2, SIDE / 2, SIDE * 0.8, "#ffffff" if solid else colour)
    return Glyph(name, canvas.sprite())
