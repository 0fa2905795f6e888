"""What Hoard's items and categories are called."""

from collections.abc import Iterable

from rules.games.hoard.items import COLOURS, ERAS, KINDS, TRAITS
from rules.games.hoard.words import _
from ui.words import capital, listed

WORDS = (
    *("vase", "sword", "mask", "key", "ring", "bell", "book"),
    *("red", "blue", "green", "yellow", "purple"),
    *("I", "II", "III", "IV", "V"),
)
"""A word for each category, the same in every language. Players see only the eras' numerals."""
KIND_NAMES = (
    _.later("vase"),
    _.later("sword"),
    _.later("mask"),
    _.later("key"),
    _.later("ring"),
    _.later("bell"),
    _.later("book"),
)
CATEGORY_NAMES = (
    # Translators: a category; in a picture; about 8 letters.
    _.later("vases"),
    # Translators: a category; in a picture; about 8 letters.
    _.later("swords"),
    # Translators: a category; in a picture; about 8 letters.
    _.later("masks"),
    # Translators: a category; in a picture; about 8 letters.
    _.later("keys"),
    # Translators: a category; in a picture; about 8 letters.
    _.later("rings"),
    # Translators: a category; in a picture; about 8 letters.
    _.later("bells"),
    # Translators: a category; in a picture; about 8 letters.
    _.later("books"),
    # Translators: a category, as a noun; in a picture; about 10 letters.
    _.later("red"),
    # Translators: a category, as a noun; in a picture; about 10 letters.
    _.later("blue"),
    # Translators: a category, as a noun; in a picture; about 10 letters.
    _.later("green"),
    # Translators: a category, as a noun; in a picture; about 10 letters.
    _.later("yellow"),
    # Translators: a category, as a noun; in a picture; about 10 letters.
    _.later("purple"),
    # Translators: {era} is a numeral, I to V. Also in a picture; about 9 letters.
    *(_.later("era {era}", era=WORDS[era]) for era in ERAS),
)
GROUPS = (
    # Translators: in a picture; about 9 letters.
    (_.later("Kinds"), KINDS),
    # Translators: in a picture; about 9 letters.
    (_.later("Colours"), COLOURS),
    # Translators: in a picture; about 9 letters.
    (_.later("Eras"), ERAS),
)
STEP_NAMES = {
    # Translators: to put an item in one's hoard. In a picture; about 8 letters.
    "save": _.later("Save"),
    # Translators: in a picture; about 18 letters.
    "take": _.later("Steal or salvage"),
    # Translators: in a picture; about 10 letters.
    "keep": _.later("Draw two"),
}


def category_name(category: int) -> str:
    return _(CATEGORY_NAMES[category])


def category_title(category: int) -> str:
    return capital(category_name(category))


def item_name(item: int) -> str:
    kind, colour, era = TRAITS[item]
    # Translators: "red vase II". The colour cannot agree with the kind: if it would have to, set it apart,
    # as in "{kind} {era} ({colour})".
    return _("{colour} {kind} {era}", colour=CATEGORY_NAMES[colour], kind=KIND_NAMES[kind], era=WORDS[era])


def item_title(item: int) -> str:
    return capital(item_name(item))


def item_names(items: Iterable[int]) -> str:
    return listed(map(item_name, items))


def item_piece(item: int) -> str:
    """No two items are alike, so one that is face up can be followed anywhere."""
    return f"item:{item}"


def hoard_piece(seat: int) -> str:
    return f"hoard:{seat}"


def seat_piece(seat: int) -> str:
    return f"seat:{seat}"


def item_called(name: str) -> int:
    """The item with an English name such as "red vase II"."""
    colour, kind, era = map(WORDS.index, name.split())
    return TRAITS.index((kind, colour, era))
