"""Why a move in Arboretum is a good one, and what to know before choosing."""

from collections.abc import Iterator
from typing import TypeAlias

from cogs.games.arboretum.faces import TREES, tree_of
from cogs.games.arboretum.names import card_name, spot_letters
from rules.advice import Advice
from rules.games.arboretum.garden import SPECIES, VALUE, Card, Garden, open_spots
from rules.games.arboretum.model import Discard, Draw, Move, Phase, Plant, Table, View
from rules.games.arboretum.scoring import best_paths, path_gain, rival_paths
from rules.games.arboretum.words import _
from ui.look import Scene
from ui.words import listed, percent, sentences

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
        return (
            [_("You drew {cards}.", cards=listed(map(card_name, view.hand[-2:])))] if table.turn == 1 else []
        )
    garden = table.gardens[view.seat]
    letters = spot_letters(garden)
    plantings = (move for move in scene.chosen if isinstance(move, Plant))
    gains = {letters[move.spot]: _gain(view, move) for move in plantings}
    better = listed((f"{label} +{gain}" for label, gain in gains.items() if gain), "", last=",")
    return [
        _("Spots that add to your paths: {spots}.", spots=better)
        if better
        else _("No spot adds to a path yet.")
    ]


def explain(scene: Scene[View, Move], advice: Advice[Move]) -> str:
    """The weightiest differences that favour the better move."""
    view, best, other = scene.view, advice.best.move, advice.other.move
    points = sorted([*_paths(scene, advice), *_rights(scene, advice)], key=lambda point: -point[0])
    if not points:
        told = _alike(view, advice)
        return told if advice.close else sentences(told, _simulated(advice))
    (weight, told), *rest = points
    more = [words for lesser, words in rest if lesser >= weight / 3]
    if isinstance(best, Plant) and (price := _gain(view, other) - _gain(view, best)) > 0:
        more.insert(
            0,
            _.plural(
                "It gives up {number} point of paths for now.",
                "It gives up {number} points of paths for now.",
                price,
            ),
        )
    return next((sentences(told, words) for words in more if len(told) + len(words) < LONGEST), told)


def _paths(scene: Scene[View, Move], advice: Advice[Move]) -> Iterator[Point]:
    """What is certain: the points that each move's card adds to paths."""
    view, best, other = scene.view, advice.best.move, advice.other.move
    assert view.seat is not None
    table, ours, theirs = view.table, _gain(view, best), _gain(view, other)
    match best, other:
        case Plant(), Plant():
            if ours > theirs:
                if theirs:
                    words = _.plural(
                        "It adds {number} point to your paths, against {other}.",
                        "It adds {number} points to your paths, against {other}.",
                        ours,
                        other=theirs,
                    )
                else:
                    words = _.plural(
                        "It adds {number} point to your paths, and the other adds none.",
                        "It adds {number} points to your paths, and the other adds none.",
                        ours,
                    )
                yield ours - theirs, words
            if _another_turn(view):
                (gain, card), (instead, __) = _follow_up(view, best), _follow_up(view, other)
                if gain and (edge := ours + gain - theirs - instead) > max(ours - theirs, 0):
                    yield (
                        LATER * edge,
                        _.plural(
                            "It sets up {card} to add {number} point to your paths next turn.",
                            "It sets up {card} to add {number} points to your paths next turn.",
                            gain,
                            card=card_name(card),
                        ),
                    )
        case Discard(card), Discard(kept):
            if _another_turn(view) and theirs > ours:
                yield (
                    LATER * (theirs - ours),
                    _.plural(
                        "It keeps {card}, which can add {number} point to your paths next turn.",
                        "It keeps {card}, which can add {number} points to your paths next turn.",
                        theirs,
                        card=card_name(kept),
                    ),
                )
            # Only the next player is sure of a turn in which to take it.
            rival = (view.seat + 1) % len(table.piles)
            gift, lesser = (_best_gain(table, table.gardens[rival], each) for each in (kept, card))
            if view.deck_size and gift > lesser:
                yield (
                    LATER * (gift - lesser),
                    _.plural(
                        "It keeps {card} from {rival}, who could plant it for {number} point.",
                        "It keeps {card} from {rival}, who could plant it for {number} points.",
                        gift,
                        card=card_name(kept),
                        rival=scene.names[rival],
                    ),
                )
        case Draw(int(owner)), _ if ours > theirs:
            card = table.piles[owner][-1]
            if other == Draw() and (fits := advice.other["fits"]) < 0.75:
                yield ours * (1 - fits), sentences(_would_add(card, ours), _deck_odds(fits))
            else:
                yield LATER * (ours - theirs), _would_add(card, ours)
        case Draw(None), Draw(int(owner)) if not theirs and advice.differs("fits", NOTABLE):
            idle = _("{card} adds no points to your paths yet.", card=card_name(table.piles[owner][-1]))
            yield advice.best["fits"], sentences(idle, _deck_odds(advice.best["fits"]))


def _deck_odds(chance: float) -> str:
    # Translators: "any" is any points, to your paths.
    return _("The chance that a card from the deck adds any is {chance}.", chance=percent(chance))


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
            odds = _(
                "As hands stand, your chance of the right to {species} is {chance}, against {other}.",
                species=tree.name,
                chance=ours,
                other=theirs,
            )
            if species in own:
                points = own[species].points
                worth = _("Your {species} path is worth {points}.", species=tree.name, points=points)
                yield edge * (points + 1), sentences(worth, odds)
            elif view.deck_size and species not in rivals:
                if not isinstance(other, Draw) and SPECIES[other.card] == species:
                    odds = sentences(_("It keeps {card} in hand.", card=card_name(other.card)), odds)
                yield edge * (2 if species in _planted(garden) else 0.5), odds
        fact = f"rival right {species}"  # not for players
        if advice.differs(fact, NOTABLE) and (edge := -advice.edges[fact].mean) > 0:
            rival, points = rivals[species]
            ours, theirs = percent(advice.best[fact]), percent(advice.other[fact])
            yield (
                edge * points,
                _(
                    "{rival}’s {species} path is worth {points}. "
                    "As hands stand, this cuts their chance of the right to it from {before} to {after}.",
                    rival=scene.names[rival],
                    species=tree.name,
                    points=points,
                    before=theirs,
                    after=ours,
                ),
            )


def _simulated(advice: Advice[Move]) -> str:
    """It gives no figure, since rollouts play far more crudely than people."""
    if advice.differs("points") and advice.edges["points"].mean > 0:
        return _("In simulated endings, you score more this way.")
    if advice.differs("rival points") and advice.edges["rival points"].mean < 0:  # not for players
        return _("In simulated endings, your best rival scores less this way.")
    return _("In simulated endings, this way does better.")


def _alike(view: View, advice: Advice[Move]) -> str:
    """For two moves that nothing here tells apart."""
    best, other = advice.best.move, advice.other.move
    ours, theirs = _gain(view, best), _gain(view, other)
    match best, other:
        case Plant(card), Plant(rival_card) if ours and ours == theirs:
            if card == rival_card:
                return _.plural(
                    "{card} adds {number} point to your paths on either spot.",
                    "{card} adds {number} points to your paths on either spot.",
                    ours,
                    card=card_name(card),
                )
            return _.plural(
                "Either card adds {number} point to your paths.",
                "Either card adds {number} points to your paths.",
                ours,
            )
        case Draw(int()), Draw(None) if view.deck_size == 1:
            return _("It leaves the deck's last card, so the match need not end this turn.")
        case Draw(None), Draw(int(owner)) if view.deck_size > 1:
            assert view.seat is not None
            table, offered = view.table, card_name(view.table.piles[owner][-1])
            if not theirs:
                return _(
                    "{card} adds nothing to your paths yet, and a card from the deck stays secret.",
                    card=offered,
                )
            gain, card = max((_best_gain(table, table.gardens[view.seat], each), each) for each in view.hand)
            if gain >= theirs:
                return _(
                    "You plant only one card a turn, and {card} in your hand "
                    "already adds as much to your paths as {offered} would.",
                    card=card_name(card),
                    offered=offered,
                )
            return _.plural(
                "It passes up {number} point from {card}, to gamble on a card that stays secret.",
                "It passes up {number} points from {card}, to gamble on a card that stays secret.",
                theirs,
                card=offered,
            )
    return reason(view, best)


def reason(view: View, move: Move) -> str:
    gain = _gain(view, move)
    match move:
        case Plant() if gain:
            return _.plural(
                "It adds {number} point to your paths.", "It adds {number} points to your paths.", gain
            )
        case Plant(card):
            name, (more, follower) = tree_of(card).name, _follow_up(view, move)
            if _another_turn(view) and more and SPECIES[follower] == SPECIES[card]:
                return _.plural(
                    "It scores nothing yet, but {card} can follow for {number} point.",
                    "It scores nothing yet, but {card} can follow for {number} points.",
                    more,
                    card=card_name(follower),
                )
            if left := _held(view, SPECIES[card]) - VALUE[card]:
                return _(
                    "It adds to no path yet, and you still hold {total} in {species} for the right.",
                    species=name,
                    total=left,
                )
            return _(
                "It adds to no path yet, but as your only {species} it weakens no other species in hand.",
                species=name,
            )
        case Discard(card):
            return _why_discard(view, card)
        case Draw(int(owner)):
            card = view.table.piles[owner][-1]
            if gain:
                return _would_add(card, gain)
            held = _held(view, SPECIES[card]) + VALUE[card]
            if view.deck_size and held < FEEBLE:
                return _(
                    "It adds to no path yet, but it spares the deck a card, so the match may last longer."
                )
            return _(
                "It makes your {species} add up to {total}, toward the right to score it.",
                species=tree_of(card).name,
                total=held,
            )
    if view.deck_size == 1:
        return _("Taking the deck's last card makes this the last turn.")
    return _("A card from the deck stays secret, so rivals cannot count it against their own sums.")


def _why_discard(view: View, card: Card) -> str:
    species, name = SPECIES[card], tree_of(card).name
    growers = {seat for seat, garden in enumerate(view.table.gardens) if species in _planted(garden)}
    if not growers:
        return _("Nobody has planted any {species}, so the right to it is worth nothing yet.", species=name)
    if not any(species in best_paths(garden, view.table.rulebook) for garden in view.table.gardens):
        return _(
            "Nobody has a path of {species}, so the right to it scores nothing as things stand.", species=name
        )
    if left := _held(view, species) - VALUE[card]:
        return _("Without it, you still hold {total} in {species} for the right.", species=name, total=left)
    if view.seat not in growers:
        return _("You have planted no {species}, so it ends no path of yours.", species=name)
    return _(
        "It is your only {species}, and worth just {value} toward the right to score it.",
        species=name,
        value=VALUE[card],
    )


def _would_add(card: Card, gain: int) -> str:
    return _.plural(
        "Planted, {card} would add {number} point to your paths.",
        "Planted, {card} would add {number} points to your paths.",
        gain,
        card=card_name(card),
    )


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
