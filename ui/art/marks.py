"""Rings the pieces that have changed, each with the initial of the player who changed it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from ui.art import fonts, theme
from ui.art.canvas import Box, Canvas, Shape, Sprite

BADGE = 28


@lru_cache(maxsize=1024)
def initials(names: tuple[str, ...]) -> list[str]:
    """One letter; or two, or the seat's number, where that would not tell the players apart."""
    return [
        next(
            (
                name[:n].capitalize()
                for n in (1, 2)
                if sum(o[:n].lower() == name[:n].lower() for o in names) == 1
            ),
            f"{name[:1].upper()}{name[-1] if name[-1].isdigit() else seat + 1}",
        )
        for seat, name in enumerate(names)
    ]


@lru_cache(maxsize=256)
def _badge(label: str) -> Sprite:
    badge = Canvas(max(BADGE, fonts.text_width(label, theme.SMALL, True) + 10), BADGE)
    badge.box(0, 0, badge.width, BADGE, theme.MARK, radius=BADGE // 2)
    badge.text(label, badge.width / 2, BADGE / 2, theme.SMALL, theme.INK, bold=True, align="centre")
    return badge.sprite()


def marked(canvas: Canvas, marks: Mapping[str, int | None], names: Sequence[str]) -> Sprite:
    """`marks` gives the seat that changed each piece, or `None` if no player did."""
    picture, labels = canvas.sprite(), initials(tuple(names))
    rings: list[tuple[int, int, Shape]] = []
    badges: list[tuple[int, int, Shape]] = []
    for name, seat in marks.items():
        if (piece := canvas.pieces.get(name)) is None:
            continue
        x, y, width, height, corner = piece
        rings.append((x - 2, y - 2, Box(width + 4, height + 4, None, min(13, width // 8 + 3), theme.MARK, 4)))
        if seat is not None:
            badge = _badge(labels[seat])
            left = x + width + 6 - badge.width if "right" in corner else x - 6
            top = y - 8 if "top" in corner else y + height + 6 - BADGE
            badges.append(
                (
                    max(0, min(left, picture.width - badge.width)),
                    max(0, min(top, picture.height - BADGE)),
                    badge,
                )
            )
    return Sprite(picture.width, picture.height, (*picture.parts, *rings, *badges)) if rings else picture
