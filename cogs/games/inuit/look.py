"""Inuit's look."""

from collections.abc import Mapping, Sequence

from cogs.games.inuit import describe, hints, pictures, results, story, taps
from cogs.games.inuit.faces import GLYPHS
from cogs.games.inuit.lesson import LESSON
from rules.advice import Advice
from rules.games.inuit import GAME
from rules.games.inuit.model import Move, View
from rules.games.inuit.words import _
from ui.art.canvas import Canvas
from ui.look import Look, Passage, Scene, Step
from ui.story import Told

RULES = _.later("""\
Take cards from the middle into your village. Its seven occupations each have a **strength** of 1, \
plus 1 for each person placed there.

**Your turn**
1. A card is turned up. You may **scout** more, one at a time, up to your Scout's strength.
2. Use **one occupation**, taking at least one card and at most its strength:
  - **Elder:** people. Place each in any occupation; they count from your next turn.
  - **Shaman:** Spirits, which score at the end, and Rites, which act at once. **Cards** shows their text.
  - **Warrior:** person cards, kept face down as weapons.
  - **Seal, Orca or Bear hunter:** that animal.
3. The middle is filled up to five cards.

**Nightfall** is among the last 11 cards. When it is drawn, finish the round.

**Score**
- A seal 2, an orca 3, a polar bear 4, a weapon 1, and Spirits by their text.
- **Your colour:** each adult scores you 2 and each child 1, in *anyone's* village. \
A child has two colours, and scores for both.
- **Guests:** a person in your village without your colour costs you 2, or 1 for a child.

**The most points wins.** A tie goes to the village with more people.""")


class InuitLook(Look[View, Move]):
    game = GAME
    emoji = "❄️"
    blurb = _.later("Draft cards into an Arctic village whose workers let you draft more.")
    minutes = 25
    turns_each = 11
    rules = RULES
    lesson = LESSON
    glyphs = GLYPHS

    def table(self, scene: Scene[View, Move]) -> Sequence[Canvas]:
        return [pictures.table_picture(scene)]

    def hand(self, scene: Scene[View, Move]) -> Canvas:
        return pictures.hand_picture(scene)

    def describe_table(self, scene: Scene[View, Move]) -> list[str]:
        return describe.describe_table(scene)

    def describe_hand(self, scene: Scene[View, Move]) -> list[str]:
        return describe.describe_hand(scene.view)

    def headline(self, scene: Scene[View, Move]) -> str:
        return describe.headline(scene)

    def standing(self, scene: Scene[View, Move], seat: int) -> str:
        return describe.standing(scene.view, seat)

    def story(self, scene: Scene[View, Move]) -> list[str]:
        return story.story(scene.view.table, scene.names)

    def tell(self, passage: Passage[View, Move]) -> Sequence[Told]:
        return story.tell(passage)

    def ending(self, scene: Scene[View, Move]) -> list[str]:
        return results.ending(scene)

    def steps(self, scene: Scene[View, Move], move: Move) -> Sequence[Step]:
        return taps.steps(scene.view.table, scene.names, move)

    def reason(self, scene: Scene[View, Move], move: Move) -> str:
        return hints.reason(scene.view.table, scene.names, move)

    def explain(self, scene: Scene[View, Move], advice: Advice[Move]) -> str:
        return hints.explain(scene.view.table, scene.names, advice)

    def advice(self, scene: Scene[View, Move]) -> list[str]:
        return hints.advice(scene)

    def glossary(self, scene: Scene[View, Move]) -> list[tuple[str, str]]:
        return describe.glossary(scene.view.table)

    def glossary_at(self, scene: Scene[View, Move]) -> Mapping[str, Sequence[str]]:
        return describe.glossary_at(scene.view.table)
