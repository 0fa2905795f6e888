"""Small helpers for sentences, and the one place where text is made safe for Discord."""

import re
from collections.abc import Iterable
from functools import lru_cache

import regex
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent
from babel.units import format_unit

from rules.words import Text, _, said
from storage.records import ERASED_NAME
from ui.languages import cached_by_language, current, locale

UNSPACED = ("ja", "zh", "zh_CN", "zh_TW")
"""These put no space between sentences."""
_MARKUP = re.compile(r"[\\*_~|`\[\]<]|(?<!\S)[>#]|^-")
_UNITS = ((7 * 86_400, "week"), (86_400, "day"), (3600, "hour"), (60, "minute"))
_WIDE = regex.compile(r"[\p{ea=W}\p{ea=F}]")
_LIST_NUMBER = re.compile(r"^(\d+)\.(?=\s)")
# Mentions, links and :emoji: ignore backslashes, so an invisible character breaks them instead.
_LIVE = re.compile(r"@|:(?=//|\w+:)|(?<=\w)\.(?=[^\W\d_]{2})")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+")


def escape(text: str) -> str:
    """One line of plain text, as Markdown that shows just that text and pings nobody."""
    return _escaped(readable(text))


def readable(text: str) -> str:
    """In the reader's language, if it is a `Text`, or the name that is stored for someone erased."""
    if text.startswith(ERASED_NAME):
        return _("Former player") + text.removeprefix(ERASED_NAME)
    return said(text)


@lru_cache(maxsize=8192)
def _escaped(text: str) -> str:
    text = _LIST_NUMBER.sub(r"\1\\.", _MARKUP.sub(r"\\\g<0>", text))
    # The mark after right-to-left letters keeps them from pulling the numbers that follow.
    return _RIGHT_TO_LEFT.sub("\\g<0>\u200e", _LIVE.sub("\\g<0>\u200b", legible(text)))


def legible(text: str) -> str:
    """Asks for the black suits as letters, since their emoji vanish on a dark theme."""
    return text.replace("♠", "♠\ufe0e").replace("♣", "♣\ufe0e")


def clip(text: str, limit: int) -> str:
    """At most `limit` UTF-16 units, which is the strictest way that Discord might count."""
    if length(text) <= limit:
        return text
    return text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", "ignore") + "…"


def length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def columns(text: str) -> int:
    """About how wide it is, in Latin letters."""
    return len(text) if text.isascii() else len(text) + len(_WIDE.findall(text))


def capital(text: str) -> str:
    """Unlike `str.capitalize`, this leaves names and numerals as they are."""
    text = said(text)
    return text[:1].upper() + text[1:]


def count(number: int, noun: str, plural: str = "") -> str:
    """For a game that speaks English alone. `Words.plural` can be translated."""
    return f"{number} {noun if abs(number) == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], empty: str | None = None, last: str = "and") -> str:
    """As in "a, b and c". `last` is "and", "or", or "," for a list with no word in it."""
    words = [said(item) if type(item) is Text else str(item) for item in items]
    if len(words) < 2:
        return words[0] if words else _("nothing") if empty is None else empty
    if last not in ("and", "or", ","):
        return f"{', '.join(words[:-1])} {last} {words[-1]}"
    return _list_of(len(words), last).format(*words)


@cached_by_language()
def _list_of(number: int, last: str) -> str:
    if last == ",":
        return _.within("between the items of a plain list", ", ").join(["{}"] * number)
    return format_list(["{}"] * number, "or" if last == "or" else "standard", locale())


def sentences(*whole: str) -> str:
    """Those that are not empty, one after the other."""
    return ("" if current() in UNSPACED else " ").join(map(said, filter(None, whole)))


def ordinal(number: int) -> str:
    form = locale().ordinal_form(number)
    if form == "one":
        return _.within("ordinal, form one", "{number}st", number=number)
    if form == "two":
        return _.within("ordinal, form two", "{number}nd", number=number)
    if form == "few":
        return _.within("ordinal, form few", "{number}rd", number=number)
    return _.within("ordinal, any other form", "{number}th", number=number)


def decimal(number: float, pattern: str = "0.0") -> str:
    """For a number outside any sentence. In a blank, `{chance:.1f}` gets the reader's decimal point."""
    return format_decimal(number, pattern, locale())


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def letter(index: int) -> str:
    """A label for a spot: A to Z, and then A2 to Z2, and so on."""
    lap, place = divmod(index, 26)
    return chr(ord("A") + place) + (str(lap + 1) if lap else "")


def duration(seconds: float) -> str:
    """Roughly, in the largest unit that there are two of."""
    size, unit = next((each for each in _UNITS if seconds >= 2 * each[0]), _UNITS[-1])
    return format_unit(max(round(seconds / size), 1), f"duration-{unit}", locale=locale())


def share(part: float) -> str:
    """As a whole percentage."""
    return format_percent(round(part, 2), locale=locale())


def percent(chance: float) -> str:
    """Never all or nothing, since it comes from a sample."""
    return share(min(max(round(100 * chance), 1), 99) / 100)
