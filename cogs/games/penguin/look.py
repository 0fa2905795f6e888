"""Penguin's look."""

from collections.abc import Sequence

from cogs.games.penguin import describe, hints, pictures, results, story, taps
from cogs.games.penguin.faces import GLYPHS
from cogs.games.penguin.lesson import LESSON
from cogs.games.penguin.names import cards_held
from rules.advice import Advice
from rules.contract import Options
from rules.games.penguin import GAME
from rules.games.penguin.model import Place, RoundEnded, View
from rules.games.penguin.words import _
from ui.art.canvas import Canvas
from ui.look import Look, Passage, Scene, Step
from ui.story import Moment, Told

RULES = _.later("""\
Build one pyramid together, and be left with as little as you can.

**Your turn:** play one card. If you can play, you must.
- **On the base:** any card, at its left or right end. The base holds 8 cards, or 7 with two players.
- **Higher up:** on two cards side by side. At least one of them must have your card's suit or colour.

If you cannot play, you are out until the next round.

**Standard deck** (two players): each card left in your hand costs its number, and an ace 1. \
Play three rounds.

**Party deck** (three or more, or by choice): each card left costs 1. \
Empty your hand to take 2 off your total, down to 0. Play as many rounds as there are players.

**The lowest total wins.**""")


class PenguinLook(Look[View, Place]):
    game = GAME
    emoji = "🐧"
    blurb = _.later("Build one pyramid together, and be left with as little as possible.")
    minutes = 10
    turns_each = 29
    rules = RULES
    lesson = LESSON
    glyphs = GLYPHS

    def table(self, scene: Scene[View, Place]) -> Sequence[Canvas]:
        return [pictures.table_picture(scene)]

    def hand(self, scene: Scene[View, Place]) -> Canvas:
        return pictures.hand_picture(scene)

    def describe_table(self, scene: Scene[View, Place]) -> list[str]:
        return describe.describe_table(scene)

    def describe_hand(self, scene: Scene[View, Place]) -> list[str]:
        return describe.describe_hand(scene.view)

    def headline(self, scene: Scene[View, Place]) -> str:
        table = scene.view.table
        return _("Round {round} of {rounds}, lowest total wins", round=table.round, rounds=table.rounds)

    def standing(self, scene: Scene[View, Place], seat: int) -> str:
        table = scene.view.table
        points = _.plural("{number} point", "{number} points", table.totals[seat])
        if scene.result:
            return points
        held = cards_held(scene.view.hand_sizes[seat])
        if table.out[seat]:
            return _("{points}, {cards}, out", points=points, cards=held)
        return _("{points}, {cards}", points=points, cards=held)

    def terms(self, scene: Scene[View, Place], options: Options) -> list[str]:
        return [_("Party deck") if scene.view.table.party else _("Standard deck")]

    def story(self, scene: Scene[View, Place]) -> list[str]:
        return [story.sentence(event, scene.names) for event in scene.view.table.log]

    def tell(self, passage: Passage[View, Place]) -> Sequence[Told]:
        return story.tell(passage)

    def moments(self, passage: Passage[View, Place]) -> Sequence[Moment]:
        return [
            results.moment(each, passage.after) for each in passage.events if isinstance(each, RoundEnded)
        ]

    def ending(self, scene: Scene[View, Place]) -> list[str]:
        return results.ending(scene)

    def steps(self, scene: Scene[View, Place], move: Place) -> Sequence[Step]:
        return taps.steps(scene, move)

    def ordered(self, scene: Scene[View, Place]) -> Sequence[Place]:
        return taps.ordered(scene)

    def reason(self, scene: Scene[View, Place], move: Place) -> str:
        return hints.reason(scene.view, move)

    def explain(self, scene: Scene[View, Place], advice: Advice[Place]) -> str:
        return hints.explain(scene.view, advice)
