"""A match of Hoard cut down to three rounds."""

from cogs.games.hoard.names import item_called as item
from rules.games.hoard import GAME
from rules.games.hoard.items import DECK
from rules.games.hoard.model import Keep, Move, Salvage, Save, State, Steal, Table, Turn
from rules.games.hoard.words import _
from rules.parts import without
from ui.look import Lesson, Scripted, Teach

DISPLAYS = (
    ("red vase I", "purple vase I", "yellow bell I"),  # not for players
    ("red sword II", "green sword IV", "green mask V"),  # not for players
)
DISCARD = "purple book I"  # not for players
DRAWS = (
    *("red bell I", "yellow mask II"),  # not for players
    *("green book I", "red book II"),  # not for players
    *("purple key IV", "red key IV"),  # not for players
    *("green ring II", "yellow sword V"),  # not for players
    *("blue vase II", "green key I"),  # not for players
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
            # Translators: throughout the lesson, name items as "{colour} {kind} {era}" does.
            _.later(
                "Every item has a colour, a kind and an era, "
                "and there is a bonus for hoarding the most of each. "
                "A turn starts by saving one item from your display. Save the red vase I."
            ),
            [Save(item("red vase I"))],  # not for players
            _.later("Any of the three is legal. Take the red one, since more red items are about."),
        ),
        Teach(
            _.later(
                "Your hoard now counts 1 in vases, 1 in red and 1 in era I. Next you take an item for your "
                "display. Your rival has a red one: steal the red sword II."
            ),
            [Steal(1, item("red sword II"))],  # not for players
            _.later("The red sword II builds on your red, and takes your rival's only red item."),
        ),
        Teach(
            _.later(
                "Last, you draw two. One joins your display, and the other is discarded. Keep the red bell I."
            ),
            [Keep(item("red bell I"))],  # not for players
            _.later("The red bell I matches your hoard twice, in colour and in era."),
        ),
        Scripted(1, Save(item("green sword IV"))),  # not for players
        Scripted(1, Steal(0, item("red sword II"))),  # not for players
        Scripted(1, Keep(item("green book I"))),  # not for players
        Teach(
            _.later(
                "Your rival stole the sword back! Only your hoard is safe, and only your hoard scores. "
                "Save the red bell I while you can."
            ),
            [Save(item("red bell I"))],  # not for players
            _.later(
                "The red bell I gives you a second red and a second of era I, and may be stolen if you wait."
            ),
        ),
        Teach(
            _.later(
                "Instead of stealing, you may salvage the top discard. Your rival threw away a red book II, "
                "and nobody has saved a book. Salvage it."
            ),
            [Salvage()],
            _.later("Stealing is legal, but try the other way: take the red book II from the discard pile."),
        ),
        Teach(
            _.later(
                "Your rival can steal only one item a turn, so it pays to display two good ones. "
                "Keep the red key IV."
            ),
            [Keep(item("red key IV"))],  # not for players
            _.later("Both are keys of era IV, but red is the colour that you are collecting."),
        ),
        Scripted(1, Save(item("red sword II"))),  # not for players
        Scripted(1, Steal(0, item("red book II"))),  # not for players
        Scripted(1, Keep(item("green ring II"))),  # not for players
        Teach(
            _.later(
                "This is your last save. Your rival has saved a red item, and displays another that would "
                "tie with your two. A tie pays only 1 point. Make red safe: save the red key IV."
            ),
            [Save(item("red key IV"))],  # not for players
            _.later("The red key IV puts red out of reach, adds keys, and draws level in era IV."),
        ),
        Teach(
            _.later(
                "Watch what rivals save, since the table soon forgets. Yours has saved green sword IV and "
                "red sword II. The green mask V would add masks and era V to those. Steal it."
            ),
            [Steal(1, item("green mask V"))],  # not for players
            _.later(
                "Each of the others would win your rival one more bonus. The mask would win two, "
                "and the match."
            ),
        ),
        Teach(
            _.later(
                "Finish your turn by keeping the blue vase II. Your rival then saves once more, "
                "and the hoards are revealed."
            ),
            [Keep(item("blue vase II"))],  # not for players
            _.later("It makes no difference now, but keep the blue vase II to go on."),
        ),
        Scripted(1, Save(item("red book II"))),  # not for players
    ),
    closing=_.later(
        "You won, 18 points to 15. A kind pays 3, a colour or an era 4, and a tie 1, so a lead of one "
        "item is all that you need. A real match has 12 rounds. "
        "Nobody can steal the last two items of a display."
    ),
)
