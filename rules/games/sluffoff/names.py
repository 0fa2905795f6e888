"""What players read for each of `COLOURS`."""

from rules.games.sluffoff.words import _

COLOUR_NAMES = (
    # Translators: the colours are nouns, for a suit or a kind of chip: "You hold no blue."
    _.later_within("colour, as a noun", "blue"),
    _.later_within("colour, as a noun", "red"),
    _.later_within("colour, as a noun", "yellow"),
    _.later_within("colour, as a noun", "green"),
    _.later_within("colour, as a noun", "purple"),
    _.later_within("colour, as a noun", "white"),
)
CHIP_NAMES = (
    # Translators: these fill {chip}, nearly always as the object: "Ada took a blue chip."
    _.later("blue chip"),
    _.later("red chip"),
    _.later("yellow chip"),
    _.later("green chip"),
    _.later("purple chip"),
    _.later("white chip"),
)
