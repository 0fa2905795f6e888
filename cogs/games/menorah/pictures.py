"""The market, the piles and a player's own menorah."""

from cogs.games.menorah import art
from cogs.games.menorah.names import answers, coins, last_deed, tile_name
from rules.games.menorah.model import DECKS, Fetch, Holdings, Move, Table, View
from rules.games.menorah.tiles import KIND, PLACES, SOLDIER, VALUE, laid_out, lit, points
from ui.art import cards, icons, theme
from ui.art.canvas import Canvas
from ui.art.cards import GAP, Plate
from ui.art.theme import INNER, MARGIN
from ui.look import Scene
from ui.words import count

OFFER_WIDTH, OFFER_HEIGHT = 124, 168
PILE_WIDTH, PILE_HEIGHT = 96, 132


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
    right = canvas.width - MARGIN
    used = canvas.text(
        coins(view.coins), right, MARGIN + 17, theme.LARGE, theme.GOLD, bold=True, align="right"
    )
    canvas.icon(icons.COIN, right - used - 22, MARGIN + 17, 30, theme.GOLD)
    top = cards.heading(canvas, f"Your menorah: {lit(view.mat)} of {PLACES}")
    payments = {move.payment for move in scene.chosen if isinstance(move, Fetch)}
    art.menorah(canvas, view.mat, top, payments)
    return canvas


def _market(canvas: Canvas, scene: Scene[View, Move]) -> None:
    """The deck, the tile on offer, and what is at stake."""
    table, x = scene.view.table, MARGIN + OFFER_WIDTH + 12
    deck = scene.view.deck_size
    canvas.put(cards.deck(108, 136, deck), MARGIN + 4, MARGIN)
    note = f"Deck {table.deck} of {DECKS}"
    canvas.text(note, MARGIN + 58, MARGIN + 156, theme.SMALL, theme.MUTED, align="centre")
    if table.offer is None:
        canvas.put(cards.slot(OFFER_WIDTH, OFFER_HEIGHT), x, MARGIN)
        canvas.icon(art.CANDLE, x + OFFER_WIDTH / 2, MARGIN + OFFER_HEIGHT / 2, 76, theme.RAISED)
    else:
        sprite = art.tile_card(table.offer, OFFER_WIDTH, OFFER_HEIGHT, named=True)
        canvas.put(sprite, x, MARGIN)
        cards.highlight(canvas, x, MARGIN, sprite)

    x += OFFER_WIDTH + 22
    room = canvas.width - MARGIN - x
    title, terms, aside = _terms(table, scene.tags)
    canvas.text(title, x, MARGIN + 18, theme.LARGE, bold=True, fit=room)
    canvas.text(terms, x, MARGIN + 57, theme.BODY, theme.GOLD, bold=True, fit=room)
    canvas.text(aside, x, MARGIN + 90, theme.BODY, theme.MUTED, fit=room)
    label = "Soldiers left" if table.soldiers else "No soldiers are left in the deck"
    x += canvas.text(label, x, MARGIN + 148, theme.SMALL, theme.MUTED) + 10
    for index, soldier in enumerate(table.soldiers):
        canvas.put(art.tile_card(soldier, 64, 40), x + index * 70, MARGIN + 128)


def _terms(table: Table, tags: tuple[str, ...]) -> tuple[str, str, str]:
    tile = table.offer
    if tile is None:
        return "Turn up or fetch", "A fetch costs the tile's value", "in coins, or a tile worth as much"
    value, name = VALUE[tile], tile_name(tile)
    if KIND[tile] == SOLDIER:
        return "A soldier!", f"Pay {value} coins", f"or discard a tile worth {value} or more"
    if table.bids is None:
        return (
            f"{name.capitalize()} on offer",
            f"Buy for {value} · Sell for {value // 2}",
            "or put it up for auction",
        )
    high = f"High bid: {table.high_bid}" if table.high_bid else "No bid yet"
    return f"Auction: {name}", high, f"Last word: {tags[table.active]}"


def _stall(canvas: Canvas, scene: Scene[View, Move], seat: int, x: int, y: int, width: int) -> None:
    """One player: their name, their pile, and their bid or what they last did."""
    table = scene.view.table
    pile, wide = table.piles[seat], width > 300
    cards.plate(
        canvas, Plate(scene.tags[seat], active=seat in scene.to_act), x, y, width, 192 if wide else 244
    )
    left, top = x + (16 if wide else (width - PILE_WIDTH) // 2), y + 46
    if pile:
        for depth in range(min(len(pile) - 1, 2), 0, -1):
            canvas.put(cards.blank(PILE_WIDTH, PILE_HEIGHT).sprite(faded=depth > 1), left + 5 * depth, top)
        canvas.put(art.tile_card(pile[-1], PILE_WIDTH, PILE_HEIGHT, named=True), left, top)
    else:
        canvas.put(cards.slot(PILE_WIDTH, PILE_HEIGHT), left, top)
        canvas.paragraph(
            "Empty pile", left + 8, top + 42, PILE_WIDTH - 16, colour=theme.MUTED, align="centre"
        )

    left, top, room = (
        (x + 134, top + 40, width - 146) if wide else (x + 10, top + PILE_HEIGHT + 8, width - 20)
    )
    if table.bids is None:
        size = theme.BODY if wide else theme.SMALL
        canvas.paragraph(last_deed(table, seat), left, top, room, size, theme.MUTED, align="centre")
        return
    bid = answers(table).get(seat)
    waiting = "Deciding" if seat == table.mover else "Seller" if seat == table.active else "To bid"
    leads = bool(bid) and bid == table.high_bid
    canvas.box(left, top + 2, room, 44, theme.GOLD if leads else theme.RAISED, radius=22)
    said = waiting if bid is None else f"Bid {bid}" if bid else "Passed"
    ink = theme.INK if leads else theme.CHALK if bid else theme.MUTED
    canvas.text(said, left + room / 2, top + 24, theme.BODY, ink, bold=bool(bid), align="centre")


def _reveal(canvas: Canvas, scene: Scene[View, Move], held: Holdings) -> None:
    """Every menorah, now that there are no more secrets."""
    table = scene.view.table
    assert scene.result is not None
    title = "The tiles have run out" if table.finisher is None else "A menorah is fully lit"
    top = cards.heading(canvas, title, "Most points wins" if table.advanced else "")
    for seat in sorted(range(len(held.mats)), key=scene.result.places.__getitem__):
        mat, purse = held.mats[seat], held.coins[seat]
        score, detail = f"{lit(mat)} of {PLACES}", f"{coins(purse)} left"
        if table.advanced:
            candles, cash, bonus = points(mat, purse, finished=seat == table.finisher)
            score = count(scene.result.scores[seat], "point")
            detail = f"Candles {candles} + coins {cash}" + (f" + finishing {bonus}" if bonus else "")
        cards.plate(
            canvas, Plate(scene.tags[seat], score, detail, winner=scene.won(seat)), MARGIN, top, INNER, 172
        )
        for colour, tile in enumerate(laid_out(mat)[0]):
            left = MARGIN + 14 + colour * 84
            if tile is None:
                canvas.put(cards.slot(72, 62), left, top + 98)
                canvas.icon(art.STYLES[colour][1], left + 36, top + 129, 28, theme.RAISED)
            else:
                canvas.put(art.tile_card(tile, 72, 62), left, top + 98)
                art.flame(canvas, left + 36, top + 96, 26)
        top += 172 + GAP
