"""Penguin's pyramid and hand."""

from cogs.games.penguin.names import rank_name, spot_letters
from rules.games.penguin.model import Card, Place, View
from ui.art import cards, icons, theme
from ui.art.canvas import Canvas
from ui.art.cards import Face, Plate
from ui.art.icons import Icon, blob, mirrored, oval, polygon
from ui.look import Scene
from ui.words import count

_FLIPPER = blob(28, 36, 12, 52, 4, 76, 4, 76, 28, 66)
PENGUIN = Icon(
    (
        oval(50, 26, 21, 23),
        oval(50, 62, 29, 33),
        _FLIPPER,
        mirrored(_FLIPPER),
        oval(37, 94, 12, 5),
        oval(63, 94, 12, 5),
    ),
    (oval(50, 65, 19, 24), oval(42, 24, 6, 7), oval(58, 24, 6, 7), polygon(43, 33, 57, 33, 50, 44)),
    (oval(43, 25, 2.6), oval(57, 25, 2.6)),
)
SUITS = (
    (theme.INK, icons.SPADE),
    (theme.RED, icons.HEART),
    (theme.BLUE, icons.DIAMOND),
    (theme.GREEN, icons.CLUB),
)
COLOURS = (
    (theme.GREEN, icons.TRIANGLE),
    (theme.RED, icons.HEART),
    (theme.BLUE, icons.DROP),
    (theme.YELLOW, icons.STAR),
    (theme.PURPLE, icons.MOON),
)
PYRAMID_HEIGHT = 560


def face(card: Card) -> Face:
    if card.rank:
        colour, icon = SUITS[card.suit]
        return Face(colour, rank_name(card.rank), icon)
    colour, icon = COLOURS[card.suit]
    return Face(colour, icon=icon, art=PENGUIN, solid=True)


def table_picture(scene: Scene[View, Place]) -> Canvas:
    view, table = scene.view, scene.view.table
    pyramid = table.pyramid
    canvas = Canvas()
    base = sum(row == 0 for row, _ in pyramid.cards)
    top = cards.heading(
        canvas, f"Round {table.round} of {table.rounds}", f"Base {base} of {pyramid.base_limit}"
    )

    letters = {} if scene.result else spot_letters(table)
    spots = [*pyramid.cards, *letters]
    left, right = min(c for r, c in spots if r == 0), max(c for r, c in spots if r == 0)
    rows = max(2, 1 + max(row for row, _ in spots))
    across = min(98, theme.INNER // (right - left + 1))
    down = min(112, PYRAMID_HEIGHT // rows)
    origin = (canvas.width - (right - left + 1) * across + 6) / 2
    newest = next(reversed(pyramid.cards), None)
    for spot in spots:
        row, column = spot
        x, y = origin + (column - left + row / 2) * across, top + (rows - 1 - row) * down
        if spot in letters:
            canvas.put(cards.slot(across - 6, down - 6, letters[spot]), x, y)
            continue
        sprite = cards.card(face(Card(*pyramid.cards[spot])), across - 6, down - 6)
        canvas.put(sprite, x, y)
        if spot == newest:
            cards.highlight(canvas, x, y, sprite)

    players = [
        Plate(
            tag,
            str(table.totals[seat]),
            count(view.hand_sizes[seat], "card") + (" · out" if table.out[seat] and not scene.result else ""),
            active=seat in scene.to_act,
            winner=scene.won(seat),
        )
        for seat, tag in enumerate(scene.tags)
    ]
    cards.plates(canvas, players, top + rows * down + 10)
    return canvas


def hand_picture(scene: Scene[View, Place]) -> Canvas:
    hand = scene.view.hand
    playable = {move.card for move in scene.moves} or set(hand)
    chosen = {hand.index(move.card) for move in scene.chosen}
    sprites = [cards.card(face(card), faded=card not in playable) for card in hand]
    points = count(sum(card.points for card in hand), "point")
    return cards.hand_picture(sprites, f"{points} if left", ringed=chosen)
