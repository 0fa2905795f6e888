"""What sets are called, in refusals and at the table."""

from rules.games.dnup.deck import ACTIVE, Cards
from rules.games.dnup.words import _
from rules.words import Text

_SEVERAL = (
    # Translators: one card of a value from 1 to 10, as in "one 6".
    _.later("one {value}"),
    # Translators: two cards of the same value, as in "two 6s". A numeral will do for "two".
    _.later("two {value}s"),
    _.later("three {value}s"),
    _.later("four {value}s"),
    _.later("five {value}s"),
    _.later("six {value}s"),
    _.later("seven {value}s"),
    _.later("eight {value}s"),
    _.later("nine {value}s"),
    _.later("ten {value}s"),
)
SIZES = {
    3: _.later_within("the size in: a set of three", "three"),
    4: _.later_within("the size in: a set of three", "four"),
    5: _.later_within("the size in: a set of three", "five"),
    6: _.later_within("the size in: a set of three", "six"),
    7: _.later_within("the size in: a set of three", "seven"),
    8: _.later_within("the size in: a set of three", "eight"),
    9: _.later_within("the size in: a set of three", "nine"),
    10: _.later_within("the size in: a set of three", "ten"),
}
"""Single cards and pairs have sentences of their own."""


def several(size: int, value: int) -> Text:
    """As in "one 6" and "two 6s"."""
    return Text.of(_SEVERAL[size - 1].message, {"value": value})


def set_name(cards: Cards) -> str:
    """To follow "the" or an owner: "6", or "two 6s"."""
    value = ACTIVE[cards[0]]
    return str(value) if len(cards) == 1 else several(len(cards), value)
