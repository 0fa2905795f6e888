"""Sluff Off!'s look."""

from collections.abc import Sequence

from cogs.games.sluffoff import describe, hints, pictures, results, story, taps
from cogs.games.sluffoff.faces import GLYPHS
from cogs.games.sluffoff.lesson import LESSON
from cogs.games.sluffoff.names import Shown, own_seat, round_count
from rules.advice import Advice
from rules.contract import Options
from rules.games.sluffoff import GAME
from rules.games.sluffoff.model import Move, Scored, Take, View
from rules.games.sluffoff.words import _
from ui.art.canvas import Canvas
from ui.look import Look, Passage, Step
from ui.story import Moment, Told
from ui.words import signed

RULES = _.later("""\
Win exactly the tricks that you bid for, in just those colours. Everyone gets 15 cards, and **blue is trump**.

**Bid**, once each: take a chip for each trick that you mean to win, in that trick's colour. If a colour has \
run out, take it from an earlier bidder, who gets a white chip instead (while there is one).
Or be the round's one **Sluffer**: take 4 black chips, and try to spoil the others' bids.

**Tricks:** follow suit if you can. The highest blue wins, or else the highest card of the suit led. \
The winner leads next, and gives back one chip:
- one of the colour led; or
- a blue one, if they won by trumping; or
- a white one.

With none of these they take a **black chip**, from the Sluffer while the Sluffer has one. \
The Sluffer's own tricks move no chips.

**After 15 tricks,** each chip that you still hold costs:
- coloured: 2
- black: 3, or 1 for the Sluffer
- white: 4

Play 6, 4 or 5 rounds with three, four or five players. **The total nearest to zero wins.**""")


class SluffOffLook(Look[View, Move]):
    game = GAME
    emoji = "🍒"
    blurb = _.later("Bid with coloured chips, and win exactly those tricks, while the Sluffer spoils it.")
    minutes = 35
    turns_each = 85
    rules = RULES
    lesson = LESSON
    glyphs = GLYPHS

    def table(self, scene: Shown) -> Sequence[Canvas]:
        return [pictures.table_picture(scene)]

    def hand(self, scene: Shown) -> Canvas:
        return pictures.hand_picture(scene)

    def describe_table(self, scene: Shown) -> list[str]:
        return describe.describe_table(scene)

    def describe_hand(self, scene: Shown) -> list[str]:
        return describe.describe_hand(scene)

    def headline(self, scene: Shown) -> str:
        table = scene.view.table
        if scene.result:
            return _.plural(
                "{number} round played, nearest to zero wins",
                "{number} rounds played, nearest to zero wins",
                table.rounds,
            )
        if table.bidding:
            return _("Round {round} of {rounds}, bidding", round=table.round, rounds=table.rounds)
        return _(
            "Round {round} of {rounds}, trick {trick} of {tricks}",
            round=table.round,
            rounds=table.rounds,
            trick=table.finished + 1,
            tricks=table.tricks,
        )

    def standing(self, scene: Shown, seat: int) -> str:
        score = scene.view.table.scores[seat]
        return _.plural("{number} point", "{number} points", score).replace(str(score), signed(score))

    def terms(self, scene: Shown, options: Options) -> list[str]:
        return [round_count(scene.view.table.rounds)]

    def story(self, scene: Shown) -> list[str]:
        return story.story(scene)

    def tell(self, passage: Passage[View, Move]) -> Sequence[Told]:
        return story.tell(passage)

    def moments(self, passage: Passage[View, Move]) -> Sequence[Moment]:
        return [results.moment(each, passage.after) for each in passage.events if isinstance(each, Scored)]

    def ending(self, scene: Shown) -> list[str]:
        return [_(results.ENDING)]

    def steps(self, scene: Shown, move: Move) -> Sequence[Step]:
        return taps.steps(scene, move)

    def tentative(self, move: Move) -> bool:
        return isinstance(move, Take)

    def advice(self, scene: Shown) -> list[str]:
        return hints.advice(scene.view, own_seat(scene)) if scene.moves else []

    def reason(self, scene: Shown, move: Move) -> str:
        return hints.reason(scene.view, own_seat(scene), move)

    def explain(self, scene: Shown, advice: Advice[Move]) -> str:
        return hints.explain(scene.view, own_seat(scene), advice)
