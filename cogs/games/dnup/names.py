"""What DNUP's cards, sets and places are called."""

from collections.abc import Iterable
from typing import TypeAlias

from rules.games.dnup.deck import ACTIVE, LOW_END_UP, OTHER, Card, Cards, by_value
from rules.games.dnup.model import Move, Table, View
from rules.games.dnup.wording import set_name, several
from ui.art.cards import identities
from ui.look import Scene
from ui.words import clip, count, listed, ordinal

DnupScene: TypeAlias = Scene[View, Move]

STALL_WARNING = 15
"""The number of turns left at which the table starts to count them down."""
HAND_PIECE = "hand"


def ends(card: Card) -> str:
    return f"{ACTIVE[card]}/{OTHER[card]}"


def values(cards: Iterable[Card]) -> str:
    """As in "a 3, two 5s and an 8"."""
    return listed(
        several(len(group), value) if len(group) > 1 else f"{'an' if value == 8 else 'a'} {value}"
        for value, group in by_value(cards).items()
    )


def with_other_ends(cards: Cards) -> str:
    others = listed(OTHER[card] for card in cards)
    return f"{values(cards)}, with {others} at the other end{'s' if len(cards) > 1 else ''}"


def area_name(table: Table, area: int) -> str:
    return f"area {area % table.areas_each + 1}"


def goal(table: Table) -> str:
    if table.duel:
        return "first to 2 rounds wins"
    return "first to 4 points wins" if table.rulebook else "playing to 4 points"


def whose(scene: DnupScene, area: int) -> str:
    table = scene.view.table
    return f"{clip(scene.names[table.owner(area)], 14)}'s {set_name(table.sets[area])}"


def prize(table: Table, out: Iterable[int], seat: int) -> int:
    """What the seat scored in a round whose places were `out`."""
    return dict(zip(out, table.prizes, strict=False)).get(seat, 0)


def holding(table: Table, seat: int, held: int) -> str:
    """As in "3 cards" and "out 1st"."""
    if held:
        return count(held, "card")
    return "out" if table.duel else f"out {ordinal(table.out.index(seat) + 1)}"


def card_pieces(view: View) -> list[str]:
    """One for each card of the hand, in its order. A card keeps its identity when it is revolved."""
    return identities(f"card:{view.table.round}:{ends(LOW_END_UP[card])}" for card in view.hand)


def pieces_of(view: View, cards: Cards) -> list[str]:
    """Those of the hand's pieces that show `cards`."""
    held, found = dict(zip(card_pieces(view), view.hand, strict=True)), list[str]()
    for card in cards:
        found += [piece for piece, each in held.items() if each == card and piece not in found][:1]
    return found


def set_piece(table: Table, area: int) -> str:
    return f"set:{table.round}:{area}"


def lost_piece(table: Table, area: int) -> str:
    """What is shown of a set that was beaten or taken."""
    return f"lost:{table.round}:{area}"


def seat_piece(seat: int) -> str:
    return f"seat:{seat}"
