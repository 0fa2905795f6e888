"""The town and the dungeons, and a player's hand."""

from collections import Counter
from collections.abc import Sequence

from cogs.games.bossmonster import faces
from cogs.games.bossmonster import icons as art
from cogs.games.bossmonster.advice import BossScene
from cogs.games.bossmonster.faces import TILE_HEIGHT, TILE_WIDTH
from rules.games.bossmonster.cards import BOSSES, NAMES
from rules.games.bossmonster.dungeon import MOST_ROOMS, Dungeon
from rules.games.bossmonster.model import (
    BUILD_NOTHING,
    PASS,
    SOULS_TO_WIN,
    WOUNDS_TO_LOSE,
    Build,
    Cast,
    Discard,
    Move,
    Raid,
    Table,
    View,
)
from ui.art import cards, fonts, icons, theme
from ui.art.canvas import Canvas
from ui.art.cards import GAP, Plate
from ui.art.icons import Icon
from ui.art.theme import INNER, MARGIN, SMALL
from ui.words import count

PITCH = TILE_WIDTH + 6
ROW_HEIGHT = cards.PLATE_HEIGHT + TILE_HEIGHT + GAP
RIGHT = theme.WIDTH - MARGIN - 12
MOST_WIDE_CARDS, MOST_TILES = 8, 42


def stage(table: Table) -> tuple[str, str]:
    """The turn and its phase."""
    if table.phase == "over":
        return f"Turn {table.turn}", "Match over"
    if not table.turn:
        return "Set-up", "Discard two cards" if table.phase == "opening" else "Build a first room"
    phases = {"placing": "Build", "build": "Before the reveal", "revealed": "Rooms revealed"}
    title = f"Turn {table.turn}" if table.heroes_left else "Last turn"
    if table.chain:
        return title, f"{NAMES[table.chain[-1].card]} is cast"
    return title, phases.get(table.phase, "Adventure")


def holding(view: View, seat: int) -> str:
    table = view.table
    held = f"{count(view.room_counts[seat], 'room')}, {count(view.spell_counts[seat], 'spell')}"
    if table.phase == "placing" and seat not in table.waiting:
        return f"{held} · ready"
    return f"{held} · 1 face down" if seat in table.laid else held


def table_picture(scene: BossScene) -> Canvas:
    table, canvas = scene.view.table, Canvas()
    top = _town(canvas, table, cards.heading(canvas, *stage(table)))
    for seat in range(len(table.dungeons)):
        _plate(canvas, scene, seat, top)
        raid = table.raid if table.raid and table.raid.seat == seat else None
        _rooms(canvas, table.dungeons[seat], raid, top + cards.PLATE_HEIGHT)
        top += ROW_HEIGHT + GAP
    return canvas


def _town(canvas: Canvas, table: Table, top: float) -> float:
    canvas.box(MARGIN, top, INNER, 76, theme.RAISED)
    canvas.text("Town", MARGIN + 12, top + 24, bold=True)
    canvas.text(f"{table.heroes_left} to come", MARGIN + 12, top + 53, SMALL, theme.MUTED)
    left = MARGIN + 128
    if not table.town:
        canvas.text("No heroes waiting", RIGHT, top + 38, theme.BODY, theme.MUTED, align="right")
    elif len(table.town) <= 6:
        for index, hero in enumerate(sorted(table.town)):
            canvas.put(faces.hero(hero, 87, 54), left + index * 93, top + 11)
    else:
        waiting = sorted(table.town)
        _hero_chips(canvas, waiting[:8], left, top + 4, 8)
        _hero_chips(canvas, waiting[8:], left, top + 40, 8)
    return top + 76 + GAP


def _hero_chips(canvas: Canvas, heroes: Sequence[int], left: float, top: float, most: int) -> None:
    shown = heroes if len(heroes) <= most else heroes[: most - 1]
    for index, hero in enumerate(shown):
        canvas.put(faces.hero(hero, 62, 32), left + index * 67, top)
    if more := len(heroes) - len(shown):
        canvas.text(f"+{more}", left + len(shown) * 67 + 4, top + 16, bold=True)


def _tally(canvas: Canvas, icon: Icon, colour: str, number: int, goal: int, left: float, y: float) -> None:
    canvas.icon(icon, left + 13, y, 26, colour)
    used = canvas.text(str(number), left + 30, y, theme.LARGE, colour, bold=True)
    canvas.text(f"/{goal}", left + 31 + used, y + 3, SMALL, theme.MUTED)


def _plate(canvas: Canvas, scene: BossScene, seat: int, top: float) -> None:
    table = scene.view.table
    dungeon = table.dungeons[seat]
    active, winner = seat in scene.to_act, scene.won(seat)
    name = fonts.shortened(scene.tags[seat], 200 if dungeon.queue else 330, theme.BODY, True)
    detail = "Out" if dungeon.fell else holding(scene.view, seat)
    cards.plate(canvas, Plate(name, "", detail, active, winner), MARGIN, top, INNER, ROW_HEIGHT)
    if dungeon.queue:
        _hero_chips(canvas, dungeon.queue, MARGIN + 254, top + 7, 3)
    else:
        xp = f"{BOSSES[dungeon.boss].xp} XP"
        canvas.text(xp, RIGHT - 212, top + 25, SMALL, theme.MUTED, align="right")
    _tally(canvas, art.SOUL, theme.GOLD, dungeon.souls, SOULS_TO_WIN, RIGHT - 192, top + 23)
    _tally(canvas, art.WOUND, theme.ALERT, dungeon.wounds, WOUNDS_TO_LOSE, RIGHT - 80, top + 23)
    if dungeon.fell:
        return
    y = top + 54
    canvas.icon(art.DAMAGE, RIGHT - 306, y, 24)
    canvas.text(str(sum(dungeon.damage)), RIGHT - 290, y, bold=True)
    for treasure, (colour, icon) in enumerate(art.TREASURES):
        mine, left = dungeon.treasure[treasure], RIGHT - 246 + 63 * treasure
        leads = all(mine > table.dungeons[other].treasure[treasure] for other in table.order if other != seat)
        if leads:
            canvas.box(left, y - 14, 60, 28, colour, radius=14)
        canvas.icon(icon, left + 18, y, 20, faces.WHITE if leads else theme.mix(colour, theme.CHALK, 0.45))
        ink = faces.WHITE if leads else theme.MUTED
        canvas.text(str(mine), left + 43, y, SMALL + 2, ink, bold=leads, align="centre")


def _rooms(canvas: Canvas, dungeon: Dungeon, raid: Raid | None, top: float) -> None:
    """From the entrance on the left to the boss on the right."""
    out, empty = bool(dungeon.fell), MOST_ROOMS - len(dungeon.rooms)
    left = MARGIN + GAP
    for place in range(empty):
        canvas.put(cards.slot(TILE_WIDTH, TILE_HEIGHT), left + place * PITCH, top)
    first = left + empty * PITCH
    if empty and not out:
        canvas.icon(icons.ARROW, first - PITCH + TILE_WIDTH / 2, top + 42, 34, theme.RAISED)
        x = first - PITCH + TILE_WIDTH / 2
        canvas.text("Entrance", x, top + 72, SMALL, theme.mix(theme.RAISED, theme.MUTED, 0.5), align="centre")
    for slot, (chamber, damage) in enumerate(zip(dungeon.rooms, dungeon.damage, strict=True)):
        stacked, faded = chamber.below is not None, out or chamber.off
        label = "off" if chamber.off else str(damage)
        sprite = faces.tile(chamber.card, label, stacked=stacked, spent=chamber.spent, faded=faded)
        canvas.put(sprite, first + slot * PITCH, top)
        if raid and raid.inside and raid.ahead - 1 == slot:
            cards.highlight(canvas, first + slot * PITCH, top, sprite)
    canvas.put(faces.boss(dungeon.boss, levelled=dungeon.levelled, faded=out), left + MOST_ROOMS * PITCH, top)
    if raid:
        # Between two rooms, the hero stands on the line that parts them.
        x = first + raid.ahead * PITCH - (PITCH if raid.inside else PITCH / 2)
        x = min(max(x, MARGIN), left + (MOST_ROOMS - 1) * PITCH + 3)
        token = faces.hero(raid.hero, TILE_WIDTH, 34, f"{max(raid.health - raid.damage, 0)} left")
        canvas.put(token, x, top + TILE_HEIGHT - 31)
        cards.highlight(canvas, x, top + TILE_HEIGHT - 31, token)


def _cards_in(moves: Sequence[Move]) -> set[int]:
    return {move.card for move in moves if isinstance(move, Build | Cast | Discard)}


def hand_picture(scene: BossScene) -> Canvas:
    view = scene.view
    plan, held = view.plan, Counter(view.rooms + view.spells)
    if plan and view.table.phase == "placing":
        held -= Counter([plan.card])
    aside = f"{NAMES[plan.card]} is face down" if plan else ""
    # Only the kind of card that is being asked for fades, so that the rest can be read and planned with.
    asked = view.spells if PASS in scene.moves else view.rooms if BUILD_NOTHING in scene.moves else ()
    unusable, chosen = set(asked) - _cards_in(scene.moves), _cards_in(scene.chosen)
    if not 0 < len(held) <= MOST_WIDE_CARDS:
        sprites = [faces.tile(card, faded=card in unusable) for card in held][:MOST_TILES]
        ringed = [index for index, card in enumerate(held) if card in chosen]
        return cards.hand_picture(sprites, aside, ringed=ringed)
    canvas, designs = Canvas(), list(held)
    top = cards.heading(canvas, "Your hand", aside)
    for start in range(0, len(designs), 2):
        pair = designs[start : start + 2]
        height = max(map(faces.wide_height, pair))
        sprites = [faces.wide(card, held[card], height, faded=card in unusable) for card in pair]
        ringed = [index for index, card in enumerate(pair) if card in chosen]
        top = cards.spread(canvas, sprites, top, ringed=ringed, centred=False)
    return canvas
