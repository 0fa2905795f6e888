"""The faces of rooms, spells, bosses and heroes."""

from functools import lru_cache

from cogs.games.bossmonster import icons as art
from cogs.games.bossmonster.text import TIMINGS, ability, printed_damage
from rules.games.bossmonster.cards import BOSSES, NAMES, ROOMS, SPELLS
from rules.games.bossmonster.heroes import HEROES
from ui.art import cards, fonts, icons, theme
from ui.art.canvas import Canvas, Sprite
from ui.art.icons import Icon
from ui.art.theme import SMALL

TILE_WIDTH, TILE_HEIGHT = 107, 114
WIDE = (theme.INNER - cards.GAP) // 2
BAND = 34
WHITE = "#ffffff"


def hero_style(hero: int) -> tuple[str, Icon]:
    treasure = HEROES[hero].treasure
    return (theme.SLATE, art.TOURIST) if treasure is None else art.TREASURES[treasure]


@lru_cache(maxsize=256)
def hero(number: int, width: int, height: int, label: str = "") -> Sprite:
    """An epic hero is white on its colour. Its health, 11 or more, says so too."""
    colour, icon = hero_style(number)
    epic = HEROES[number].worth > 1
    canvas = cards.blank(width, height, colour if epic else theme.PAPER)
    ink, size = WHITE if epic else colour, max(SMALL, round(height * 0.62))
    canvas.icon(icon, 7 + height * 0.3, height / 2, height * 0.6, ink)
    words = label or str(HEROES[number].health)
    canvas.text(words, (width + height * 0.6 + 4) / 2, height / 2, size, ink, bold=True, align="centre")
    return canvas.sprite()


def _banded(card: int, width: int, height: int) -> Canvas:
    """A blank card under a band that shows its kind. An advanced room has a star."""
    colour, icon = (theme.PURPLE, art.SPARK) if card in SPELLS else art.KINDS[ROOMS[card].kind]
    canvas = cards.blank(width, height)
    canvas.box(0, 0, width, BAND, colour, radius=11)
    canvas.box(0, BAND - 12, width, 12, colour, radius=0)
    canvas.icon(icon, 19, BAND / 2 + 1, 24, WHITE)
    if card not in SPELLS and ROOMS[card].advanced:
        canvas.icon(icons.STAR, 44, BAND / 2, 22, theme.GOLD)
    return canvas


def _treasures(canvas: Canvas, treasures: tuple[int, ...], left: float, y: float) -> None:
    for index, treasure in enumerate(treasures):
        colour, icon = art.TREASURES[treasure]
        canvas.icon(icon, left + 12 + 27 * index, y, 24, colour)


def _name(canvas: Canvas, card: int, y: float, colour: str) -> None:
    for line, word in enumerate(NAMES[card].split(maxsplit=1)):
        canvas.text(word, TILE_WIDTH / 2, y + 22 * line, SMALL, colour, align="centre", fit=TILE_WIDTH - 6)


@lru_cache(maxsize=1024)
def tile(
    card: int, damage: str = "", *, stacked: bool = False, spent: bool = False, faded: bool = False
) -> Sprite:
    """A card without its text. A bolt marks an ability to use, and a plus any other."""
    canvas = _banded(card, TILE_WIDTH, TILE_HEIGHT)
    _name(canvas, card, BAND + 13, theme.INK)
    foot = TILE_HEIGHT - 17
    if card in SPELLS:
        timing = {"build": "Build", "adventure": "Advent.", "either": "Either"}[SPELLS[card].timing]
        canvas.text(timing, TILE_WIDTH / 2, foot, SMALL, theme.PURPLE, bold=True, align="centre")
        return canvas.sprite(faded=faded)
    room = ROOMS[card]
    canvas.text(damage or printed_damage(card), TILE_WIDTH - 8, BAND / 2, 30, WHITE, bold=True, align="right")
    _treasures(canvas, room.treasures, 7, foot)
    if ability(card):
        icon, size = (icons.TICK, 18) if spent else (art.BOLT, 22) if room.power else (icons.PLUS, 15)
        canvas.icon(icon, TILE_WIDTH - 15, foot, size, theme.PURPLE)
    if stacked:
        canvas.icon(icons.CARDS, TILE_WIDTH - 36, foot, 18, theme.mix(theme.SLATE, theme.PAPER, 0.3))
    return canvas.sprite(faded=faded)


@lru_cache(maxsize=64)
def boss(card: int, *, levelled: bool, faded: bool = False) -> Sprite:
    colour, treasure = art.TREASURES[BOSSES[card].treasure]
    canvas = cards.blank(TILE_WIDTH, TILE_HEIGHT, theme.mix(colour, theme.INK, 0.35))
    canvas.icon(art.PORTRAITS.get(NAMES[card], art.MONSTER), 38, 33, 54, WHITE)
    canvas.icon(treasure, TILE_WIDTH - 20, 47, 24, WHITE)
    if levelled:
        canvas.icon(icons.CROWN, TILE_WIDTH - 20, 19, 24, theme.GOLD)
    _name(canvas, card, 74, WHITE)
    return canvas.sprite(faded=faded)


def wide_height(card: int) -> int:
    return BAND + 42 + 24 * len(fonts.wrapped(ability(card), WIDE - 20, SMALL))


@lru_cache(maxsize=512)
def wide(card: int, copies: int, height: int, *, faded: bool = False) -> Sprite:
    """A card in hand, with its text."""
    canvas = _banded(card, WIDE, height)
    room, line = None if card in SPELLS else ROOMS[card], BAND + 18
    name = NAMES[card] + (f"  ×{copies}" if copies > 1 else "")
    canvas.text(name, 60 if room and room.advanced else 38, BAND / 2, theme.BODY, WHITE, bold=True)
    if room:
        canvas.icon(art.DAMAGE, WIDE - 44, BAND / 2, 24, WHITE)
        canvas.text(printed_damage(card), WIDE - 11, BAND / 2, 30, WHITE, bold=True, align="right")
        kind = f"Advanced {room.kind}" if room.advanced else room.kind.capitalize()
        canvas.text(kind, 10, line, SMALL, art.KINDS[room.kind][0], bold=True)
        _treasures(canvas, room.treasures, WIDE - 8 - 27 * len(room.treasures), line)
    else:
        canvas.text(
            f"Spell · {TIMINGS[SPELLS[card].timing].lower()}", 10, line, SMALL, theme.PURPLE, bold=True
        )
    canvas.paragraph(ability(card), 10, line + 15, WIDE - 20, SMALL, theme.INK)
    return canvas.sprite(faded=faded)
