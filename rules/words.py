"""How anything is said to a player: in English where it is written, and in their language where it is read.

    _ = Words("cardroom_crabs")
    _("{name} played {card}.", name=name, card=card)
    _.plural("{number} card is left.", "{number} cards are left.", left)
    NAME = _.later("Old King")    # at import, or in the rules: it is English until it is given to `_`

This knows English alone. `ui/languages.py` puts a reader of another language in `READER`.
"""

from collections.abc import Mapping
from contextvars import ContextVar
from functools import lru_cache, partial
from typing import NamedTuple, Self


class Domain(NamedTuple):
    """Its catalogues are the package's `locales/LANGUAGE/NAME.po`."""

    package: str
    name: str


class Message(NamedTuple):
    domain: Domain
    text: str
    context: str = ""
    plural: str = ""
    """With this, the blank `number` chooses the form."""


class Reader:
    code = "en"

    def say(self, message: Message, blanks: Mapping[str, object]) -> str:
        text = message.plural if message.plural and blanks["number"] not in (1, -1) else message.text
        return text.format_map(blanks) if blanks else text


ENGLISH = Reader()
READER: ContextVar[Reader] = ContextVar("reader", default=ENGLISH)


class Text(str):
    """English that can still be translated. Whatever is made from it is plain English again."""

    message: Message
    blanks: Mapping[str, object]

    @classmethod
    def of(cls, message: Message, blanks: Mapping[str, object]) -> Self:
        text = cls(ENGLISH.say(message, blanks))
        text.message, text.blanks = message, blanks
        return text


def said(text: str) -> str:
    """A `Text` in the reader's language, and any other as it is."""
    return READER.get().say(text.message, text.blanks) if type(text) is Text else text


class Words:
    def __init__(self, package: str, name: str = "messages") -> None:
        self.domain = Domain(package, name)
        self._message = lru_cache(2048)(partial(Message, self.domain))

    def __call__(self, text: str, /, **blanks: object) -> str:
        """It also takes a `Text`, whose blanks may be filled now. A `Text` in a blank is translated too."""
        reader = READER.get()
        if type(text) is Text:
            return reader.say(text.message, {**text.blanks, **blanks} if blanks else text.blanks)
        if reader is ENGLISH:
            return text.format_map(blanks) if blanks else text
        return reader.say(self._message(text), blanks)

    def plural(self, one: str, many: str, number: int, /, **blanks: object) -> str:
        blanks["number"] = number
        return READER.get().say(self._message(one, "", many), blanks)

    def within(self, context: str, text: str, /, **blanks: object) -> str:
        """For words that mean one thing here and another elsewhere. Only translators see `context`."""
        return READER.get().say(self._message(text, context), blanks)

    def later(self, text: str, /, **blanks: object) -> Text:
        return Text.of(self._message(text), blanks)

    def later_plural(self, one: str, many: str, number: int, /, **blanks: object) -> Text:
        return Text.of(self._message(one, "", many), {"number": number, **blanks})

    def later_within(self, context: str, text: str, /, **blanks: object) -> Text:
        return Text.of(self._message(text, context), blanks)


def cause_of(error: Exception) -> str:
    """A refusal's message, in the reader's language. Its `str` is as it was raised."""
    return said(error.args[0]) if error.args and isinstance(error.args[0], str) else str(error)


_ = Words("ui", "cardroom")
"""For all that is no one game's."""
