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
from rules.games.bossmonster.words import _
from ui.art import cards, fonts, theme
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
        canvas.text(
            _("{room} is face down", room=NAMES[plan.card]),
            MARGIN,
            top + 14,
            theme.BODY,
            theme.MUTED,
            fit=INNER,
        )
        top += ROW - 2
    for slot, outlook in outlooks(scene):
        _outlook(canvas, _site(scene, slot), outlook, top + faces.CHIP_HEIGHT / 2)
        top += ROW
    return faces.trimmed(canvas)


def _chosen_room(canvas: Canvas, card: int) -> float:
    sprite = faces.wide(card, 1, faces.wide_height(card))
    canvas.put(sprite, MARGIN, TOP, card_piece(card), "top left")
    words = _("What each place would lure, unless a rival's new room changes it:")
    below = canvas.paragraph(
        words, MARGIN + faces.WIDE + 16, TOP + 4, faces.WIDE - 8, SMALL, theme.MUTED, most=2
    )
    return max(TOP + sprite.height, below) + SPACE


def _cards(canvas: Canvas, scene: BossScene, held: Counter[int]) -> float:
    if not held:
        canvas.text(
            _("No cards"), canvas.width / 2, TOP + 16, theme.BODY, theme.MUTED, align="centre", fit=INNER
        )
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
        # Translators: in a picture; about 16 letters.
        return _("As things stand")
    return (
        _("At the entrance")
        if slot == ENTRANCE
        else _("Over {room}", room=short_room_name(view.table, view.seat, slot))
    )


def _outlook(canvas: Canvas, site: str, outlook: Outlook, y: float) -> None:
    canvas.text(site, MARGIN, y, SMALL, bold=True, fit=170)
    canvas.icon(art.DAMAGE, MARGIN + 184, y, 22)
    canvas.text(str(outlook.damage), MARGIN + 198, y, SMALL, bold=True)
    groups = [
        # Translators: these three stand before heroes in a picture; about 8 letters each.
        (_("kills"), theme.GOLD, outlook.killed),
        (_("hurt by"), theme.ALERT, outlook.survivors),
        (_("ties for"), theme.MUTED, outlook.tied),
    ]
    groups, left = [group for group in groups if group[2]], MARGIN + 234.0
    if not groups:
        canvas.text(_("lures nobody"), left, y, SMALL, theme.MUTED, fit=MARGIN + INNER - left)
        return
    widths = [fonts.text_width(group[0], SMALL) for group in groups]
    # Longer words take the place of heroes, and then narrow.
    for room in range(6 - len(groups), len(groups) - 1, -1):
        shown = _shares([len(group[2]) for group in groups], room)
        taken = sum(
            faces.chips_width(len(group[2]), most) + 11 for group, most in zip(groups, shown, strict=True)
        )
        scale = (theme.WIDTH - left - taken) / sum(widths)
        if scale >= 0.75:
            break
    for (words, colour, heroes), width, most in zip(groups, widths, shown, strict=True):
        left += canvas.text(words, left, y, SMALL, colour, fit=width * scale) + 5
        left = faces.chips(canvas, heroes, left, y, most) + 6


def _shares(sizes: Sequence[int], room: int) -> list[int]:
    """Each group has a place, and the earlier have the rest."""
    found: list[int] = []
    for index, size in enumerate(sizes):
        found.append(min(size, room - sum(found) - (len(sizes) - index - 1)))
    return found
