"""The Menorah Game's look."""

from collections.abc import Sequence

from cogs.games.menorah import describe, hints, names, pictures, results, story, taps
from cogs.games.menorah.faces import GLYPHS
from cogs.games.menorah.hints import reasons
from cogs.games.menorah.lesson import LESSON
from rules.advice import Advice
from rules.contract import Options
from rules.games.menorah import GAME
from rules.games.menorah.model import Move, View
from rules.games.menorah.words import _
from ui.art.canvas import Canvas
from ui.look import Look, Passage, Scene, Step
from ui.story import Told

RULES = _.later("""\
Be the first with a candle of each of **eight colours**. You start with 12 coins. \
Your candles and coins are secret.

Red, yellow, green and blue cost 2–6. Purple, orange, teal and pink cost 5–8. \
A **wild** (9 or 10) stands for any colour that you lack. \
Of two candles of one colour, the lower is a **spare**.

**Your turn:** turn up a tile, or fetch one.

**Turn up** a candle, and then:
- **Buy** it for its value; or
- **Sell** it onto your discard pile for half its value, rounded down; or
- **Auction** it. Each player bids higher or passes, once, and you go last. \
A rival who wins pays you; if you win, you pay the bank. With no bid, it goes on your pile.

**Fetch** the top tile of any pile. Pay its value in coins, or discard one of your tiles worth at least \
as much. After three fetches in a row, you must turn up a tile.

A **soldier** wants his value in coins, or a tile worth at least as much. If you have neither, \
he takes all your coins. Then you take your turn again.

An empty deck is made anew from the piles. If it runs out a third time, or the piles are empty too, \
the most colours wins, and then the most coins.

**Advanced scoring:** the match ends in the same ways, but the most points wins: the values of your \
eight places, plus your coins up to half that sum, plus 5 for finishing.""")


class MenorahLook(Look[View, Move]):
    game = GAME
    emoji = "🕎"
    blurb = _.later("Buy, sell and bid for candles, and be the first to light all eight.")
    minutes = 15
    turns_each = 25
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
        return names.headline(scene.view.table)

    def standing(self, scene: Scene[View, Move], seat: int) -> str:
        return describe.standing(scene, seat)

    def terms(self, scene: Scene[View, Move], options: Options) -> list[str]:
        return [_("Advanced scoring") if scene.view.table.advanced else _("Basic scoring")]

    def story(self, scene: Scene[View, Move]) -> list[str]:
        return story.story(scene)

    def tell(self, passage: Passage[View, Move]) -> Sequence[Told]:
        return story.tell(passage)

    def ending(self, scene: Scene[View, Move]) -> list[str]:
        return results.ending(scene.view.table)

    def steps(self, scene: Scene[View, Move], move: Move) -> Sequence[Step]:
        return taps.steps(scene, move)

    def advice(self, scene: Scene[View, Move]) -> list[str]:
        return hints.advice(scene)

    def reason(self, scene: Scene[View, Move], move: Move) -> str:
        return reasons.reason(scene.view, move)

    def explain(self, scene: Scene[View, Move], advice: Advice[Move]) -> str:
        return reasons.explain(scene.view, advice)
