"""Discord's Markdown as plain data, so that the page never has to take text for markup."""

import re
from functools import lru_cache
from typing import NamedTuple

from markdown_it import MarkdownIt

_PARSER = MarkdownIt("zero").enable(["emphasis", "escape", "backticks"])
_LEAD = re.compile(r"(-# |#{1,3} | *- |> )?(.*)")
_KINDS = {"-#": "small", "-": "item", ">": "small", "": "plain"}
_MOMENT = re.compile(r"<t:(\d+):R>")


class Run(NamedTuple):
    text: str | int
    """A number is a moment, to be shown as the time until then."""
    bold: bool


class Paragraph(NamedTuple):
    kind: str
    runs: tuple[Run, ...]


@lru_cache(maxsize=4096)
def _runs(markdown: str) -> tuple[Run, ...]:
    runs, bold = [], False
    for token in _PARSER.parseInline(markdown)[0].children or ():
        bold = token.type == "strong_open" or (bold and token.type != "strong_close")
        if token.content:
            runs.append(Run(token.content, bold))
    return tuple(runs)


def _paragraph(line: str) -> Paragraph:
    parts = _LEAD.fullmatch(line)
    assert parts
    runs: list[Run] = []
    for index, part in enumerate(_MOMENT.split(parts[2])):
        space = [Run(" ", False)]
        words = [Run(int(part), False)] if index % 2 else _runs(part.strip())
        runs += [*space * part.startswith(" "), *words, *space * part.endswith(" ")]
    return Paragraph(_KINDS.get((parts[1] or "").strip(), "heading"), tuple(runs))


def prose(markdown: str) -> list[Paragraph]:
    return [_paragraph(line) for line in markdown.splitlines() if line.strip()]
