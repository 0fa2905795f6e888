"""The middle, the villages, and a player's own village."""

import math

from cogs.games.inuit import faces, icons
from cogs.games.inuit.names import COLOUR_NAMES, OCCUPATION_NAMES, SCORE_PARTS, card_name, points
from rules.games.inuit.cards import ANIMALS, OCCUPATIONS, PEOPLE, SCOUT, SHAMAN_CARDS
from rules.games.inuit.legal import taking
from rules.games.inuit.model import Move, Scout, Table, View, Village
from rules.games.inuit.scoring import score, spirit_points
from ui.art import cards, fonts, theme
from ui.art.canvas import Canvas
from ui.art.cards import GAP, Face, Plate
from ui.art.theme import INNER, MARGIN, SMALL
from ui.look import Scene
from ui.words import count, signed

PER_ROW = 7
NAME_WIDTH = 205
LEFT, RIGHT = MARGIN + 8, MARGIN + INNER - 8
COLUMN = (RIGHT - LEFT) // len(OCCUPATIONS)
SHORT_NAMES = tuple(name.split()[0] for name in OCCUPATION_NAMES)


def table_picture(scene: Scene[View, Move]) -> Canvas:
    table, canvas = scene.view.table, Canvas()
    if table.over:
        top = cards.heading(canvas, "Night has fallen", "Final scores")
    else:
        # The line keeps the occupations' names from being read as captions to the cards above.
        top = _middle(canvas, table) + 14
        canvas.box(MARGIN, top - 8, INNER, 3, theme.mix(theme.FELT, theme.MUTED, 0.4), radius=1)
    for occupation, name in enumerate(SHORT_NAMES):
        x = LEFT + (occupation + 0.5) * COLUMN
        canvas.text(name, x, top + 14, SMALL, theme.MUTED, align="centre")
    top += 30
    for seat in range(len(table.villages)):
        top = _village(canvas, scene, seat, top) + 6
    return canvas


def _middle(canvas: Canvas, table: Table) -> float:
    """Like cards are one card with a count, so that even the whole deck would fit."""
    deck = f"{'Last round · ' if table.night else ''}Deck {table.deck_size}"
    top = cards.heading(canvas, f"The middle · {count(sum(table.middle), 'card')}", deck)
    groups = _groups(table)
    height = 112 if _rows(groups) <= 3 else 84
    for kinds in groups:
        sprites = [faces.face(card, table.middle[card], height) for card in kinds]
        fresh = [index for index, card in enumerate(kinds) if card in table.fresh]
        top = cards.spread(canvas, sprites, top, ringed=fresh)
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
    """Three lines: the name and the catch, the strengths, and the people and Spirits."""
    villages = scene.view.table.villages
    village = villages[seat]
    height = 122 if village.size or village.spirits else 88
    name = fonts.shortened(scene.tags[seat], NAME_WIDTH, theme.BODY, True)
    total = points(sum(score(villages, seat)))
    player = Plate(name, total, active=seat in scene.to_act, winner=scene.won(seat))
    cards.plate(canvas, player, MARGIN, top, INNER, height)
    canvas.icon(icons.COLOURS[seat], RIGHT - 76, top + 23, 26, faces.TINTS[seat])
    _catch(canvas, village, top + 23)
    _strengths(canvas, village, top + 63)
    _residents(canvas, village, top + 101)
    return top + height


def _catch(canvas: Canvas, village: Village, y: float) -> None:
    x = RIGHT - 104
    hoard = (*zip(icons.ANIMALS, village.animals, strict=True), (icons.SPEAR, village.weapons))
    for icon, number in reversed(hoard):
        if number:
            size = 22 if icon is icons.SPEAR else 30
            x -= canvas.text(f"×{number}", x, y, SMALL, align="right") + size + 2
            canvas.icon(icon, x + size / 2, y, size)
            x -= 14


def _strengths(canvas: Canvas, village: Village, y: float) -> None:
    for occupation, strength in enumerate(village.strengths):
        x, staffed = LEFT + occupation * COLUMN, strength > 1
        ground, ink = (theme.PAPER, theme.INK) if staffed else (theme.RAISED, theme.MUTED)
        canvas.box(x + 2, y - 18, COLUMN - 4, 36, ground, radius=8)
        canvas.icon(icons.OCCUPATIONS[occupation], x + 30, y, 26 if occupation <= SCOUT else 34, ink)
        canvas.text(str(strength), x + 68, y, 28, ink, bold=staffed, align="centre")


def _residents(canvas: Canvas, village: Village, y: float) -> None:
    people = [faces.token(person, village.held[person]) for person in PEOPLE if village.held[person]]
    room = RIGHT - LEFT - 8
    step = min(56, (room - 32 * len(village.spirits)) // max(1, len(people)))
    for place, token in enumerate(people):
        canvas.put(token, LEFT + 4 + place * step, y - token.height / 2)
    labels = [card_name(spirit) for spirit in village.spirits]
    named = sum(fonts.text_width(label, SMALL, False) + 42 for label in labels) <= room - step * len(people)
    x = RIGHT - 4
    for spirit in reversed(village.spirits):
        if named:
            x -= canvas.text(card_name(spirit), x, y, SMALL, faces.AURORA, align="right") + 4
        canvas.icon(icons.SHAMAN_CARDS[spirit], x - 13, y, 26, faces.AURORA)
        x -= 38 if named else 32


def _occupation(move: Move) -> int | None:
    taken = taking(move)
    return taken[0] if taken else SCOUT if isinstance(move, Scout) else None


def hand_picture(scene: Scene[View, Move]) -> Canvas:
    seat, villages = scene.view.seat, scene.view.table.villages
    assert seat is not None
    village, parts, canvas = villages[seat], score(villages, seat), Canvas()
    title = f"Your village · {COLOUR_NAMES[seat]}"
    top = cards.heading(canvas, title, count(sum(parts), "point").replace("-", "−"))
    usable = {_occupation(move) for move in scene.moves} - {None} or set(OCCUPATIONS)
    chosen = {_occupation(move) for move in scene.chosen}
    sprites = [
        cards.card(
            Face(
                faces.INKS[seat],
                str(strength),
                icons.COLOURS[seat],
                icons.OCCUPATIONS[each],
                SHORT_NAMES[each],
            ),
            faces.WIDTH,
            faded=each not in usable,
        )
        for each, strength in enumerate(village.strengths)
    ]
    top = cards.spread(canvas, sprites, top, ringed=[each for each in OCCUPATIONS if each in chosen])

    width = (INNER + GAP) // len(parts)
    for place, (name, part) in enumerate(zip(SCORE_PARTS, parts, strict=True)):
        x = MARGIN + place * width
        canvas.box(x, top, width - GAP, 66)
        middle, ink = x + (width - GAP) / 2, theme.ALERT if part < 0 else theme.CHALK
        canvas.text(signed(part), middle, top + 21, 28, ink, bold=True, align="centre")
        canvas.text(name, middle, top + 49, SMALL, theme.MUTED, align="centre")
    top += 66 + GAP

    width = (INNER + GAP) // 4
    for place, spirit in enumerate(village.spirits):
        x, y = MARGIN + place % 4 * width, top + place // 4 * 48
        canvas.box(x, y, width - GAP, 40, faces.NIGHT)
        canvas.icon(icons.SHAMAN_CARDS[spirit], x + 22, y + 20, 26, faces.AURORA)
        canvas.text(
            f"{card_name(spirit)} {signed(spirit_points(spirit, village, seat))}", x + 44, y + 20, SMALL
        )
    return canvas
