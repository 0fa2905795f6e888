"""The one card style, and the layouts that every table shares."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

import msgspec

from rules.words import _, said
from ui.art import fonts, icons, theme
from ui.art.canvas import Canvas, Sprite
from ui.art.icons import Icon
from ui.art.theme import INNER, MARGIN
from ui.languages import cached_by_language

CARD_WIDTH, CARD_HEIGHT = 90, 124
GAP = 8


class Face(msgspec.Struct, frozen=True):
    """What a card shows. Colour never stands alone: give it an icon or a rank as well."""

    colour: str
    rank: str = ""
    icon: Icon | None = None
    art: Icon | None = None
    """The large picture, where it is not the icon again."""
    caption: str = ""
    solid: bool = False
    """White on the colour, in place of the colour on paper."""


def blank(width: int, height: int, fill: str = theme.PAPER) -> Canvas:
    """An empty card, for a game to draw a face of its own on."""
    canvas = Canvas(width, height)
    edge = theme.EDGE if fill == theme.PAPER else theme.PAPER
    canvas.box(0, 0, width, height, fill, radius=_radius(width), outline=edge, stroke=2)
    return canvas


def _radius(width: int) -> int:
    return min(12, max(6, width // 8))


@cached_by_language()
def card(face: Face, width: int = CARD_WIDTH, height: int = CARD_HEIGHT, *, faded: bool = False) -> Sprite:
    """A card at any size. A small or squat one shows just its rank and icon."""
    canvas = blank(width, height, face.colour if face.solid else theme.PAPER)
    ink = "#ffffff" if face.solid else face.colour
    if width < 72 or height < 96:
        _small_face(canvas, face, height, ink)
    else:
        _full_face(canvas, face, height, ink)
    return canvas.sprite(faded=faded)


def _small_face(canvas: Canvas, face: Face, height: int, ink: str) -> None:
    width, icon = canvas.width, face.icon or face.art
    both, wide = bool(face.rank and icon), width > height
    if not both:
        rank_at = icon_at = (width / 2, height / 2)
        size = min(width, height) * 0.68
    elif wide:
        rank_at, icon_at = (width * 0.3, height / 2), (width * 0.72, height / 2)
        size = min(height * 0.7, width * 0.5)
    else:
        rank_at, icon_at = (width / 2, height * 0.28), (width / 2, height * 0.7)
        size = min(height * 0.48, width * 0.72)
    canvas.text(face.rank, *rank_at, max(theme.SMALL, round(size)), ink, bold=True, align="centre")
    if icon:
        canvas.icon(icon, *icon_at, size * (0.78 if both else 0.9), ink)


def _full_face(canvas: Canvas, face: Face, height: int, ink: str) -> None:
    width = canvas.width
    size = min(46, round(width * 0.44))
    corner = face.icon if face.art else None
    canvas.text(face.rank, 9, 4 + size / 2, size, ink, bold=True)
    if corner:
        x = width - 8 - size * 0.3 if face.rank else 8 + size * 0.3
        canvas.icon(corner, x, 8 + size * 0.3, size * 0.6, ink)
    top = size + 2 if face.rank else 20 if corner else 8
    lines = len(fonts.wrapped(said(face.caption), width - 10, theme.SMALL, most=2))
    bottom = height - 8 - lines * theme.SMALL * 1.1
    if picture := face.art or face.icon:
        side = min(width * (0.7 if face.art else 0.58), bottom - top - 4)
        canvas.icon(picture, width / 2, (top + bottom) / 2, side, ink)
    words = ink if face.solid else theme.INK
    canvas.paragraph(face.caption, 5, bottom + 2, width - 10, theme.SMALL, words, align="centre", most=2)


@lru_cache(maxsize=256)
def back(width: int = CARD_WIDTH, height: int = CARD_HEIGHT, label: str = "") -> Sprite:
    """A face-down card, or with a count as its `label`, a deck."""
    canvas = blank(width, height, theme.BACK)
    pale = theme.mix(theme.BACK, theme.PAPER, 0.35)
    canvas.box(7, 7, width - 14, height - 14, None, radius=5, outline=pale, stroke=2)
    if label:
        size = max(theme.SMALL, round(width * 0.4))
        canvas.text(label, width / 2, height / 2, size, bold=True, align="centre")
    else:
        canvas.icon(icons.DIAMOND, width / 2, height / 2, min(width, height) * 0.45, pale)
    return canvas.sprite()


@lru_cache(maxsize=1024)
def slot(width: int = CARD_WIDTH, height: int = CARD_HEIGHT, label: str = "") -> Sprite:
    """An empty place for a card. With a `label`, it is one that can be chosen."""
    canvas = Canvas(width, height)
    edge = theme.mix(theme.WELL, theme.GOLD, 0.6) if label else theme.RAISED
    canvas.box(0, 0, width, height, theme.WELL, radius=_radius(width), outline=edge, stroke=2)
    size = max(theme.SMALL, min(theme.LARGE, min(width, height) // 2))
    canvas.text(label, width / 2, height / 2, size, theme.GOLD, bold=True, align="centre")
    return canvas.sprite()


def deck(width: int, height: int, size: int) -> Sprite:
    """A face-down pile with its count, or its empty place."""
    return back(width, height, str(size)) if size else slot(width, height)


def highlight(canvas: Canvas, x: float, y: float, sprite: Sprite) -> None:
    """Ring the card at `x`, `y`: the one just played, or the one chosen."""
    width, height = sprite.width + 8, sprite.height + 8
    canvas.box(x - 4, y - 4, width, height, None, radius=_radius(width) + 3, outline=theme.GOLD, stroke=5)


def spread(
    canvas: Canvas,
    sprites: Sequence[Sprite],
    top: float,
    *,
    ringed: Collection[int] = (),
    left: float = MARGIN,
    width: float = INNER,
    centred: bool = True,
    pieces: Sequence[str] = (),
) -> float:
    """Cards of one size, in even rows. `ringed` holds indexes, and `pieces` each card's identity.

    Returns the `y` below them.
    """
    if not sprites:
        return top
    across, down = sprites[0].width + GAP, sprites[0].height + GAP
    rows = math.ceil(len(sprites) / max(1, (width + GAP) // across))
    per_row = math.ceil(len(sprites) / rows)
    for index, sprite in enumerate(sprites):
        row, column = divmod(index, per_row)
        in_row = min(per_row, len(sprites) - row * per_row)
        x = left + column * across + ((width + GAP - in_row * across) / 2 if centred else 0)
        canvas.put(sprite, x, top + row * down, pieces[index] if pieces else "")
        if index in ringed:
            highlight(canvas, x, top + row * down, sprite)
    return top + rows * down


def heading(canvas: Canvas, title: str, aside: str = "", top: float = MARGIN) -> float:
    """A title on the left and a note on the right. Returns the `y` below them."""
    wanted = fonts.text_width(said(title), theme.LARGE, True), fonts.text_width(said(aside), theme.BODY)
    share = (INNER - 12) * wanted[1] / max(sum(wanted), 1)  # if they do not fit, both are narrowed alike
    used = canvas.text(
        aside, canvas.width - MARGIN, top + 17, theme.BODY, theme.MUTED, align="right", fit=share
    )
    canvas.text(title, MARGIN, top + 17, theme.LARGE, bold=True, fit=INNER - used - 12)
    return top + 46


def identities(names: Iterable[str]) -> list[str]:
    """Tells equal cards apart by their order: "red", "red#2"."""
    seen, found = Counter[str](), []
    for name in names:
        seen[name] += 1
        found.append(name if seen[name] == 1 else f"{name}#{seen[name]}")
    return found


def hand_picture(
    sprites: Sequence[Sprite],
    aside: str = "",
    *,
    ringed: Collection[int] = (),
    title: str = "",
    pieces: Sequence[str] = (),
) -> Canvas:
    """It says "your" nowhere, since a replay shows it to others."""
    canvas = Canvas()
    top = heading(canvas, title, aside) if title else MARGIN
    if not sprites:
        canvas.text(_("No cards"), canvas.width / 2, top + 24, theme.BODY, theme.MUTED, align="centre")
    below = spread(canvas, sprites, top, ringed=ringed, pieces=pieces)
    if sprites and not title:
        canvas.text(aside, canvas.width / 2, below + 10, theme.BODY, theme.MUTED, align="centre", fit=INNER)
    return canvas


class Plate(msgspec.Struct, frozen=True):
    """One player on the table. `name` comes from `Scene.tags`."""

    name: str
    score: str = ""
    detail: str = ""
    active: bool = False
    winner: bool = False


PLATE_HEIGHT = 72


def plate(
    canvas: Canvas, player: Plate, x: float, y: float, width: float, height: float = PLATE_HEIGHT
) -> None:
    """A player's name and score over a line of detail. A taller one has room for their cards."""
    lit = player.active or player.winner
    canvas.box(x, y, width, height, outline=theme.GOLD if lit else None)
    left, right = x + 12, x + width - 12
    if lit:
        icon, size = (icons.CROWN, 26) if player.winner else (icons.POINTER, 18)
        canvas.icon(icon, left + size / 2, y + 23, size, theme.GOLD)
        left += size + 6
    used = canvas.text(player.score, right, y + 23, theme.LARGE, theme.GOLD, bold=True, align="right")
    canvas.text(player.name, left, y + 23, bold=True, fit=right - left - used - 8)
    canvas.text(player.detail, x + 12, y + 52, theme.SMALL, theme.MUTED, fit=width - 24)


def plates(canvas: Canvas, players: Sequence[Plate], top: float) -> float:
    """Every player, in seat order, two or three to a row, as the piece "seat:N". Returns the `y` below
    them."""
    per_row = 2 if len(players) == 4 else min(3, len(players))
    width = (INNER + GAP) // per_row - GAP
    for index, player in enumerate(players):
        row, column = divmod(index, per_row)
        x, y = MARGIN + column * (width + GAP), top + row * (PLATE_HEIGHT + GAP)
        plate(canvas, player, x, y, width)
        canvas.piece(f"seat:{index}", x, y, width, PLATE_HEIGHT, "bottom right")
    return top + math.ceil(len(players) / per_row) * (PLATE_HEIGHT + GAP)
