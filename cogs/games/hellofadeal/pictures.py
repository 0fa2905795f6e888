"""The casino table, and a player's own cards and chips."""

from collections.abc import Sequence

from cogs.games.hellofadeal import symbols, wording
from cogs.games.hellofadeal.cardtext import effects_text
from cogs.poker import card_face, card_sprite, draw_board
from rules.games.hellofadeal.cards import OPPONENTS, POWERS, Power
from rules.games.hellofadeal.effects import STAKE_LIMIT
from rules.games.hellofadeal.events import IN, WON, Showdown
from rules.games.hellofadeal.model import PREFLOP, RIVER, Seat, Table, View
from rules.games.hellofadeal.moves import Mood, Move
from rules.poker import Card, hand_name, rank_of
from ui.art import cards, fonts, icons, theme
from ui.art.canvas import Canvas, Sprite
from ui.art.cards import GAP, Plate
from ui.art.theme import INNER, MARGIN, SMALL, WIDTH
from ui.look import Scene

VELVET = "#54141c"
EMBER = "#ff8a3d"
SPIRIT = "#9fe3ff"
RIGHT = WIDTH - MARGIN
BOSS_CARD, SQUAT_CARD, PAST_CARD = (58, 82), (58, 36), (38, 54)
MOOD_COLOURS = {Mood.STRONG: theme.GREEN, Mood.UNSURE: theme.SLATE, Mood.WEAK: theme.RED}
FULL_BANK = 12
"""The Souls for each player that fill the track."""


def table_picture(scene: Scene[View, Move]) -> Canvas:
    table, canvas = scene.view.table, Canvas()
    top = cards.heading(
        canvas, wording.progress(table), "" if scene.result else wording.STREETS[table.street].capitalize()
    )
    top = _draw_boss(canvas, table, top)
    last = table.last
    # The showdown that ended the night is still on the table, so only the players' cards are news.
    ended_on = last if last and last.number == len(table.met) else None
    top = _draw_middle(canvas, table, top)
    top = _draw_tracks(canvas, table, top)
    for seat in range(len(table.seats)):
        _draw_player(canvas, scene, seat, top, ended_on)
        top += cards.PLATE_HEIGHT + 4
    if last and table.street == PREFLOP and not ended_on:
        _draw_last_hand(canvas, last, scene.tags, top + 2)
    return canvas


def _draw_boss(canvas: Canvas, table: Table, top: float) -> float:
    boss, spun = table.boss, wording.twist_now(table)
    twist, width = effects_text(boss.effects), INNER - 28
    height = 108 + len(fonts.wrapped(twist, width, SMALL)) * SMALL * 1.1 + 30 * bool(spun)
    canvas.box(MARGIN, top, INNER, height, VELVET, outline=theme.mix(VELVET, EMBER, 0.45), stroke=2)
    canvas.disc(MARGIN + 52, top + 51, 40, theme.mix(VELVET, "#000000", 0.45))
    canvas.icon(symbols.PORTRAITS[boss.name], MARGIN + 52, top + 51, 56, EMBER)

    sprites = [card_sprite(card, *BOSS_CARD) for card in table.shown]
    sprites += [cards.back(*BOSS_CARD)] * (boss.cards - len(sprites))
    step, apart = BOSS_CARD[0] + 3, 10
    start = RIGHT - 10 - boss.cards * step - apart * boss.effects.boss_hands
    for index, sprite in enumerate(sprites):
        canvas.put(sprite, start + index * step + index // boss.hand_size * apart, top + 11)

    left = MARGIN + 102
    canvas.text(boss.name, left, top + 34, 30, bold=True, fit=start - left)
    canvas.text(f"Minimum: {hand_name(boss.minimum)}", left, top + 68, SMALL, theme.GOLD, fit=start - left)
    below = canvas.paragraph(twist, MARGIN + 14, top + 99, width)
    canvas.text(spun, MARGIN + 14, below + 16, theme.BODY, theme.GOLD, bold=True)
    return top + height + 10


def _draw_middle(canvas: Canvas, table: Table, top: float) -> float:
    """The board and the discards. With no board yet, the discards take one short row."""
    discards = [card_sprite(card, *SQUAT_CARD) for card in table.discards]
    if not table.board:
        used = canvas.text("Discards", MARGIN, top + 18, SMALL, theme.MUTED) + 14
        return cards.spread(canvas, discards, top, left=MARGIN + used, width=INNER - used, centred=False)
    width = 5 * (cards.CARD_WIDTH + GAP) - GAP
    face_down = [None] * (table.street == RIVER and len(table.board) < 5)
    wild = [index for index, card in enumerate(table.board) if rank_of(card) == table.wild_rank]
    draw_board(canvas, [*table.board, *face_down], top + 8, ringed=wild, width=width)
    left = RIGHT - 3 * (SQUAT_CARD[0] + 3) + 3
    canvas.text("Discards", left, top + 11, SMALL, theme.MUTED)
    for index, sprite in enumerate(discards):
        row, column = divmod(index, 3)
        canvas.put(sprite, left + column * (SQUAT_CARD[0] + 3), top + 27 + row * (SQUAT_CARD[1] + 2))
    return top + 146


def _draw_tracks(canvas: Canvas, table: Table, top: float) -> float:
    scale = max(FULL_BANK * len(table.seats), table.souls, table.stack)
    tracks = [
        ("Temptation", symbols.FLAME, EMBER, table.temptation, table.limit, f" of {table.limit}"),
        ("Souls", symbols.SOUL, SPIRIT, table.souls, scale, ""),
        ("Devil's stack", symbols.DEVIL, theme.ALERT, table.stack, scale, ""),
    ]
    left, width = MARGIN + 170, INNER - 276
    for label, icon, colour, value, length, suffix in tracks:
        canvas.icon(icon, MARGIN + 14, top + 16, 28, colour)
        canvas.text(label, MARGIN + 36, top + 16, SMALL)
        canvas.text(f"{value}{suffix}", RIGHT, top + 16, theme.BODY, colour, bold=True, align="right")
        step = width / length
        if step >= 11:
            for index in range(length):
                fill = colour if index < value else theme.WELL
                canvas.box(left + index * step, top + 6, step - 3, 20, fill, radius=3)
        else:
            canvas.box(left, top + 6, width - 3, 20, radius=3)
            if value:
                canvas.box(left, top + 6, max(6, value * step - 3), 20, colour, radius=3)
        top += 34
    return top + 6


def _draw_player(
    canvas: Canvas, scene: Scene[View, Move], seat: int, top: float, ended_on: Showdown | None
) -> None:
    player = scene.view.table.seats[seat]
    name = fonts.shortened(scene.tags[seat], 200, theme.BODY, True)
    detail = " · ".join(wording.pacts(player)) or "No Favors or Curses"
    cards.plate(canvas, Plate(name, "", detail, seat in scene.to_act, scene.won(seat)), MARGIN, top, INNER)
    middle = top + 23
    if player.status is IN:
        limit = max(player.stake, STAKE_LIMIT + scene.view.table.effects(player).limit)
        for index in range(limit):
            x = RIGHT - 26 - 31 * (STAKE_LIMIT - 1 - index)
            if index < player.stake:
                canvas.icon(symbols.CHIP, x, middle, 29, theme.GOLD)
            else:
                canvas.disc(x, middle, 5, theme.RAISED)
    else:
        colour = theme.GOLD if player.status is WON else theme.MUTED
        status = wording.STATUSES[player.status].capitalize()
        canvas.text(status, RIGHT - 12, middle, theme.BODY, colour, bold=True, align="right")
    if ended_on:
        for index, card in enumerate(ended_on.hands[seat]):
            canvas.put(card_sprite(card, *SQUAT_CARD), 290 + index * (SQUAT_CARD[0] + 3), top + 5)
        return
    if player.mood is not None and player.status is IN:
        canvas.box(274, top + 8, 90, 30, MOOD_COLOURS[player.mood], radius=15)
        canvas.text(player.mood.name.lower(), 319, middle - 1, SMALL, bold=True, align="centre")
    for power in POWERS:
        _draw_power(canvas, scene.view.table, player, power, 390 + 37 * power, middle - 1, 15)


def _draw_power(
    canvas: Canvas, table: Table, player: Seat, power: Power, x: float, y: float, radius: int
) -> None:
    """Round while it is ready, square once it is bet, bare while it is barred, and a cross once flipped."""
    if power in player.flipped:
        canvas.icon(icons.CROSS, x, y, radius, theme.ALERT)
    elif power in player.powers:
        canvas.box(x - radius, y - radius, 2 * radius, 2 * radius, theme.GOLD, radius=5)
        canvas.icon(symbols.POWER_ICONS[power], x, y, radius * 1.4, theme.INK)
    elif table.effects(player).no_powers:
        canvas.icon(symbols.POWER_ICONS[power], x, y, radius * 1.25, theme.SLATE)
    else:
        canvas.disc(x, y, radius, theme.PURPLE)
        canvas.icon(symbols.POWER_ICONS[power], x, y, radius * 1.25)


def _draw_last_hand(canvas: Canvas, last: Showdown, tags: Sequence[str], top: float) -> None:
    played = f"{OPPONENTS[last.boss].name} played {wording.house_hand(last.boss, last.strength)}"
    title = f"Last hand: {played if last.strength else 'everyone folded'}"
    canvas.box(MARGIN, top, INNER, 188 if last.strength else 38, None, outline=theme.RAISED, stroke=2)
    canvas.text(title, MARGIN + 12, top + 19, SMALL, theme.MUTED, fit=INNER - 24)
    if not last.strength:
        return
    x: float = MARGIN + 12
    for label, shown in (("Board", last.board), ("Boss", last.boss_cards)):
        x += canvas.text(label, x, top + 66, SMALL) + 10
        x = _draw_past_cards(canvas, shown, x, top + 38) + 16
    spin = wording.spun(last.wild_rank, last.dead_suit).replace(" are", "")
    canvas.text(spin, RIGHT - 10, top + 66, SMALL, theme.GOLD, align="right", fit=RIGHT - x)
    width = (INNER - 16) / max(3, len(tags))
    for seat, (tag, held) in enumerate(zip(tags, last.hands, strict=True)):
        x, won = MARGIN + 10 + seat * width, last.statuses[seat] is WON
        canvas.icon(
            icons.TICK if won else icons.CROSS, x + 9, top + 110, 17, theme.GOLD if won else theme.ALERT
        )
        canvas.text(tag, x + 23, top + 110, SMALL, fit=width - 28)
        if not held:
            canvas.text(wording.STATUSES[last.statuses[seat]], x, top + 150, SMALL, theme.MUTED)
        # A crowded column keeps the highest cards. The story names the hand in full.
        _draw_past_cards(canvas, held[-int(width // (PAST_CARD[0] + 1)) :], x, top + 125)


def _draw_past_cards(canvas: Canvas, shown: Sequence[Card], x: float, top: float) -> float:
    for card in shown:
        canvas.put(card_sprite(card, *PAST_CARD), x, top)
        x += PAST_CARD[0] + 1
    return x


def hand_picture(scene: Scene[View, Move]) -> Canvas:
    view, table = scene.view, scene.view.table
    assert view.seat is not None
    player = table.seats[view.seat]
    if not view.hand:
        return cards.hand_picture([], "No Soul was left for your ante")
    canvas = Canvas()
    top = cards.heading(canvas, "Your hand", hand_name(wording.made(view)).capitalize())
    width = len(view.hand) * (cards.CARD_WIDTH + GAP)
    ringed = [index for index, card in enumerate(view.hand) if card == view.offered]
    below = cards.spread(canvas, _held_sprites(view, player), top, ringed=ringed, width=width, centred=False)

    left = MARGIN + width + 10
    clears = wording.clears_minimum(view)
    colour = theme.GOLD if clears else theme.ALERT
    verdict = f"{'Beats' if clears else 'Below'} the minimum" if player.status is IN else ""
    if verdict:
        canvas.icon(icons.TICK if clears else icons.CROSS, left + 11, top + 14, 22, colour)
        canvas.paragraph(verdict, left + 30, top + 2, int(RIGHT - left - 30), SMALL, colour, bold=True)
    rows = [
        ("Coming to the board", view.foreseen),
        ("Your best cards", wording.best_five(view) if table.board else ()),
    ]
    for index, (label, shown) in enumerate((label, shown) for label, shown in rows if shown):
        beside = not index and len(shown) * (SQUAT_CARD[0] + GAP) <= RIGHT - left
        x, y = (left, top + 56) if beside else (MARGIN, below)
        canvas.text(label, x, y + 12, SMALL, theme.MUTED)
        sprites = [card_sprite(card, *SQUAT_CARD) for card in shown]
        below = cards.spread(canvas, sprites, y + 32, left=x, width=RIGHT - x, centred=False)

    for power in POWERS:
        start = MARGIN + power * (INNER + 14) / len(POWERS)
        _draw_power(canvas, table, player, power, start + 18, below + 22, 18)
        ink = theme.MUTED if power in player.flipped or table.effects(player).no_powers else theme.CHALK
        canvas.text(power.label, start + 42, below + 22, SMALL, ink)
    return canvas


def _held_sprites(view: View, player: Seat) -> list[Sprite]:
    marks = wording.marks(view)
    out = player.status not in (IN, WON)
    return [cards.card(card_face(card, mark), faded=out or mark == "dead") for card, mark in marks.items()]
