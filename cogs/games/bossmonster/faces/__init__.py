"""The faces of rooms, spells, bosses and heroes."""

from collections.abc import Sequence
from functools import lru_cache

from cogs.games.bossmonster.faces import art
from cogs.games.bossmonster.names import KINDS, TREASURES, ability, ability_texts, card_title, printed_damage
from rules.games.bossmonster.cards import BOSSES, NAMES, ROOMS, SPELLS
from rules.games.bossmonster.heroes import HEROES
from rules.games.bossmonster.words import _
from ui.art import cards, fonts, glyphs, icons, theme
from ui.art.canvas import Canvas, Sprite
from ui.art.icons import Icon
from ui.art.theme import SMALL
from ui.languages import cached_by_language
from ui.words import capital

TILE_WIDTH, TILE_HEIGHT = 107, 106
WIDE = (theme.INNER - cards.GAP) // 2
CHIP_WIDTH, CHIP_HEIGHT = 62, 30
BAND, TIMING_WIDTH = 31, 104
TAB_WIDTH = 130
"""A tab's name is no wider than this or its English, so that tabs take few more rows."""
WHITE = "#ffffff"
_TILE_TIMINGS = {
    # Translators: when a spell is cast, in a picture; about 8 letters.
    "build": _.later_within("phase, short", "Build"),
    "adventure": _.later_within("phase, short", "Advent."),
    "either": _.later_within("phase, short", "Either"),
}
_TIMINGS = {
    "build": _.later_within("phase", "build"),
    "adventure": _.later_within("phase", "adventure"),
    # Translators: in a picture; about 10 letters.
    "either": _.later("any phase"),
}
GLYPHS = (
    *(glyphs.tile(kind, icon, colour, solid=True) for kind, (colour, icon) in art.KINDS.items()),
    *(glyphs.tile(name, icon, colour) for name, (colour, icon) in zip(TREASURES, art.TREASURES, strict=True)),
    glyphs.tile("spell", art.SPARK, theme.PURPLE, solid=True),
    glyphs.tile("ability", art.BOLT, theme.PURPLE),
    glyphs.tile("at_the", icons.ARROW, theme.RAISED, solid=True),
    glyphs.tile("build", icons.CROSS, theme.SLATE),
)


def hero_style(hero: int) -> tuple[str, Icon]:
    treasure = HEROES[hero].treasure
    return (theme.SLATE, art.TOURIST) if treasure is None else art.TREASURES[treasure]


@lru_cache(maxsize=256)
def hero(
    number: int, width: int = CHIP_WIDTH, height: int = CHIP_HEIGHT, label: str = "", size: int = SMALL
) -> Sprite:
    """An epic hero is white on its colour. Its health, 11 or more, says so too."""
    colour, icon = hero_style(number)
    epic = HEROES[number].worth > 1
    canvas = cards.blank(width, height, colour if epic else theme.PAPER)
    ink, side = WHITE if epic else colour, size * 0.9
    canvas.icon(icon, 7 + side / 2, height / 2, side, ink)
    words = label or str(HEROES[number].health)
    canvas.text(
        words, (width + side + 4) / 2, height / 2, size, ink, bold=True, align="centre", fit=width - side - 8
    )
    return canvas.sprite()


def _style(card: int) -> tuple[str, Icon]:
    return (theme.PURPLE, art.SPARK) if card in SPELLS else art.KINDS[ROOMS[card].kind]


def _banded(card: int, width: int, height: int) -> Canvas:
    """A blank card under a band that shows its kind. An advanced room has a star."""
    colour, icon = _style(card)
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
    for line, word in enumerate(fonts.wrapped(_(NAMES[card]), TILE_WIDTH - 6, SMALL, most=2)):
        canvas.text(word, TILE_WIDTH / 2, y + 21 * line, SMALL, colour, align="centre", fit=TILE_WIDTH - 6)


@cached_by_language(1024)
def tile(
    card: int, damage: str = "", *, stacked: bool = False, spent: bool = False, faded: bool = False
) -> Sprite:
    """A card without its text. A bolt marks an ability to use, and a plus any other."""
    canvas = _banded(card, TILE_WIDTH, TILE_HEIGHT)
    _name(canvas, card, BAND + 12, theme.INK)
    foot = TILE_HEIGHT - 16
    if card in SPELLS:
        timing = _(_TILE_TIMINGS[SPELLS[card].timing])
        canvas.text(
            timing, TILE_WIDTH / 2, foot, SMALL, theme.PURPLE, bold=True, align="centre", fit=TILE_WIDTH - 8
        )
        return canvas.sprite(faded=faded)
    room = ROOMS[card]
    canvas.text(
        damage or printed_damage(card),
        TILE_WIDTH - 8,
        BAND / 2,
        30,
        WHITE,
        bold=True,
        align="right",
        fit=TILE_WIDTH - (64 if room.advanced else 42),
    )
    _treasures(canvas, room.treasures, 7, foot)
    if ability(card):
        icon, size = (icons.TICK, 18) if spent else (art.BOLT, 22) if room.power else (icons.PLUS, 15)
        canvas.icon(icon, TILE_WIDTH - 15, foot, size, theme.PURPLE)
    if stacked:
        canvas.icon(icons.CARDS, TILE_WIDTH - 36, foot, 18, theme.mix(theme.SLATE, theme.PAPER, 0.3))
    return canvas.sprite(faded=faded)


@cached_by_language(64)
def boss(card: int, *, levelled: bool, faded: bool = False) -> Sprite:
    colour, treasure = art.TREASURES[BOSSES[card].treasure]
    canvas = cards.blank(TILE_WIDTH, TILE_HEIGHT, theme.mix(colour, theme.INK, 0.35))
    canvas.icon(art.PORTRAITS.get(NAMES[card], art.MONSTER), 38, 31, 52, WHITE)
    canvas.icon(treasure, TILE_WIDTH - 20, 44, 24, WHITE)
    if levelled:
        canvas.icon(icons.CROWN, TILE_WIDTH - 20, 17, 24, theme.GOLD)
    _name(canvas, card, 69, WHITE)
    return canvas.sprite(faded=faded)


def _body(card: int) -> tuple[str, int]:
    """The words of a card in hand, and the width that its treasures leave them."""
    return ability(card), WIDE - (18 if card in SPELLS else 44)


def _lines(card: int) -> int:
    """As many as the English takes, so that a hand is as tall in every language."""
    return len(fonts.wrapped(" ".join(ability_texts(card)), _body(card)[1], SMALL))


def wide_height(card: int) -> int:
    stacked = len(ROOMS[card].treasures) if card not in SPELLS and ability(card) else 1
    return BAND + 9 + 24 * max(_lines(card), stacked)


@cached_by_language(512)
def wide(card: int, copies: int, height: int, *, faded: bool = False) -> Sprite:
    """A card in hand, with its text."""
    canvas = _banded(card, WIDE, height)
    room, line = None if card in SPELLS else ROOMS[card], BAND + 16
    left = 58 if room and room.advanced else 36
    timing = "" if room else _(_TIMINGS[SPELLS[card].timing])
    taken = 56 if room else min(fonts.text_width(timing, SMALL), TIMING_WIDTH) + 14
    canvas.text(
        card_title(card, copies), left, BAND / 2, theme.BODY, WHITE, bold=True, fit=WIDE - left - taken
    )
    words, width = _body(card)
    canvas.paragraph(words, 9, BAND + 3, width, SMALL, theme.INK, most=(height - BAND - 9) // 24)
    if room is None:
        canvas.text(timing, WIDE - 8, BAND / 2, SMALL, WHITE, align="right", fit=TIMING_WIDTH)
        return canvas.sprite(faded=faded)
    canvas.icon(art.DAMAGE, WIDE - 42, BAND / 2, 24, WHITE)
    canvas.text(printed_damage(card), WIDE - 10, BAND / 2, 30, WHITE, bold=True, align="right")
    if words:
        for index, treasure in enumerate(room.treasures):
            _treasures(canvas, (treasure,), WIDE - 33, line + 25 * index)
    else:
        canvas.text(
            capital(KINDS[room.kind]), 9, line, SMALL, art.KINDS[room.kind][0], bold=True, fit=WIDE - 80
        )
        _treasures(canvas, room.treasures, WIDE - 6 - 27 * len(room.treasures), line)
    return canvas.sprite(faded=faded)


@cached_by_language(256)
def tab(card: int, copies: int) -> Sprite:
    """Just the band of a card that the question is not about."""
    (colour, icon), title = _style(card), card_title(card, copies)
    english = fonts.text_width(title.replace(_(NAMES[card]), NAMES[card]), theme.BODY, True)
    width = min(fonts.text_width(title, theme.BODY, True), max(english, TAB_WIDTH))
    canvas = Canvas(width + 46, BAND)
    canvas.box(0, 0, canvas.width, BAND, colour, radius=11)
    canvas.icon(icon, 19, BAND / 2, 24, WHITE)
    canvas.text(title, 36, BAND / 2, theme.BODY, WHITE, bold=True, fit=width)
    return canvas.sprite()


def trimmed(canvas: Canvas) -> Canvas:
    """With half the usual margin at its foot, since a panel stacks three pictures."""
    canvas.bottom -= theme.MARGIN // 2
    return canvas


def chips_width(heroes: int, most: int) -> int:
    if heroes <= most:
        return heroes * (CHIP_WIDTH + 3)
    return (most - 1) * (CHIP_WIDTH + 3) + fonts.text_width(f"+{heroes - most + 1}", theme.BODY, True) + 5


def chips(canvas: Canvas, heroes: Sequence[int], left: float, y: float, most: int) -> float:
    """Small heroes in a row centred on `y`, and a count of any that do not fit. Returns the `x` after."""
    shown = heroes if len(heroes) <= most else heroes[: most - 1]
    for each in shown:
        canvas.put(hero(each), left, y - CHIP_HEIGHT / 2)
        left += CHIP_WIDTH + 3
    if more := len(heroes) - len(shown):
        left += canvas.text(f"+{more}", left + 2, y, bold=True) + 5
    return left
