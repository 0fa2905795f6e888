"""What DNUP's cards, sets and places are called."""

from collections.abc import Iterable
from typing import TypeAlias

from rules.games.dnup.deck import ACTIVE, LOW_END_UP, OTHER, Card, Cards, by_value
from rules.games.dnup.model import Move, Table, View
from rules.games.dnup.wording import several
from rules.games.dnup.words import _
from ui.art.cards import identities
from ui.look import Scene
from ui.words import clip, listed, ordinal

DnupScene: TypeAlias = Scene[View, Move]

STALL_WARNING = 15
"""The number of turns left at which the table starts to count them down."""
HAND_PIECE = "hand"


def ends(card: Card) -> str:
    return f"{ACTIVE[card]}/{OTHER[card]}"


def values(cards: Iterable[Card]) -> str:
    """As in "a 3, two 5s and an 8"."""
    return listed(
        several(len(group), value) if len(group) > 1 else _single(value)
        for value, group in by_value(cards).items()
    )


def _single(value: int) -> str:
    if value == 8:
        return _("an 8")
    # Translators: one card, as in "a 3". Lists such as "a 3, two 5s and an 8" fill the blank {cards}.
    return _("a {value}", value=value)


def with_other_ends(cards: Cards) -> str:
    others = listed(OTHER[card] for card in cards)
    if len(cards) == 1:
        # Translators: as in "a 3, with 7 at the other end".
        return _("{card}, with {value} at the other end", card=values(cards), value=others)
    # Translators: as in "two 3s, with 5 and 7 at the other ends".
    return _("{cards}, with {values} at the other ends", cards=values(cards), values=others)


def area_number(table: Table, area: int) -> int:
    return area % table.areas_each + 1


def owner_name(scene: DnupScene, area: int) -> str:
    """Short enough for a button."""
    return clip(scene.names[scene.view.table.owner(area)], 14)


def prize(table: Table, out: Iterable[int], seat: int) -> int:
    """What the seat scored in a round whose places were `out`."""
    return dict(zip(out, table.prizes, strict=False)).get(seat, 0)


def holding(table: Table, seat: int, held: int) -> str:
    """As in "3 cards" and "out 1st"."""
    if held:
        return _.plural("{number} card", "{number} cards", held)
    if table.duel:
        return _.within("has emptied their hand", "out")
    # Translators: the first or second to empty their hand, as in "out 1st"; in a picture, about 14 letters.
    return _("out {place}", place=ordinal(table.out.index(seat) + 1))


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
