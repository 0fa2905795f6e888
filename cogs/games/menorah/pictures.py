"""The market, the piles and a player's own menorah."""

import math
from collections.abc import Collection
from functools import cache

from cogs.games.menorah.faces import CANDLE, STYLES, flame, tile_card
from cogs.games.menorah.names import (
    DECK,
    KIND_NAMES,
    MAT,
    OFFER,
    PURSE,
    answers,
    bid_made,
    coins,
    headline,
    last_deed,
    pile_piece,
    points_name,
    tile_name,
    tile_piece,
)
from cogs.games.menorah.results import score_sum
from rules.games.menorah.model import DECKS, Fetch, Holdings, Move, Table, View
from rules.games.menorah.tiles import KIND, PLACES, SOLDIER, VALUE, Mat, Tile, laid_out, lit
from rules.games.menorah.words import _
from ui.art import cards, fonts, icons, theme
from ui.art.canvas import Canvas
from ui.art.cards import GAP, Plate
from ui.art.theme import INNER, MARGIN
from ui.look import Scene
from ui.words import capital

OFFER_WIDTH, OFFER_HEIGHT = 124, 168
PILE_WIDTH, PILE_HEIGHT = 96, 132
BRASS = theme.mix(theme.GOLD, theme.BROWN, 0.3)


def table_picture(scene: Scene[View, Move]) -> Canvas:
    canvas, table = Canvas(), scene.view.table
    if scene.view.revealed:
        _reveal(canvas, scene, scene.view.revealed)
        return canvas
    _market(canvas, scene)
    width = (INNER + GAP) // len(table.piles) - GAP
    for seat in range(len(table.piles)):
        _stall(canvas, scene, seat, MARGIN + seat * (width + GAP), MARGIN + OFFER_HEIGHT + 18, width)
    return canvas


def hand_picture(scene: Scene[View, Move]) -> Canvas:
    view, canvas = scene.view, Canvas()
    payments = {move.payment for move in scene.chosen if isinstance(move, Fetch)}
    foot, right = _menorah(canvas, view.mat, 8, payments), canvas.width - MARGIN
    canvas.text(
        _("{lit} of {places} lit", lit=lit(view.mat), places=PLACES),
        MARGIN,
        foot,
        theme.LARGE,
        bold=True,
        fit=240,
    )
    used = canvas.text(
        coins(view.coins), right, foot, theme.LARGE, theme.GOLD, bold=True, align="right", fit=200
    )
    canvas.icon(icons.COIN, right - used - 22, foot, 30, theme.GOLD)
    canvas.piece(PURSE, right - used - 40, foot - 19, used + 40, 38)
    return canvas


@cache
def _branch(middle: float, top: float, across: int, down: int) -> tuple[tuple[float, float], ...]:
    angles = (math.pi * share / 32 for share in range(33))
    return tuple((middle + across * math.cos(a), top + down * math.sin(a)) for a in angles)


def _menorah(canvas: Canvas, mat: Mat, top: float, ringed: Collection[Tile | None]) -> float:
    """Cheap colours on the left branches and dear on the right. Returns the `y` of its foot."""
    width, height, step, middle = 64, 84, 80, canvas.width / 2
    wick = top + 36
    cups = wick + height + 34
    for reach in range(1, PLACES // 2 + 1):
        canvas.line(_branch(middle, cups, reach * step - 24, 6 + reach * 15), BRASS, 6)
    # The ninth candle, which lights the rest, is always burning.
    canvas.box(middle - 5, wick + 44, 10, cups - wick + 38, BRASS, radius=3)
    canvas.box(middle - 6, wick - 6, 12, 48, theme.PAPER, radius=3)
    canvas.box(middle - 13, wick + 40, 26, 9, BRASS, radius=4)
    canvas.box(middle - 56, cups + 78, 112, 12, BRASS, radius=6)
    flame(canvas, middle, wick - 8, 28)

    places, spares = laid_out(mat)
    pieces = iter(cards.identities(tile_piece(tile, MAT) for tile in (*places, *spares) if tile))
    for colour, tile in enumerate(places):
        offset = colour - (PLACES - 1) / 2
        x = middle + offset * step + math.copysign(16, offset)
        left, (ink, icon) = x - width / 2, STYLES[colour]
        canvas.box(x - 18, cups - 5, 36, 9, BRASS, radius=4)
        words = theme.MUTED if tile is None else theme.CHALK
        canvas.text(
            capital(KIND_NAMES[colour]),
            x,
            wick + height + 14,
            theme.SMALL,
            words,
            align="centre",
            fit=step - 4,
        )
        if tile is None:
            canvas.put(cards.slot(width, height), left, wick)
            canvas.icon(icon, x, wick + height / 2, 30, theme.mix(ink, theme.MUTED, 0.25))
            continue
        sprite = tile_card(tile, width, height)
        canvas.put(sprite, left, wick, next(pieces))
        flame(canvas, x, wick - 2)
        if tile in ringed:
            cards.highlight(canvas, left, wick, sprite)
    if spares:
        used = canvas.text(_("Spares"), theme.MARGIN, cups + 128, theme.BODY, theme.MUTED, fit=140) + 14
        cards.spread(
            canvas,
            [tile_card(tile, 68, 44) for tile in spares],
            cups + 106,
            ringed=[index for index, tile in enumerate(spares) if tile in ringed],
            left=theme.MARGIN + used,
            width=theme.INNER - used,
            centred=False,
            pieces=list(pieces),
        )
    return cups + 80


def _market(canvas: Canvas, scene: Scene[View, Move]) -> None:
    """The deck, the tile on offer, and what is at stake."""
    table, x = scene.view.table, MARGIN + OFFER_WIDTH + 12
    deck = scene.view.deck_size
    canvas.put(cards.deck(108, 136, deck), MARGIN + 4, MARGIN, DECK)
    # Translators: in a picture; about 12 letters.
    note = _("Deck {deck} of {decks}", deck=table.deck, decks=DECKS)
    canvas.text(
        note, MARGIN + 58, MARGIN + 156, theme.SMALL, theme.MUTED, align="centre", fit=OFFER_WIDTH + 8
    )
    if table.offer is None:
        canvas.put(cards.slot(OFFER_WIDTH, OFFER_HEIGHT), x, MARGIN)
        canvas.icon(CANDLE, x + OFFER_WIDTH / 2, MARGIN + OFFER_HEIGHT / 2, 76, theme.RAISED)
    else:
        sprite = tile_card(table.offer, OFFER_WIDTH, OFFER_HEIGHT, named=True)
        canvas.put(sprite, x, MARGIN, tile_piece(table.offer, OFFER), "bottom right")

    x += OFFER_WIDTH + 22
    room = canvas.width - MARGIN - x
    title, terms = _terms(table)
    canvas.text(headline(table), x, MARGIN + 12, theme.SMALL, theme.MUTED, fit=room)
    canvas.text(title, x, MARGIN + 54, theme.LARGE, bold=True, fit=room)
    canvas.text(terms, x, MARGIN + 93, theme.BODY, theme.GOLD, bold=True, fit=room)
    # Translators: in a picture; about 13 letters.
    label = _("Soldiers left") if table.soldiers else _("No soldiers are left in the deck")
    x += (
        canvas.text(label, x, MARGIN + 148, theme.SMALL, theme.MUTED, fit=room - 70 * len(table.soldiers) - 4)
        + 10
    )
    for index, soldier in enumerate(table.soldiers):
        canvas.put(tile_card(soldier, 64, 40), x + index * 70, MARGIN + 128)


def _terms(table: Table) -> tuple[str, str]:
    tile = table.offer
    if tile is None:
        return _("Turn up or fetch"), _("A fetch costs the tile's value")
    if KIND[tile] == SOLDIER:
        return _("A soldier wants {value}", value=VALUE[tile]), _("Pay coins, or a tile worth as much")
    if table.bids is None:
        return capital(_("{tile} on offer", tile=tile_name(tile))), _("Buy, sell or auction")
    return _("Auction: {tile}", tile=tile_name(tile)), _("One bid each; the seller is last")


def _stall(canvas: Canvas, scene: Scene[View, Move], seat: int, x: int, y: int, width: int) -> None:
    """One player: their name, their pile, and their bid or what they last did."""
    table = scene.view.table
    pile, wide = table.piles[seat], width > 300
    cards.plate(
        canvas, Plate(scene.tags[seat], active=seat in scene.to_act), x, y, width, 192 if wide else 244
    )
    left, top = x + (16 if wide else (width - PILE_WIDTH) // 2), y + 46
    canvas.piece(f"seat:{seat}", x, y, width, 192 if wide else 244)
    canvas.piece(pile_piece(seat), left, top, PILE_WIDTH, PILE_HEIGHT, "bottom left")
    if pile:
        for depth in range(min(len(pile) - 1, 2), 0, -1):
            canvas.put(cards.blank(PILE_WIDTH, PILE_HEIGHT).sprite(faded=depth > 1), left + 5 * depth, top)
        sprite = tile_card(pile[-1], PILE_WIDTH, PILE_HEIGHT, named=True)
        piece = tile_piece(pile[-1], pile_piece(seat))
        canvas.put(sprite, left, top, piece, "bottom right")
    else:
        canvas.put(cards.slot(PILE_WIDTH, PILE_HEIGHT), left, top)
        canvas.paragraph(
            _("Empty pile"), left + 8, top + 42, PILE_WIDTH - 16, colour=theme.MUTED, align="centre", most=2
        )

    left, top, room = (
        (x + 134, top + 40, width - 146) if wide else (x + 10, top + PILE_HEIGHT + 8, width - 20)
    )
    if table.bids is None:
        _deed(canvas, capital(last_deed(table, seat)), left, top, room, theme.BODY if wide else theme.SMALL)
        return
    bid = answers(table).get(seat)
    # Translators: in a picture; about 12 letters.
    waiting = (
        _("Seller")
        if seat == table.active
        else _("Deciding")
        if seat == table.mover
        else capital(_.within("has yet to bid", "to bid"))
    )
    leads = bool(bid) and bid == table.high_bid
    canvas.box(left, top + 2, room, 44, theme.GOLD if leads else theme.RAISED, radius=22)
    said = waiting if bid is None else capital(bid_made(bid))
    ink = theme.INK if leads else theme.CHALK if bid else theme.MUTED
    canvas.text(
        said, left + room / 2, top + 24, theme.BODY, ink, bold=bool(bid), align="centre", fit=room - 16
    )


def _deed(canvas: Canvas, deed: str, left: int, top: float, room: int, size: int) -> None:
    lines = fonts.wrapped(deed, room, size, most=2)
    if (
        len(lines) == 2 and lines[1].isdigit() and " " in lines[0]
    ):  # a number means nothing on a row of its own
        first, word = lines[0].rsplit(" ", 1)
        lines = [first, f"{word} {lines[1]}"]
    for line in lines:
        top = canvas.paragraph(line, left, top, room, size, theme.MUTED, align="centre", most=1)


def _reveal(canvas: Canvas, scene: Scene[View, Move], held: Holdings) -> None:
    """Every menorah, now that there are no more secrets."""
    table = scene.view.table
    assert scene.result is not None
    top = cards.heading(canvas, headline(table), _("Most points wins") if table.advanced else "")
    for seat in sorted(range(len(held.mats)), key=scene.result.places.__getitem__):
        mat, detail = held.mats[seat], score_sum(table, held, seat)
        score = (
            points_name(scene.result.scores[seat])
            if table.advanced
            else _("{lit} of {places}", lit=lit(mat), places=PLACES)
        )
        cards.plate(
            canvas, Plate(scene.tags[seat], score, detail, winner=scene.won(seat)), MARGIN, top, INNER, 172
        )
        for colour, tile in enumerate(laid_out(mat)[0]):
            left = MARGIN + 14 + colour * 84
            if tile is None:
                canvas.put(cards.slot(72, 62), left, top + 98)
                canvas.icon(STYLES[colour][1], left + 36, top + 129, 28, theme.RAISED)
            else:
                canvas.put(tile_card(tile, 72, 62), left, top + 98)
                flame(canvas, left + 36, top + 96, 26)
        top += 172 + GAP
