"""Why a move in Arboretum is a good one, and what to know before choosing."""

from collections.abc import Iterator
from typing import TypeAlias

from cogs.games.arboretum.faces import TREES, tree_of
from cogs.games.arboretum.names import card_name, spot_letters
from rules.advice import Advice
from rules.games.arboretum.garden import SPECIES, VALUE, Card, Garden, open_spots
from rules.games.arboretum.model import Discard, Draw, Move, Phase, Plant, Table, View
from rules.games.arboretum.scoring import best_paths, path_gain, rival_paths
from ui.look import Scene
from ui.words import count, listed, percent

Point: TypeAlias = tuple[float, str]
"""Roughly how many points of the score an argument is worth, and its words."""

LONGEST = 180
"""A second argument is left out if it would take a reason past this many characters."""
NOTABLE = 0.08
"""The least difference between two chances that is worth telling."""
FEEBLE = 5
"""A sum in hand under this seldom wins a right."""
LATER = 0.4
"""What points weigh that wait for another turn."""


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
    gains = {letters[move.spot]: _gain(view, move) for move in plantings}
    better = ", ".join(f"{label} +{gain}" for label, gain in gains.items() if gain)
    return [f"Spots that add to your paths: {better}." if better else "No spot adds to a path yet."]


def explain(scene: Scene[View, Move], advice: Advice[Move]) -> str:
    """The weightiest differences that favour the better move."""
    view, best, other = scene.view, advice.best.move, advice.other.move
    points = sorted([*_paths(scene, advice), *_rights(scene, advice)], reverse=True)
    if not points:
        told = _alike(view, advice)
        return told if advice.close else f"{told} {_simulated(advice)}"
    (weight, told), *rest = points
    more = [words for lesser, words in rest if lesser >= weight / 3]
    if isinstance(best, Plant) and (price := _gain(view, other) - _gain(view, best)) > 0:
        more.insert(0, f"It gives up {count(price, 'point')} of paths for now.")
    return next((f"{told} {words}" for words in more if len(told) + len(words) < LONGEST), told)


def _paths(scene: Scene[View, Move], advice: Advice[Move]) -> Iterator[Point]:
    """What is certain: the points that each move's card adds to paths."""
    view, best, other = scene.view, advice.best.move, advice.other.move
    assert view.seat is not None
    table, ours, theirs = view.table, _gain(view, best), _gain(view, other)
    match best, other:
        case Plant(), Plant():
            if ours > theirs:
                added = count(ours, "point")
                yield (
                    ours - theirs,
                    (
                        f"It adds {added} to your paths, against {theirs}."
                        if theirs
                        else f"It adds {added} to your paths, and the other adds none."
                    ),
                )
            if _another_turn(view):
                (gain, card), (instead, _) = _follow_up(view, best), _follow_up(view, other)
                if gain and (edge := ours + gain - theirs - instead) > max(ours - theirs, 0):
                    yield (
                        LATER * edge,
                        (
                            f"It sets up {card_name(card)} to add {count(gain, 'point')} to your "
                            "paths next turn."
                        ),
                    )
        case Discard(card), Discard(kept):
            if _another_turn(view) and theirs > ours:
                yield (
                    LATER * (theirs - ours),
                    (
                        f"It keeps {card_name(kept)}, "
                        f"which can add {count(theirs, 'point')} to your paths next turn."
                    ),
                )
            # Only the next player is sure of a turn in which to take it.
            rival = (view.seat + 1) % len(table.piles)
            gift, lesser = (_best_gain(table, table.gardens[rival], each) for each in (kept, card))
            if view.deck_size and gift > lesser:
                yield (
                    LATER * (gift - lesser),
                    (
                        f"It keeps {card_name(kept)} from {scene.names[rival]}, "
                        f"who could plant it for {count(gift, 'point')}."
                    ),
                )
        case Draw(int(owner)), _ if ours > theirs:
            card = table.piles[owner][-1]
            if other == Draw() and (fits := advice.other["fits"]) < 0.75:
                yield (
                    ours * (1 - fits),
                    (
                        f"{_would_add(card, ours)} "
                        f"The chance that a card from the deck adds any is {percent(fits)}."
                    ),
                )
            else:
                yield LATER * (ours - theirs), _would_add(card, ours)
        case Draw(None), Draw(int(owner)) if not theirs and advice.differs("fits", NOTABLE):
            yield (
                advice.best["fits"],
                (
                    f"{card_name(table.piles[owner][-1])} adds no points to your paths yet. "
                    f"The chance that a card from the deck adds any is {percent(advice.best['fits'])}."
                ),
            )


def _rights(scene: Scene[View, Move], advice: Advice[Move]) -> Iterator[Point]:
    """The rights that the better move wins or denies, on the hands that rivals are likely to hold."""
    view, table, other = scene.view, scene.view.table, advice.other.move
    assert view.seat is not None
    garden = _after(view, advice.best.move)
    own, rivals = best_paths(garden, table.rulebook), rival_paths(table, view.seat)
    for species, tree in enumerate(TREES[: table.species]):
        fact = f"right {species}"
        if advice.differs(fact, NOTABLE) and (edge := advice.edges[fact].mean) > 0:
            ours, theirs = percent(advice.best[fact]), percent(advice.other[fact])
            odds = f"As hands stand, your chance of the right to {tree.name} is {ours}, against {theirs}."
            if species in own:
                points = own[species].points
                yield edge * (points + 1), f"Your {tree.name} path is worth {points}. {odds}"
            elif view.deck_size and species not in rivals:
                if not isinstance(other, Draw) and SPECIES[other.card] == species:
                    odds = f"It keeps {card_name(other.card)} in hand. {odds}"
                yield edge * (2 if species in _planted(garden) else 0.5), odds
        fact = f"rival right {species}"
        if advice.differs(fact, NOTABLE) and (edge := -advice.edges[fact].mean) > 0:
            rival, points = rivals[species]
            ours, theirs = percent(advice.best[fact]), percent(advice.other[fact])
            yield (
                edge * points,
                (
                    f"{scene.names[rival]}’s {tree.name} path is worth {points}. "
                    f"As hands stand, this cuts their chance of the right to it from {theirs} to {ours}."
                ),
            )


def _simulated(advice: Advice[Move]) -> str:
    """It gives no figure, since rollouts play far more crudely than people."""
    if advice.differs("points") and advice.edges["points"].mean > 0:
        return "In simulated endings, you score more this way."
    if advice.differs("rival points") and advice.edges["rival points"].mean < 0:
        return "In simulated endings, your best rival scores less this way."
    return "In simulated endings, this way does better."


def _alike(view: View, advice: Advice[Move]) -> str:
    """For two moves that nothing here tells apart."""
    best, other = advice.best.move, advice.other.move
    ours, theirs = _gain(view, best), _gain(view, other)
    match best, other:
        case Plant(card), Plant(rival_card) if ours and ours == theirs:
            if card == rival_card:
                return f"{card_name(card)} adds {count(ours, 'point')} to your paths on either spot."
            return f"Either card adds {count(ours, 'point')} to your paths."
        case Draw(int()), Draw(None) if view.deck_size == 1:
            return "It leaves the deck's last card, so the match need not end this turn."
        case Draw(None), Draw(int(owner)) if view.deck_size > 1:
            assert view.seat is not None
            table, offered = view.table, card_name(view.table.piles[owner][-1])
            if not theirs:
                return f"{offered} adds nothing to your paths yet, and a card from the deck stays secret."
            gain, card = max((_best_gain(table, table.gardens[view.seat], each), each) for each in view.hand)
            if gain >= theirs:
                return (
                    f"You plant only one card a turn, and {card_name(card)} in your hand "
                    f"already adds as much to your paths as {offered} would."
                )
            return (
                f"It passes up {count(theirs, 'point')} from {offered}, "
                "to gamble on a card that stays secret."
            )
    return reason(view, best)


def reason(view: View, move: Move) -> str:
    gain = _gain(view, move)
    match move:
        case Plant() if gain:
            return f"It adds {count(gain, 'point')} to your paths."
        case Plant(card):
            name, (more, follower) = tree_of(card).name, _follow_up(view, move)
            if _another_turn(view) and more and SPECIES[follower] == SPECIES[card]:
                return (
                    f"It scores nothing yet, but {card_name(follower)} can follow for {count(more, 'point')}."
                )
            if left := _held(view, SPECIES[card]) - VALUE[card]:
                return f"It adds to no path yet, and you still hold {left} in {name} for the right."
            return f"It adds to no path yet, but as your only {name} it weakens no other species in hand."
        case Discard(card):
            return _why_discard(view, card)
        case Draw(int(owner)):
            card = view.table.piles[owner][-1]
            if gain:
                return _would_add(card, gain)
            held = _held(view, SPECIES[card]) + VALUE[card]
            if view.deck_size and held < FEEBLE:
                return "It adds to no path yet, but it spares the deck a card, so the match may last longer."
            return f"It makes your {tree_of(card).name} add up to {held}, toward the right to score it."
    if view.deck_size == 1:
        return "Taking the deck's last card makes this the last turn."
    return "A card from the deck stays secret, so rivals cannot count it against their own sums."


def _why_discard(view: View, card: Card) -> str:
    species, name = SPECIES[card], tree_of(card).name
    growers = {seat for seat, garden in enumerate(view.table.gardens) if species in _planted(garden)}
    if not growers:
        return f"Nobody has planted any {name}, so the right to it is worth nothing yet."
    if not any(species in best_paths(garden, view.table.rulebook) for garden in view.table.gardens):
        return f"Nobody has a path of {name}, so the right to it scores nothing as things stand."
    if left := _held(view, species) - VALUE[card]:
        return f"Without it, you still hold {left} in {name} for the right."
    if view.seat not in growers:
        return f"You have planted no {name}, so it ends no path of yours."
    return f"It is your only {name}, and worth just {VALUE[card]} toward the right to score it."


def _would_add(card: Card, gain: int) -> str:
    return f"Planted, {card_name(card)} would add {count(gain, 'point')} to your paths."


def _another_turn(view: View) -> bool:
    """Whether the seat is sure of one. Each rival takes at most two cards from the deck."""
    return view.deck_size > 2 * (len(view.hand_sizes) - 1)


def _held(view: View, species: int) -> int:
    return sum(VALUE[card] for card in view.hand if SPECIES[card] == species)


def _planted(garden: Garden) -> set[int]:
    return {SPECIES[card] for card in garden.values()}


def _after(view: View, move: Move) -> Garden:
    assert view.seat is not None
    garden = view.table.gardens[view.seat]
    return {**garden, move.spot: move.card} if isinstance(move, Plant) else garden


def _best_gain(table: Table, garden: Garden, card: Card) -> int:
    return path_gain(garden, card, open_spots(garden), table.rulebook)


def _gain(view: View, move: Move) -> int:
    """What a planting adds to the seat's paths, or what a card drawn or discarded could."""
    assert view.seat is not None
    table, garden = view.table, view.table.gardens[view.seat]
    match move:
        case Plant(card, spot):
            return path_gain(garden, card, [spot], table.rulebook)
        case Discard(card):
            return _best_gain(table, garden, card)
        case Draw(int(owner)):
            return _best_gain(table, garden, table.piles[owner][-1])
    return 0


def _follow_up(view: View, move: Plant) -> tuple[int, Card]:
    """The most that a card in hand could add after this planting, and the card."""
    garden = _after(view, move)
    gains = {card: _best_gain(view.table, garden, card) for card in sorted(view.hand) if card != move.card}
    card = max(gains, key=lambda card: (gains[card], SPECIES[card] == SPECIES[move.card]))
    return gains[card], card
