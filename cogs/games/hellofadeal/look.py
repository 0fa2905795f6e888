"""Hell of a Deal's look."""

from collections.abc import Mapping, Sequence

from cogs.games.hellofadeal import describe, hints, names, pictures, results, story, taps
from cogs.games.hellofadeal.faces import GLYPHS
from cogs.games.hellofadeal.lesson import LESSON
from rules.advice import Advice
from rules.games.hellofadeal import GAME
from rules.games.hellofadeal.model import View
from rules.games.hellofadeal.moves import Move
from rules.games.hellofadeal.words import _
from ui.art.canvas import Canvas
from ui.look import Look, Passage, Scene, Step
from ui.story import Moment, Told

RULES = _.later("""\
Hold'em in Hell's casino. You win or lose as a team: get past three bosses, two hands each, \
then beat the Devil.

**A hand:** you get three cards and ante a chip. Before the flop, and after the flop, turn and river, \
you check, add a chip (up to 4), bet a Power chip, or fold.

**Showdown:** your best five from the board and **at most two** of your cards. Each player faces only the \
boss, who has a twist, wins ties, and never plays less than a **minimum hand**.
- **Win:** a Soul for each chip, and a Favor (hold up to two).
- **Lose:** a Temptation for each chip.
- **Fold:** a Temptation for each chip beyond the ante.
- If nobody wins the hand: 1 more Temptation.

**If Temptation reaches its limit, the team loses.**

**Power chips** act at once. If you then lose or fold, they flip: you pay their penalties, and they are out \
until the next boss.

**Favors** let you cheat for one hand. Use one before your bet, for 2 Temptation or a **Curse**, which \
hampers you until the end of the next boss.

**The Big Table:** up to five hands against the Devil. Every chip is now one of the team's Souls. A win \
takes as many from his stack; a loss or a fold adds your stake to it. Power chips flip for good. \
**To win, end a hand there with at least as many Souls as his stack.** Every Soul that you bring \
counts. You lose if the Souls or the hands run out.

**Talk:** never name your cards. On your turn you may signal strong, unsure or weak.""")


class HellOfADealLook(Look[View, Move]):
    game = GAME
    emoji = "😈"
    blurb = _.later("Team up at hold'em, cheat a little, and beat the Devil at his own table.")
    minutes = 20
    turns_each = 40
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
        table = scene.view.table
        if scene.result:
            return names.progress(table)
        # Translators: "Boss 1 of 3, hand 1 of 2: the flop".
        return _("{progress}: {street}", progress=names.progress(table), street=names.STREETS[table.street])

    def standing(self, scene: Scene[View, Move], seat: int) -> str:
        return describe.standing(scene, seat)

    def story(self, scene: Scene[View, Move]) -> list[str]:
        return [story.sentence(event, scene.names) for event in scene.view.table.log]

    def tell(self, passage: Passage[View, Move]) -> Sequence[Told]:
        return story.tell(passage)

    def moments(self, passage: Passage[View, Move]) -> Sequence[Moment]:
        reckoning = results.reckon(passage.events)
        return [results.moment(reckoning, passage.after)] if reckoning else []

    def ending(self, scene: Scene[View, Move]) -> list[str]:
        return results.ending(scene.view.table)

    def steps(self, scene: Scene[View, Move], move: Move) -> Sequence[Step]:
        return taps.steps(scene, move)

    def reason(self, scene: Scene[View, Move], move: Move) -> str:
        return hints.reason(scene.view, move)

    def explain(self, scene: Scene[View, Move], advice: Advice[Move]) -> str:
        return hints.explain(scene.view, advice)

    def advice(self, scene: Scene[View, Move]) -> list[str]:
        return hints.advice(scene)

    def glossary(self, scene: Scene[View, Move]) -> list[tuple[str, str]]:
        return names.glossary(scene.view.table)

    def glossary_at(self, scene: Scene[View, Move]) -> Mapping[str, Sequence[str]]:
        return names.glossary_at(scene.view.table)
