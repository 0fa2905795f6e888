"""Arboretum in words and taps."""

from collections.abc import Sequence
from functools import lru_cache

from cogs.games.arboretum import finale, pictures, wording
from cogs.games.arboretum.lesson import LESSON
from cogs.games.arboretum.trees import TREES, card_name, tree_of
from rules.games.arboretum import GAME
from rules.games.arboretum.garden import Card, Spot
from rules.games.arboretum.model import Discard, Move, Phase, Plant, View
from rules.games.arboretum.scoring import Path, best_paths, scored_paths, total, variety
from ui.art.canvas import Canvas
from ui.look import Look, Scene, Step
from ui.words import count, listed

RULES = """\
Plant paths of trees, and keep the cards that earn the right to score them. \
Each species has one card of each value, 1 to 8.

**Your turn**
1. **Draw two** cards, one at a time, from the deck or the top of any discard pile.
2. **Plant one** beside, above or below one of your trees.
3. **Discard one** to your own pile.

The match ends after the turn in which the deck runs out.

**A path** is two or more touching cards of rising value. It may turn corners. \
Its first and last cards are of the species scored; those between may be of any.

**The right to score** a species goes to the highest sum of it left in hand. \
Tied players all have it, and so does everyone if nobody holds any. \
With the right, you score your one best path of that species.

**Simple scoring** (the default): 1 point a card, or 2 a card if the whole path is one species.

**Rulebook scoring:** 1 point a card, or 2 a card for four or more of one species. \
Add 1 for starting on a 1, and 2 for ending on an 8. \
An 8 in hand counts 0 if an opponent holds that species' 1.

**The most points wins.** A tie goes to the most species planted.

During play, the table shows what each player's paths would score with every right."""


class ArboretumLook(Look[View, Move]):
    game = GAME
    emoji = "🌳"
    blurb = "Plant paths of trees, and keep the cards that earn the right to score them."
    minutes = 25
    rules = RULES
    lesson = LESSON

    def table(self, scene: Scene[View, Move]) -> Sequence[Canvas]:
        return finale.pictures(scene) if scene.result else pictures.table_pictures(scene)

    def hand(self, scene: Scene[View, Move]) -> Canvas:
        return pictures.hand_picture(scene)

    def describe_table(self, scene: Scene[View, Move]) -> list[str]:
        view, lines = scene.view, []
        for seat, name in enumerate(scene.names):
            garden, pile = view.table.gardens[seat], view.table.piles[seat]
            if scene.result:
                about = f"{name} held {listed(map(card_name, sorted(view.revealed[seat])))}."
            elif pile:
                about = f"{name} has {card_name(pile[-1])} on top of a pile of {len(pile)}."
            else:
                about = f"{name} has no discards."
            lines.append(f"{about} {wording.garden_rows(garden) if garden else 'Nothing is planted.'}")
        return lines

    def describe_hand(self, scene: Scene[View, Move]) -> list[str]:
        view = scene.view
        lines = [f"You hold {listed(map(card_name, sorted(view.hand)), 'no cards')}."]
        if scene.moves and view.seat is not None and view.table.phase is Phase.PLANT:
            garden = view.table.gardens[view.seat]
            letters = wording.spot_letters(garden).items()
            lines += [f"Spot {label}: {wording.whereabouts(garden, spot)}." for spot, label in letters]
        return lines

    def headline(self, scene: Scene[View, Move]) -> str:
        view = scene.view
        if scene.result:
            return wording.scoring_name(view.table)
        deck = f"{count(view.deck_size, 'card')} in the deck" if view.deck_size else "last turn"
        return f"{wording.scoring_name(view.table)}, {deck}"

    def standing(self, scene: Scene[View, Move], seat: int) -> str:
        if scene.result:
            return count(scene.result.scores[seat], "point")
        table = scene.view.table
        points = total(best_paths(table.gardens[seat], table.rulebook))
        return f"paths worth {points}" if points else "no paths yet"

    def story(self, scene: Scene[View, Move]) -> list[str]:
        # Each line is a whole turn, so one round of them is enough.
        turns = [turn for turn in scene.view.table.log if turn.draws]
        return [wording.tell_turn(turn, scene.names) for turn in turns[-len(scene.names) :]]

    def ending(self, scene: Scene[View, Move]) -> list[str]:
        table, lines = scene.view.table, wording.tell_rights(scene.view, scene.names)
        scored = scored_paths(table, scene.view.revealed)
        lines += [
            f"{name} scores {_tell_paths(paths)}." for name, paths in zip(scene.names, scored, strict=True)
        ]
        totals = [total(paths) for paths in scored]
        leaders = [seat for seat, points in enumerate(totals) if points == max(totals)]
        if len(leaders) > 1:
            kinds = (f"{scene.names[seat]} {variety(table.gardens[seat])}" for seat in leaders)
            lines.append(f"A tie goes to the most species planted: {', '.join(kinds)}.")
        return lines

    def steps(self, scene: Scene[View, Move], move: Move) -> Sequence[Step]:
        view = scene.view
        assert view.seat is not None
        table, garden = view.table, view.table.gardens[view.seat]
        if isinstance(move, Plant):
            spot = Step(
                f"Plant {card_name(move.card)} on which spot?",
                _letters(tuple(garden))[move.spot],
                tone="primary",
            )
            return _pick("Plant which card?", move.card), spot
        if isinstance(move, Discard):
            planted = card_name(next(reversed(garden.values())))
            ask = f"Plant {planted} and discard" if scene.drafted else "Discard"
            confirm = Step(f"{ask} {card_name(move.card)}?", "Confirm", tone="go", confirm=True)
            return _pick("Discard which card?", move.card), confirm
        ask = f"Draw your {'second' if table.log[-1].draws else 'first'} card from where?"
        if move.pile is None:
            return [Step(ask, "Deck" if view.deck_size > 1 else "Deck (last card)", tone="primary")]
        return [_pick(ask, table.piles[move.pile][-1])]

    def tentative(self, move: Move) -> bool:
        return isinstance(move, Plant)

    def reason(self, scene: Scene[View, Move], move: Move) -> str:
        return wording.reason(scene.view, move)

    def advice(self, scene: Scene[View, Move]) -> list[str]:
        view = scene.view
        if view.seat is None or not scene.moves:
            return []
        table, garden = view.table, view.table.gardens[view.seat]
        if table.phase is Phase.DISCARD:
            spot, card = next(reversed(garden.items()))
            where = wording.whereabouts(garden, spot) if len(garden) > 1 else "as your first tree"
            return (
                [f"{card_name(card)} goes {where}. Nothing is final until you confirm."]
                if scene.drafted
                else []
            )
        if scene.chosen:
            letters = wording.spot_letters(garden)
            plantings = (move for move in scene.chosen if isinstance(move, Plant))
            gains = {letters[m.spot]: sum(wording.path_gains(table, garden, m).values()) for m in plantings}
            better = [f"{label} +{gain}" for label, gain in gains.items() if gain]
            return [
                f"Spots that add to your paths: {', '.join(better)}."
                if better
                else "No spot adds to a path yet."
            ]
        drawn = len(table.log[-1].draws)
        return [f"You drew {listed(map(card_name, view.hand[-drawn:]))}."] if drawn else []

    def glossary(self, scene: Scene[View, Move]) -> list[tuple[str, str]]:
        table = scene.view.table
        piles = [
            (
                f"{name}’s discards",
                f"From the top: {', '.join(map(card_name, pile[::-1]))}." if pile else "None.",
            )
            for name, pile in zip(scene.names, table.piles, strict=True)
        ]
        species = listed(f"{tree.emoji} {tree.name}" for tree in TREES[: table.species])
        return [*piles, ("Species in play", f"{species}, each from 1 to 8.")]


@lru_cache(maxsize=64)
def _letters(planted: tuple[Spot, ...]) -> dict[Spot, str]:
    """Kept, because each of some hundreds of moves asks for them."""
    return wording.spot_letters(dict.fromkeys(planted, 0))


def _pick(ask: str, card: Card) -> Step:
    return Step(ask, card_name(card), emoji=tree_of(card).emoji)


def _tell_paths(paths: dict[int, Path]) -> str:
    parts = (
        f"{path.points} for {TREES[species].name} ({len(path.spots)} cards)"
        for species, path in paths.items()
    )
    return listed(parts)
