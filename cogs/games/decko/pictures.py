"""DECKO's table, shop and hand."""

import math
from collections.abc import Sequence

from cogs.games.decko import faces
from cogs.games.decko.describe import is_shopping, live_pots, stage, status
from cogs.games.decko.names import (
    DeckoScene,
    ability_texts,
    board_piece,
    called,
    deck_piece,
    glimpse_piece,
    held_pieces,
    joker_piece,
    offer_piece,
    own_seat,
    owned_pieces,
    shop_piece,
    status_piece,
    text,
)
from cogs.poker import card_face, draw_board
from rules.games.decko.designs import SPECIAL_CARDS, face_of
from rules.games.decko.growth import prices
from rules.games.decko.model import ROUNDS, Keep, Phase, Table
from rules.games.decko.words import _
from rules.poker import Card
from ui.art import cards, fonts, icons, theme
from ui.art.canvas import Canvas, Sprite
from ui.art.theme import INNER, MARGIN, SMALL
from ui.words import capital

RIGHT = theme.WIDTH - MARGIN
BOARD_WIDTH, BOARD_HEIGHT = 5 * cards.CARD_WIDTH + 4 * cards.GAP, 116
BACK, MINI, WIDE, LARGE = (40, 56), (46, 64), (62, 44), (104, 128)
IN_DECK = (45, 62)
SEAT_HEIGHT = 74


def draw_row(
    canvas: Canvas, sprites: Sequence[Sprite], x: float, y: float, gap: int = 6, pieces: Sequence[str] = ()
) -> None:
    for index, sprite in enumerate(sprites):
        canvas.put(sprite, x, y, pieces[index] if pieces else "", "top left")
        x += sprite.width + gap


def table_picture(scene: DeckoScene) -> Canvas:
    table, canvas = scene.view.table, Canvas()
    asides = {
        Phase.KEEP: _("ante {ante}", ante=table.ante),
        Phase.BET: _("bets of {chips}", chips=table.bet_size),
        # Translators: the order in which players take their turns.
        Phase.GROW: _("fewest chips first"),
    }
    aside = " · ".join(filter(None, (capital(stage(table)), asides.get(table.phase))))
    top = cards.heading(canvas, _("Round {round} of {rounds}", round=table.round, rounds=ROUNDS), aside)
    if table.phase is Phase.BET:
        top = _middle(canvas, table, top)
    for seat in range(len(table.seats)):
        top = _seat(canvas, scene, seat, top) + 4
    # While players grow, each has the shop in their own picture, at their own prices.
    if table.phase <= Phase.BET and table.round < ROUNDS:
        # Translators: in a picture; two lines of about 10 letters.
        canvas.paragraph(_("Shop, at full price"), MARGIN + 4, top + 16, 100, SMALL, theme.MUTED, most=2)
        for row, shelf in enumerate((table.shop_cards, table.shop_jokers)):
            badges = faces.badges(shelf, INNER - 108, priced=True)
            y = top + 6 + row * (faces.BADGE_HEIGHT + 6)
            draw_row(canvas, badges, MARGIN + 108, y, pieces=[*map(shop_piece, shelf)])
    return canvas


def _middle(canvas: Canvas, table: Table, top: float) -> float:
    """The board, and the pots beside it."""
    pieces = [board_piece(table.round, place) for place in range(len(table.board))]
    bottom = draw_board(
        canvas, table.board, top, size=(cards.CARD_WIDTH, BOARD_HEIGHT), width=BOARD_WIDTH, pieces=pieces
    )
    main, *sides = (pot.chips for pot in live_pots(table))
    left = MARGIN + BOARD_WIDTH + 12
    middle = (left + RIGHT) / 2
    canvas.box(left, top, RIGHT - left, BOARD_HEIGHT)
    canvas.piece("pot", left, top, RIGHT - left, BOARD_HEIGHT)
    room = RIGHT - left - 12
    # Translators: in a picture; about 16 letters.
    name = _("Main pot") if sides else _("Pot")
    canvas.text(name, middle, top + 20, SMALL, theme.MUTED, align="centre", fit=room)
    y = top + (58 if sides else 70)
    width = canvas.text(str(main), middle + 24, y, 52, theme.GOLD, bold=True, align="centre")
    canvas.icon(faces.CHIP, middle - width / 2 - 4, y, 40, theme.GOLD)
    if sides:
        # Translators: the side pots, as in "Side 4+6". In a picture; about 16 letters.
        side = _("Side {chips}", chips="+".join(map(str, sides)))
        canvas.text(side, middle, top + 98, SMALL, align="centre", fit=room)
    return bottom


def _seat(canvas: Canvas, scene: DeckoScene, seat: int, top: float) -> float:
    """A name, what the seat is doing and its chips, over its jokers and its deck."""
    table = scene.view.table
    player = table.seats[seat]
    active, champion = seat in scene.to_act, scene.won(seat)
    canvas.box(MARGIN, top, INNER, SEAT_HEIGHT, outline=theme.GOLD if active or champion else None)
    canvas.piece(f"seat:{seat}", MARGIN, top, INNER, SEAT_HEIGHT)
    left, right, y = MARGIN + 10, RIGHT - 12, top + 21
    out = player.folded and table.phase is Phase.BET
    if table.phase <= Phase.BET:
        right -= 80
        for index in range(held := 0 if out else player.held):
            canvas.put(cards.back(*BACK), right + 10 + index * 36 / (held - 1), top + 9)

    chips = str(player.score if scene.result else player.chips).replace("-", "−")
    used = canvas.text(chips, right, y, theme.LARGE, theme.GOLD, bold=True, align="right")
    canvas.icon(faces.CHIP, right - used - 17, y, 24, theme.GOLD)
    free_to = right - used - 36
    if player.debt:
        # Translators: in a picture; about 10 letters.
        owes = _("owes {debt}", debt=player.debt)
        if scene.result:
            owes = _("{chips} − {debt} owed", chips=player.chips, debt=player.debt)
        room = 240 if scene.result else 100
        free_to -= canvas.text(owes, free_to, y, SMALL, theme.ALERT, align="right", fit=room) + 8

    x = left
    if active or champion:
        canvas.icon(icons.CROWN if champion else icons.POINTER, x + 11, y, 24 if champion else 18, theme.GOLD)
        x += 26
    colour, dealer = theme.MUTED if out else theme.CHALK, seat == table.dealer and not scene.result
    doing_at = right - 348
    x += canvas.text(scene.tags[seat], x, y, colour=colour, bold=True, fit=doing_at - x - 14 - 34 * dealer)
    if dealer:
        canvas.disc(x + 20, y, 14, theme.PAPER)
        # Translators: one letter, on the dealer's button.
        canvas.text(_.within("dealer", "D"), x + 20, y, SMALL, theme.INK, bold=True, align="centre", fit=24)
    used = canvas.text(
        capital(status(table, seat)), doing_at, y, SMALL, colour, bold=True, fit=free_to - doing_at
    )
    if used and table.phase is Phase.BET:
        canvas.piece(status_piece(table.round, seat), doing_at - 6, y - 13, used + 36, 26)

    pieces = [joker_piece(seat, name) for name in player.jokers]
    # Translators: how many cards a player's deck has. In a picture; about 9 letters.
    size = _("deck {size}", size=player.deck_size)
    used = canvas.text(size, right, top + 55, SMALL, theme.MUTED, align="right", fit=96)
    draw_row(canvas, faces.badges(player.jokers, right - used - 6 - left), left, top + 38, pieces=pieces)
    corner = right - used - 28, top + 42
    canvas.piece(deck_piece(seat), *corner, used + 33, 26, "bottom left")
    return top + SEAT_HEIGHT


def _shop(canvas: Canvas, table: Table, seat: int, top: float) -> float:
    """At the prices that `seat` pays."""
    player, words_at = table.seats[seat], MARGIN + 252
    width = RIGHT - words_at - 4
    for name, cost in prices(table, seat).items():
        # A translation gets the lines that the English takes, so that the shop stays short.
        most = max(2, len(fonts.wrapped(" ".join(ability_texts(name)), width, SMALL)))
        lines = len(fonts.wrapped(text(name), width, SMALL, most=most))
        height = max(WIDE[1], lines * 24 + 4)
        y, special = top + height / 2, SPECIAL_CARDS.get(name)
        open_to = cost <= player.chips and name not in player.jokers
        ink, gold = (theme.CHALK, theme.GOLD) if open_to else (theme.MUTED, theme.MUTED)
        canvas.box(MARGIN, top, INNER, height, radius=8)
        sprite = faces.card(special, *WIDE) if special else faces.joker(name, *WIDE)
        canvas.put(sprite, MARGIN, y - WIDE[1] / 2, shop_piece(name))
        used = fonts.text_width(str(cost), theme.BODY, True)
        canvas.text(called(name), MARGIN + 70, y, colour=ink, bold=True, fit=words_at - used - MARGIN - 106)
        canvas.text(str(cost), words_at - 10, y, theme.BODY, gold, bold=True, align="right")
        canvas.icon(faces.CHIP, words_at - 22 - used, y, 20, gold)
        canvas.paragraph(text(name), words_at, y - lines * 12, width, colour=ink, most=most)
        top += height + 3
    return top


def _deck(canvas: Canvas, deck: Sequence[Card], left: float, top: float) -> None:
    """From `left` to the right edge, with its name in the first place."""
    ordered = sorted(deck, key=face_of, reverse=True)
    across, down, places = IN_DECK[0] + 3, IN_DECK[1] + 4, len(deck) + 1
    per_row = math.ceil(places / math.ceil(places / ((RIGHT + 3 - left) // across)))
    left = RIGHT + 3 - per_row * across
    # Translators: in a picture; about 6 letters.
    canvas.text(
        _("Deck"), left + IN_DECK[0] - 1, top + IN_DECK[1] / 2, SMALL, theme.MUTED, align="right", fit=52
    )
    pieces = owned_pieces(ordered)
    for index, (card, piece) in enumerate(zip(ordered, pieces, strict=True), 1):
        row, column = divmod(index, per_row)
        canvas.put(faces.card(card, *IN_DECK), left + column * across, top + row * down, piece)


def hand_picture(scene: DeckoScene) -> Canvas:
    view, table, seat, canvas = scene.view, scene.view.table, own_seat(scene), Canvas()
    top: float = MARGIN
    sprites, pieces, ringed = list[Sprite](), list[str](), list[int]()
    if view.hand:
        folded, held = table.seats[seat].folded, view.hand[::-1]
        size = LARGE if len(held) + len(view.glimpses) < 7 else (cards.CARD_WIDTH, cards.CARD_HEIGHT)
        sprites, pieces = [faces.card(card, *size, faded=folded) for card in held], held_pieces(view)
        for place, card in view.glimpses:
            # Translators: on a card; two lines of about 8 letters.
            caption = {3: _("The turn"), 4: _("The river")}.get(place) or _("Own river")
            sprites.append(cards.card(card_face(card, caption), *size, faded=folded))
            pieces.append(glimpse_piece(table.round, place))
        kept = next((move.cards for move in scene.chosen if isinstance(move, Keep)), ())
        ringed = [index for index, card in enumerate(held) if held[:index].count(card) < kept.count(card)]
    elif table.offer and seat in scene.to_act:
        sprites = [
            cards.card(card_face(card, _.within("costs nothing", "Free")), *LARGE) for card in table.offer
        ]
        pieces = [offer_piece(card) for card in table.offer]
    elif is_shopping(table, seat):
        top = _shop(canvas, table, seat, top) + 4
    beside = len(sprites) < 4
    below = cards.spread(canvas, sprites, top, ringed=ringed, centred=not beside, pieces=pieces)
    if beside:
        _deck(canvas, view.deck, MARGIN + len(sprites) * (LARGE[0] + cards.GAP), top)
    else:
        _deck(canvas, view.deck, MARGIN, below)
    return canvas
