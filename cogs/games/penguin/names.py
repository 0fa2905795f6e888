"""What Penguin's cards and spots are called."""

from rules.games.penguin.model import Card, Table
from rules.games.penguin.pyramid import Spot
from rules.games.penguin.words import _
from ui.words import letter

SUITS = ("spades", "hearts", "diamonds", "clubs")
COLOURS = ("green", "red", "blue", "yellow", "purple")
"""These two name the glyphs, and are never translated."""
_SUITS = (_.later("spades"), _.later("hearts"), _.later("diamonds"), _.later("clubs"))
# Translators: a colour is also a party card's whole name, and fills {suit} and {card}.
_COLOURS = (_.later("green"), _.later("red"), _.later("blue"), _.later("yellow"), _.later("purple"))
_ACES = (
    _.later("ace of spades"),
    _.later("ace of hearts"),
    _.later("ace of diamonds"),
    _.later("ace of clubs"),
)
_NUMBERED = (
    _.later("{rank} of spades"),
    _.later("{rank} of hearts"),
    _.later("{rank} of diamonds"),
    _.later("{rank} of clubs"),
)


def suit_name(table: Table, suit: int) -> str:
    return _((_COLOURS if table.party else _SUITS)[suit])


def cards_held(number: int) -> str:
    return _.plural("{number} card", "{number} cards", number)


def rank_name(rank: int) -> str:
    return "A" if rank == 1 else str(rank)


def card_name(card: Card) -> str:
    if not card.rank:
        return _(_COLOURS[card.suit])
    return _(_ACES[card.suit]) if card.rank == 1 else _(_NUMBERED[card.suit], rank=card.rank)


def spot_letters(table: Table) -> dict[Spot, str]:
    """The open spots, lettered from left to right."""
    ordered = sorted(table.pyramid.open, key=lambda spot: (2 * spot[1] + spot[0], spot[0]))
    return {spot: letter(index) for index, spot in enumerate(ordered)}


def card_piece(card: Card) -> str:
    return f"card:{card.suit}:{card.rank}"


def spot_piece(round_number: int, spot: Spot) -> str:
    """An open spot, and then the card on it."""
    return f"spot:{round_number}:{spot[0]}:{spot[1]}"
