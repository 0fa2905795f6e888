"""A match of Hoard cut down to three rounds."""

from cogs.games.hoard.names import item_called as item
from rules.games.hoard import GAME
from rules.games.hoard.items import DECK
from rules.games.hoard.model import Keep, Move, Salvage, Save, State, Steal, Table, Turn
from rules.parts import without
from ui.look import Lesson, Scripted, Teach

DISPLAYS = (
    ("red vase I", "purple vase I", "yellow bell I"),
    ("red sword II", "green sword IV", "green mask V"),
)
DISCARD = "purple book I"
DRAWS = (
    *("red bell I", "yellow mask II"),
    *("green book I", "red book II"),
    *("purple key IV", "red key IV"),
    *("green ring II", "yellow sword V"),
    *("blue vase II", "green key I"),
)


def _deal() -> State:
    displays, draws = [list(map(item, names)) for names in DISPLAYS], list(map(item, DRAWS))
    rest = without(DECK, [*displays[0], *displays[1], item(DISCARD), *draws])
    table = Table(rounds=3, opener=0, mover=0, displays=displays, latest=[Turn(), Turn()])
    return State(table, GAME.start(2, 0).chance, rest + draws[::-1], [item(DISCARD)], [[], []])


LESSON: Lesson[Move] = Lesson(
    players=2,
    deal=_deal,
    script=(
        Teach(
            "Every item has a colour, a kind and an era, and there is a bonus for hoarding the most of each. "
            "A turn starts by saving one item from your display. Save the red vase I.",
            [Save(item("red vase I"))],
            "Any of the three is legal. Take the red one, since more red items are about.",
        ),
        Teach(
            "Your hoard now counts 1 in vases, 1 in red and 1 in era I. Next you take an item for your "
            "display. Your rival has a red one: steal the red sword II.",
            [Steal(1, item("red sword II"))],
            "The red sword II builds on your red, and takes your rival's only red item.",
        ),
        Teach(
            "Last, you draw two. One joins your display, and the other is discarded. Keep the red bell I.",
            [Keep(item("red bell I"))],
            "The red bell I matches your hoard twice, in colour and in era.",
        ),
        Scripted(1, Save(item("green sword IV"))),
        Scripted(1, Steal(0, item("red sword II"))),
        Scripted(1, Keep(item("green book I"))),
        Teach(
            "Your rival stole the sword back! Only your hoard is safe, and only your hoard scores. "
            "Save the red bell I while you can.",
            [Save(item("red bell I"))],
            "The red bell I gives you a second red and a second of era I, and may be stolen if you wait.",
        ),
        Teach(
            "Instead of stealing, you may salvage the top discard. Your rival threw away a red book II, "
            "and nobody has saved a book. Salvage it.",
            [Salvage()],
            "Stealing is legal, but try the other way: take the red book II from the discard pile.",
        ),
        Teach(
            "Your rival can steal only one item a turn, so it pays to display two good ones. "
            "Keep the red key IV.",
            [Keep(item("red key IV"))],
            "Both are keys of era IV, but red is the colour that you are collecting.",
        ),
        Scripted(1, Save(item("red sword II"))),
        Scripted(1, Steal(0, item("red book II"))),
        Scripted(1, Keep(item("green ring II"))),
        Teach(
            "This is your last save. Your rival has saved a red item, and displays another that would "
            "tie with your two. A tie pays only 1 point. Make red safe: save the red key IV.",
            [Save(item("red key IV"))],
            "The red key IV puts red out of reach, adds keys, and draws level in era IV.",
        ),
        Teach(
            "Watch what rivals save, since the table soon forgets. Yours has saved green sword IV and "
            "red sword II. The green mask V would add masks and era V to those. Steal it.",
            [Steal(1, item("green mask V"))],
            "Each of the others would win your rival one more bonus. The mask would win two, and the match.",
        ),
        Teach(
            "Finish your turn by keeping the blue vase II. Your rival then saves once more, "
            "and the hoards are revealed.",
            [Keep(item("blue vase II"))],
            "It makes no difference now, but keep the blue vase II to go on.",
        ),
        Scripted(1, Save(item("red book II"))),
    ),
    closing="You won, 18 points to 15. A kind pays 3, a colour or an era 4, and a tie 1, so a lead of one "
    "item is all that you need. A real match has 12 rounds. "
    "Nobody can steal the last two items of a display.",
)
