"""What Penguin's cards and spots are called."""

from rules.games.penguin.model import Card, Table
from rules.games.penguin.pyramid import Spot
from ui.words import letter

SUITS = ("spades", "hearts", "diamonds", "clubs")
COLOURS = ("green", "red", "blue", "yellow", "purple")


def suit_name(table: Table, suit: int) -> str:
    return (COLOURS if table.party else SUITS)[suit]


def rank_name(rank: int) -> str:
    return "A" if rank == 1 else str(rank)


def card_name(card: Card) -> str:
    if not card.rank:
        return COLOURS[card.suit]
    return f"{'ace' if card.rank == 1 else card.rank} of {SUITS[card.suit]}"


def spot_letters(table: Table) -> dict[Spot, str]:
    """The open spots, lettered from left to right."""
    ordered = sorted(table.pyramid.open, key=lambda spot: (2 * spot[1] + spot[0], spot[0]))
    return {spot: letter(index) for index, spot in enumerate(ordered)}


def row_name(row: int) -> str:
    return f"row {row + 1}" if row else "the base"


def card_piece(card: Card) -> str:
    return f"card:{card.suit}:{card.rank}"


def spot_piece(round_number: int, spot: Spot) -> str:
    """An open spot, and then the card on it."""
    return f"spot:{round_number}:{spot[0]}:{spot[1]}"
