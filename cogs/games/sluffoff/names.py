"""What Sluff Off!'s cards and chips are called."""

from collections.abc import Sequence
from typing import TypeAlias

from rules.games.sluffoff.model import COLOURS, Card, Move, Table, View, rank_of, suit_of
from ui.look import Scene
from ui.words import listed, signed

Shown: TypeAlias = Scene[View, Move]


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


def own_seat(scene: Shown) -> int:
    assert scene.view.seat is not None
    return scene.view.seat


def card_piece(round_number: int, card: Card) -> str:
    """In a hand, in the trick and in the last trick. A shuffle ends it."""
    return f"card:{round_number}:{suit_of(card)}:{rank_of(card)}"


def holding_piece(round_number: int, seat: int) -> str:
    """All of a seat's chips."""
    return f"chips:{round_number}:{seat}"


def chip_piece(round_number: int, seat: int, kind: int) -> str:
    """A seat's chips of one kind, which nobody can tell apart."""
    return f"{holding_piece(round_number, seat)}:{kind}"


def chip_glyph(kind: int) -> str:
    return f"{COLOURS[kind]}_chip"


def supply_piece(kind: int) -> str:
    return f"supply:{kind}"
