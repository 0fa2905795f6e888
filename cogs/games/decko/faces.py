"""DECKO's icons, special cards and joker badges. A design's icon and colour follow from its ability."""

from collections.abc import Sequence
from functools import lru_cache

from cogs.games.decko.names import called
from cogs.poker import SUIT_GLYPHS, SUIT_ICONS, card_face, suits_in
from rules.games.decko import abilities as a
from rules.games.decko.designs import DESIGNS, design_of, face_of
from rules.poker import Card
from ui.art import cards, fonts, glyphs, icons, theme
from ui.art.canvas import Canvas, Sprite
from ui.art.icons import Icon, Outline, blob, mirrored, oval, polygon, turned
from ui.languages import cached_by_language

BADGE_HEIGHT, BADGE_GAP = 32, 6
_AROUND_WORDS = 44


def _block(left: float, top: float, right: float, bottom: float) -> Outline:
    return polygon(left, top, right, top, right, bottom, left, bottom)


def _wave(y: float) -> Outline:
    crest = [(0, y + 6), (25, y - 8), (50, y + 6), (75, y - 8), (100, y + 6)]
    return (*crest, *((x, top + 16) for x, top in reversed(crest)))


_CORD = polygon(4, 46, 14, 46, 52, 88, 46, 94)
_HORN = blob(40, 80, 40, 80, 14, 80, 14, 80, 18, 52, 6, 44, 6, 44, 34, 28, 54, 66)
CHIP = Icon(
    (oval(50, 50, 49),),
    (*(turned(_block(43, 5, 57, 19), angle) for angle in range(0, 360, 60)), oval(50, 50, 26)),
    (oval(50, 50, 20),),
)
JESTER = Icon(
    (
        *(part for side in (_HORN, oval(9, 50, 8)) for part in (side, mirrored(side))),
        polygon(32, 78, 50, 14, 68, 78),
        oval(50, 12, 9),
        _block(14, 85, 86, 97),
    )
)
CORNERS = Icon(tuple(turned(_block(6, 6, 44, 44), angle) for angle in range(0, 360, 90)))
WAVES = Icon((_wave(12), _wave(42), _wave(72)))
EYE = Icon(
    (blob(0, 50, 0, 50, 30, 14, 70, 14, 100, 50, 100, 50, 70, 86, 30, 86),),
    (oval(50, 50, 24),),
    (oval(50, 50, 13),),
)
GAVEL = Icon((turned(_block(20, 8, 80, 42), 40), turned(_block(43, 40, 57, 108), 40)))
PARACHUTE = Icon((blob(2, 48, 2, 48, 10, 2, 90, 2, 98, 48, 98, 48), _CORD, mirrored(_CORD), oval(50, 89, 10)))
TAG = Icon((polygon(4, 4, 50, 4, 98, 52, 52, 98, 4, 50),), (oval(26, 26, 10),))
FLAME = Icon(
    (blob(48, 0, 48, 0, 96, 52, 80, 100, 20, 100, 4, 56, 26, 30, 26, 30, 38, 48),),
    (blob(52, 54, 52, 54, 72, 80, 60, 94, 42, 94, 32, 80),),
)
MASK = Icon(
    (blob(0, 22, 0, 22, 50, 32, 100, 22, 100, 22, 96, 80, 62, 80, 50, 58, 38, 80, 4, 80),),
    (oval(28, 52, 13, 9), oval(72, 52, 13, 9)),
)
CUP = Icon((blob(12, 4, 12, 4, 88, 4, 88, 4, 84, 62, 16, 62), _block(42, 50, 58, 86), _block(24, 82, 76, 98)))
UP, DOWN = (Icon((turned(icons.ARROW.solids[0], angle),)) for angle in (-90, 90))
EITHER_WAY = Icon((polygon(50, 0, 90, 42, 10, 42), polygon(50, 100, 90, 58, 10, 58)))

GLYPHS = (
    *SUIT_GLYPHS,
    glyphs.tile("joker", JESTER, theme.PURPLE, solid=True),
    glyphs.tile("wild", icons.STAR, theme.PURPLE, solid=True),
)

_ICONS: dict[type, Icon] = {
    a.Wild: icons.STAR,
    a.Doubled: icons.CARDS,
    a.KeepThree: icons.CARDS,
    a.FourFlush: CORNERS,
    a.WinTies: GAVEL,
    a.Draw: icons.PLUS,
    a.Foresee: EYE,
    a.OwnRiver: WAVES,
    a.Discount: TAG,
    a.Refund: PARACHUTE,
}
_OCCASIONS = {a.When.BURN: FLAME, a.When.STEAL: MASK, a.When.WIN: CUP, a.When.LOSE: icons.DROP}
_GROUPS = {a.COURTS: icons.CROWN, a.SPECIAL: icons.STAR}


def _icon(ability: a.Ability) -> Icon:
    match ability:
        case a.AlsoSuit(suit) | a.Pay(per=a.OnBoard(suit) | a.Held(a.Group(suits=suit))) if (
            suit in SUIT_ICONS
        ):
            return SUIT_ICONS[suits_in(suit)[0]]
        case a.AlsoSuit():
            return icons.HEXAGON
        case a.Shift(steps):
            return EITHER_WAY if len(steps) > 1 else UP if steps[0] > 0 else DOWN
        case a.Pay(per=a.Held(group)):
            return _GROUPS.get(group, CHIP)
        case a.Pay(per=a.AtLeast()):
            return CUP
        case a.Pay(per=a.OtherJokers()):
            return JESTER
        case a.Pay(when):
            return _OCCASIONS.get(when, CHIP)
    return _ICONS[type(ability)]


def emblem(name: str) -> tuple[Icon, str]:
    """Purple makes better hands, teal helps with choices, and brown brings chips."""
    ability = DESIGNS[name].abilities[0]
    if isinstance(ability, a.Pay | a.Refund | a.Discount):
        return _icon(ability), theme.BROWN
    return _icon(ability), theme.TEAL if isinstance(ability, a.Draw | a.Foresee) else theme.PURPLE


@cached_by_language(2048)
def card(held: Card, width: int, height: int, *, faded: bool = False) -> Sprite:
    """A special card is framed. A large one has its name and emblem, and a small one a turned corner."""
    design = design_of(held)
    if design is None:
        return cards.card(card_face(held), width, height, faded=faded)
    large = width >= cards.CARD_WIDTH
    icon, colour = emblem(design.name)
    canvas = Canvas(width, height)
    canvas.put(
        cards.card(card_face(face_of(held), called(design.name) if large else ""), width, height), 0, 0
    )
    canvas.box(0, 0, width, height, None, radius=max(6, min(12, width // 8)), outline=colour, stroke=4)
    if large:
        canvas.disc(width - 23, 23, 16, colour)
        canvas.icon(icon, width - 23, 23, 20, theme.PAPER)
    else:
        canvas.icon(Icon((polygon(0, 100, 100, 0, 100, 100),)), width - 10, height - 10, 16, colour)
    return canvas.sprite(faded=faded)


@lru_cache(maxsize=256)
def joker(name: str, width: int, height: int) -> Sprite:
    icon, colour = emblem(name)
    canvas = cards.blank(width, height, colour)
    canvas.icon(icon, width / 2, height / 2, min(width, height) * 0.7, theme.PAPER)
    return canvas.sprite()


def badges(names: Sequence[str], room: float, *, priced: bool = False) -> list[Sprite]:
    """For one row. If it is too long for `room`, all are narrowed alike."""
    words = [f"{called(name)} {DESIGNS[name].price}" if priced else called(name) for name in names]
    widths = [fonts.text_width(each, theme.SMALL, True) for each in words]
    spare = room + BADGE_GAP - len(names) * (_AROUND_WORDS + BADGE_GAP)
    share = min(1, spare / max(sum(widths), 1))
    return [
        _badge(name, each, int(width * share)) for name, each, width in zip(names, words, widths, strict=True)
    ]


@cached_by_language(256)
def _badge(name: str, words: str, fit: int) -> Sprite:
    """A design in one line: its emblem and name. A special card's is on paper."""
    icon, colour = emblem(name)
    fill, ink = (theme.PAPER, colour) if DESIGNS[name].face else (colour, "#ffffff")
    canvas = Canvas(fit + _AROUND_WORDS, BADGE_HEIGHT)
    canvas.box(0, 0, canvas.width, BADGE_HEIGHT, fill, radius=8)
    canvas.icon(icon, 18, BADGE_HEIGHT / 2, 21, ink)
    canvas.text(words, 35, BADGE_HEIGHT / 2, theme.SMALL, ink, bold=True, fit=fit)
    return canvas.sprite()
