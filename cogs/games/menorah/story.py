"""What happened in The Menorah Game."""

from collections.abc import Sequence

from cogs.games.menorah.names import DECK, MAT, OFFER, answers, coins, pile_piece, tile_name, tile_piece
from rules.games.menorah.model import (
    DECKS,
    Answered,
    Auctioned,
    Bought,
    Event,
    Fetched,
    Interim,
    Move,
    OutOfFetches,
    PaidOff,
    PutUp,
    Reshuffled,
    Sold,
    Table,
    TurnedUp,
    View,
)
from rules.games.menorah.tiles import KIND, SOLDIER, VALUE, Tile
from ui.look import Passage, Scene
from ui.story import Told, Weight

FORGOTTEN = "Earlier turns are left to memory."


def sentence(event: Event | Interim, names: Sequence[str]) -> str:
    match event:
        case TurnedUp(seat, tile) if KIND[tile] == SOLDIER:
            return f"{names[seat]} turned up a soldier, who wants {VALUE[tile]}."
        case TurnedUp(seat, tile):
            return f"{names[seat]} turned up {tile_name(tile)}."
        case OutOfFetches(seat):
            return f"{names[seat]} may not fetch a fourth time in a row."
        case PutUp(seat, tile):
            return f"{names[seat]} put {tile_name(tile)} up for auction."
        case Answered(seat, bid):
            return f"{names[seat]} bid {bid}." if bid else f"{names[seat]} passed."
        case Bought(seat, tile):
            return f"{names[seat]} bought {tile_name(tile)} for {VALUE[tile]}."
        case Sold(seat, tile):
            return f"{names[seat]} sold {tile_name(tile)} to the bank for {VALUE[tile] // 2}."
        case Auctioned(seat, tile, buyer, price):
            if buyer is None:
                return f"Nobody bid for {names[seat]}'s {tile_name(tile)}."
            if buyer == seat:
                return f"{names[seat]} kept {tile_name(tile)} with a bid of {price}."
            return f"{names[buyer]} won {tile_name(tile)} from {names[seat]} for {price}."
        case Fetched(seat, tile, _, payment):
            if payment:
                return f"{names[seat]} fetched {tile_name(tile)}, paying {tile_name(payment)}."
            return f"{names[seat]} fetched {tile_name(tile)} for {coins(VALUE[tile])}."
        case PaidOff(seat, tile, payment):
            if payment:
                return f"{names[seat]} paid off {tile_name(tile)} with {tile_name(payment)}."
            return f"{names[seat]} paid off {tile_name(tile)} in coins."
        case Reshuffled(deck):
            return f"The piles were shuffled into deck {deck} of {DECKS}."


def turn_so_far(table: Table, names: Sequence[str]) -> list[str]:
    if table.offer is None:
        return []
    if table.bids is None:
        return [sentence(TurnedUp(table.active, table.offer), names)]
    said = (sentence(Answered(*answer), names) for answer in answers(table).items())
    return [sentence(PutUp(table.active, table.offer), names), *said]


def story(scene: Scene[View, Move]) -> list[str]:
    # About one round of the table: any more would do the players' remembering for them.
    table = scene.view.table
    lately = table.log[-len(table.piles) - 1 :]
    return [*(sentence(event, scene.names) for event in lately), *turn_so_far(table, scene.names)]


def tell(passage: Passage[View, Move]) -> list[Told]:
    now = passage.now.view.table
    age = now.turn - passage.before.view.table.turn
    if age > len(now.piles) and not passage.now.result:
        # Nor may someone whose seat a computer has played read back more than a round.
        is_last = now.turn - passage.after.view.table.turn == len(now.piles)
        return [Told(FORGOTTEN, Weight.DETAIL)] if is_last else []
    return [line for event in passage.events for line in _lines(event, passage)]


def _lines(event: Event | Interim, passage: Passage[View, Move]) -> list[Told]:
    text, reader = sentence(event, passage.names), passage.reader
    before, after, now = passage.before.view, passage.after.view.table, passage.now.view.table
    # A step matters until the tile is settled, and then that line sums it up.
    unsettled = after.offer is not None and (now.turn, now.offer) == (after.turn, after.offer)
    trade = Weight.RESULT if passage.after.result else Weight.NOTABLE

    def gained(seat: int, tile: Tile) -> list[str]:
        return [tile_piece(tile, MAT)] if seat == reader else []

    def discarded(seat: int, tile: Tile | None) -> list[str]:
        return [tile_piece(tile, pile_piece(seat))] if tile else []

    match event:
        case TurnedUp(seat, tile):
            weight = Weight.ROUTINE if unsettled and now.bids is None else Weight.DETAIL
            return [Told(text, weight, seat, [tile_piece(tile, OFFER)] if unsettled else ())]
        case OutOfFetches(seat):
            return [Told(text, Weight.RESULT if seat == reader and unsettled else Weight.DETAIL, seat)]
        case PutUp(seat, tile):
            if not unsettled:
                return [Told(text, Weight.DETAIL, seat)]
            return [Told(text, Weight.NOTABLE, seat, [tile_piece(tile, OFFER)])]
        case Answered(seat, bid):
            if not unsettled or after.bids is None:
                return [Told(text, Weight.DETAIL, seat)]
            return [Told(text, Weight.ROUTINE, seat, together="" if bid else "{names} passed.")]
        case Bought(seat, tile):
            return [Told(text, trade, seat, gained(seat, tile))]
        case Sold(seat, tile):
            return [Told(text, trade, seat, discarded(seat, tile))]
        case Auctioned(seat, tile, buyer):
            involved = reader == seat or (reader is not None and answers(before.table).get(reader))
            weight = Weight.OWN_RESULT if involved else trade
            if buyer is None:
                return [Told(text, weight, seat, discarded(seat, tile))]
            return [Told(text, weight, buyer, gained(buyer, tile))]
        case Fetched(seat, tile, pile, payment):
            pieces = [pile_piece(pile), *gained(seat, tile), *discarded(seat, payment)]
            source = f"It came from {passage.names[pile]}'s pile."
            return [Told(text, trade, seat, pieces), Told(source, Weight.DETAIL, seat)]
        case PaidOff(seat, tile, None) if seat == reader:
            if before.coins >= VALUE[tile]:
                return [Told(f"You paid the soldier {coins(VALUE[tile])}.", Weight.OWN_RESULT, seat)]
            if before.coins:
                return [Told(f"The soldier took your last {coins(before.coins)}.", Weight.OWN_RESULT, seat)]
            return [Told("You had no coins for the soldier to take.", Weight.OWN_RESULT, seat)]
        case PaidOff(seat, _, payment):
            return [
                Told(text, Weight.OWN_RESULT if seat == reader else trade, seat, discarded(seat, payment))
            ]
        case Reshuffled():
            return [Told(text, Weight.NOTABLE, pieces=[DECK])]
