"""DECKO's table, shop and hand."""

from collections.abc import Sequence

from cogs.games.decko import art
from cogs.games.decko.names import text
from cogs.games.decko.telling import DeckoScene, best_so_far, live_pots, stage, status
from cogs.poker import card_face, draw_board
from rules.games.decko.designs import DESIGNS, SPECIAL_CARDS, face_of
from rules.games.decko.growth import half_price, prices
from rules.games.decko.model import ROUNDS, Keep, Outcome, Phase, Table
from rules.parts import without
from rules.poker import hand_name
from ui.art import cards, fonts, icons, theme
from ui.art.canvas import Canvas, Sprite
from ui.art.theme import INNER, MARGIN, SMALL
from ui.words import count

RIGHT = theme.WIDTH - MARGIN
BOARD_WIDTH = 5 * cards.CARD_WIDTH + 4 * cards.GAP
MINI = (46, 64)
LARGE = (104, 140)


def table_picture(scene: DeckoScene) -> Canvas:
    table = scene.view.table
    canvas = Canvas()
    stakes = f"bets of {table.bet_size}" if table.phase is Phase.BET else f"ante {table.ante}"
    aside = stage(table).capitalize() + (f" · {stakes}" if table.phase <= Phase.BET else "")
    top = cards.heading(canvas, f"Round {table.round} of {ROUNDS}", aside)
    # Until the betting starts again, the table still shows how the last hand ended.
    outcome = None if table.phase is Phase.BET else table.last
    top = _middle(canvas, table, outcome, top) + 4
    hands = [_seat_cards(table, seat, outcome) for seat in range(len(table.seats))]
    cards_left = RIGHT - 4 - max(map(len, hands)) * (MINI[0] + 4)
    for seat, sprites in enumerate(hands):
        bottom = _seat(canvas, scene, seat, outcome, top, cards_left - 10)
        _row(canvas, sprites, RIGHT - 4 - len(sprites) * (MINI[0] + 4), (top + bottom - MINI[1]) / 2, gap=4)
        top = bottom + 6
    if table.phase <= Phase.BET and table.round < ROUNDS:
        canvas.text("Shop", MARGIN + 4, top + 22, SMALL, theme.MUTED)
        for row, shelf in enumerate((table.shop_cards, table.shop_jokers)):
            badges = [art.badge(name, str(DESIGNS[name].price)) for name in shelf]
            _row(canvas, badges, MARGIN + 66, top + 6 + row * (art.BADGE_HEIGHT + 6))
    return canvas


def _row(canvas: Canvas, sprites: Sequence[Sprite], x: float, y: float, gap: int = 6) -> None:
    for sprite in sprites:
        canvas.put(sprite, x, y)
        x += sprite.width + gap


def _middle(canvas: Canvas, table: Table, outcome: Outcome | None, top: float) -> float:
    """The board, and the pots beside it."""
    past = outcome is not None and table.phase is Phase.KEEP
    if outcome and past:
        size = (cards.CARD_WIDTH, cards.CARD_HEIGHT)
        faded = [art.card(card, *size, faded=True) for card in outcome.board]
        sprites = faded + [cards.slot(*size)] * (5 - len(faded))
        bottom = cards.spread(canvas, sprites, top, width=BOARD_WIDTH)
    else:
        bottom = draw_board(canvas, table.board, top, width=BOARD_WIDTH)
    pots = [chips for chips, _ in outcome.pots] if outcome else [pot.chips for pot in live_pots(table)]
    left = MARGIN + BOARD_WIDTH + 12
    middle, colour = (left + RIGHT) / 2, theme.MUTED if past else theme.GOLD
    canvas.box(left, top, RIGHT - left, cards.CARD_HEIGHT)
    name = "Last hand" if past else "Main pot" if len(pots) > 1 else "Pot"
    canvas.text(name, middle, top + 22, SMALL, theme.MUTED, align="centre")
    y = top + (62 if len(pots) > 1 else 74)
    width = canvas.text(str(pots[0]), middle + 24, y, 52, colour, bold=True, align="centre")
    canvas.icon(art.CHIP, middle - width / 2 - 4, y, 40, colour)
    if len(pots) > 1:
        sides = f"Side {' + '.join(map(str, pots[1:]))}"
        canvas.text(sides, middle, top + 104, SMALL, align="centre", fit=RIGHT - left - 8)
    return bottom


def _seat(
    canvas: Canvas, scene: DeckoScene, seat: int, outcome: Outcome | None, top: float, right: float
) -> float:
    """A name and chips, over what the seat is doing, over its jokers."""
    table = scene.view.table
    player = table.seats[seat]
    height = 76 + (art.BADGE_HEIGHT + 2) * bool(player.jokers)
    active, champion = seat in scene.to_act, scene.won(seat)
    canvas.box(MARGIN, top, INNER, height, outline=theme.GOLD if active or champion else None)
    left = x = MARGIN + 12
    if active or champion:
        canvas.icon(
            icons.CROWN if champion else icons.POINTER, x + 11, top + 24, 24 if champion else 18, theme.GOLD
        )
        x += 28
    out = player.folded and table.phase is Phase.BET
    chips = str(player.score if scene.result else player.chips).replace("-", "−")
    used = canvas.text(chips, right, top + 24, theme.LARGE, theme.GOLD, bold=True, align="right")
    canvas.icon(art.CHIP, right - used - 17, top + 24, 24, theme.GOLD)
    room = right - used - 72 - x
    x += canvas.text(
        scene.tags[seat], x, top + 24, colour=theme.MUTED if out else theme.CHALK, bold=True, fit=room
    )
    if seat == table.dealer and not scene.result:
        canvas.disc(x + 22, top + 24, 14, theme.PAPER)
        canvas.text("D", x + 22, top + 24, SMALL, theme.INK, bold=True, align="centre")

    doing, colour = _doing(table, seat, outcome)
    used = canvas.text(doing, left, top + 55, SMALL, colour, bold=True, fit=right - left)
    owes = f"owes {player.debt} · " if player.debt and not scene.result else ""
    aside = f"{owes}deck {player.deck_size}"
    if used + fonts.text_width(aside, SMALL) + 12 < right - left:
        canvas.text(aside, right, top + 55, SMALL, theme.MUTED, align="right")
    _row(canvas, [art.badge(name) for name in player.jokers], left, top + 71)
    return top + height


def _seat_cards(table: Table, seat: int, outcome: Outcome | None) -> list[Sprite]:
    if outcome is None:
        player = table.seats[seat]
        return [cards.back(*MINI)] * (0 if player.folded else player.held)
    return [
        art.card(card, *MINI, faded=table.phase is Phase.KEEP)
        for shown in outcome.shown
        if shown.seat == seat
        for card in (*shown.cards[::-1], *shown.river)
    ]


def _doing(table: Table, seat: int, outcome: Outcome | None) -> tuple[str, str]:
    if outcome is None:
        return status(table, seat).capitalize(), theme.MUTED if table.seats[seat].folded else theme.CHALK
    hand = next((hand_name(each.strength) for each in outcome.shown if each.seat == seat), "")
    if outcome.winner(seat):
        return f"Won {outcome.won[seat]}: {hand or 'everyone folded'}", theme.GOLD
    folded = "Folded last hand" if table.phase is Phase.KEEP else "Folded"
    return (f"Lost: {hand}" if hand else folded), theme.MUTED


def shop_picture(scene: DeckoScene, seat: int) -> Canvas:
    """The shop, at the prices that `seat` would pay."""
    table = scene.view.table
    canvas = Canvas()
    rate = "half" if half_price(table, seat) else "full"
    whose = fonts.shortened(scene.tags[seat], 300, theme.BODY, False)
    top = cards.heading(canvas, "Shop", f"{whose} pays {rate} price")
    for name, cost in prices(table, seat).items():
        canvas.box(MARGIN, top, INNER, 72)
        special = SPECIAL_CARDS.get(name)
        canvas.put(art.card(special, *MINI) if special else art.joker(name, *MINI), MARGIN + 6, top + 4)
        canvas.text(name, MARGIN + 62, top + 22, bold=True)
        canvas.icon(art.CHIP, MARGIN + 72, top + 52, 20, theme.GOLD)
        used = canvas.text(str(cost), MARGIN + 88, top + 52, theme.BODY, theme.GOLD, bold=True)
        canvas.text("card" if special else "joker", MARGIN + 98 + used, top + 53, SMALL, theme.MUTED)
        width = INNER - 204
        lines = len(fonts.wrapped(text(name), width, SMALL))
        canvas.paragraph(text(name), MARGIN + 196, top + 36 - lines * 12, width)
        top += 78
    return canvas


def hand_picture(scene: DeckoScene) -> Canvas:
    view, table = scene.view, scene.view.table
    assert view.seat is not None
    player = table.seats[view.seat]
    canvas = Canvas()
    top: float = MARGIN
    if view.hand:
        aside = "Folded" if player.folded else best_so_far(view).capitalize() if player.held else ""
        top = cards.heading(canvas, "Your hand" if player.held else "You drew", aside)
        top = _held(canvas, scene, top, folded=player.folded) + 6
    elif table.offer and view.seat in scene.to_act:
        top = cards.heading(canvas, "A free card", "One of these, or neither")
        top = cards.spread(canvas, [art.card(card, *LARGE) for card in table.offer[::-1]], top) + 6
    top = cards.heading(canvas, "Your deck", count(len(view.deck), "card"), top)
    cards.spread(
        canvas, [art.card(card, 45, 62) for card in sorted(view.deck, key=face_of, reverse=True)], top
    )
    return canvas


def _held(canvas: Canvas, scene: DeckoScene, top: float, *, folded: bool) -> float:
    view = scene.view
    held = view.hand[::-1]
    kept = next((move.cards for move in scene.chosen if isinstance(move, Keep)), ())
    ringed, left = [], list(kept)
    for index, card in enumerate(held):
        if card in left:
            left = without(left, [card])
            ringed.append(index)
    size = LARGE if len(held) + len(view.glimpses) < 7 else (cards.CARD_WIDTH, cards.CARD_HEIGHT)
    sprites = [art.card(card, *size, faded=folded) for card in held]
    for place, card in view.glimpses:
        caption = {3: "The turn", 4: "The river"}.get(place, "Own river")
        sprites.append(cards.card(card_face(card, caption), *size, faded=folded))
    return cards.spread(canvas, sprites, top, ringed=ringed)
