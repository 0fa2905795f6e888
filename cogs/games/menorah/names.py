"""What the tiles, the pieces of the pictures and the players' latest deeds are called."""

from rules.games.menorah.model import DECKS, Auctioned, Bought, Fetched, PaidOff, Sold, Table
from rules.games.menorah.tiles import KIND, VALUE, WILD, Tile
from rules.games.menorah.words import _

KINDS = ("red", "yellow", "green", "blue", "purple", "orange", "teal", "pink", "wild", "soldier")
"""For glyphs' names, so never translated."""
KIND_NAMES = (
    # Translators: a kind of tile, also in a picture; about 8 letters.
    _.later("red"),
    # Translators: a kind of tile, also in a picture; about 8 letters.
    _.later("yellow"),
    # Translators: a kind of tile, also in a picture; about 8 letters.
    _.later("green"),
    # Translators: a kind of tile, also in a picture; about 8 letters.
    _.later("blue"),
    # Translators: a kind of tile, also in a picture; about 8 letters.
    _.later("purple"),
    # Translators: a kind of tile, also in a picture; about 8 letters.
    _.later("orange"),
    # Translators: a kind of tile, also in a picture; about 8 letters.
    _.later("teal"),
    # Translators: a kind of tile, also in a picture; about 8 letters.
    _.later("pink"),
    # Translators: a kind of tile, also in a picture; about 8 letters.
    _.later("wild"),
    # Translators: a kind of tile, also in a picture; about 8 letters.
    _.later("soldier"),
)
TILE_NAMES = (
    # Translators: a tile, as in "red 6".
    _.later("red {value}"),
    # Translators: a tile, as in "yellow 6".
    _.later("yellow {value}"),
    # Translators: a tile, as in "green 6".
    _.later("green {value}"),
    # Translators: a tile, as in "blue 6".
    _.later("blue {value}"),
    # Translators: a tile, as in "purple 6".
    _.later("purple {value}"),
    # Translators: a tile, as in "orange 6".
    _.later("orange {value}"),
    # Translators: a tile, as in "teal 6".
    _.later("teal {value}"),
    # Translators: a tile, as in "pink 6".
    _.later("pink {value}"),
    # Translators: a tile, as in "wild 9".
    _.later("wild {value}"),
    # Translators: a tile, as in "soldier 6".
    _.later("soldier {value}"),
)
EMOJI = ("❤️", "⭐", "🍀", "💧", "🌙", "🔶", "💠", "🌸", "✨", "🛡️")
DECK, PURSE = "deck", "purse"
OFFER, MAT = "offer", "mat"


def tile_name(tile: Tile) -> str:
    return _(TILE_NAMES[KIND[tile]], value=VALUE[tile])


def coins(number: int) -> str:
    return _.plural("{number} coin", "{number} coins", number)


def points_name(number: int) -> str:
    return _.plural("{number} point", "{number} points", number)


def answers(table: Table) -> dict[int, int]:
    """Each seat that has spoken in the auction under way, and its bid or 0."""
    return {table.bidder(index): bid for index, bid in enumerate(table.bids or ())}


def bid_made(bid: int) -> str:
    # Translators: in a picture; about 12 letters.
    return _.within("has bid", "bid {bid}", bid=bid) if bid else _.within("did not bid", "passed")


def pile_piece(seat: int) -> str:
    return f"pile:{seat}"


def tile_piece(tile: Tile, where: str) -> str:
    """Wild candles and soldiers come in pairs, so these also go by `where`: `OFFER`, `MAT` or a pile."""
    return f"tile:{tile}" if KIND[tile] < WILD else f"tile:{tile}:{where}"


def headline(table: Table) -> str:
    if table.mover is None:
        return _("The tiles have run out") if table.finisher is None else _("A menorah is fully lit")
    stage = _("Last deck") if table.deck == DECKS else _("Turn {turn}", turn=table.turn)
    goal = _("Most points wins") if table.advanced else _("First to eight colours wins")
    return f"{stage} · {goal}"


def last_deed(table: Table, seat: int) -> str:
    """What a seat did most lately, short enough for its place at the table."""
    for event in reversed(table.log):
        match event:
            case Auctioned(_, tile, buyer, price) if buyer == seat:
                # Translators: what a player last did, in a picture; about 24 letters.
                return _("won {tile} for {price}", tile=tile_name(tile), price=price)
            case Auctioned(seller, tile, _, price) if seller == seat:
                # Translators: what a player last did, in a picture; about 24 letters.
                return (
                    _("got {price} for {tile}", price=price, tile=tile_name(tile))
                    if price
                    else _("no bid for {tile}", tile=tile_name(tile))
                )
            case Bought(buyer, tile) if buyer == seat:
                # Translators: what a player last did, in a picture; about 24 letters.
                return _("bought {tile}", tile=tile_name(tile))
            case Sold(seller, tile) if seller == seat:
                # Translators: what a player last did, in a picture; about 24 letters.
                return _("sold {tile}", tile=tile_name(tile))
            case Fetched(fetcher, tile) if fetcher == seat:
                # Translators: what a player last did, in a picture; about 24 letters.
                return _("fetched {tile}", tile=tile_name(tile))
            case PaidOff(payer) if payer == seat:
                # Translators: what a player last did, in a picture; about 24 letters.
                return _("paid off a soldier")
    return ""
