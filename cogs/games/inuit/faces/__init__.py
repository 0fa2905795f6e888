"""Inuit's cards, the small tokens that stand for people in a village, and its emoji."""

from functools import cache

from cogs.games.inuit.faces import icons
from cogs.games.inuit.names import OCCUPATION_GLYPHS, SHORT_ANIMALS, age, card_name, person_glyph
from rules.games.inuit.cards import ADULTS, ANIMALS, COLOURS, PEOPLE, SPIRITS, WORTH
from rules.games.inuit.words import _
from ui.art import cards, glyphs, theme
from ui.art.canvas import Canvas, Sprite
from ui.art.glyphs import SIDE, Glyph
from ui.art.theme import SMALL
from ui.languages import cached_by_language

WIDTH = 91
INKS = (theme.BLUE, theme.GREEN, theme.PURPLE, theme.ORANGE)
TINTS = tuple(theme.mix(ink, theme.PAPER, 0.45) for ink in INKS)
"""The colours as they read on the felt."""
ANIMAL_INKS = (theme.SLATE, theme.INK, theme.TEAL)
NIGHT, AURORA, SAND = "#1d2447", "#8ff0cf", "#f0dcae"
WHITE = "#ffffff"


@cached_by_language(1024)
def face(card: int, number: int, height: int) -> Sprite:
    """One card that stands for `number` like it."""
    label = card_name(card)
    if card in ANIMALS:
        canvas, ink, words = cards.blank(WIDTH, height), ANIMAL_INKS[card], theme.INK
        art, label = icons.ANIMALS[card], SHORT_ANIMALS[card]
        canvas.text(str(WORTH[card]), 9, 20, theme.LARGE, ink, bold=True)
    elif card in PEOPLE:
        canvas, ink, words = _person_ground(card, height), WHITE, WHITE
        art, label = icons.ADULT if card in ADULTS else icons.CHILD, age(card)
    else:
        ground, ink, words = (NIGHT, AURORA, WHITE) if card in SPIRITS else (SAND, theme.BROWN, theme.INK)
        canvas, art = cards.blank(WIDTH, height, ground), icons.SHAMAN_CARDS[card]
        # Translators: in a picture; about 6 letters.
        kind = _("Spirit") if card in SPIRITS else _("Rite")
        canvas.text(kind, 8, 16, SMALL, ink, fit=WIDTH - (47 if number > 1 else 14))
    room = height - 56
    size = room + (10 if card in ANIMALS else 8 if card in PEOPLE else -4)
    canvas.icon(art, WIDTH / 2, 28 + room / 2 - 4 * (card in PEOPLE), size, ink)
    canvas.text(label, WIDTH / 2, height - 16, SMALL, words, align="centre", fit=WIDTH - 6)
    if number > 1:
        badge = 38 if number < 10 else 48
        canvas.box(WIDTH - badge, 0, badge, 28, theme.GOLD, radius=10)
        canvas.text(f"×{number}", WIDTH - badge / 2, 14, 24, theme.INK, bold=True, align="centre")
    return canvas.sprite()


def _person_ground(person: int, height: int) -> Canvas:
    colours = COLOURS[person]
    canvas = cards.blank(WIDTH, height, INKS[colours[0]])
    if len(colours) == 2:
        half = WIDTH // 2
        canvas.box(half, 2, WIDTH - half - 2, height - 4, INKS[colours[1]], radius=9)
        canvas.box(half, 2, 12, height - 4, INKS[colours[1]], radius=0)
    for place, colour in enumerate(colours):
        canvas.icon(icons.COLOURS[colour], 16, 16 + 21 * place, 19, WHITE)
    return canvas


@cache
def token(person: int, number: int) -> Sprite:
    """An adult is one shape, and a child two, each with how many there are."""
    colours = COLOURS[person]
    canvas = Canvas(44, 32)
    for place, colour in enumerate(colours):
        size, y = (24, 16) if len(colours) == 1 else (15, 8 + 16 * place)
        canvas.icon(icons.COLOURS[colour], 13, y, size, TINTS[colour])
    canvas.text(str(number), 28 if len(colours) == 1 else 24, 16, SMALL)
    return canvas.sprite()


def _person_glyph(person: int) -> Glyph:
    """The card's colours, each with its shape."""
    colours, canvas = COLOURS[person], Canvas(SIDE, SIDE)
    width = SIDE // len(colours)
    for place, colour in enumerate(colours):
        canvas.box(place * width, 0, width, SIDE, INKS[colour], radius=22 // len(colours))
        canvas.icon(icons.COLOURS[colour], (place + 0.5) * width, SIDE / 2, min(80, width - 8), WHITE)
    return Glyph(person_glyph(person), canvas.sprite())


_OCCUPATION_INKS = (*[theme.INK] * 4, *ANIMAL_INKS)
GLYPHS = (
    *map(glyphs.tile, OCCUPATION_GLYPHS, icons.OCCUPATIONS, _OCCUPATION_INKS),
    *map(_person_glyph, PEOPLE),
    glyphs.tile("eye", icons.EYE, theme.INK),
    glyphs.tile("spirit", icons.SPARK, NIGHT, solid=True),
    glyphs.tile("rite", icons.SPARK, theme.BROWN, solid=True),
)
