"""The casino table, and a player's own cards and chips."""

from collections.abc import Sequence
from typing import Final

from cogs.games.hellofadeal import describe, faces, names
from cogs.games.hellofadeal.faces import EMBER, SPIRIT, VELVET
from cogs.games.hellofadeal.names import dealt_piece, power_piece, seat_piece
from cogs.poker import card_face, card_sprite, draw_board
from rules.games.hellofadeal.cards import POWERS, Power
from rules.games.hellofadeal.effects import STAKE_LIMIT
from rules.games.hellofadeal.events import FOLDED, IN, LOST, SITTING_OUT, WON
from rules.games.hellofadeal.model import Seat, Table, View
from rules.games.hellofadeal.moves import Mood, Move
from rules.games.hellofadeal.words import _
from rules.poker import Card, hand_name, rank_of
from ui.art import cards, fonts, icons, theme
from ui.art.canvas import Canvas
from ui.art.cards import GAP
from ui.art.theme import BODY, INNER, MARGIN, SMALL, WIDTH
from ui.languages import current
from ui.look import Scene
from ui.words import capital

RIGHT = WIDTH - MARGIN
CORNER: Final = "bottom right"
CARD, BOSS_CARD, SQUAT_CARD = (90, 102), (58, 82), (58, 36)
SQUAT_STEP = SQUAT_CARD[0] + 3
MOOD_COLOURS = {Mood.STRONG: theme.GREEN, Mood.UNSURE: theme.SLATE, Mood.WEAK: theme.RED}
FULL_BANK = 12
"""The Souls for each player that fill the track."""
ROW, LINE = 44, 25
"""The height of a player's plate, and what each line of Favors and Curses adds."""
SIGNAL_AT, POWERS_AT, STAKE_AT = 232, 356, 554
"""Each is followed by room for a mark's initial."""
CAPTIONS = {
    # Translators: on a card in a picture; about 7 letters.
    "wild": _.later_within("a card that stands for any", "wild"),
    # Translators: on a card in a picture; about 7 letters.
    "dead": _.later_within("a card that does not count", "dead"),
}
OUTCOMES = {
    # Translators: of a player, in a picture; about 12 letters.
    WON: _.later("Won hand"),
    # Translators: of a player, in a picture; about 12 letters.
    LOST: _.later("Lost hand"),
    # Translators: of a player, in a picture; about 12 letters.
    FOLDED: _.later("Folded"),
    # Translators: of a player, in a picture; about 12 letters.
    SITTING_OUT: _.later("Sitting out"),
}


def _stretched(width: float) -> int:
    """A translation is narrowed before it is given more rows than English needs."""
    return int(width if current() == "en" else width * 1.35)


def rows_for(text: str, width: float, size: int = SMALL, bold: bool = False) -> int:
    return len(fonts.wrapped(text, _stretched(width), size, bold))


def table_picture(scene: Scene[View, Move]) -> Canvas:
    table, canvas = scene.view.table, Canvas()
    street = "" if scene.result else capital(names.STREETS[table.street])
    top = _draw_boss(canvas, table, cards.heading(canvas, names.progress(table), street, 8) - 4)
    top = _draw_tracks(canvas, table, _draw_middle(canvas, table, top))
    for seat in range(len(table.seats)):
        top = _draw_player(canvas, scene, seat, top) + 4
    return canvas


def _draw_boss(canvas: Canvas, table: Table, top: float) -> float:
    boss, twist, now = table.boss, names.fixed_twist(table), names.twist_now(table)
    step, apart, left = BOSS_CARD[0] + 3, 10, MARGIN + 96
    start = RIGHT - 6 - boss.cards * step - apart * boss.effects.boss_hands
    beside = fonts.text_width(twist, SMALL) < _stretched(start - left)
    rows = 0 if beside else rows_for(twist, INNER - 28)
    height = 98 + rows * SMALL * 1.1 + 28 * bool(now)
    canvas.box(MARGIN, top, INNER, height, VELVET, outline=theme.mix(VELVET, EMBER, 0.45), stroke=2)
    canvas.piece(f"boss:{table.round}", MARGIN, top, INNER, height)
    canvas.disc(MARGIN + 48, top + 48, 38, theme.mix(VELVET, "#000000", 0.45))
    canvas.icon(faces.PORTRAITS[boss.name], MARGIN + 48, top + 48, 54, EMBER)
    for index in range(boss.cards):
        x = start + index * step + index // boss.hand_size * apart
        if index < len(table.shown):
            card = table.shown[index]
            canvas.put(card_sprite(card, *BOSS_CARD), x, top + 7, dealt_piece(table, card), CORNER)
        else:
            canvas.put(cards.back(*BOSS_CARD), x, top + 7)

    y = top + (22 if beside and twist else 32)
    canvas.text(boss.name, left, y, 30, bold=True, fit=start - left)
    canvas.text(
        _("Minimum: {hand}", hand=hand_name(boss.minimum)), left, y + 29, SMALL, theme.GOLD, fit=start - left
    )
    if beside:
        canvas.text(twist, left, y + 55, SMALL, fit=start - left)
    else:
        canvas.paragraph(twist, MARGIN + 14, top + 91, INNER - 28, most=rows)
    canvas.text(now, MARGIN + 14, top + height - 20, BODY, theme.GOLD, bold=True, fit=INNER - 28)
    return top + height + 8


def _draw_middle(canvas: Canvas, table: Table, top: float) -> float:
    """The board and the discards. With no board yet, the discards take one short row."""
    discards = [card_sprite(card, *SQUAT_CARD) for card in table.discards]
    pieces = [dealt_piece(table, card) for card in table.discards]
    if not table.board:
        left = MARGIN + canvas.text(_("Discards"), MARGIN, top + 18, SMALL, theme.MUTED, fit=180) + 14
        return cards.spread(
            canvas, discards, top, left=left, width=RIGHT - left, centred=False, pieces=pieces
        )
    draw_board(
        canvas,
        [*table.board, *[None] * describe.river_hidden(table)],
        top,
        ringed=[index for index, card in enumerate(table.board) if rank_of(card) == table.wild_rank],
        size=CARD,
        width=5 * (CARD[0] + GAP) - GAP,
        pieces=[dealt_piece(table, card) for card in table.board],
    )
    left = RIGHT - 3 * SQUAT_STEP + 3
    canvas.text(_("Discards"), left, top + 10, SMALL, theme.MUTED, fit=RIGHT - left)
    for index, sprite in enumerate(discards):
        row, column = divmod(index, 3)
        canvas.put(sprite, left + column * SQUAT_STEP, top + 27 + row * (SQUAT_CARD[1] + 3), pieces[index])
    return canvas.bottom + 6


def _draw_tracks(canvas: Canvas, table: Table, top: float) -> float:
    scale = max(FULL_BANK * len(table.seats), table.souls, table.stack)
    tracks = [
        # Translators: in a picture; about 12 letters.
        (_("Temptation"), faces.FLAME, EMBER, table.temptation, table.limit, True, 276),
        # Translators: in a picture; about 8 letters.
        (_("Souls"), faces.SOUL, SPIRIT, table.souls, scale, False, 156),
        # Translators: in a picture; about 14 letters.
        (_("Devil's stack"), faces.DEVIL, theme.ALERT, table.stack, scale, False, 208),
    ]
    left = MARGIN
    for label, icon, colour, value, length, limited, width in tracks:
        canvas.icon(icon, left + 13, top + 14, 26, colour)
        # Translators: in a picture; "3/10" will do.
        amount = _("{temptation} of {limit}", temptation=value, limit=length) if limited else str(value)
        used = canvas.text(amount, left + width, top + 14, BODY, colour, bold=True, align="right", fit=120)
        canvas.text(label, left + 32, top + 14, SMALL, fit=width - 35 - used)
        step = width / length
        if limited:
            for index in range(length):
                fill = colour if index < value else theme.WELL
                canvas.box(left + index * step, top + 31, step - 2, 12, fill, radius=3)
        else:
            canvas.box(left, top + 31, width, 12, radius=3)
            if value:
                canvas.box(left, top + 31, max(6, value * step), 12, colour, radius=3)
        left += width + 24
    return top + 52


def _draw_player(canvas: Canvas, scene: Scene[View, Move], seat: int, top: float) -> float:
    table = scene.view.table
    player, won, middle = table.seats[seat], scene.won(seat), top + ROW / 2
    pacts = " · ".join(names.pacts(player))
    rows = rows_for(pacts, INNER - 44) if pacts else 0
    height = ROW + LINE * rows
    lit, left = won or seat in scene.to_act, MARGIN + 12
    canvas.box(MARGIN, top, INNER, height, outline=theme.GOLD if lit else None)
    canvas.piece(f"seat:{seat}", MARGIN, top, INNER, height, CORNER)
    if lit:
        icon, size = (icons.CROWN, 26) if won else (icons.POINTER, 18)
        canvas.icon(icon, left + size / 2, middle, size, theme.GOLD)
        left += size + 6
    canvas.text(scene.tags[seat], left, middle, bold=True, fit=SIGNAL_AT - left - 6)
    if pacts:
        canvas.paragraph(pacts, MARGIN + 12, top + ROW - 4, INNER - 44, SMALL, theme.MUTED, most=rows)
        area = MARGIN + 6, top + ROW - 3, INNER - 12, height - ROW
        canvas.piece(seat_piece(table, seat, "pacts"), *area, CORNER)
    _draw_stake(canvas, table, seat, middle)
    if shown := describe.final_hands(table):
        _draw_squat(canvas, shown[seat], SIGNAL_AT, top + 4)
        return top + height
    if player.mood is not None and player.status is IN:
        canvas.box(SIGNAL_AT + 2, middle - 15, 88, 30, MOOD_COLOURS[player.mood], radius=15)
        canvas.text(
            names.MOODS[player.mood], SIGNAL_AT + 46, middle - 1, SMALL, bold=True, align="centre", fit=80
        )
        canvas.piece(seat_piece(table, seat, "signal"), SIGNAL_AT - 2, middle - 17, 112, 34)
    for power in POWERS:
        x = POWERS_AT + 33 * power
        _draw_power(canvas, table, player, power, x + 15, middle)
        canvas.piece(power_piece(seat, power), x, middle - 15, 30, 30)
    canvas.piece(seat_piece(table, seat, "powers"), POWERS_AT - 4, middle - 17, 188, 34)
    return top + height


def _draw_stake(canvas: Canvas, table: Table, seat: int, middle: float) -> None:
    player = table.seats[seat]
    canvas.piece(seat_piece(table, seat, "stake"), STAKE_AT - 4, middle - 17, 146, 34)
    if player.status is not IN:
        status = OUTCOMES[player.status]
        colour = theme.GOLD if player.status is WON else theme.MUTED
        canvas.text(status, STAKE_AT + 2, middle, BODY, colour, bold=True, fit=RIGHT - STAKE_AT - 10)
        return
    for index in range(max(player.stake, STAKE_LIMIT + table.effects(player).limit)):
        x = STAKE_AT + 15 + 30 * index
        if index < player.stake:
            canvas.icon(faces.CHIP, x, middle, 29, theme.GOLD)
        else:
            canvas.disc(x, middle, 5, theme.RAISED)


def _draw_power(canvas: Canvas, table: Table, player: Seat, power: Power, x: float, y: float) -> None:
    """Round while it is ready, square once it is bet, bare while it is barred, and a cross once flipped."""
    radius = 15
    if power in player.flipped:
        canvas.icon(icons.CROSS, x, y, radius, theme.ALERT)
    elif power in player.powers:
        canvas.box(x - radius, y - radius, 2 * radius, 2 * radius, theme.GOLD, radius=5)
        canvas.icon(faces.POWER_ICONS[power], x, y, radius * 1.4, theme.INK)
    elif table.effects(player).no_powers:
        canvas.icon(faces.POWER_ICONS[power], x, y, radius * 1.25, theme.SLATE)
    else:
        canvas.disc(x, y, radius, theme.PURPLE)
        canvas.icon(faces.POWER_ICONS[power], x, y, radius * 1.25)


def _draw_squat(canvas: Canvas, shown: Sequence[Card], left: float, top: float) -> None:
    for index, card in enumerate(shown):
        canvas.put(card_sprite(card, *SQUAT_CARD), left + index * SQUAT_STEP, top)


def hand_picture(scene: Scene[View, Move]) -> Canvas:
    view, table = scene.view, scene.view.table
    assert view.seat is not None
    player = table.seats[view.seat]
    if not view.hand:
        return cards.hand_picture([], title=_("No Soul was left for the ante"))
    canvas, top, out = Canvas(), 12, player.status not in (IN, WON)
    sprites = [
        cards.card(card_face(card, CAPTIONS.get(mark, "")), *CARD, faded=out or mark == "dead")
        for card, mark in describe.marks(table, player, view.hand).items()
    ]
    width = len(view.hand) * (CARD[0] + GAP)
    ringed = [index for index, card in enumerate(view.hand) if card == view.offered]
    pieces = [dealt_piece(table, card) for card in view.hand]
    cards.spread(canvas, sprites, top, ringed=ringed, width=width, centred=False, pieces=pieces)

    left = MARGIN + width + 4
    name = capital(hand_name(describe.made(view)))
    y = canvas.paragraph(
        name, left, top - 2, RIGHT - left, BODY, bold=True, most=rows_for(name, RIGHT - left, BODY, True)
    )
    if player.status is IN:
        clears = describe.clears_minimum(view)
        colour = theme.GOLD if clears else theme.ALERT
        canvas.icon(icons.TICK if clears else icons.CROSS, left + 10, y + 17, 20, colour)
        verdict = _("Beats the minimum") if clears else _("Below the minimum")
        room = RIGHT - left - 28
        most = rows_for(verdict, room, SMALL, True)
        y = canvas.paragraph(verdict, left + 28, y + 5, room, SMALL, colour, bold=True, most=most)
    rows = (
        # Translators: in a picture; about 8 letters.
        (_.within("the cards of one's best hand", "Best"), describe.best_five(view) if table.board else ()),
        # Translators: in a picture; about 8 letters.
        (_.within("the board's next cards", "Coming"), view.foreseen),
    )
    y = max(y + 4, top + CARD[1] - SQUAT_CARD[1])
    for label, shown in rows:
        if shown:
            x = left
            if left + 78 + len(shown) * SQUAT_STEP > RIGHT + 3:
                x, y = MARGIN, canvas.bottom + 6
            canvas.text(label, x, y + 18, SMALL, theme.MUTED, fit=75)
            _draw_squat(canvas, shown, x + 78, y)
            y += SQUAT_CARD[1] + 4
    return canvas
