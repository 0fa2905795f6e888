"""A hero's card, at each size that the pictures use."""

from functools import lru_cache

from cogs.games.heroes.names import hero
from cogs.games.heroes.symbols import EMBLEMS, SIGNS
from rules.games.heroes.cards import NUMBER, SIGN, Card
from rules.games.heroes.model import Table
from ui.art import cards, fonts, theme
from ui.art.canvas import Sprite
from ui.art.cards import Face

WHITE = "#ffffff"
LINE = theme.SMALL * 1.1
CHIP_WIDTH, CHIP_HEIGHT = 70, 38


def face(
    table: Table, card: Card, width: int, height: int, *, faded: bool = False, idle: bool = False
) -> Sprite:
    """An `idle` card is one whose ability does not act."""
    name, brief, _ = hero(table, NUMBER[card])
    return _face(card, name, brief if table.abilities and not idle else "", width, height, faded)


@lru_cache(maxsize=1024)
def _face(card: Card, name: str, brief: str, width: int, height: int, faded: bool) -> Sprite:
    """A squat one has no room for its emblem and name."""
    colour, sign = SIGNS[SIGN[card]]
    canvas = cards.blank(width, height)
    band = 60 if width > 150 else 46
    canvas.box(4, 4, width - 8, band - 4, colour, radius=9)
    canvas.text(str(NUMBER[card]), 11, 2 + band / 2, round(band * 0.82), WHITE, bold=True)
    canvas.icon(sign, width - 10 - band * 0.36, 2 + band / 2, band * 0.72, WHITE)
    room = (3 if width < 125 else 2) * LINE if brief else 0
    foot = height - 6 - room
    if height > 140:
        side = min(width * 0.62, foot - band - 38)
        canvas.icon(EMBLEMS[NUMBER[card]], width / 2, (band + foot - 26) / 2, side, colour)
        canvas.text(
            name,
            width / 2,
            foot - 14,
            theme.BODY if width > 150 else theme.SMALL,
            colour,
            bold=True,
            align="centre",
        )
    lines = len(fonts.wrapped(brief, width - 8, theme.SMALL))
    canvas.paragraph(
        brief, 4, foot + (room - lines * LINE) / 2, width - 8, theme.SMALL, theme.INK, align="centre"
    )
    return canvas.sprite(faded=faded)


def chip(card: Card) -> Sprite:
    colour, sign = SIGNS[SIGN[card]]
    return cards.card(Face(colour, str(NUMBER[card]), sign, solid=True), CHIP_WIDTH, CHIP_HEIGHT)
