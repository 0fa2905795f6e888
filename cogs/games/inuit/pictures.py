"""The middle, the villages, and the parts of a player's score."""

import math
from typing import Final

from cogs.games.inuit import faces
from cogs.games.inuit.faces import icons
from cogs.games.inuit.names import (
    OCCUPATION_NAMES,
    SCORE_PARTS,
    SHORT_ANIMALS,
    card_name,
    held_piece,
    middle_piece,
    points,
    strength_piece,
    weapons_piece,
)
from rules.games.inuit.cards import ANIMALS, NIGHTFALL_DEPTH, OCCUPATIONS, PEOPLE, SCOUT, SHAMAN_CARDS
from rules.games.inuit.model import Move, Table, View, Village
from rules.games.inuit.scoring import Score, score, spirit_points
from rules.games.inuit.words import _
from ui.art import cards, fonts, theme
from ui.art.canvas import Canvas
from ui.art.cards import GAP, Plate
from ui.art.theme import INNER, MARGIN, SMALL
from ui.look import Scene
from ui.words import signed

CORNER: Final = "bottom right"
PER_ROW = 7
NAME_WIDTH = 205
BADGE_ROOM = 20
"""Left beside a small piece, where there is space, so that a mark's initial hides nothing."""
LEFT, RIGHT = MARGIN + 8, MARGIN + INNER - 8
COLUMN = (RIGHT - LEFT) // len(OCCUPATIONS)
SHORT_NAMES = (*OCCUPATION_NAMES[: SCOUT + 1], *SHORT_ANIMALS)


def table_picture(scene: Scene[View, Move]) -> Canvas:
    table, canvas = scene.view.table, Canvas()
    if table.over:
        top = cards.heading(canvas, _("Night has fallen"), _("Final scores"))
    else:
        # The line keeps the occupations' names from being read as captions to the cards above.
        top = _middle(canvas, table, _heading(canvas, scene)) + 8
        canvas.box(MARGIN, top - 6, INNER, 3, theme.mix(theme.FELT, theme.MUTED, 0.4), radius=1)
    for occupation, name in enumerate(SHORT_NAMES):
        x = LEFT + (occupation + 0.5) * COLUMN
        canvas.text(name, x, top + 14, SMALL, theme.MUTED, align="centre", fit=COLUMN - 4)
    top += 30
    for seat in range(len(table.villages)):
        top = _village(canvas, scene, seat, top) + 6
    return canvas


def _heading(canvas: Canvas, scene: Scene[View, Move]) -> float:
    table = scene.view.table
    title, deck = (
        _("The middle · round {round}", round=table.round),
        _("Deck {number}", number=table.deck_size),
    )
    if table.night:
        last = fonts.shortened(scene.tags[table.lead - 1], NAME_WIDTH, theme.BODY, False)
        title, aside = _("Last round"), " · ".join((_("{name} plays last", name=last), deck))
    elif table.deck_size <= NIGHTFALL_DEPTH:
        title, aside = _("Round {round}", round=table.round), " · ".join((_("Nightfall could be next"), deck))
    else:
        aside = deck
    width = fonts.text_width(deck, theme.BODY, False)
    canvas.piece("deck", MARGIN + INNER - width, 8, width, 34)
    return cards.heading(canvas, title, aside, 8)


def _middle(canvas: Canvas, table: Table, top: float) -> float:
    """Like cards are one card with a count, so that even the whole deck would fit."""
    groups = _groups(table)
    height = {1: 112, 2: 96}.get(_rows(groups), 84)
    for kinds in groups:
        sprites = [faces.face(card, table.middle[card], height) for card in kinds]
        pieces = list(map(middle_piece, kinds))
        top = cards.spread(canvas, sprites, top, pieces=pieces)
        for name in pieces:  # a pale ring shows only beside a pale card, not on it
            x, y, width = canvas.pieces.pop(name)[:3]
            canvas.piece(name, x - 3, y - 3, width + 6, height + 6)
    return top


def _groups(table: Table) -> list[list[int]]:
    """Animals, people and the Shaman's cards, on rows of their own as far as that adds no height."""
    animals, people, called = (
        [card for card in kinds if table.middle[card]] for kinds in (ANIMALS, PEOPLE, SHAMAN_CARDS)
    )
    layouts = (
        [animals, people, called],
        [animals + people, called],
        [animals, people + called],
        [animals + people + called],
    )
    return min(layouts, key=_rows)


def _rows(groups: list[list[int]]) -> int:
    return sum(math.ceil(len(kinds) / PER_ROW) for kinds in groups)


def _village(canvas: Canvas, scene: Scene[View, Move], seat: int, top: float) -> float:
    """The name and the catch, the strengths, the people and Spirits, and at the end the score's parts."""
    table = scene.view.table
    village, parts = table.villages[seat], score(table.villages, seat)
    height = (120 if village.size or village.spirits else 86) + 30 * table.over
    name = fonts.shortened(scene.tags[seat], NAME_WIDTH, theme.BODY, True)
    player = Plate(name, points(sum(parts)), active=seat in scene.to_act, winner=scene.won(seat))
    cards.plate(canvas, player, MARGIN, top, INNER, height)
    canvas.piece(f"seat:{seat}", MARGIN, top, INNER, height)
    canvas.icon(icons.COLOURS[seat], RIGHT - 76, top + 23, 26, faces.TINTS[seat])
    _catch(canvas, village, seat, LEFT + 40 + fonts.text_width(name, theme.BODY, True), top + 23)
    _strengths(canvas, village, seat, top + 61)
    _residents(canvas, village, seat, top + 99)
    if table.over:
        _sum(canvas, parts, top + height - 20)
    return top + height


def _catch(canvas: Canvas, village: Village, seat: int, left: float, y: float) -> None:
    hoard = [(icons.ANIMALS[each], 30, village.held[each], held_piece(seat, each)) for each in ANIMALS]
    hoard = [each for each in (*hoard, (icons.SPEAR, 22, village.weapons, weapons_piece(seat))) if each[2]]
    widths = [size + 2 + fonts.text_width(f"×{number}", SMALL, False) for __, size, number, _piece in hoard]
    right = RIGHT - 94
    gap = min(BADGE_ROOM + 12, (right - left - sum(widths)) / max(1, len(hoard)))
    x = right - sum(widths) - gap * len(hoard)
    for (icon, size, number, piece), width in zip(hoard, widths, strict=True):
        canvas.icon(icon, x + size / 2, y, size)
        canvas.text(f"×{number}", x + size + 2, y, SMALL)
        canvas.piece(piece, x - 4, y - 15, width + max(gap - 6, 6), 30)
        x += width + gap


def _strengths(canvas: Canvas, village: Village, seat: int, y: float) -> None:
    for occupation, strength in enumerate(village.strengths):
        x, staffed = LEFT + occupation * COLUMN, strength > 1
        ground, ink = (theme.PAPER, theme.INK) if staffed else (theme.RAISED, theme.MUTED)
        canvas.box(x + 2, y - 18, COLUMN - 4, 36, ground, radius=8)
        canvas.icon(icons.OCCUPATIONS[occupation], x + 25, y, 26 if occupation <= SCOUT else 34, ink)
        canvas.text(str(strength), x + 59, y, 28, ink, bold=staffed, align="centre")
        canvas.piece(strength_piece(seat, occupation), x + 2, y - 18, COLUMN - 4, 36)


def _residents(canvas: Canvas, village: Village, seat: int, y: float) -> None:
    people, spirits = [person for person in PEOPLE if village.held[person]], village.spirits
    room = RIGHT - LEFT - 8
    labels = [fonts.text_width(card_name(spirit), SMALL, False) + 4 for spirit in spirits]
    named = sum(labels) + 38 * len(spirits) + 50 * len(people) <= room
    widths = [38 + label if named else 32 for label in labels]
    spare = (room - sum(widths) - 50 * len(people)) // max(1, len(people) + len(spirits))
    pad = max(0, min(BADGE_ROOM, spare))
    height = 32 if pad > 12 else 46  # with no room beside a piece, an initial goes under it
    step = min(50 + pad, (room - sum(widths)) // max(1, len(people)))
    for place, person in enumerate(people):
        x = LEFT + 4 + place * step
        canvas.put(faces.token(person, village.held[person]), x, y - 16)
        canvas.piece(held_piece(seat, person), x - 2, y - 16, step - 6, height, CORNER)
    x = RIGHT - sum(widths) - pad * len(spirits)
    for spirit, width in zip(spirits, widths, strict=True):
        canvas.icon(icons.SHAMAN_CARDS[spirit], x + 16, y, 26, faces.AURORA)
        if named:
            canvas.text(card_name(spirit), x + 33, y, SMALL, faces.AURORA)
        canvas.piece(held_piece(seat, spirit), x, y - 16, width + pad - 2, height, CORNER)
        x += width + pad


def _sum(canvas: Canvas, parts: Score, y: float) -> None:
    scored = [(_(name), part) for name, part in zip(SCORE_PARTS, parts, strict=True) if part]
    room = RIGHT - LEFT + 8 - sum(fonts.text_width(signed(part), SMALL, True) + 16 for __, part in scored)
    share = room / max(1, sum(fonts.text_width(name, SMALL) for name, __ in scored))
    x = LEFT + 4
    for name, part in scored:
        x += canvas.text(name, x, y, SMALL, theme.MUTED, fit=share * fonts.text_width(name, SMALL)) + 4
        x += canvas.text(signed(part), x, y, SMALL, theme.ALERT if part < 0 else theme.GOLD, bold=True) + 12


def hand_picture(scene: Scene[View, Move]) -> Canvas:
    """The village itself is on the table, so this shows only how its score is made up."""
    seat, villages = scene.view.seat, scene.view.table.villages
    assert seat is not None
    village, parts = villages[seat], score(villages, seat)
    top = GAP + 62 + GAP
    canvas = Canvas(height=top + 48 * math.ceil(len(village.spirits) / 4))
    width = (INNER + GAP) // len(parts)
    for place, (field, name, part) in enumerate(zip(parts._fields, SCORE_PARTS, parts, strict=True)):
        x = MARGIN + place * width
        canvas.box(x, GAP, width - GAP, 62)
        middle, ink = x + (width - GAP) / 2, theme.ALERT if part < 0 else theme.CHALK
        canvas.text(name, middle, GAP + 47, SMALL, theme.MUTED, align="centre", fit=width - GAP - 4)
        if field == "kin":
            canvas.icon(icons.COLOURS[seat], x + 28, GAP + 19, 24, faces.TINTS[seat])
            middle += 12
        canvas.text(signed(part), middle, GAP + 19, 28, ink, bold=True, align="centre")

    width = (INNER + GAP) // 4
    for place, spirit in enumerate(village.spirits):
        x, y = MARGIN + place % 4 * width, top + place // 4 * 48
        canvas.box(x, y, width - GAP, 40, faces.NIGHT)
        canvas.icon(icons.SHAMAN_CARDS[spirit], x + 22, y + 20, 26, faces.AURORA)
        worth = signed(spirit_points(spirit, village, seat))
        canvas.text(f"{card_name(spirit)} {worth}", x + 44, y + 20, SMALL, fit=width - GAP - 48)
    return canvas
