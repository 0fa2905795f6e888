"""What happened in The Menorah Game."""

from collections.abc import Sequence

from cogs.games.menorah.names import DECK, MAT, OFFER, answers, pile_piece, tile_name, tile_piece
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
from rules.games.menorah.words import _
from ui.look import Passage, Scene
from ui.story import Told, Weight

FORGOTTEN = _.later("Earlier turns are left to memory.")


def sentence(event: Event | Interim, names: Sequence[str]) -> str:
    match event:
        case TurnedUp(seat, tile) if KIND[tile] == SOLDIER:
            return _("{name} turned up a soldier, who wants {value}.", name=names[seat], value=VALUE[tile])
        case TurnedUp(seat, tile):
            return _("{name} turned up {tile}.", name=names[seat], tile=tile_name(tile))
        case OutOfFetches(seat):
            return _("{name} may not fetch a fourth time in a row.", name=names[seat])
        case PutUp(seat, tile):
            return _("{name} put {tile} up for auction.", name=names[seat], tile=tile_name(tile))
        case Answered(seat, bid):
            return (
                _("{name} bid {bid}.", name=names[seat], bid=bid)
                if bid
                else _("{name} passed.", name=names[seat])
            )
        case Bought(seat, tile):
            return _(
                "{name} bought {tile} for {value}.", name=names[seat], tile=tile_name(tile), value=VALUE[tile]
            )
        case Sold(seat, tile):
            return _(
                "{name} sold {tile} to the bank for {value}.",
                name=names[seat],
                tile=tile_name(tile),
                value=VALUE[tile] // 2,
            )
        case Auctioned(seat, tile, buyer, price):
            if buyer is None:
                return _("Nobody bid for {name}'s {tile}.", name=names[seat], tile=tile_name(tile))
            if buyer == seat:
                return _(
                    "{name} kept {tile} with a bid of {price}.",
                    name=names[seat],
                    tile=tile_name(tile),
                    price=price,
                )
            return _(
                "{name} won {tile} from {seller} for {price}.",
                name=names[buyer],
                tile=tile_name(tile),
                seller=names[seat],
                price=price,
            )
        case Fetched(seat, tile, _, payment):
            if payment:
                return _(
                    "{name} fetched {tile}, paying {payment}.",
                    name=names[seat],
                    tile=tile_name(tile),
                    payment=tile_name(payment),
                )
            return _.plural(
                "{name} fetched {tile} for {number} coin.",
                "{name} fetched {tile} for {number} coins.",
                VALUE[tile],
                name=names[seat],
                tile=tile_name(tile),
            )
        case PaidOff(seat, tile, payment):
            if payment:
                return _(
                    "{name} paid off {tile} with {payment}.",
                    name=names[seat],
                    tile=tile_name(tile),
                    payment=tile_name(payment),
                )
            return _("{name} paid off {tile} in coins.", name=names[seat], tile=tile_name(tile))
        case Reshuffled(deck):
            return _("The piles were shuffled into deck {deck} of {decks}.", deck=deck, decks=DECKS)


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
        return [Told(_(FORGOTTEN), Weight.DETAIL)] if is_last else []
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
            return [Told(text, Weight.ROUTINE, seat, together="" if bid else _("{names} passed."))]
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
            source = _("It came from {name}'s pile.", name=passage.names[pile])
            return [Told(text, trade, seat, pieces), Told(source, Weight.DETAIL, seat)]
        case PaidOff(seat, tile, None) if seat == reader:
            if before.coins >= VALUE[tile]:
                return [
                    Told(
                        _.plural(
                            "You paid the soldier {number} coin.",
                            "You paid the soldier {number} coins.",
                            VALUE[tile],
                        ),
                        Weight.OWN_RESULT,
                        seat,
                    )
                ]
            if before.coins:
                return [
                    Told(
                        _.plural(
                            "The soldier took your last {number} coin.",
                            "The soldier took your last {number} coins.",
                            before.coins,
                        ),
                        Weight.OWN_RESULT,
                        seat,
                    )
                ]
            return [Told(_("You had no coins for the soldier to take."), Weight.OWN_RESULT, seat)]
        case PaidOff(seat, _, payment):
            return [
                Told(text, Weight.OWN_RESULT if seat == reader else trade, seat, discarded(seat, payment))
            ]
        case Reshuffled():
            return [Told(text, Weight.NOTABLE, pieces=[DECK])]
