"""DNUP's look."""

from collections.abc import Sequence

from cogs.games.dnup import describe, hints, pictures, results, story, taps
from cogs.games.dnup.faces import GLYPHS
from cogs.games.dnup.lesson import LESSON
from cogs.games.dnup.names import DnupScene
from rules.advice import Advice
from rules.contract import Options
from rules.games.dnup import GAME
from rules.games.dnup.model import Move, RoundEnded, View
from rules.games.dnup.words import _
from ui.art.canvas import Canvas
from ui.look import Look, Passage, Step
from ui.story import Moment, Told

RULES = _.later("""\
Empty your hand. Each card has two ends, and only the large number counts. \
To **revolve** a card is to swap its ends.

Whoever is dealt the ★ starts.

**Your turn:** your set on the table is discarded. Then do one thing; there is no pass.
- **Play** one or more cards of one value. If a set of that size is on the table, yours must be \
higher, and beats it.
- **Add** one card to a rival's set of its value. If another set has the new size, the grown set must \
be higher, and beats it.
- **Take** a rival's whole set into your hand, revolved.
- **Rotate:** revolve your whole hand.

A **beaten** set goes back to its owner's hand, revolved. Sets of different sizes do not compete.

**Going out** first scores 2. Second scores 1, and ends the round. \
Once a round ends with someone on **4 points**, the most points wins. \
(With `rules: rulebook`, reaching 4 wins at once.)

**Two players** fight a duel. You have two areas, and take a turn for each, one after the other \
(the opener starts with just one). Every set competes, so you can beat your own. \
The first out wins the round, and **two rounds** win the match.""")


class DnupLook(Look[View, Move]):
    game = GAME
    emoji = "🙃"
    blurb = _.later("Shed your two-ended cards. A beaten set comes back to you upside down.")
    minutes = 15
    turns_each = 21
    rules = RULES
    lesson = LESSON
    # Longer labels would wrap the side buttons. The hand's picture says how it is sorted.
    arrangements = (_.later("Sort hand"), _.later("Sort hand"))
    glyphs = GLYPHS

    def table(self, scene: DnupScene) -> Sequence[Canvas]:
        return [pictures.table_picture(scene)]

    def hand(self, scene: DnupScene) -> Canvas:
        return pictures.hand_picture(scene)

    def describe_table(self, scene: DnupScene) -> list[str]:
        return describe.describe_table(scene)

    def describe_hand(self, scene: DnupScene) -> list[str]:
        return describe.describe_hand(scene)

    def headline(self, scene: DnupScene) -> str:
        return describe.headline(scene.view.table)

    def standing(self, scene: DnupScene, seat: int) -> str:
        return describe.standing(scene, seat)

    def terms(self, scene: DnupScene, options: Options) -> list[str]:
        table = scene.view.table
        return [_("Duel") if table.duel else _("Rulebook rules") if table.rulebook else _("Standard rules")]

    def story(self, scene: DnupScene) -> list[str]:
        return story.story(scene.view.table, scene.names)

    def tell(self, passage: Passage[View, Move]) -> Sequence[Told]:
        return story.tell(passage)

    def moments(self, passage: Passage[View, Move]) -> Sequence[Moment]:
        ended = [event for event in passage.events if isinstance(event, RoundEnded)]
        # The last round stays on the table.
        return [results.moment(each, passage.after) for each in ended if not passage.after.result]

    def ending(self, scene: DnupScene) -> list[str]:
        return results.ending(scene)

    def advice(self, scene: DnupScene) -> list[str]:
        return hints.advice(scene)

    def steps(self, scene: DnupScene, move: Move) -> Sequence[Step]:
        return taps.steps(scene, move)

    def reason(self, scene: DnupScene, move: Move) -> str:
        return hints.reason(scene, move)

    def explain(self, scene: DnupScene, advice: Advice[Move]) -> str:
        return hints.explain(scene, advice)
