"""What the tiles, the pieces of the pictures and the players' latest deeds are called."""

from rules.games.menorah.model import DECKS, Auctioned, Bought, Fetched, PaidOff, Sold, Table
from rules.games.menorah.tiles import KIND, VALUE, WILD, Tile
from ui.words import count

KINDS = ("red", "yellow", "green", "blue", "purple", "orange", "teal", "pink", "wild", "soldier")
EMOJI = ("❤️", "⭐", "🍀", "💧", "🌙", "🔶", "💠", "🌸", "✨", "🛡️")
DECK, PURSE = "deck", "purse"
OFFER, MAT = "offer", "mat"


def tile_name(tile: Tile) -> str:
    return f"{KINDS[KIND[tile]]} {VALUE[tile]}"


def coins(number: int) -> str:
    return count(number, "coin")


def answers(table: Table) -> dict[int, int]:
    """Each seat that has spoken in the auction under way, and its bid or 0."""
    return {table.bidder(index): bid for index, bid in enumerate(table.bids or ())}


def pile_piece(seat: int) -> str:
    return f"pile:{seat}"


def tile_piece(tile: Tile, where: str) -> str:
    """Wild candles and soldiers come in pairs, so these also go by `where`: `OFFER`, `MAT` or a pile."""
    return f"tile:{tile}" if KIND[tile] < WILD else f"tile:{tile}:{where}"


def headline(table: Table) -> str:
    if table.mover is None:
        return "The tiles have run out" if table.finisher is None else "A menorah is fully lit"
    stage = "Last deck" if table.deck == DECKS else f"Turn {table.turn}"
    return f"{stage} · {'Most points wins' if table.advanced else 'First to eight colours wins'}"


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
