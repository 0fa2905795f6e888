"""A message as plain values, so that two can be compared before either is painted or sent."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias, TypeVar

import msgspec
from msgspec.structs import force_setattr, replace

from rules.words import Text, _, said
from ui.art.canvas import Piece, Sprite
from ui.look import Tone
from ui.words import clip, escape, length

T = TypeVar("T")

MOST_COMPONENTS, MOST_TEXT, MENU_OPTIONS, ROW_BUTTONS = 40, 4000, 25, 5
GREEN, GOLD, GREY = 0x2E8B6B, 0xF0B832, 0x7A828A


def _translate(control: msgspec.Struct, *fields: str) -> None:
    for name in fields:
        if type(text := getattr(control, name)) is Text:
            force_setattr(control, name, said(text))


class Button(msgspec.Struct, frozen=True):
    label: str
    id: str = ""
    tone: Tone = "plain"
    emoji: str | None = None
    url: str = ""
    disabled: bool = False
    glyph: str = ""
    """An emoji of the application's own. If Discord takes it, it and `short` stand for `emoji` and
    `label`."""
    short: str = ""

    def __post_init__(self) -> None:
        _translate(self, "label")


class Row(msgspec.Struct, frozen=True):
    buttons: tuple[Button, ...]


class Entry(msgspec.Struct, frozen=True):
    label: str
    value: str
    note: str = ""
    emoji: str | None = None
    picked: bool = False
    glyph: str = ""

    def __post_init__(self) -> None:
        _translate(self, "label", "note")


class Menu(msgspec.Struct, frozen=True):
    id: str
    prompt: str
    entries: tuple[Entry, ...] = ()
    kind: Literal["text", "people", "channels", "roles"] = "text"
    """Discord fills a menu of people, channels or roles itself; its entries are then those picked."""
    least: int = 1
    most: int = 1


class Pieces(dict[str, Piece]):
    """Where a picture's pieces lie. A message does not show that, so it is no part of a page's hash."""

    def __hash__(self) -> int:  # type: ignore[override]
        return 0


class Picture(msgspec.Struct, frozen=True):
    sprite: Sprite
    words: tuple[str, ...]
    """Plain lines that say the same: its alt text, and what stands in its place in text mode."""
    continued: bool = False
    """The picture before it has already said it all."""
    pieces: Pieces | None = None


class Story(msgspec.Struct, frozen=True):
    """Plain lines, oldest first. They are the first to go when a message is too long."""

    lines: tuple[str, ...]


class Download(msgspec.Struct, frozen=True):
    name: str
    data: bytes


class Divider(msgspec.Struct, frozen=True):
    pass


Block: TypeAlias = str | Divider | Story | Picture | Row | Menu | Download
"""A `str` is Markdown, so anything of a user's in it has been escaped."""


class Page(msgspec.Struct, frozen=True):
    blocks: tuple[Block, ...]
    accent: int = GREEN
    ping: int | None = None
    """The one person whom a mention in it may notify."""
    plain: bool = False
    """Its text is the message's `content`, which is all that a phone's notification shows."""
    pings: tuple[int, ...] = ()
    """Further people whom it may notify."""
    language: str = ""
    """If it is not that of whoever is being answered."""

    @property
    def pictures(self) -> list[Picture]:
        return [block for block in self.blocks if isinstance(block, Picture)]

    @property
    def has_glyphs(self) -> bool:
        lists = (
            b.buttons if isinstance(b, Row) else b.entries for b in self.blocks if isinstance(b, Row | Menu)
        )
        return any(each.glyph for controls in lists for each in controls)

    def as_text(self, note: str = "") -> "Page":
        blocks = [
            ("" if block.continued else lines(block.words)) if isinstance(block, Picture) else block
            for block in self.blocks
        ]
        return page(blocks[0], note, *blocks[1:], accent=self.accent, ping=self.ping)

    def without_glyphs(self) -> "Page":
        blocks = [
            Row(tuple(replace(button, glyph="") for button in block.buttons))
            if isinstance(block, Row)
            else replace(block, entries=tuple(replace(entry, glyph="") for entry in block.entries))
            if isinstance(block, Menu)
            else block
            for block in self.blocks
        ]
        return replace(self, blocks=tuple(blocks))

    def fitted(self) -> list[Block]:
        """The blocks within Discord's limit on text, with each story turned into Markdown."""
        blocks = list(self.blocks)
        room = MOST_TEXT - sum(length(block) for block in blocks if isinstance(block, str))
        while room < 0:
            longest = max((block for block in blocks if isinstance(block, str)), key=length)
            shorter = clip(longest, max(length(longest) + room, length(longest) // 2))
            blocks[blocks.index(longest)] = shorter
            room += length(longest) - length(shorter)
        for index, block in enumerate(blocks):
            if isinstance(block, Story):
                quoted = [f"> {escape(line)}" for line in block.lines]
                while length(text := "\n".join(quoted)) > room:
                    del quoted[0]
                blocks[index] = text
                room -= length(text)
        return [block for block in blocks if block]


def page(*blocks: Block | None, accent: int = GREEN, ping: int | None = None) -> Page:
    """A page of the blocks that are not empty."""
    return Page(
        tuple(said(block) if isinstance(block, str) else block for block in blocks if block), accent, ping
    )


def notice(text: str, *buttons: Button, ping: int | None = None) -> Page:
    return Page((said(text), *rows(*buttons)), ping=ping, plain=True)


def lines(plain: Iterable[str]) -> str:
    return "\n".join(map(escape, plain))


def rows(*buttons: Button | None) -> list[Row]:
    """The buttons that are given, in as few rows as hold them."""
    given = [button for button in buttons if button]
    return [Row(tuple(given[start : start + ROW_BUTTONS])) for start in range(0, len(given), ROW_BUTTONS)]


def turning(prefix: str, number: int, more: bool) -> list[Row]:
    """Buttons to the pages before and after page `number`, if there is another."""
    if not (number or more):
        return []
    return rows(
        Button(_("Previous"), f"{prefix}:{number - 1}", disabled=not number),
        Button(_("Next"), f"{prefix}:{number + 1}", disabled=not more),
    )


def leaf(items: Sequence[T], number: int, size: int = MENU_OPTIONS) -> tuple[Sequence[T], bool]:
    """Page `number` of a list, and whether another follows."""
    return items[number * size : (number + 1) * size], len(items) > (number + 1) * size


def components(blocks: Sequence[Block | None]) -> int:
    """How many of a message's components these use."""
    return sum(
        1 + len(block.buttons) if isinstance(block, Row) else 2 if isinstance(block, Menu) else 1
        for block in blocks
        if block
    )
