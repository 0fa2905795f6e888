"""What Sluff Off!'s cards and chips are called."""

from collections.abc import Sequence

from rules.games.sluffoff.model import COLOURS, Card, Table, rank_of, suit_of
from ui.words import listed, signed


def card_name(card: Card) -> str:
    return f"{COLOURS[suit_of(card)]} {rank_of(card)}"


def chip_list(held: Sequence[int], empty: str = "no chips") -> str:
    """As in "2 blue and 1 red"."""
    return listed((f"{number} {COLOURS[kind]}" for kind, number in enumerate(held) if number), empty)


def points(penalty: int) -> str:
    return signed(-penalty)


def stage(table: Table) -> str:
    if table.mover is None:
        return "Final scores"
    return "Bidding" if table.bidding else f"Trick {table.finished + 1} of {table.tricks}"
