"""13 Heroes' table and hand."""

import math
from collections.abc import Sequence

from cogs.games.heroes import faces, names, results
from cogs.games.heroes.faces import CHIP_HEIGHT, CHIP_WIDTH, DOWN, SHIELD, SIGNS, UP, WHITE
from cogs.games.heroes.names import HeroesScene, card_piece
from rules.games.heroes.cards import BEATEN, BEATER, NUMBER, SIGN, SIGN_NAMES, Card, unpack
from rules.games.heroes.model import Duelled, Secret, Seen, Swapped, Table
from rules.games.heroes.words import _
from ui.art import cards, fonts, icons, theme
from ui.art.canvas import Canvas, Sprite
from ui.art.theme import INNER, MARGIN, WIDTH
from ui.words import capital

TOP_WIDTH, TOP_HEIGHT = 180, 250
PANEL = MARGIN + TOP_WIDTH + 16
PANEL_WIDTH = WIDTH - MARGIN - PANEL
PANEL_ROOM = PANEL_WIDTH - 28
ROW = 52
CHIP_ACROSS, CHIP_DOWN = CHIP_WIDTH + 4, CHIP_HEIGHT + 4
SECRETS_DRAWN = 2
_BEATS = (_.later("Rock beats scissors"), _.later("Paper beats rock"), _.later("Scissors beats paper"))


def table_picture(scene: HeroesScene) -> Canvas:
    table, canvas = scene.view.table, Canvas()
    top = _heading(canvas, scene)
    if table.top is None:
        canvas.box(MARGIN, top, TOP_WIDTH, TOP_HEIGHT)
        canvas.text(
            # Translators: in a picture; about 16 letters.
            _("No card yet"),
            MARGIN + TOP_WIDTH / 2,
            top + TOP_HEIGHT / 2,
            theme.BODY,
            theme.MUTED,
            align="centre",
            fit=TOP_WIDTH - 12,
        )
    else:
        in_play = faces.face(table, table.top, TOP_WIDTH, TOP_HEIGHT, idle=names.idle(scene.view))
        canvas.put(in_play, MARGIN, top, card_piece(table.top))
    canvas.box(PANEL, top, PANEL_WIDTH, TOP_HEIGHT - 64)
    if scene.result:
        _verdict(canvas, scene, top)
    elif table.top is None or table.free:
        _any_card(canvas, table, top)
    else:
        _demand(canvas, table, table.top, top)
    _reminders(canvas, table, top + TOP_HEIGHT - 56)
    _players(canvas, scene, top + TOP_HEIGHT + 14)
    return canvas


def _heading(canvas: Canvas, scene: HeroesScene) -> float:
    view, y = scene.view, MARGIN + 17
    if scene.result:
        title = _("The last card")
    elif view.table.rounds > 1:
        title = _("Round {round} of {rounds}", round=view.table.round, rounds=view.table.rounds)
    else:
        title = _("Turned up to start") if names.turned_up(view) else _("In play")
    used = canvas.text(title, MARGIN, y, theme.LARGE, bold=True, fit=300)
    # Translators: in a picture; about 12 letters.
    size = _("Deck: {cards}", cards=view.deck_size)
    width = canvas.text(size, WIDTH - MARGIN - 6, y, theme.BODY, theme.MUTED, align="right", fit=140)
    deck = WIDTH - MARGIN - width - 12
    canvas.piece(names.DECK_PIECE, deck, y - 17, width + 12, 34)
    room = deck - 32 - MARGIN - used
    if left := names.turns_left(view.table):
        # Translators: in a picture; about 20 letters.
        stop = _.plural("Stops in {number} turn", "Stops in {number} turns", left)
        canvas.text(stop, deck - 20, y, theme.BODY, theme.ALERT, align="right", fit=room)
    elif not scene.result:
        turn = names.turn_name(view.table.turn)
        canvas.text(turn, deck - 20, y, theme.BODY, theme.MUTED, align="right", fit=room)
    return MARGIN + 46


def _prompt(canvas: Canvas, top: float) -> None:
    words = _.within("over the sign or number that can be played", "Play")
    canvas.text(words, PANEL + 14, top + 26, theme.BODY, theme.MUTED, fit=PANEL_ROOM)


def _any_card(canvas: Canvas, table: Table, top: float) -> None:
    x, y = PANEL + 14, top + 50
    _prompt(canvas, top)
    canvas.box(x, y, 464, 88, theme.PAPER)
    canvas.text(_("Any card"), x + 232, y + 44, theme.TITLE, theme.INK, bold=True, align="centre", fit=440)
    why = _("The first player leads") if table.top is None else _("The Warden frees this turn")
    canvas.text(why, x, top + 162, theme.SMALL, theme.GOLD, fit=PANEL_ROOM)


def _demand(canvas: Canvas, table: Table, card: Card, top: float) -> None:
    colour, icon = SIGNS[table.wanted]
    x, y, number = PANEL + 14, top + 50, NUMBER[card]
    _prompt(canvas, top)
    canvas.box(x, y, 254, 88, colour, outline=theme.PAPER, stroke=2)
    canvas.icon(icon, x + 46, y + 44, 62, WHITE)
    canvas.text(capital(SIGN_NAMES[table.wanted]), x + 88, y + 44, theme.TITLE, WHITE, bold=True, fit=158)
    if table.barred:
        # Translators: in a picture, between "Rock" and a number that is struck out; about 11 letters.
        words, ink = _("only"), theme.ALERT
    else:
        # Translators: in a picture, between "Rock" and a card's number; about 11 letters.
        words, ink = _("or any"), theme.CHALK
    canvas.text(words, x + 315, y + 44, theme.BODY, ink, align="centre", fit=112)
    canvas.box(x + 376, y, 88, 88, theme.RAISED if table.barred else theme.PAPER)
    canvas.text(
        str(number),
        x + 420,
        y + 44,
        56,
        theme.MUTED if table.barred else theme.INK,
        bold=True,
        align="centre",
    )
    if table.barred:
        canvas.line([(x + 388, y + 76), (x + 452, y + 12)], theme.ALERT, 6)
    why, usual = _why(table, card)
    canvas.text(why, x, top + 162, theme.SMALL, theme.MUTED if usual else theme.GOLD, fit=PANEL_ROOM)


def _why(table: Table, card: Card) -> tuple[str, bool]:
    """Why this sign is wanted, and whether that is the usual reason."""
    sign = SIGN_NAMES[table.sign]
    if table.wanted != BEATER[table.sign]:
        return _("The Rebel asks for the sign that {sign} beats", sign=sign), False
    if table.sign != SIGN[card]:
        return _("The Mimic counts as {sign}", sign=sign), False
    if table.barred:
        return _("The Mariner bars its number for this turn"), False
    return _(_BEATS[table.wanted]), True


def _verdict(canvas: Canvas, scene: HeroesScene, top: float) -> None:
    winners = [tag for seat, tag in enumerate(scene.tags) if scene.won(seat)]
    middle = PANEL + PANEL_WIDTH / 2
    canvas.icon(icons.CROWN, middle, top + 48, 60, theme.GOLD)
    name = winners[0] if len(winners) == 1 else _("A shared win")
    canvas.text(name, middle, top + 108, theme.TITLE, bold=True, align="centre", fit=PANEL_ROOM)
    canvas.text(
        results.verdict(scene), middle, top + 154, theme.BODY, theme.MUTED, align="centre", fit=PANEL_ROOM
    )


def _reminders(canvas: Canvas, table: Table, top: float) -> None:
    """The power, and the ring of signs."""
    y, width = top + 28, 224
    canvas.box(PANEL, top, width, 56, outline=theme.GOLD if table.low else None)
    canvas.piece(names.POWER_PIECE, PANEL, top, width, 56)
    ink = theme.GOLD if table.low else theme.CHALK
    canvas.icon(DOWN if table.low else UP, PANEL + 26, y, 26, ink)
    # Translators: in a picture; about 16 letters.
    power = _("Low is strong") if table.low else _("High is strong")
    canvas.text(power, PANEL + 48, y, theme.BODY, ink, bold=True, fit=width - 54)
    left = PANEL + width + 8
    canvas.box(left, top, PANEL_WIDTH - width - 8, 56)
    sign = 0
    for place in range(4):
        x = left + 32 + place * 65
        colour, icon = SIGNS[sign]
        canvas.disc(x, y, 21, colour)
        canvas.icon(icon, x, y, 26, WHITE)
        if place:
            canvas.text(">", x - 32, y, theme.BODY, theme.MUTED, bold=True, align="centre")
        sign = BEATEN[sign]


def _players(canvas: Canvas, scene: HeroesScene, top: float) -> None:
    view, table = scene.view, scene.view.table
    left = MARGIN
    if table.players > 2 and not scene.result:
        _direction(canvas, table, top)
        left += 36
    x = left + 222
    for seat, tag in enumerate(scene.tags):
        y, lit = top + ROW / 2, seat in scene.to_act or scene.won(seat)
        shown = unpack(view.shown[seat])[:: 1 if table.low else -1] if view.shown else ()
        height = _row_height(len(shown), x, WIDTH - MARGIN - 58)
        canvas.box(left, top, WIDTH - MARGIN - left, height, outline=theme.GOLD if lit else None)
        canvas.piece(names.seat_piece(seat), left, top, WIDTH - MARGIN - left, height)
        top += height + 6
        if lit:
            icon, size = (icons.CROWN, 26) if scene.result else (icons.POINTER, 18)
            canvas.icon(icon, left + 23, y, size, theme.GOLD)
        canvas.text(tag, left + 42, y, bold=True, fit=170)
        size, right = view.hand_sizes[seat], WIDTH - MARGIN - 14
        ink = theme.ALERT if size == 1 and not scene.result else theme.GOLD
        score = table.total(seat) if scene.result and table.scores else size
        canvas.text(str(score), right, y, theme.LARGE, ink, bold=True, align="right")
        right -= 44
        if view.shown:
            _chips(canvas, shown, x, y, right)
            continue
        if table.scores:
            # Translators: in a picture; about 10 letters.
            total = _("Total {total}", total=table.total(seat))
            right -= canvas.text(total, right, y, theme.SMALL, theme.MUTED, align="right", fit=100) + 10
        if table.guarded(seat):
            # Translators: in a picture; about 10 letters.
            width = canvas.text(_("Guarded"), right, y, theme.SMALL, align="right", fit=100) + 40
            right -= width
            canvas.icon(SHIELD, right + 20, y, 30)
            canvas.piece(names.guard_piece(seat), right, y - 19, width + 6, 38)
        step = min(32, (right - x - 56) / size)
        # The spare width is for the initial of whoever changed the hand.
        canvas.piece(names.backs_piece(seat), x - 3, y - 22, (size - 1) * step + 58, 44)
        for place in range(size):
            canvas.box(x + place * step, y - 19, 28, 38, theme.BACK, radius=5, outline=theme.PAPER, stroke=2)


def _direction(canvas: Canvas, table: Table, top: float) -> None:
    """An arrow along the list of players."""
    x, ends = MARGIN + 14, (top + 14, top + table.players * (ROW + 6) - 20)
    ink = theme.MUTED if table.direction > 0 else theme.GOLD
    tail, head = ends[:: table.direction]
    canvas.line([(x, tail), (x, head)], ink, 6)
    canvas.piece(
        names.DIRECTION_PIECE,
        x - 16,
        top,
        32,
        ends[1] - top + 14,
        "top left" if table.direction > 0 else "bottom left",
    )
    back = head - 16 * table.direction
    canvas.line([(x - 11, back), (x, head), (x + 11, back)], ink, 6)


def _chips_across(x: float, right: float) -> int:
    return int((right - x + 4) // CHIP_ACROSS)


def _row_height(chips: int, x: float, right: float) -> int:
    return ROW + max(0, math.ceil(chips / _chips_across(x, right)) - 1) * CHIP_DOWN


def _chips(canvas: Canvas, held: Sequence[Card], x: float, y: float, right: float) -> None:
    """Small cards, on as many lines as they need."""
    for place, card in enumerate(held):
        line, column = divmod(place, _chips_across(x, right))
        canvas.put(faces.chip(card), x + column * CHIP_ACROSS, y - CHIP_HEIGHT / 2 + line * CHIP_DOWN)


def hand_picture(scene: HeroesScene) -> Canvas:
    view, table = scene.view, scene.view.table
    hand = sorted(unpack(view.hand), key=SIGN.__getitem__)
    chosen = {move.card for move in scene.chosen}
    # Once an 8 or a 13 is picked, the cards that can go with it light up.
    live = chosen | {move.extra for move in scene.chosen} if chosen else {move.card for move in scene.moves}
    width = 108 if len(hand) == 6 or len(hand) > 10 else 131  # the widest that adds no row
    height = 128 if len(hand) > 18 else 212 if table.abilities else 160
    sprites = [faces.face(table, card, width, height, faded=bool(live) and card not in live) for card in hand]
    ringed = [place for place, card in enumerate(hand) if card in chosen]
    canvas = cards.hand_picture(sprites, ringed=ringed, pieces=[card_piece(card) for card in hand])
    for secret in names.secrets_in_force(view)[-SECRETS_DRAWN:]:
        _secret(canvas, scene, secret, canvas.bottom + 8)
    return canvas


def _secret(canvas: Canvas, scene: HeroesScene, secret: Secret, top: float) -> None:
    name = fonts.shortened(scene.tags[secret.rival], 100, theme.SMALL, False)
    match secret:
        case Seen(hand=hand):
            # Translators: in a picture, before the cards; about 8 letters beside the name.
            words, held, room = _("{name} held", name=name), unpack(hand), 150
        case Duelled(theirs=card):
            # Translators: in a picture, before the card.
            words, held, room = _("{name} showed", name=name), (card,), 400
        case Swapped(gave=card):
            # Translators: in a picture, before the card.
            words, held, room = _("{name} was given", name=name), (card,), 400
    row, right = Canvas(INNER), INNER - 6
    x, y = 12, ROW / 2
    x += row.text(f"{names.turn_name(secret.turn)}:", x, y, theme.SMALL, theme.MUTED, fit=90) + 6
    x += row.text(words, x, y, theme.SMALL, fit=room) + 10
    _chips(row, held, x, y, right)
    height = _row_height(len(held), x, right)
    if top + height + MARGIN <= theme.TALLEST:
        canvas.box(MARGIN, top, INNER, height)
        canvas.put(Sprite(INNER, height, row.sprite().parts), MARGIN, top, names.secret_piece(secret))
