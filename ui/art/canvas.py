"""A picture as plain values: cheap to make and compare, so only a new one is ever painted."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

import msgspec

from rules.words import said
from ui.art import fonts, theme
from ui.art.icons import Icon

NARROWEST = 0.66
"""The share of its width that a line can be narrowed to, and still be read."""

Align: TypeAlias = Literal["left", "centre", "right"]
Corner: TypeAlias = Literal["top right", "top left", "bottom right", "bottom left"]
_SHARE_BEFORE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


class Shape(msgspec.Struct, frozen=True, cache_hash=True, gc=False):
    width: int
    height: int


class Box(Shape, frozen=True):
    fill: str | None
    radius: int
    outline: str | None
    stroke: int


class Line(Shape, frozen=True):
    points: tuple[tuple[int, int], ...]
    colour: str
    stroke: int


class Symbol(Shape, frozen=True):
    icon: Icon
    colour: str


class Text(Shape, frozen=True):
    text: str
    size: int
    bold: bool
    colour: str


class Sprite(Shape, frozen=True):
    """Shapes at their places, back to front: a card, or a whole picture."""

    parts: tuple[tuple[int, int, Shape], ...]
    faded: bool = False


class Piece(NamedTuple):
    """Where one of the game's things lies in a picture."""

    x: int
    y: int
    width: int
    height: int
    badge: Corner = "top right"
    """Where the mark of who changed it covers least."""


@lru_cache(maxsize=1024)
def _line(points: tuple[tuple[float, ...], ...], colour: str, stroke: int) -> tuple[Line, float, float]:
    left = min(x for x, _ in points) - stroke
    top = min(y for _, y in points) - stroke
    moved = tuple((round(x - left), round(y - top)) for x, y in points)
    width, height = max(x for x, _ in moved) + stroke, max(y for _, y in moved) + stroke
    return Line(width, height, moved, colour, stroke), left, top


class Canvas:
    """Coordinates are pixels from the top left. With no height, it grows to hold what is drawn."""

    def __init__(self, width: int = theme.WIDTH, height: int | None = None) -> None:
        self.width, self._height = width, height
        self._parts: list[tuple[int, int, Shape]] = []
        self.bottom = 0
        """The lowest edge drawn so far."""
        self.pieces: dict[str, Piece] = {}
        """By identity. A thing keeps its identity for as long as its viewer could follow it at a real
        table."""

    def piece(
        self, name: str, x: float, y: float, width: float, height: float, badge: Corner = "top right"
    ) -> None:
        """Give an area an identity, which steps can target and events can mark. It draws nothing."""
        if name in self.pieces:
            raise ValueError("Two pieces of a picture have one identity.")
        self.pieces[name] = Piece(round(x), round(y), round(width), round(height), badge)

    def put(self, shape: Shape, x: float, y: float, piece: str = "", badge: Corner = "top right") -> None:
        """Place a shape or a sprite by its top left corner."""
        if piece:
            self.piece(piece, x, y, shape.width, shape.height, badge)
        top = round(y)
        self._parts.append((round(x), top, shape))
        if top + shape.height > self.bottom:
            self.bottom = top + shape.height

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: str | None = theme.WELL,
        *,
        radius: int = 12,
        outline: str | None = None,
        stroke: int = 3,
    ) -> None:
        self.put(Box(round(width), round(height), fill, radius, outline, stroke), x, y)

    def disc(self, x: float, y: float, radius: int, fill: str | None, outline: str | None = None) -> None:
        """A circle, by its centre."""
        self.box(x - radius, y - radius, 2 * radius, 2 * radius, fill, radius=radius, outline=outline)

    def line(self, points: Sequence[tuple[float, float]], colour: str, stroke: int = 4) -> None:
        self.put(*_line(tuple(map(tuple, points)), colour, stroke))

    def icon(self, icon: Icon, x: float, y: float, size: float, colour: str = theme.CHALK) -> None:
        """An icon, by its centre."""
        side = round(size)
        self.put(Symbol(side, side, icon, colour), x - side / 2, y - side / 2)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: int = theme.BODY,
        colour: str = theme.CHALK,
        *,
        bold: bool = False,
        align: Align = "left",
        fit: float | None = None,
    ) -> int:
        """One line, its capitals centred on `y`, and narrowed to `fit`, or failing that cut. Returns its
        width."""
        text = said(text)
        width, height = fonts.text_width(text, size, bold), round(size * 1.2)
        if fit is not None and width > fit:
            text = fonts.shortened(text, int(fit / NARROWEST), size, bold)
            width = min(fonts.text_width(text, size, bold), max(int(fit), 1))
        if text:
            left = x - width * _SHARE_BEFORE[align]
            self.put(Text(width, height, text, size, bold, colour), left, y - height / 2)
        return width

    def paragraph(
        self,
        text: str,
        x: float,
        top: float,
        width: int,
        size: int = theme.SMALL,
        colour: str = theme.CHALK,
        *,
        bold: bool = False,
        align: Align = "left",
        most: int | None = None,
    ) -> float:
        """Wrapped text in the column that starts at `x`, narrowed into `most` lines. Returns the `y` below
        it."""
        anchor = x + width * _SHARE_BEFORE[align]
        for line in fonts.wrapped(said(text), width, size, bold, most):
            self.text(line, anchor, top + size * 0.55, size, colour, bold=bold, align=align, fit=width)
            top += size * 1.1
        return top

    def sprite(self, *, faded: bool = False) -> Sprite:
        height = self.bottom + theme.MARGIN if self._height is None else self._height
        return Sprite(self.width, height, tuple(self._parts), faded)
