"""Why a move in Arboretum is a good one, and what to know before choosing."""

from cogs.games.arboretum.faces import TREES, tree_of
from cogs.games.arboretum.names import card_name, spot_letters
from rules.games.arboretum.garden import SPECIES, VALUE, Card, Garden, open_spots
from rules.games.arboretum.model import Discard, Draw, Move, Phase, Plant, Table, View
from rules.games.arboretum.scoring import best_paths
from ui.look import Scene
from ui.words import count, listed


def advice(scene: Scene[View, Move]) -> list[str]:
    view, table = scene.view, scene.view.table
    if view.seat is None or not scene.moves or table.phase is not Phase.PLANT:
        return []
    if not scene.chosen:
        # The opening draws are part of the deal, so no move tells of them.
        return [f"You drew {listed(map(card_name, view.hand[-2:]))}."] if table.turn == 1 else []
    garden = table.gardens[view.seat]
    letters = spot_letters(garden)
    plantings = (move for move in scene.chosen if isinstance(move, Plant))
    gains = {letters[move.spot]: sum(path_gains(table, garden, move).values()) for move in plantings}
    better = ", ".join(f"{label} +{gain}" for label, gain in gains.items() if gain)
    return [f"Spots that add to your paths: {better}." if better else "No spot adds to a path yet."]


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
