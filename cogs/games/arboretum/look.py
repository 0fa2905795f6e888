"""Arboretum's look."""

from collections.abc import Sequence

from cogs.games.arboretum import describe, hints, pictures, results, story, taps
from cogs.games.arboretum.faces import GLYPHS, TREES
from cogs.games.arboretum.lesson import LESSON
from cogs.games.arboretum.names import card_name, card_piece, pile_piece, scoring_name
from rules.advice import Advice
from rules.contract import Options
from rules.games.arboretum import GAME
from rules.games.arboretum.model import Move, Plant, View
from rules.games.arboretum.scoring import best_paths, total
from rules.games.arboretum.words import _
from ui.art.canvas import Canvas
from ui.look import Look, Passage, Scene, Step
from ui.story import Told
from ui.words import listed

RULES = _.later("""\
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

During play, the table shows what each player's paths would score with every right.""")


def _pile_name(name: str) -> str:
    return _("{name}’s discards", name=name)


class ArboretumLook(Look[View, Move]):
    game = GAME
    emoji = "🌳"
    blurb = _.later("Plant paths of trees, and keep the cards that earn the right to score them.")
    minutes = 25
    turns_each = 9
    rules = RULES
    lesson = LESSON
    glyphs = GLYPHS

    def table(self, scene: Scene[View, Move]) -> Sequence[Canvas]:
        return results.final_pictures(scene) if scene.result else pictures.table_pictures(scene)

    def hand(self, scene: Scene[View, Move]) -> Canvas:
        return pictures.hand_picture(scene)

    def describe_table(self, scene: Scene[View, Move]) -> list[str]:
        return describe.describe_table(scene)

    def describe_hand(self, scene: Scene[View, Move]) -> list[str]:
        return describe.describe_hand(scene)

    def headline(self, scene: Scene[View, Move]) -> str:
        view = scene.view
        if scene.result:
            return scoring_name(view.table)
        deck = (
            _.plural("{number} card in the deck", "{number} cards in the deck", view.deck_size)
            if view.deck_size
            else _("last turn")
        )
        return listed([scoring_name(view.table), deck], last=",")

    def standing(self, scene: Scene[View, Move], seat: int) -> str:
        if scene.result:
            return _.plural("{number} point", "{number} points", scene.result.scores[seat])
        table = scene.view.table
        points = total(best_paths(table.gardens[seat], table.rulebook))
        return _("paths worth {points}", points=points) if points else _("no paths yet")

    def terms(self, scene: Scene[View, Move], options: Options) -> list[str]:
        return [scoring_name(scene.view.table)]

    def story(self, scene: Scene[View, Move]) -> list[str]:
        return story.story(scene)

    def tell(self, passage: Passage[View, Move]) -> Sequence[Told]:
        return story.tell(passage)

    def ending(self, scene: Scene[View, Move]) -> list[str]:
        return results.ending(scene)

    def steps(self, scene: Scene[View, Move], move: Move) -> Sequence[Step]:
        return taps.steps(scene, move)

    def tentative(self, move: Move) -> bool:
        return isinstance(move, Plant)

    def reason(self, scene: Scene[View, Move], move: Move) -> str:
        return hints.reason(scene.view, move)

    def explain(self, scene: Scene[View, Move], advice: Advice[Move]) -> str:
        return hints.explain(scene, advice)

    def advice(self, scene: Scene[View, Move]) -> list[str]:
        return hints.advice(scene)

    def glossary(self, scene: Scene[View, Move]) -> list[tuple[str, str]]:
        table = scene.view.table
        piles = [
            (
                _pile_name(name),
                _("From the top: {cards}.", cards=listed(map(card_name, pile[::-1]), last=","))
                if pile
                else _("None."),
            )
            for name, pile in zip(scene.names, table.piles, strict=True)
        ]
        species = listed(f"{tree.emoji} {_(tree.name)}" for tree in TREES[: table.species])
        return [*piles, (_("Species in play"), _("{species}, each from 1 to 8.", species=species))]

    def glossary_at(self, scene: Scene[View, Move]) -> dict[str, list[str]]:
        found = {}
        for seat, pile in enumerate(scene.view.table.piles):
            for piece in (pile_piece(seat), *map(card_piece, pile[-1:])):
                found[piece] = [_pile_name(scene.names[seat])]
        return found
