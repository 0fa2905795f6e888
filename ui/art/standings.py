"""A tournament's standings."""

from collections.abc import Sequence
from typing import NamedTuple

from ui.art import cards, fonts, theme
from ui.art.canvas import Canvas

ROW = 42
COLUMNS = {"Points": 500, "Opp.": 604, "Wins": 690}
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
        canvas.text(label, right, top + 14, theme.SMALL, theme.MUTED, align="right")
    for index, (rank, name, figures, out) in enumerate(lines):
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
            fonts.drawable(name, f"Player {rank}"),
            84,
            middle,
            theme.BODY,
            colour,
            bold=not out,
            fit=270 if out else 330,
        )
        canvas.text("out" * out, 94 + width, middle, theme.SMALL, colour)
        for column, (figure, right) in enumerate(zip(figures, COLUMNS.values(), strict=True)):
            canvas.text(figure, right, middle, theme.BODY, colour, bold=not column, align="right")
    return canvas
