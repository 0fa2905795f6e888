"""DNUP's two-ended cards, the sets on the table, and the hand."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from cogs.games.dnup import telling
from cogs.games.dnup.telling import DnupScene
from rules.games.dnup.deck import ACTIVE, LOW_END_UP, OTHER, REVOLVED, STAR, Card, by_value, revolved
from rules.games.dnup.model import Add, Added, Beaten, Cleared, Move, Play, Played, Rotated, Took
from ui.art import cards, icons, theme
from ui.art.canvas import Canvas, Sprite
from ui.art.cards import GAP, Plate
from ui.art.icons import Icon, polygon, turned
from ui.art.theme import INNER, MARGIN
from ui.words import count, ordinal

_UP = polygon(26, 4, 52, 44, 35, 44, 35, 92, 17, 92, 17, 44, 0, 44)
REVOLVE = Icon((_UP, turned(_UP, 180)))
# Cold to hot, so that a glance tells low from high.
COLOURS = (
    theme.SLATE,
    theme.BLUE,
    theme.TEAL,
    theme.GREEN,
    theme.YELLOW,
    theme.ORANGE,
    theme.RED,
    theme.PINK,
    theme.PURPLE,
    theme.INK,
)
HAND_CARD = (78, 114)
SET_WIDTH, SET_HEIGHT = 64, 90
GHOST_WIDTH, GHOST_HEIGHT = 48, 68
NOTE_WIDTH = 104
ROW = SET_HEIGHT + 14
PLATE_WIDTH = 236


@lru_cache(maxsize=1024)
def card_sprite(card: Card, width: int, height: int, *, faded: bool = False, blocked: bool = False) -> Sprite:
    """The active end, large and white on its colour, over the other end, small on paper.

    A `blocked` card pales only at its active end, since that is when the other matters most.
    """
    active, other = ACTIVE[card], OTHER[card]
    canvas = cards.blank(width, height)
    fold, ink = round(height * 0.66), COLOURS[other - 1]
    ground, numeral = COLOURS[active - 1], "#ffffff"
    if blocked:
        ground, numeral = theme.mix(ground, theme.EDGE, 0.9), theme.mix(ground, theme.SLATE, 0.6)
    canvas.box(4, 4, width - 8, fold - 4, ground, radius=max(4, width // 8 - 3))
    size = round(min(height * 0.54, width * (0.66 if active == 10 else 0.9)))
    canvas.text(str(active), width / 2, 2 + fold / 2, size, numeral, bold=True, align="centre")
    foot, small = (fold + height) / 2 - 1, max(theme.SMALL, round(height * 0.27))
    roomy = width >= 56
    canvas.text(str(other), width * (0.64 if roomy else 0.5), foot, small, ink, bold=True, align="centre")
    if roomy:
        canvas.icon(REVOLVE, width * 0.25, foot, width * 0.23, theme.mix(ink, theme.PAPER, 0.4))
    if LOW_END_UP[card] == STAR:
        canvas.icon(icons.STAR, 5 + width * 0.12, 6 + width * 0.12, width * 0.22, numeral)
    return canvas.sprite(faded=faded)


def table_picture(scene: DnupScene) -> Canvas:
    table, canvas = scene.view.table, Canvas()
    ending = not scene.result and table.turns_left <= telling.STALL_WARNING
    aside = f"stops in {count(table.turns_left, 'turn')}" if ending else telling.goal(table)
    top = cards.heading(canvas, f"Round {table.round}", aside.capitalize())
    if table.duel:
        width = (INNER - GAP) // 2
        for area in range(len(table.sets)):
            seat, row = divmod(area, 2)
            x, y = MARGIN + seat * (width + GAP), top + cards.PLATE_HEIGHT + GAP + row * (ROW + GAP)
            if row == 0:
                _player(canvas, scene, seat, x, top, width, cards.PLATE_HEIGHT)
            _area(canvas, scene, area, x, y, width)
    else:
        for seat in range(len(table.sets)):
            y = top + seat * (ROW + GAP)
            _player(canvas, scene, seat, MARGIN, y, PLATE_WIDTH, ROW)
            _area(canvas, scene, seat, MARGIN + PLATE_WIDTH + GAP, y, INNER - PLATE_WIDTH - GAP)
    if table.history:
        line = f"Round {len(table.history)}: {telling.round_scores(table, table.history[-1], scene.tags)}"
        canvas.text(
            line, canvas.width / 2, canvas.bottom + 24, theme.BODY, theme.MUTED, align="centre", fit=INNER
        )
    return canvas


def _player(canvas: Canvas, scene: DnupScene, seat: int, x: int, y: float, width: int, height: int) -> None:
    table, held = scene.view.table, scene.view.hand_sizes[seat]
    detail = (
        count(held, "card") if held else "Out" if table.duel else f"Out {ordinal(table.out.index(seat) + 1)}"
    )
    player = Plate(scene.tags[seat], str(table.totals[seat]), detail, seat in scene.to_act, scene.won(seat))
    cards.plate(canvas, player, x, y, width, height)
    left, top = (x + 112, y + 42) if table.duel else (x + 12, y + 72)
    step = min(20, (x + width - 28 - left) / max(held - 1, 1))
    for place in range(held):
        canvas.box(left + place * step, top, 16, 22, theme.BACK, radius=3, outline=theme.MUTED, stroke=1)


def _area(canvas: Canvas, scene: DnupScene, area: int, x: int, y: float, width: int) -> None:
    """The set in an area; or, faded, what became of the last one."""
    table = scene.view.table
    in_play = not scene.result and area == table.area
    canvas.box(x, y, width, ROW, outline=theme.GOLD if in_play and table.duel else None)
    left, right, middle = x + 9, x + width - 9, y + ROW / 2
    if table.duel:
        canvas.disc(left + 15, middle, 16, theme.GOLD if in_play else theme.RAISED)
        ink = theme.INK if in_play else theme.MUTED
        canvas.text(str(area % 2 + 1), left + 15, middle, theme.SMALL, ink, bold=True, align="centre")
        left += 40
    if held := table.sets[area]:
        step = min(SET_WIDTH + 4, (right - left + 4) // len(held))
        if area == _newest_set(scene):
            canvas.box(left - 4, y + 3, step * len(held) + 4, ROW - 6, theme.GOLD, radius=11)
        for place, card in enumerate(held):
            canvas.put(card_sprite(card, step - 4, SET_HEIGHT), left + place * step, middle - SET_HEIGHT / 2)
        return
    gone, note, colour = _aftermath(scene, area)
    step = max(36, min(GHOST_WIDTH + 4, (right - left - NOTE_WIDTH) // max(len(gone), 1)))
    for card in gone:
        canvas.put(card_sprite(card, step - 4, GHOST_HEIGHT, faded=True), left, middle - GHOST_HEIGHT / 2)
        left += step
    lines = note.split("\n") if right - left >= NOTE_WIDTH else []
    for row, line in enumerate(lines):
        canvas.text(line, left + 6, middle + 26 * row - 13 * (len(lines) - 1), theme.SMALL, colour)


def _aftermath(scene: DnupScene, area: int) -> tuple[Sequence[Card], str, str]:
    """For an empty area: the cards that were last there, a note, and its colour."""
    table = scene.view.table
    match telling.last_news(table, area):
        case Beaten(_, lost, True):
            return revolved(lost), "Beaten,\nsent back", theme.ALERT
        case Beaten(_, lost, False):
            return lost, "Beaten,\ndiscarded", theme.ALERT
        case Cleared(_, gone):
            return gone, "Discarded", theme.MUTED
        case Took(_, target, taken) if target == area:
            return taken, "Taken", theme.MUTED
        case Took():
            return (), "Took a set", theme.MUTED
        case Added():
            return (), "Added a card", theme.MUTED
        case Rotated():
            return (), "Rotated", theme.MUTED
    return (), "No set", theme.mix(theme.MUTED, theme.WELL, 0.35)


def _newest_set(scene: DnupScene) -> int | None:
    for event in reversed(scene.view.table.log):
        if isinstance(event, Played | Added | Took | Rotated):
            return event.target if isinstance(event, Added) else event.area
    return None


def arranged(scene: DnupScene) -> list[Card]:
    """The hand, sorted by the end that the player chose."""
    return sorted(scene.view.hand, key=REVOLVED.__getitem__ if scene.arrangement else None)


def _cards_of(moves: Sequence[Move]) -> Counter[Card]:
    """Each card that one of the moves sheds, as many times as any of them sheds it."""
    shed: Counter[Card] = Counter()
    for move in moves:
        if isinstance(move, Play | Add):
            shed |= Counter(move.cards if isinstance(move, Play) else [move.card])
    return shed


def hand_picture(scene: DnupScene) -> Canvas:
    hand, playable, chosen = arranged(scene), _cards_of(scene.moves), _cards_of(scene.chosen)
    ringed = [place for place, card in enumerate(hand) if hand[:place].count(card) < chosen[card]]
    sprites = [
        card_sprite(card, *HAND_CARD, blocked=bool(scene.moves) and card not in playable) for card in hand
    ]
    aside = f"{count(len(by_value(hand)), 'value')}, {len(by_value(revolved(hand)))} if rotated"
    title = "By other end" if scene.arrangement else "Your hand"
    return cards.hand_picture(sprites, aside if hand else "", ringed=ringed, title=title)
