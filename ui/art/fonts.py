"""The typeface, and what fits in it."""

import re
from functools import cache, lru_cache

import fontpkg_source_sans_3
from PIL import ImageFont

FONT_FILE = fontpkg_source_sans_3.ROOT / "files" / "SourceSans3[wght].ttf"
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(
    rf" ?[「（]*(?:[{_UNSPACED}]|[^ "
    rf"「（{_UNSPACED}]+|[「（])[、。」）・ーぁぃぅぇぉっゃゅょァィゥェォッャュョ]*"
)
"""What is kept on one line: a word, or in Japanese a character with the marks that cannot begin a line."""
NEVER_A_GLYPH = "\U0010ffff"


@cache
def font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    face = ImageFont.truetype(FONT_FILE, size, layout_engine=ImageFont.Layout.BASIC)
    face.set_variation_by_axes([760 if bold else 520])
    return face


@lru_cache(maxsize=8192)
def text_width(text: str, size: int, bold: bool = False) -> int:
    return round(font(size, bold).getlength(text))


@lru_cache(maxsize=4096)
def has_glyph(character: str) -> bool:
    face = font(24, False)
    return bytes(face.getmask(character)) != bytes(face.getmask(NEVER_A_GLYPH))


@lru_cache(maxsize=4096)
def shortened(text: str, width: int, size: int, bold: bool) -> str:
    if text_width(text, size, bold) <= width:
        return text
    while text and text_width(text + "…", size, bold) > width:
        text = text[:-1].rstrip()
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
    """A name without the characters that the typeface lacks, or `fallback` if too little is left."""
    kept = " ".join("".join(filter(has_glyph, name)).split())
    letters = sum(map(str.isalnum, kept))
    return kept if letters and 2 * letters >= sum(map(str.isalnum, name)) else fallback
