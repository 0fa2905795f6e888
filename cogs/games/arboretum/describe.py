"""Arboretum's pictures, in words."""

from collections import Counter
from collections.abc import Sequence

from cogs.games.arboretum.faces import TREES
from cogs.games.arboretum.names import amount_in, card_name, spot_letters
from rules.games.arboretum.garden import DOWN, LEFT, RIGHT, SPECIES, UP, VALUE, Garden, Spot, place_of
from rules.games.arboretum.model import Move, Phase, View
from rules.games.arboretum.scoring import best_paths, cancelled, hand_sums, rights, scored_paths
from rules.games.arboretum.words import _
from ui.look import Scene
from ui.words import listed, sentences

# Where a spot is, from the card that lies to this side of it.
BEARINGS = {
    LEFT: _.later("right of {card}"),
    RIGHT: _.later("left of {card}"),
    UP: _.later("below {card}"),
    DOWN: _.later("above {card}"),
}


def _whereabouts(garden: Garden, spot: Spot) -> str:
    beside = (
        _(words, card=card_name(garden[spot + s])) for s, words in BEARINGS.items() if spot + s in garden
    )
    return listed(beside, _("the start of your arboretum"))


def _garden_rows(garden: Garden) -> str:
    """As in "row 1 from column 2: Fir 3, gap, Oak 5; row 2: …"."""
    if not garden:
        return _("Nothing is planted.")
    places = {place_of(spot): card for spot, card in sorted(garden.items())}
    left = min(x for x, __ in places)
    rows = []
    gap = _.within("an empty place in a row of cards", "gap")
    for number, y in enumerate(dict.fromkeys(y for __, y in places), 1):
        xs = [x for x, row in places if row == y]
        names = (card_name(places[x, y]) if (x, y) in places else gap for x in range(xs[0], xs[-1] + 1))
        cards, column = listed(names, last=","), xs[0] - left + 1
        if column > 1:
            rows.append(_("Row {row} from column {column}: {cards}.", row=number, column=column, cards=cards))
        else:
            rows.append(_("Row {row}: {cards}.", row=number, cards=cards))
    return sentences(*rows)


def _rights(view: View, names: Sequence[str]) -> list[str]:
    lines = []
    table, hands = view.table, view.revealed
    species = list(zip(TREES, hand_sums(table, hands), rights(table, hands), strict=False))
    for seat, name in enumerate(names):
        won = [
            _("{species} ({total} in hand)", species=tree.name, total=sums[seat])
            for tree, sums, seats in species
            if seat in seats
        ]
        if won:
            lines.append(_("{name} has the right to {species}.", name=name, species=listed(won)))
        else:
            lines.append(_("{name} has the right to no species.", name=name))
    if void := [card_name(card) for card in sorted(cancelled(hands, table.rulebook))]:
        lines.append(_("Counted as 0, since an opponent held the 1: {cards}.", cards=listed(void)))
    return lines


def _final_table(view: View, names: Sequence[str]) -> list[str]:
    lines, scored = _rights(view, names), scored_paths(view.table, view.revealed)
    for name, garden, paths in zip(names, view.table.gardens, scored, strict=True):
        for path in paths.values():
            route = listed((card_name(garden[spot]) for spot in path.spots), last=",")
            lines.append(_("{name} scores {points}: {cards}.", name=name, points=path.points, cards=route))
    for name, garden, hand in zip(names, view.table.gardens, view.revealed, strict=True):
        held = _("{name} held {cards}.", name=name, cards=listed(map(card_name, sorted(hand))))
        lines.append(sentences(held, _garden_rows(garden)))
    return lines


def describe_table(scene: Scene[View, Move]) -> list[str]:
    if scene.result:
        return _final_table(scene.view, scene.names)
    table, lines = scene.view.table, []
    for name, garden, pile in zip(scene.names, table.gardens, table.piles, strict=True):
        about = [
            _(
                "{name} has {card} on top of a pile of {size}.",
                name=name,
                card=card_name(pile[-1]),
                size=len(pile),
            )
            if pile
            else _("{name} has no discards.", name=name),
            _garden_rows(garden),
        ]
        if paths := best_paths(garden, table.rulebook):
            worth = (amount_in(species, path.points) for species, path in paths.items())
            about.append(_("The best paths are worth {amounts}.", amounts=listed(worth)))
        lines.append(sentences(*about))
    return lines


def describe_hand(scene: Scene[View, Move]) -> list[str]:
    view, hand = scene.view, sorted(scene.view.hand)
    lines = [_("You hold {cards}.", cards=listed(map(card_name, hand))) if hand else _("You hold no cards.")]
    sums = [
        amount_in(species, sum(VALUE[card] for card in hand if SPECIES[card] == species))
        for species, held in Counter(SPECIES[card] for card in hand).items()
        if held > 1
    ]
    if sums:
        lines.append(_("That makes {amounts}.", amounts=listed(sums)))
    if view.seat is None:
        return lines
    garden = view.table.gardens[view.seat]
    if scene.drafted:
        spot, card = next(reversed(garden.items()))
        lines.append(
            _("The spot for {card}: {places}.", card=card_name(card), places=_whereabouts(garden, spot))
        )
    elif scene.chosen and view.table.phase is Phase.PLANT:
        lines += [
            _("Spot {letter}: {places}.", letter=label, places=_whereabouts(garden, spot))
            for spot, label in spot_letters(garden).items()
        ]
    return lines
