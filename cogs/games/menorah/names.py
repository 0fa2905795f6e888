"""What the tiles are called, and the sentences that tell what became of them."""

from collections.abc import Sequence

from rules.games.menorah.model import (
    DECKS,
    Auctioned,
    Bought,
    Event,
    Fetched,
    PaidOff,
    Reshuffled,
    Sold,
    Table,
)
from rules.games.menorah.tiles import KIND, SOLDIER, VALUE, Tile
from ui.words import count, listed

KINDS = ("red", "yellow", "green", "blue", "purple", "orange", "teal", "pink", "wild", "soldier")
EMOJI = ("❤️", "⭐", "🍀", "💧", "🌙", "🔶", "💠", "🌸", "✨", "🛡️")


def tile_name(tile: Tile) -> str:
    return f"{KINDS[KIND[tile]]} {VALUE[tile]}"


def coins(number: int) -> str:
    return count(number, "coin")


def answers(table: Table) -> dict[int, int]:
    """Each seat that has spoken in the auction under way, and its bid or 0."""
    return {table.bidder(index): bid for index, bid in enumerate(table.bids or ())}


def tell(event: Event, names: Sequence[str]) -> str:
    match event:
        case Bought(seat, tile):
            return f"{names[seat]} bought {tile_name(tile)}."
        case Sold(seat, tile):
            return f"{names[seat]} sold {tile_name(tile)} for {VALUE[tile] // 2}."
        case Auctioned(seat, tile, buyer, price):
            began = f"{names[seat]} auctioned {tile_name(tile)}"
            if buyer is None:
                return f"{began}, and nobody bid."
            if buyer == seat:
                return f"{began}, and kept it for {price}."
            return f"{began} to {names[buyer]} for {price}."
        case Fetched(seat, tile, pile, payment):
            owner = "their own" if pile == seat else f"{names[pile]}'s"
            cost = tile_name(payment) if payment else coins(VALUE[tile])
            return f"{names[seat]} fetched {tile_name(tile)} from {owner} pile, paying {cost}."
        case PaidOff(seat, tile, payment):
            cost = tile_name(payment) if payment else "coins"
            return f"{names[seat]} met a soldier who wanted {VALUE[tile]}, and paid with {cost}."
        case Reshuffled(deck):
            return f"The discard piles were shuffled to make deck {deck} of {DECKS}."


def tell_offer(table: Table, names: Sequence[str]) -> list[str]:
    """The turn so far."""
    tile, name = table.offer, names[table.active]
    if tile is None:
        return []
    if KIND[tile] == SOLDIER:
        return [f"{name} turned up a soldier, who wants {VALUE[tile]}."]
    if table.bids is None:
        return [f"{name} turned up {tile_name(tile)}."]
    said = [f"{names[seat]} {f'bid {bid}' if bid else 'passed'}" for seat, bid in answers(table).items()]
    return [f"{name} is auctioning {tile_name(tile)}{f': {listed(said)}' if said else ''}."]


def last_deed(table: Table, seat: int) -> str:
    """What a seat did most lately, short enough for its place at the table."""
    for event in reversed(table.log):
        match event:
            case Auctioned(_, tile, buyer, price) if buyer == seat:
                return f"Won {tile_name(tile)} for {price}"
            case Auctioned(seller, tile, _, price) if seller == seat:
                return f"Got {price} for {tile_name(tile)}" if price else f"No bid for {tile_name(tile)}"
            case Bought(buyer, tile) if buyer == seat:
                return f"Bought {tile_name(tile)}"
            case Sold(seller, tile) if seller == seat:
                return f"Sold {tile_name(tile)}"
            case Fetched(fetcher, tile) if fetcher == seat:
                return f"Fetched {tile_name(tile)}"
            case PaidOff(payer) if payer == seat:
                return "Paid off a soldier"
    return ""
