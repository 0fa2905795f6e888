"""What is certain to come of a move, for the computers and the hints."""

from rules.games.heroes.cards import (
    BEATEN,
    BEATER,
    COURIER,
    JAILER,
    NUMBER,
    OF_NUMBER,
    OF_SIGN,
    REBEL,
    SEER,
    SIGN,
    SLAYER,
    Card,
    Cards,
)
from rules.games.heroes.model import Play, Table


def left_after(table: Table, hand: Cards, move: Play) -> Cards:
    """The hand, less any card that a swap or a draw may bring."""
    rest = hand ^ 1 << move.card
    if move.extra is not None:
        return rest ^ 1 << move.extra
    if NUMBER[move.card] == SLAYER and table.abilities and table.version > 1:
        return rest & ~OF_SIGN[SIGN[move.card]]
    return rest


def asked(table: Table, move: Play) -> int:
    """The sign that can be played on it."""
    sign = SIGN[move.card] if move.sign is None else move.sign
    return BEATEN[sign] if NUMBER[move.card] == REBEL and table.abilities else BEATER[sign]


def follow_ups(table: Table, hand: Cards, move: Play) -> Cards:
    """The seat's own cards that could be played on it."""
    return left_after(table, hand, move) & (OF_SIGN[asked(table, move)] | OF_NUMBER[NUMBER[move.card]])


def goes_again(table: Table, seat: int, card: Card) -> bool:
    hero = NUMBER[card] if table.abilities else 0
    if hero == JAILER:
        return table.players == 2 and not table.guarded(1 - seat)
    return hero == COURIER or (hero == SEER and table.version > 1)
