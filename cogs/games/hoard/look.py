"""Hoard's look."""

from collections.abc import Sequence

from cogs.games.hoard import describe, hints, pictures, results, story, taps
from cogs.games.hoard.faces import GLYPHS
from cogs.games.hoard.lesson import LESSON
from rules.advice import Advice
from rules.games.hoard import GAME
from rules.games.hoard.model import Move, View
from rules.games.hoard.words import _
from ui.art.canvas import Canvas
from ui.look import Look, Passage, Scene, Step
from ui.story import Told

RULES = _.later("""\
Build a secret hoard that has the most of as many things as you can. Every item has a **kind**, \
a **colour** and an **era** (I to V), and counts toward all three.

**Your turn** has three steps:
1. **Save** one item from your display into your hoard, where it is safe.
2. **Steal** an item from a rival's display, or **salvage** the top discard. It joins your display. \
A display's last two items cannot be stolen, and in the last round you can steal only from the next player.
3. **Draw two.** Keep one in your display, and discard the other.

Everyone sees what you save, but the table shows it only until your next turn. \
After that, your rivals must remember. You can always count your own hoard.

**The end** comes when everyone has saved 12 items, or 9 with five players. Displays do not count. \
Each of 17 bonuses goes to whoever hoarded the most of its category:
- each of the 7 kinds: **3 points**
- each of the 5 colours: **4 points**
- each of the 5 eras: **4 points**

Tied leaders get 1 point each instead.

**The most points wins.** A tie goes to the most bonuses won outright.""")


class HoardLook(Look[View, Move]):
    game = GAME
    emoji = "🏺"
    blurb = _.later("Save treasures in a secret hoard, before your rivals steal them from your display.")
    minutes = 15
    turns_each = 12
    rules = RULES
    lesson = LESSON
    glyphs = GLYPHS

    def table(self, scene: Scene[View, Move]) -> Sequence[Canvas]:
        return [results.picture(scene) if scene.result else pictures.table_picture(scene)]

    def hand(self, scene: Scene[View, Move]) -> Canvas:
        return pictures.hand_picture(scene)

    def describe_table(self, scene: Scene[View, Move]) -> list[str]:
        return describe.describe_table(scene)

    def describe_hand(self, scene: Scene[View, Move]) -> list[str]:
        return describe.describe_hand(scene.view)

    def headline(self, scene: Scene[View, Move]) -> str:
        table = scene.view.table
        if scene.result:
            return _("The hoards are revealed")
        if table.round == table.rounds:
            return _("Round {round} of {rounds}, the last", round=table.round, rounds=table.rounds)
        return _("Round {round} of {rounds}", round=table.round, rounds=table.rounds)

    def standing(self, scene: Scene[View, Move], seat: int) -> str:
        if scene.result:
            return _.plural("{number} point", "{number} points", scene.result.scores[seat])
        hoarded, displayed = scene.view.hoard_sizes[seat], len(scene.view.table.displays[seat])
        # Translators: both blanks are numbers of items.
        return _("{hoarded} hoarded, {displayed} on display", hoarded=hoarded, displayed=displayed)

    def story(self, scene: Scene[View, Move]) -> list[str]:
        return story.latest(scene)

    def tell(self, passage: Passage[View, Move]) -> Sequence[Told]:
        return story.tell(passage)

    def ending(self, scene: Scene[View, Move]) -> list[str]:
        return results.ending(scene)

    def advice(self, scene: Scene[View, Move]) -> list[str]:
        return hints.advice(scene)

    def steps(self, scene: Scene[View, Move], move: Move) -> Sequence[Step]:
        return taps.steps(scene, move)

    def reason(self, scene: Scene[View, Move], move: Move) -> str:
        return hints.reason(scene, move)

    def explain(self, scene: Scene[View, Move], advice: Advice[Move]) -> str:
        return hints.explain(scene, advice)
