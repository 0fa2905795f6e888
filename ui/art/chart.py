"""A line chart of a rating."""

from collections.abc import Sequence

from rules.words import _
from ui.art import cards, theme
from ui.art.canvas import Canvas

LEFT, RIGHT, HEIGHT = 96, theme.WIDTH - 36, 240


def rating_chart(title: str, ratings: Sequence[int]) -> Canvas:
    """`ratings` has at least two values, oldest first."""
    canvas = Canvas()
    top = cards.heading(canvas, title, _("Now {rating}", rating=ratings[-1])) + 14
    low, high = min(ratings) // 50 * 50, max(ratings) // 50 * 50 + 50

    def height_of(rating: float) -> float:
        return top + HEIGHT * (high - rating) / (high - low)

    for rating in (low, (low + high) // 2, high):
        canvas.box(LEFT, height_of(rating) - 1, RIGHT - LEFT, 2, theme.RAISED, radius=0)
        canvas.text(str(rating), LEFT - 14, height_of(rating), theme.SMALL, theme.MUTED, align="right")
    points = [(LEFT + (RIGHT - LEFT) * i / (len(ratings) - 1), height_of(r)) for i, r in enumerate(ratings)]
    for start in range(len(points) - 1):
        canvas.line(points[start : start + 2], theme.GOLD, 5)
    canvas.disc(*points[-1], 9, theme.GOLD)
    matches = len(ratings) - 1
    caption = (
        _("Over the first rated match")
        if matches == 1
        else _.plural("Over the last {number} rated match", "Over the last {number} rated matches", matches)
    )
    canvas.text(caption, (LEFT + RIGHT) / 2, top + HEIGHT + 30, theme.SMALL, theme.MUTED, align="centre")
    return canvas
