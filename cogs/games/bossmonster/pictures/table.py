"""The town and the dungeons."""

import math
from collections.abc import Iterator

from cogs.games.bossmonster import faces
from cogs.games.bossmonster.faces import CHIP_HEIGHT, CHIP_WIDTH, TILE_HEIGHT, TILE_WIDTH, art
from cogs.games.bossmonster.names import BossScene, hero_pieces, holding, row_pieces, stage
from rules.games.bossmonster.cards import BOSSES
from rules.games.bossmonster.dungeon import MOST_ROOMS, Dungeon
from rules.games.bossmonster.heroes import TOURIST
from rules.games.bossmonster.model import (
    SOULS_TO_WIN,
    WOUNDS_TO_LOSE,
    Table,
)
from rules.games.bossmonster.words import _
from ui.art import cards, fonts, icons, theme
from ui.art.canvas import Canvas
from ui.art.cards import GAP
from ui.art.icons import Icon
from ui.art.theme import INNER, MARGIN, SMALL
from ui.words import capital

PITCH = TILE_WIDTH + 6
HEADING, PLATE, LOW_PLATE, SPACE = 43, 60, 40, 5
ROW_HEIGHT = PLATE + TILE_HEIGHT + 6
RIGHT = theme.WIDTH - MARGIN - 12
TOWN_LEFT, MOST_LARGE, CHIPS_ACROSS, MOST_QUEUED = MARGIN + 86, 6, 9, 3


def table_picture(scene: BossScene) -> Canvas:
    table, canvas = scene.view.table, Canvas()
    _heading(canvas, table)
    # The heroes' identities, in the order in which they are drawn.
    drawn = sorted(table.town)
    for seat, dungeon in enumerate(table.dungeons):
        drawn += _queued(dungeon) + ([table.raid.hero] if table.raid and table.raid.seat == seat else [])
    pieces = iter(hero_pieces(drawn))
    top = _town(canvas, table, HEADING, pieces)
    for seat, dungeon in enumerate(table.dungeons):
        # Whoever is out takes one line, unless that is how the match ended.
        low = bool(dungeon.fell) and not (scene.result and dungeon.fell == table.turn)
        height = LOW_PLATE if low else ROW_HEIGHT
        _plate(canvas, scene, seat, top, height, pieces)
        if not low:
            _rooms(canvas, table, seat, top + PLATE, pieces)
        top += height + SPACE
    return faces.trimmed(canvas)


def _heading(canvas: Canvas, table: Table) -> None:
    title, phase = stage(table)
    phase = capital(phase)
    coming = _.plural("{number} hero to come", "{number} heroes to come", table.heroes_left)
    # Translators: in a picture; about 30 letters.
    rule = _("Fewest souls lure the tourist") if TOURIST in table.town and table.phase == "placing" else ""
    widths = (
        fonts.text_width(title, theme.LARGE, True),
        fonts.text_width(phase, theme.BODY),
        fonts.text_width(coming, SMALL),
        fonts.text_width(rule, SMALL),
    )
    # They share one line, so they narrow together.
    scale = (INNER - 14 * (3 if rule else 2)) / sum(widths)
    left = MARGIN + canvas.text(title, MARGIN, 23, theme.LARGE, bold=True, fit=widths[0] * scale) + 14
    left += canvas.text(phase, left, 25, theme.BODY, theme.MUTED, fit=widths[1] * scale)
    right = theme.WIDTH - MARGIN
    right -= canvas.text(coming, right, 26, SMALL, theme.MUTED, align="right", fit=widths[2] * scale)
    if rule:
        canvas.text(rule, (left + right) / 2, 26, SMALL, align="centre", fit=widths[3] * scale)


def _town(canvas: Canvas, table: Table, top: float, pieces: Iterator[str]) -> float:
    heroes = sorted(table.town)
    large = len(heroes) <= MOST_LARGE
    height = 46 if large else 8 + math.ceil(len(heroes) / CHIPS_ACROSS) * (CHIP_HEIGHT + 4)
    canvas.box(MARGIN, top, INNER, height, theme.RAISED)
    # Translators: in a picture; about 6 letters.
    canvas.text(_("Town"), MARGIN + 12, top + 23, bold=True, fit=TOWN_LEFT - MARGIN - 15)
    if not heroes:
        canvas.text(
            _("No heroes waiting"),
            RIGHT,
            top + 23,
            theme.BODY,
            theme.MUTED,
            align="right",
            fit=RIGHT - TOWN_LEFT,
        )
    for index, hero in enumerate(heroes):
        if large:
            canvas.put(faces.hero(hero, 90, 40, size=33), TOWN_LEFT + index * 99, top + 3, next(pieces))
        else:
            row, column = divmod(index, CHIPS_ACROSS)
            x, y = TOWN_LEFT + column * (CHIP_WIDTH + 4), top + 6 + row * (CHIP_HEIGHT + 4)
            canvas.put(faces.hero(hero), x, y, next(pieces))
    return top + height + SPACE


def _queued(dungeon: Dungeon) -> list[int]:
    """Those of its queue that there is room to draw."""
    return dungeon.queue if len(dungeon.queue) <= MOST_QUEUED else dungeon.queue[: MOST_QUEUED - 1]


def _tally(
    canvas: Canvas, icon: Icon, colour: str, score: tuple[int, int], left: float, y: float, piece: str
) -> None:
    number, goal = score
    canvas.icon(icon, left + 13, y, 26, colour)
    used = canvas.text(str(number), left + 30, y, theme.LARGE, colour, bold=True)
    used += canvas.text(f"/{goal}", left + 31 + used, y + 2, SMALL, theme.MUTED)
    canvas.piece(piece, left - 4, y - 15, used + 40, 29)


def _plate(
    canvas: Canvas, scene: BossScene, seat: int, top: float, height: int, pieces: Iterator[str]
) -> None:
    table = scene.view.table
    dungeon, left, y = table.dungeons[seat], MARGIN + 12, top + 19
    lit = seat in scene.to_act or scene.won(seat)
    canvas.box(MARGIN, top, INNER, height, outline=theme.GOLD if lit else None)
    if lit:
        mark, size = (icons.CROWN, 26) if scene.won(seat) else (icons.POINTER, 18)
        canvas.icon(mark, left + size / 2, y, size, theme.GOLD)
        left += size + 6
    canvas.text(scene.tags[seat], left, y, bold=True, fit=200 if dungeon.queue else 300)
    if dungeon.queue:
        faces.chips(canvas, dungeon.queue, MARGIN + 254, y - 1, MOST_QUEUED)
        for index in range(len(_queued(dungeon))):
            canvas.piece(
                next(pieces), MARGIN + 254 + index * (CHIP_WIDTH + 3), top + 3, CHIP_WIDTH, CHIP_HEIGHT
            )
    else:
        rank = (
            capital(_.within("of the match", "out"))
            if dungeon.fell
            else _("{xp} XP", xp=BOSSES[dungeon.boss].xp)
        )
        canvas.text(rank, RIGHT - 212, y + 2, SMALL, theme.MUTED, align="right", fit=116)
    _tally(canvas, art.SOUL, theme.GOLD, (dungeon.souls, SOULS_TO_WIN), RIGHT - 196, y, f"souls:{seat}")
    _tally(canvas, art.WOUND, theme.ALERT, (dungeon.wounds, WOUNDS_TO_LOSE), RIGHT - 80, y, f"wounds:{seat}")
    if dungeon.fell:
        return
    y = top + 46
    canvas.text(
        " · ".join(holding(scene.view, seat)), MARGIN + 12, y, SMALL, theme.MUTED, fit=RIGHT - 336 - MARGIN
    )
    canvas.icon(art.DAMAGE, RIGHT - 306, y, 24)
    canvas.text(str(sum(dungeon.damage)), RIGHT - 290, y, bold=True)
    for treasure, (colour, icon) in enumerate(art.TREASURES):
        mine, left = dungeon.treasure[treasure], RIGHT - 246 + 63 * treasure
        leads = all(mine > table.dungeons[other].treasure[treasure] for other in table.order if other != seat)
        if leads:
            canvas.box(left, y - 12, 60, 24, colour, radius=12)
        canvas.icon(icon, left + 18, y, 20, faces.WHITE if leads else theme.mix(colour, theme.CHALK, 0.45))
        ink = faces.WHITE if leads else theme.MUTED
        canvas.text(str(mine), left + 43, y, SMALL + 2, ink, bold=leads, align="centre")


def _rooms(canvas: Canvas, table: Table, seat: int, top: float, heroes: Iterator[str]) -> None:
    """From the entrance on the left to the boss on the right."""
    dungeon, raid = table.dungeons[seat], table.raid if table.raid and table.raid.seat == seat else None
    pieces = row_pieces(seat, [room.card for room in dungeon.rooms])
    out, empty = bool(dungeon.fell), MOST_ROOMS - len(dungeon.rooms)
    left = MARGIN + GAP
    for place in range(empty):
        canvas.put(cards.slot(TILE_WIDTH, TILE_HEIGHT), left + place * PITCH, top)
    first = left + empty * PITCH
    if empty and not out:
        canvas.piece(f"entrance:{seat}", first - PITCH, top, TILE_WIDTH, TILE_HEIGHT)
        canvas.icon(icons.ARROW, first - PITCH + TILE_WIDTH / 2, top + 38, 34, theme.RAISED)
        x = first - PITCH + TILE_WIDTH / 2
        ink = theme.mix(theme.RAISED, theme.MUTED, 0.5)
        canvas.text(_("Entrance"), x, top + 68, SMALL, ink, align="centre", fit=TILE_WIDTH - 8)
    for slot, (chamber, damage) in enumerate(zip(dungeon.rooms, dungeon.damage, strict=True)):
        stacked, faded = chamber.below is not None, out or chamber.off
        # Translators: switched off, in a picture; about 4 letters.
        label = _.within("room", "off") if chamber.off else str(damage)
        sprite = faces.tile(chamber.card, label, stacked=stacked, spent=chamber.spent, faded=faded)
        canvas.put(sprite, first + slot * PITCH, top, pieces[slot], "top left")
        if raid and raid.inside and raid.ahead - 1 == slot:
            cards.highlight(canvas, first + slot * PITCH, top, sprite)
    boss = faces.boss(dungeon.boss, levelled=dungeon.levelled, faded=out)
    canvas.put(boss, left + MOST_ROOMS * PITCH, top, f"boss:{seat}", "bottom right")
    if raid:
        # Between two rooms, the hero stands on the line that parts them.
        x = first + raid.ahead * PITCH - (PITCH if raid.inside else PITCH / 2)
        x = min(max(x, MARGIN), left + (MOST_ROOMS - 1) * PITCH + 3)
        # Translators: a hero's health, in a picture; about 8 letters in all.
        health = _("{health} left", health=max(raid.health - raid.damage, 0))
        token = faces.hero(raid.hero, TILE_WIDTH, 34, health)
        canvas.put(token, x, top + TILE_HEIGHT - 31, next(heroes))
        cards.highlight(canvas, x, top + TILE_HEIGHT - 31, token)
