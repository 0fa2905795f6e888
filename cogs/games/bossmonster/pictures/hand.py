"""A player's cards, and what their dungeon would lure."""

from collections import Counter
from collections.abc import Collection, Sequence

from cogs.games.bossmonster import faces
from cogs.games.bossmonster.faces import art
from cogs.games.bossmonster.hints import Outlook, outlooks
from cogs.games.bossmonster.names import BossScene, card_piece, short_room_name
from rules.games.bossmonster.cards import NAMES, ROOMS
from rules.games.bossmonster.dungeon import ENTRANCE
from rules.games.bossmonster.model import BUILD_NOTHING, PASS, Build, Cast, Discard, Move, Use
from ui.art import cards, theme
from ui.art.canvas import Canvas
from ui.art.cards import GAP
from ui.art.theme import INNER, MARGIN, SMALL

TOP, SPACE, ROW = 8, 5, 34
MOST_WIDE_CARDS, MOST_TILES, MOST_TABS = 8, 42, 12


def _cards_in(moves: Sequence[Move]) -> set[int]:
    return {move.card for move in moves if isinstance(move, Build | Cast | Discard)}


def _in_question(scene: BossScene) -> Collection[int]:
    """The cards of the kind that is being asked for."""
    view = scene.view
    if scene.chosen and isinstance(use := scene.chosen[0], Use) and view.seat is not None:
        power = ROOMS[view.table.dungeons[view.seat].rooms[use.slot].card].power
        if power and power.cost == "room":
            return view.rooms
    if PASS in scene.moves:
        return view.spells
    return view.rooms if BUILD_NOTHING in scene.moves else _cards_in(scene.moves) or view.rooms + view.spells


def hand_picture(scene: BossScene) -> Canvas:
    view, canvas = scene.view, Canvas()
    plan, held = view.plan, Counter(view.rooms + view.spells)
    if plan and view.table.phase == "placing":
        held -= Counter([plan.card])
    if scene.chosen and isinstance(building := scene.chosen[0], Build) and view.table.turn:
        top = _chosen_room(canvas, building.card)
    else:
        top = _cards(canvas, scene, held)
    if plan:
        canvas.text(f"{NAMES[plan.card]} is face down", MARGIN, top + 14, theme.BODY, theme.MUTED)
        top += ROW - 2
    for slot, outlook in outlooks(scene):
        _outlook(canvas, _site(scene, slot), outlook, top + faces.CHIP_HEIGHT / 2)
        top += ROW
    return faces.trimmed(canvas)


def _chosen_room(canvas: Canvas, card: int) -> float:
    sprite = faces.wide(card, 1, faces.wide_height(card))
    canvas.put(sprite, MARGIN, TOP, card_piece(card), "top left")
    words = "What each place would lure, unless a rival's new room changes it:"
    below = canvas.paragraph(words, MARGIN + faces.WIDE + 16, TOP + 4, faces.WIDE - 8, SMALL, theme.MUTED)
    return max(TOP + sprite.height, below) + SPACE


def _cards(canvas: Canvas, scene: BossScene, held: Counter[int]) -> float:
    if not held:
        canvas.text("No cards", canvas.width / 2, TOP + 16, theme.BODY, theme.MUTED, align="centre")
        return TOP + ROW
    asked, chosen = _in_question(scene), _cards_in(scene.chosen)
    # Only the kind of card that is being asked for fades, so that the rest can be read and planned with.
    fading = (
        scene.view.spells if PASS in scene.moves else scene.view.rooms if BUILD_NOTHING in scene.moves else ()
    )
    unusable = set(fading) - _cards_in(scene.moves)
    # Where a phone lacks the room, the other kind shows only its names.
    crowded = len(held) > (4 if len(scene.view.table.order) < 4 else 2)
    whole = [card for card in held if card in asked or not crowded]
    others = [card for card in held if card not in whole]
    if len(whole) > MOST_WIDE_CARDS or len(others) > MOST_TABS:
        shown = sorted(held, key=lambda card: card not in asked)[:MOST_TILES]
        sprites = [faces.tile(card, faded=card in unusable) for card in shown]
        ringed = [index for index, card in enumerate(shown) if card in chosen]
        return cards.spread(canvas, sprites, TOP, ringed=ringed, pieces=[card_piece(card) for card in shown])
    top, left = TOP, MARGIN
    for start in range(0, len(whole), 2):
        pair = whole[start : start + 2]
        height = max(map(faces.wide_height, pair))
        for column, card in enumerate(pair):
            sprite, x = (
                faces.wide(card, held[card], height, faded=card in unusable),
                MARGIN + column * (faces.WIDE + GAP),
            )
            canvas.put(sprite, x, top, card_piece(card), "top left")
            if card in chosen:
                cards.highlight(canvas, x, top, sprite)
        if len(pair) == 1:  # the empty half of the last row takes what names it can
            for index in range(min(len(others), (height + SPACE) // (faces.BAND + SPACE))):
                card, y = others.pop(0), top + index * (faces.BAND + SPACE)
                canvas.put(faces.tab(card, held[card]), MARGIN + faces.WIDE + GAP, y, card_piece(card))
        top += height + SPACE
    for card in others:
        sprite = faces.tab(card, held[card])
        if left + sprite.width > MARGIN + INNER:
            top, left = top + faces.BAND + SPACE, MARGIN
        canvas.put(sprite, left, top, card_piece(card))
        left += sprite.width + SPACE
    return top + (faces.BAND + SPACE) * bool(others)


def _site(scene: BossScene, slot: int | None) -> str:
    view = scene.view
    assert view.seat is not None
    if slot is None:
        return "As things stand"
    return "At the entrance" if slot == ENTRANCE else f"Over {short_room_name(view.table, view.seat, slot)}"


def _outlook(canvas: Canvas, site: str, outlook: Outlook, y: float) -> None:
    canvas.text(site, MARGIN, y, SMALL, bold=True)
    canvas.icon(art.DAMAGE, MARGIN + 184, y, 22)
    canvas.text(str(outlook.damage), MARGIN + 198, y, SMALL, bold=True)
    groups = [
        ("kills", theme.GOLD, outlook.killed),
        ("hurt by", theme.ALERT, outlook.survivors),
        ("ties for", theme.MUTED, outlook.tied),
    ]
    groups, left = [group for group in groups if group[2]], MARGIN + 234.0
    if not groups:
        canvas.text("lures nobody", left, y, SMALL, theme.MUTED)
    room = 6 - len(groups)
    for index, (words, colour, heroes) in enumerate(groups):
        most = min(len(heroes), room - (len(groups) - index - 1))
        left += canvas.text(words, left, y, SMALL, colour) + 5
        left = faces.chips(canvas, heroes, left, y, most) + 6
        room -= most
