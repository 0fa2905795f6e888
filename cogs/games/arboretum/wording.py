"""Arboretum in sentences."""

from collections.abc import Sequence

from cogs.games.arboretum.trees import TREES, card_name, tree_of
from rules.games.arboretum.garden import (
    DOWN,
    LEFT,
    RIGHT,
    SPECIES,
    UP,
    VALUE,
    Card,
    Garden,
    Spot,
    open_spots,
    place_of,
)
from rules.games.arboretum.model import Discard, Draw, Move, Plant, Table, Turn, View
from rules.games.arboretum.scoring import best_paths, cancelled, hand_sums, rights
from ui.words import count, letter, listed

# Where a spot is, from the card that lies to this side of it.
BEARINGS = {LEFT: "right of", RIGHT: "left of", UP: "below", DOWN: "above"}


def scoring_name(table: Table) -> str:
    return "Rulebook scoring" if table.rulebook else "Simple scoring"


def spot_letters(garden: Garden) -> dict[Spot, str]:
    return {spot: letter(index) for index, spot in enumerate(open_spots(garden))}


def newest_spot(garden: Garden) -> Spot | None:
    return next(reversed(garden), None)


def whereabouts(garden: Garden, spot: Spot) -> str:
    beside = (f"{words} {card_name(garden[spot + s])}" for s, words in BEARINGS.items() if spot + s in garden)
    return listed(beside, "the start of your arboretum")


def garden_rows(garden: Garden) -> str:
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


def held_values(view: View, seat: int, species: int) -> list[str]:
    """A revealed hand's cards of one species. An 8 that counts for nothing is in brackets."""
    void = cancelled(view.revealed, view.table.rulebook)
    held = sorted(card for card in view.revealed[seat] if SPECIES[card] == species)
    return [f"({VALUE[card]})" if card in void else str(VALUE[card]) for card in held]


def tell_rights(view: View, names: Sequence[str]) -> list[str]:
    lines = []
    table, hands = view.table, view.revealed
    species = list(zip(TREES, hand_sums(table, hands), rights(table, hands), strict=False))
    for seat, name in enumerate(names):
        won = (f"{tree.name} ({sums[seat]} in hand)" for tree, sums, seats in species if seat in seats)
        lines.append(f"{name} has the right to {listed(won, 'no species')}.")
    void = [card_name(card) for card in sorted(cancelled(hands, table.rulebook))]
    return lines + ([f"Counted as 0, since an opponent held the 1: {listed(void)}."] if void else [])


def tell_turn(turn: Turn, names: Sequence[str]) -> str:
    taken = [draw for draw in turn.draws if draw]
    deeds = [
        f"took {card_name(card)} " + ("back" if owner == turn.seat else f"from {names[owner]}")
        for owner, card in taken
    ]
    if unseen := len(turn.draws) - len(taken):
        deeds.insert(len(deeds) if turn.draws[0] else 0, f"drew {count(unseen, 'card')}")
    if turn.planted is not None:
        deeds.append(f"planted {card_name(turn.planted)}")
    if turn.discarded is not None:
        deeds.append(f"discarded {card_name(turn.discarded)}")
    return f"{names[turn.seat]} {listed(deeds)}."


def path_gains(table: Table, garden: Garden, move: Plant) -> dict[int, int]:
    """The points that a planting adds to the best path of each species that it helps."""
    before = {species: path.points for species, path in best_paths(garden, table.rulebook).items()}
    after = best_paths({**garden, move.spot: move.card}, table.rulebook)
    return {kind: gain for kind, path in after.items() if (gain := path.points - before.get(kind, 0))}


def sum_held(view: View, species: int) -> int:
    return sum(VALUE[card] for card in view.hand if SPECIES[card] == species)


def reason(view: View, move: Move) -> str:
    assert view.seat is not None
    table, garden = view.table, view.table.gardens[view.seat]
    match move:
        case Plant(card):
            name = tree_of(card).name
            gains = [
                f"{count(gain, 'point')} to your {TREES[species].name} path"
                for species, gain in path_gains(table, garden, move).items()
            ]
            left = sum_held(view, SPECIES[card]) - VALUE[card]
            kept = f"you still hold {left} in {name}" if left else ""
            if gains:
                return f"It adds {listed(gains)}{kept and ', and ' + kept}."
            return (
                f"It gives a path of {name} one of its ends, and {kept or 'your other species stay in hand'}."
            )
        case Discard(card):
            return _why_discard(view, card)
        case Draw(int(owner)):
            card = table.piles[owner][-1]
            plantings = (Plant(card, spot) for spot in open_spots(garden))
            if gain := max(sum(path_gains(table, garden, each).values()) for each in plantings):
                return f"Planted, {card_name(card)} would add {count(gain, 'point')} to your paths."
            held = sum_held(view, SPECIES[card]) + VALUE[card]
            return f"It makes your {tree_of(card).name} add up to {held}, toward the right to score it."
    if view.deck_size == 1:
        return "Taking the deck's last card makes this the last turn."
    return "A card from the deck stays secret, and brings the end nearer."


def _why_discard(view: View, card: Card) -> str:
    species, name = SPECIES[card], tree_of(card).name
    growers = {
        seat
        for seat, garden in enumerate(view.table.gardens)
        if any(SPECIES[planted] == species for planted in garden.values())
    }
    if not growers:
        return f"Nobody has planted any {name}, so the right to it is worth nothing yet."
    if left := sum_held(view, species) - VALUE[card]:
        return f"You still hold {left} in {name} without it."
    if view.seat not in growers:
        return f"You have planted no {name}, so it ends no path of yours."
    return f"It is your only {name}, and worth just {VALUE[card]} toward the right to score it."
