"""A tournament's standings."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.words import _
from ui.art import cards, theme
from ui.art.canvas import Canvas
from ui.art.names import tags_of

ROW = 42
# Translators: columns of a picture, each of about 8 letters. Opp. is the opponents' average points.
COLUMNS = {_.later("Points"): 500, _.later("Opp."): 604, _.later("Wins"): 690}
"""The right edge of each."""


class Line(NamedTuple):
    rank: int
    name: str
    figures: tuple[str, str, str]
    out: bool


def standings_picture(title: str, aside: str, lines: Sequence[Line], *, crowned: bool) -> Canvas:
    canvas = Canvas()
    top = cards.heading(canvas, title, aside)
    for label, right in COLUMNS.items():
        canvas.text(label, right, top + 14, theme.SMALL, theme.MUTED, align="right", fit=82)
    tags = tags_of(tuple(line.name for line in lines), tuple(line.rank for line in lines))
    for index, (rank, _name, figures, out) in enumerate(lines):
        y, champion = top + 34 + index * ROW, crowned and rank == 1
        colour = theme.INK if champion else theme.MUTED if out else theme.CHALK
        canvas.box(
            theme.MARGIN,
            y,
            theme.INNER,
            ROW - 4,
            theme.GOLD if champion else theme.WELL if out else theme.RAISED,
        )
        middle = y + (ROW - 4) / 2
        canvas.text(str(rank), 66, middle, theme.BODY, colour, align="right")
        width = canvas.text(
            tags[index],
            84,
            middle,
            theme.BODY,
            colour,
            bold=not out,
            fit=270 if out else 330,
        )
        canvas.text(
            _.within("of a tournament; in a picture, about 8 letters", "out") * out,
            94 + width,
            middle,
            theme.SMALL,
            colour,
            fit=72,
        )
        for column, (figure, right) in enumerate(zip(figures, COLUMNS.values(), strict=True)):
            canvas.text(figure, right, middle, theme.BODY, colour, bold=not column, align="right")
    return canvas
