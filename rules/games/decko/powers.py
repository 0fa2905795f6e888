"""What abilities do to a draw and to a hand."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, product

import msgspec

from rules.games.decko import abilities as a
from rules.games.decko.designs import DESIGNS, design_of, face_of
from rules.games.decko.model import Shown
from rules.poker import RANKS, WILD, Card, make_card, rank_of, strength, suits_of

MOST_DRAWN = 5


class Perks(msgspec.Struct, gc=False):
    """What some designs do between them, beyond changing cards and paying."""

    draws: int = 3
    keeps: int = 2
    foreseen: tuple[int, ...] = ()
    own_river: bool = False
    four_flush: bool = False
    wins_ties: bool = False
    discount: int = 0


class Holding(msgspec.Struct, frozen=True, gc=False):
    """Some held cards, after abilities."""

    readings: tuple[tuple[Card, ...], ...]
    """Each way that they may count, as plain poker cards."""
    four_flush: bool
    wins_ties: bool

    def merit(self, shared: tuple[Card, ...]) -> int:
        """Twice the strength with these other cards, and one more for winning ties."""
        best = 0
        for reading in self.readings:
            value = strength(reading + shared, self.four_flush)
            if value > best:
                best = value
        return 2 * best + self.wins_ties

    def strength(self, shared: tuple[Card, ...]) -> int:
        return self.merit(shared) >> 1


@lru_cache(maxsize=4096)
def perks_of(names: tuple[str, ...]) -> Perks:
    perks = Perks()
    for name in names:
        for ability in DESIGNS[name].abilities:
            match ability:
                case a.Draw(cards):
                    perks.draws += cards
                case a.KeepThree():
                    perks.keeps = 3
                case a.Foresee(places):
                    perks.foreseen = tuple(sorted({*perks.foreseen, *places}))
                case a.OwnRiver():
                    perks.own_river = True
                case a.FourFlush():
                    perks.four_flush = True
                case a.WinTies():
                    perks.wins_ties = True
                case a.Discount(chips):
                    perks.discount += chips
    return perks


def specials_in(cards: Sequence[Card]) -> tuple[str, ...]:
    return tuple([design.name for card in cards if card > WILD and (design := design_of(card))])


@lru_cache(maxsize=8192)
def readings(jokers: tuple[str, ...], card: Card) -> tuple[tuple[Card, ...], ...]:
    """Each way that one held card may count, the first at its printed rank."""
    rank, suits = rank_of(face_of(card)), suits_of(card)
    steps, copies, wild = [0], 1, False
    for name in jokers + specials_in((card,)):
        for ability in DESIGNS[name].abilities:
            match ability:
                case a.Wild(group) if rank in group.ranks:
                    wild = True
                case a.AlsoSuit(more):
                    suits |= more
                case a.Shift(more_steps, group) if rank in group.ranks:
                    steps += [step + more for step in steps for more in more_steps]
                case a.Doubled():
                    copies = 2
    if wild:
        return ((WILD,) * copies,)
    return tuple(
        (make_card(rank + step, suits),) * copies for step in dict.fromkeys(steps) if rank + step in RANKS
    )


@lru_cache(maxsize=1 << 14)
def holding(jokers: tuple[str, ...], cards: tuple[Card, ...]) -> Holding:
    perks = perks_of(jokers + specials_in(cards))
    ways = product(*[readings(jokers, card) for card in cards])
    return Holding(tuple([sum(way, ()) for way in ways]), perks.four_flush, perks.wins_ties)


def decisive(shown: Shown, board: tuple[Card, ...]) -> list[str]:
    """The jokers and special cards without which a hand would be weaker."""

    def strength_with(names: list[str]) -> int:
        jokers = tuple(name for name in shown.jokers if name in names)
        perks = perks_of(jokers)
        cards = [card if set(specials_in((card,))) <= set(names) else face_of(card) for card in shown.cards]
        cards = [card for card in cards if card != WILD]
        shared = board + shown.river * perks.own_river
        kept = combinations(cards, min(perks.keeps, len(cards)))
        return max(holding(jokers, some).strength(shared) for some in kept)

    needed = list(dict.fromkeys(shown.jokers + specials_in(shown.cards)))
    for name in tuple(needed):
        rest = [other for other in needed if other != name]
        if strength_with(rest) == shown.strength:
            needed = rest
    return needed
