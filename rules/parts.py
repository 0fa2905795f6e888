"""Small parts that the games share."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

import msgspec

from rules.chance import Chance
from rules.contract import IllegalMove
from rules.witness import HEARD
from rules.words import _

T = TypeVar("T")
Card = TypeVar("Card", bound=Hashable)

LOG_LENGTH = 12


class Tagged(msgspec.Struct, frozen=True, tag=True, array_like=True, gc=False):
    """The base of moves and events. Its class's name is stored, so a rename changes the format."""


def clone(value: T) -> T:
    """A deep copy of a struct, several times quicker than `copy.deepcopy`."""
    return msgspec.msgpack.decode(msgspec.msgpack.encode(value), type=type(value))


def record(log: list[T], event: T) -> None:
    """Add to a log that keeps only its newest events, so that a state does not grow."""
    log.append(event)
    if len(log) > LOG_LENGTH:
        del log[0]


def publish(log: list[T], event: T) -> None:
    """`record` a public event, and `announce` it. Both are written out, since searches come here a lot."""
    log.append(event)
    if len(log) > LOG_LENGTH:
        del log[0]
    if (heard := HEARD.get()) is not None:
        heard.append(event)


def out_of_turn(over: bool) -> IllegalMove:
    return IllegalMove(_.later("The match is over.") if over else _.later("It is not your turn."))


def without(cards: Iterable[Card], seen: Iterable[Card]) -> list[Card]:
    """`cards` less one copy for each of `seen`."""
    left = Counter(cards)
    left.subtract(seen)
    return list(left.elements())


def split(cards: Sequence[T], sizes: Iterable[int]) -> list[list[T]]:
    """Piles of the given sizes, and then one more of whatever is left."""
    piles, start = [], 0
    for size in sizes:
        piles.append(list(cards[start : start + size]))
        start += size
    return [*piles, list(cards[start:])]


def redeal(
    chance: Chance, cards: Sequence[T], sizes: Sequence[int], fits: Callable[[int, T], bool]
) -> list[list[T]]:
    """Shuffle and `split`, so that `fits(pile, card)` holds throughout. The rest takes any card."""
    piles = split(chance.shuffled(cards), sizes)
    room = [len(pile) for pile in piles]
    strays = []
    for index in range(len(sizes)):
        strays += [card for card in piles[index] if not fits(index, card)]
        piles[index] = [card for card in piles[index] if fits(index, card)]

    def house(card: T, tried: set[int]) -> bool:
        # An augmenting path: a full pile takes the card if one of its own can move elsewhere.
        homes = [
            index
            for index in chance.shuffled(range(len(piles)))
            if index not in tried and (index == len(sizes) or fits(index, card))
        ]
        for index in homes:
            if len(piles[index]) < room[index]:
                piles[index].append(card)
                return True
        tried.update(homes)
        for index in homes:
            for place, other in enumerate(piles[index]):
                if house(other, tried):
                    del piles[index][place]
                    piles[index].append(card)
                    return True
        return False

    if not all(house(card, set()) for card in strays):
        raise ValueError("No deal fits what is known of the hands.")
    if strays:
        piles[-1] = chance.shuffled(piles[-1])
    return piles
