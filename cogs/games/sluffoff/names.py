"""What Sluff Off!'s cards and chips are called."""

from collections.abc import Sequence
from typing import TypeAlias

from rules.games.sluffoff.model import COLOURS, Card, Move, Table, View, rank_of, suit_of
from rules.games.sluffoff.words import _
from ui.look import Scene
from ui.words import listed, signed

Shown: TypeAlias = Scene[View, Move]


_CARDS = (
    # Translators: a card, such as "blue 7". Likewise for the other four suits.
    _.later("blue {rank}"),
    _.later("red {rank}"),
    _.later("yellow {rank}"),
    _.later("green {rank}"),
    _.later("purple {rank}"),
)
_CHIP_COUNTS = (
    # Translators: chips of one colour, in a list such as "2 blue and 1 red". Likewise for the others.
    _.later_plural("{number} blue", "{number} blue", 0),
    _.later_plural("{number} red", "{number} red", 0),
    _.later_plural("{number} yellow", "{number} yellow", 0),
    _.later_plural("{number} green", "{number} green", 0),
    _.later_plural("{number} purple", "{number} purple", 0),
    _.later_plural("{number} white", "{number} white", 0),
    _.later_plural("{number} black", "{number} black", 0),
)


def card_name(card: Card) -> str:
    return _(_CARDS[suit_of(card)], rank=rank_of(card))


def chip_list(held: Sequence[int]) -> str:
    """As in "2 blue and 1 red"."""
    return listed(_(_CHIP_COUNTS[kind], number=number) for kind, number in enumerate(held) if number)


def round_count(number: int) -> str:
    return _.plural("{number} round", "{number} rounds", number)


def points(penalty: int) -> str:
    return signed(-penalty)


def stage(table: Table) -> str:
    if table.mover is None:
        return _("Final scores")
    return (
        _("Bidding")
        if table.bidding
        else _("Trick {trick} of {tricks}", trick=table.finished + 1, tricks=table.tricks)
    )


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
