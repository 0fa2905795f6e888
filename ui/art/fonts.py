"""The typeface, and what fits in it."""

import re
from functools import cache, lru_cache
from unicodedata import normalize

from PIL import ImageFont

from ui.art import scripts

FONT_FILE = scripts.file_of(scripts.MAIN)
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(
    rf" ?[「（]*(?:[{_UNSPACED}]|[^ "
    rf"「（{_UNSPACED}]+|[「（])[、。」）・ーぁぃぅぇぉっゃゅょァィゥェォッャュョ]*"
)
"""What is kept on one line: a word, or in Japanese a character with the marks that cannot begin a line."""
LONGEST_CLUSTER = 12
_BLANK = re.compile("[\u115f\u1160\u3164\u2800]")
"""Letters that draw nothing, which people use for an invisible name."""


@cache
def font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    face = ImageFont.truetype(FONT_FILE, size, layout_engine=ImageFont.Layout.BASIC)
    face.set_variation_by_axes([scripts.WEIGHTS[bold]])
    return face


@lru_cache(maxsize=8192)
def text_width(text: str, size: int, bold: bool = False) -> int:
    return round(
        font(size, bold).getlength(text) if scripts.is_plain(text) else scripts.width_of(text, size, bold)
    )


def has_glyph(character: str) -> bool:
    return scripts.font_for(character) is not None


@lru_cache(maxsize=4096)
def shortened(text: str, width: int, size: int, bold: bool) -> str:
    if text_width(text, size, bold) <= width:
        return text
    while text and text_width(text + "…", size, bold) > width:
        text = "".join(scripts.clusters(text)[:-1]).rstrip()
    return text + "…"


@lru_cache(maxsize=4096)
def _wrapped(text: str, width: int, size: int, bold: bool) -> tuple[str, ...]:
    lines: list[str] = []
    for word in _WORD.findall(" ".join(filter(None, re.split(r"[ \t\n]", text)))):
        if lines and text_width(lines[-1] + word, size, bold) <= width:
            lines[-1] += word
        else:
            lines.append(word.lstrip(" "))
    return tuple(lines)


def wrapped(text: str, width: int, size: int, bold: bool = False, most: int | None = None) -> list[str]:
    """With `most`, lines grow longer until there are only so many, so each must be drawn with a `fit`."""
    while most and len(_wrapped(text, width, size, bold)) > most:
        width += max(width // 16, 1)
    return list(_wrapped(text, width, size, bold))


@lru_cache(maxsize=4096)
def drawable(name: str, fallback: str) -> str:
    """A name in ordinary letters, without what no font has; or `fallback` if too little is left."""
    # NFKC takes Thai's sara am apart, and its parts would be stacked wrongly.
    plain = normalize("NFKC", name).replace("\u0e4d\u0e32", "\u0e33")
    letters = [each for each in scripts.clusters(plain) if len(each) <= LONGEST_CLUSTER]
    kept = " ".join("".join(filter(has_glyph, letters)).split())
    visible = [
        each
        for each in scripts.clusters(kept)
        if each.strip() and text_width(each, 24) and not _BLANK.match(each)
    ]
    return kept if visible and 2 * len(visible) >= sum(bool(each.strip()) for each in letters) else fallback
