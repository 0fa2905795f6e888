"""Paths, and the right to score them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from rules.games.arboretum.garden import SIDES, SPECIES, VALUE, Card, Garden, Spot, card_of
from rules.games.arboretum.model import Table

Hands: TypeAlias = Sequence[Sequence[Card]]


class Run(NamedTuple):
    """Adjacent cards of rising value. It is a path if its two ends are different cards of one species."""

    spots: tuple[Spot, ...]
    first: Card
    last: Card
    pure: bool
    """Whether all its cards are of one species."""


class Path(NamedTuple):
    points: int
    spots: tuple[Spot, ...]


def runs(garden: Garden) -> list[Run]:
    """Every run, lone cards included."""
    found: list[Run] = []
    ending_at: dict[Spot, list[Run]] = {}
    for spot in sorted(garden, key=lambda spot: VALUE[garden[spot]]):
        card = garden[spot]
        here = [Run((spot,), card, card, True)]
        for side in SIDES:
            for spots, first, last, pure in ending_at.get(spot + side, ()):
                if VALUE[last] < VALUE[card]:
                    here.append(Run((*spots, spot), first, card, pure and SPECIES[last] == SPECIES[card]))
        ending_at[spot] = here
        found += here
    return found


def path_points(first: Card, last: Card, length: int, pure: bool, rulebook: bool) -> int:
    if not rulebook:
        return 2 * length if pure else length
    return (2 * length if pure and length >= 4 else length) + (VALUE[first] == 1) + 2 * (VALUE[last] == 8)


def best_paths(garden: Garden, rulebook: bool) -> dict[int, Path]:
    """The best path of each species that has one, in the order of the species."""
    best: dict[int, Path] = {}
    for spots, first, last, pure in runs(garden):
        species = SPECIES[first]
        if species == SPECIES[last] and first != last:
            points = path_points(first, last, len(spots), pure, rulebook)
            if species not in best or points > best[species].points:
                best[species] = Path(points, spots)
    return dict(sorted(best.items()))


def cancelled(hands: Hands, rulebook: bool) -> list[Card]:
    """The 8s that count for nothing, because an opponent holds the 1 of their species."""
    if not rulebook:
        return []
    holder = {card: seat for seat, hand in enumerate(hands) for card in hand}
    return [
        card
        for card, seat in holder.items()
        if VALUE[card] == 8 and holder.get(card_of(SPECIES[card], 1), seat) != seat
    ]


def hand_sums(table: Table, hands: Hands) -> list[list[int]]:
    """For each species, what each seat's hand counts toward the right to score it."""
    void = cancelled(hands, table.rulebook)
    sums = [[0] * len(hands) for _ in range(table.species)]
    for seat, hand in enumerate(hands):
        for card in hand:
            if card not in void:
                sums[SPECIES[card]][seat] += VALUE[card]
    return sums


def rights(table: Table, hands: Hands) -> list[list[int]]:
    """For each species, the seats that may score it."""
    return [[seat for seat, held in enumerate(sums) if held == max(sums)] for sums in hand_sums(table, hands)]


def scored_paths(table: Table, hands: Hands) -> list[dict[int, Path]]:
    """For each seat, its best path of each species that it has the right to."""
    allowed = rights(table, hands)
    return [
        {kind: path for kind, path in best_paths(garden, table.rulebook).items() if seat in allowed[kind]}
        for seat, garden in enumerate(table.gardens)
    ]


def total(paths: dict[int, Path]) -> int:
    return sum(path.points for path in paths.values())


def variety(garden: Garden) -> int:
    """The number of species planted, which breaks a tie."""
    return len({SPECIES[card] for card in garden.values()})


def path_gain(garden: Garden, card: Card, spots: Iterable[Spot], rulebook: bool) -> int:
    """The most points that a card adds to a garden's best paths, on any of these spots."""
    after = max(total(best_paths({**garden, spot: card}, rulebook)) for spot in spots)
    return after - total(best_paths(garden, rulebook))


def rival_paths(table: Table, seat: int) -> dict[int, tuple[int, int]]:
    """For each species in which a rival has a path: the owner of the best, and its points."""
    found: dict[int, tuple[int, int]] = {}
    for rival, garden in enumerate(table.gardens):
        if rival != seat:
            for species, path in best_paths(garden, table.rulebook).items():
                if species not in found or path.points > found[species][1]:
                    found[species] = rival, path.points
    return found
