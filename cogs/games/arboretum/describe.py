"""Arboretum's pictures, in words."""

from collections import Counter
from collections.abc import Sequence

from cogs.games.arboretum.faces import TREES
from cogs.games.arboretum.names import card_name, spot_letters
from rules.games.arboretum.garden import DOWN, LEFT, RIGHT, SPECIES, UP, VALUE, Garden, Spot, place_of
from rules.games.arboretum.model import Move, Phase, View
from rules.games.arboretum.scoring import best_paths, cancelled, hand_sums, rights, scored_paths
from ui.look import Scene
from ui.words import listed

# Where a spot is, from the card that lies to this side of it.
BEARINGS = {LEFT: "right of", RIGHT: "left of", UP: "below", DOWN: "above"}


def _whereabouts(garden: Garden, spot: Spot) -> str:
    beside = (f"{words} {card_name(garden[spot + s])}" for s, words in BEARINGS.items() if spot + s in garden)
    return listed(beside, "the start of your arboretum")


def _garden_rows(garden: Garden) -> str:
    """As in "row 1 from column 2: Fir 3, gap, Oak 5; row 2: …"."""
    places = {place_of(spot): card for spot, card in sorted(garden.items())}
    left = min(x for x, _ in places)
    rows = []
    for number, y in enumerate(dict.fromkeys(y for _, y in places), 1):
        xs = [x for x, row in places if row == y]
        names = (card_name(places[x, y]) if (x, y) in places else "gap" for x in range(xs[0], xs[-1] + 1))
        start = f" from column {xs[0] - left + 1}" if xs[0] > left else ""
        rows.append(f"Row {number}{start}: {', '.join(names)}.")
    return " ".join(rows)


def _rights(view: View, names: Sequence[str]) -> list[str]:
    lines = []
    table, hands = view.table, view.revealed
    species = list(zip(TREES, hand_sums(table, hands), rights(table, hands), strict=False))
    for seat, name in enumerate(names):
        won = (f"{tree.name} ({sums[seat]} in hand)" for tree, sums, seats in species if seat in seats)
        lines.append(f"{name} has the right to {listed(won, 'no species')}.")
    void = [card_name(card) for card in sorted(cancelled(hands, table.rulebook))]
    return lines + ([f"Counted as 0, since an opponent held the 1: {listed(void)}."] if void else [])


def _final_table(view: View, names: Sequence[str]) -> list[str]:
    lines, scored = _rights(view, names), scored_paths(view.table, view.revealed)
    for name, garden, paths in zip(names, view.table.gardens, scored, strict=True):
        for path in paths.values():
            route = ", ".join(card_name(garden[spot]) for spot in path.spots)
            lines.append(f"{name} scores {path.points}: {route}.")
    for name, garden, hand in zip(names, view.table.gardens, view.revealed, strict=True):
        planted = _garden_rows(garden) if garden else "Nothing is planted."
        lines.append(f"{name} held {listed(map(card_name, sorted(hand)))}. {planted}")
    return lines


def describe_table(scene: Scene[View, Move]) -> list[str]:
    if scene.result:
        return _final_table(scene.view, scene.names)
    table, lines = scene.view.table, []
    for name, garden, pile in zip(scene.names, table.gardens, table.piles, strict=True):
        about = [
            f"{name} has {card_name(pile[-1])} on top of a pile of {len(pile)}."
            if pile
            else f"{name} has no discards.",
            _garden_rows(garden) if garden else "Nothing is planted.",
        ]
        if paths := best_paths(garden, table.rulebook):
            worth = (f"{path.points} in {TREES[species].name}" for species, path in paths.items())
            about.append(f"The best paths are worth {listed(worth)}.")
        lines.append(" ".join(about))
    return lines


def describe_hand(scene: Scene[View, Move]) -> list[str]:
    view, hand = scene.view, sorted(scene.view.hand)
    lines = [f"You hold {listed(map(card_name, hand), 'no cards')}."]
    sums = [
        f"{sum(VALUE[card] for card in hand if SPECIES[card] == species)} in {TREES[species].name}"
        for species, held in Counter(SPECIES[card] for card in hand).items()
        if held > 1
    ]
    if sums:
        lines.append(f"That makes {listed(sums)}.")
    if view.seat is None:
        return lines
    garden = view.table.gardens[view.seat]
    if scene.drafted:
        spot, card = next(reversed(garden.items()))
        lines.append(f"The spot for {card_name(card)}: {_whereabouts(garden, spot)}.")
    elif scene.chosen and view.table.phase is Phase.PLANT:
        lines += [
            f"Spot {label}: {_whereabouts(garden, spot)}." for spot, label in spot_letters(garden).items()
        ]
    return lines
