"""What Hoard's items and categories are called."""

from collections.abc import Iterable

from rules.games.hoard.items import COLOURS, KINDS, TRAITS
from ui.words import capital, listed

WORDS = (
    *("vase", "sword", "mask", "key", "ring", "bell", "book"),
    *("red", "blue", "green", "yellow", "purple"),
    *("I", "II", "III", "IV", "V"),
)
"""A word for each category."""
STEP_NAMES = {"save": "Save", "take": "Steal or salvage", "keep": "Draw two"}


def category_name(category: int) -> str:
    word = WORDS[category]
    return f"{word}s" if category in KINDS else word if category in COLOURS else f"era {word}"


def category_title(category: int) -> str:
    return capital(category_name(category))


def item_name(item: int) -> str:
    kind, colour, era = (WORDS[category] for category in TRAITS[item])
    return f"{colour} {kind} {era}"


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
    """The item with a name such as "red vase II"."""
    colour, kind, era = map(WORDS.index, name.split())
    return TRAITS.index((kind, colour, era))
