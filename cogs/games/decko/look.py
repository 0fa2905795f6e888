"""DECKO's look."""

from collections.abc import Mapping, Sequence

from cogs.games.decko import describe, hints, pictures, results, story, taps
from cogs.games.decko.faces import GLYPHS
from cogs.games.decko.lesson import LESSON
from cogs.games.decko.names import DeckoScene
from rules.advice import Advice
from rules.games.decko import GAME
from rules.games.decko.model import ROUNDS, Move, Settled, View
from rules.games.decko.words import _
from ui.art.canvas import Canvas
from ui.look import Look, Passage, Step
from ui.story import Moment, Told

RULES = _.later("""\
Twelve rounds of poker, each player drawing from a deck of their own. You start with 100 chips. \
**The most chips wins.**

**1. Ante** 1 chip; 2 from round 5, and 4 from round 9. With less than three antes, the bank lends \
you the rest, and takes it off your final count.

**2. Draw three, keep two.** Put the third back, or **burn** it for good. A deck keeps at least 8 cards.

**3. Bet** before the flop (three shared cards), and after the flop, the turn and the river (one more \
each). A bet or raise is one ante; from the turn, two. There is at most a bet and two raises.

**4. Showdown.** The best five of your cards and the board wins. The board has its own deck, so a card \
can show twice. From the top: five of a kind, straight flush, four of a kind, full house, flush, \
straight, three of a kind, two pair, pair, high card.

**5. Grow,** fewest chips first:
- **Folded:** add one of two plain cards to your deck, free.
- **Lost the showdown:** buy one thing, at half price if anyone has more chips than you.
- **Won:** the pot is all that you get.

**Special cards** go into your deck, and act when you hold them. **Jokers** lie face up and act all \
the time. You can have three; a fourth replaces one. **Cards** shows what each does.""")


class DeckoLook(Look[View, Move]):
    game = GAME
    emoji = "🃏"
    blurb = _.later("Twelve rounds of poker, with a deck that you build and jokers that bend the rules.")
    minutes = 25
    turns_each = 62
    rules = RULES
    lesson = LESSON
    glyphs = GLYPHS

    def table(self, scene: DeckoScene) -> Sequence[Canvas]:
        return [pictures.table_picture(scene)]

    def hand(self, scene: DeckoScene) -> Canvas:
        return pictures.hand_picture(scene)

    def describe_table(self, scene: DeckoScene) -> list[str]:
        return describe.describe_table(scene)

    def describe_hand(self, scene: DeckoScene) -> list[str]:
        return describe.describe_hand(scene)

    def headline(self, scene: DeckoScene) -> str:
        table = scene.view.table
        return _(
            "Round {round} of {rounds}: {stage}",
            round=table.round,
            rounds=ROUNDS,
            stage=describe.stage(table),
        )

    def standing(self, scene: DeckoScene, seat: int) -> str:
        return describe.standing(scene, seat)

    def story(self, scene: DeckoScene) -> list[str]:
        return story.story(scene)

    def tell(self, passage: Passage[View, Move]) -> Sequence[Told]:
        return story.tell(passage)

    def moments(self, passage: Passage[View, Move]) -> Sequence[Moment]:
        return [results.moment(each, passage.now) for each in passage.events if isinstance(each, Settled)]

    def ending(self, scene: DeckoScene) -> list[str]:
        return results.ending(scene)

    def advice(self, scene: DeckoScene) -> list[str]:
        return describe.advice(scene)

    def glossary(self, scene: DeckoScene) -> list[tuple[str, str]]:
        return describe.glossary(scene)

    def glossary_at(self, scene: DeckoScene) -> Mapping[str, Sequence[str]]:
        return describe.glossary_at(scene)

    def steps(self, scene: DeckoScene, move: Move) -> Sequence[Step]:
        return taps.steps(scene, move)

    def reason(self, scene: DeckoScene, move: Move) -> str:
        return hints.reason(scene, move)

    def explain(self, scene: DeckoScene, advice: Advice[Move]) -> str:
        return hints.explain(scene, advice)
