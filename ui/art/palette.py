"""From 16-bit colours to a PNG of 256.

A picture's flat colours are kept exactly. Only the pixels at smoothed edges take the nearest of a fixed
set, so no palette has to be searched for.
"""

import struct
from collections.abc import Mapping
from functools import cache
from typing import TypeAlias, cast

import numpy as np
from isal import isal_zlib
from numpy.typing import NDArray
from PIL import Image

from ui.art import theme

Codes: TypeAlias = NDArray[np.uint16]
"""Five bits of red, six of green and five of blue."""

_INKS = ("RED", "BLUE", "GREEN", "YELLOW", "PURPLE", "ORANGE", "TEAL", "PINK", "BROWN", "SLATE", "BACK")
_EVERY = np.arange(2**16, dtype=np.uint16)
_CHANNELS = np.stack([_EVERY >> 11 << 3 | 4, (_EVERY >> 5 & 63) << 2 | 2, (_EVERY & 31) << 3 | 4]).astype(
    np.uint16
)
_PNG = b"\x89PNG\r\n\x1a\n"


def to_codes(channels: NDArray[np.uint16]) -> Codes:
    red, green, blue = channels
    return cast(Codes, red >> 3 << 11 | green >> 2 << 5 | blue >> 3)


def code_of(red: int, green: int, blue: int) -> int:
    return red >> 3 << 11 | green >> 2 << 5 | blue >> 3


def from_codes(codes: Codes) -> NDArray[np.uint16]:
    return _CHANNELS.take(codes, axis=1)


@cache
def _edge_colours() -> tuple[bytes, NDArray[np.uint8]]:
    """The steps between the colours that usually meet; and for every code, the nearest of them."""
    inks, dim = [getattr(theme, name) for name in _INKS], theme.mix(theme.PAPER, theme.FELT, theme.FADE)
    ramps = [
        (theme.INK, "#ffffff", 14),
        (theme.WELL, theme.CHALK, 16),
        (theme.FELT, theme.MUTED, 8),
        (theme.INK, theme.GOLD, 6),
        *((theme.FELT, colour, 6) for colour in (theme.GOLD, theme.MARK, theme.ALERT)),
        *((ink, theme.PAPER, 6) for ink in inks),
        *((theme.FELT, ink, 3) for ink in inks),
        *((theme.mix(ink, theme.FELT, theme.FADE), dim, 3) for ink in inks),
    ]
    colours = (theme.mix(start, end, step / steps) for start, end, steps in ramps for step in range(steps))
    palette = b"".join(bytes.fromhex(colour[1:]) for colour in dict.fromkeys(colours))
    holder = Image.new("P", (1, 1))
    holder.putpalette(palette)
    every_code = Image.fromarray(_CHANNELS.T.astype(np.uint8, order="C").reshape(256, 256, 3))
    return palette, np.asarray(every_code.quantize(palette=holder, dither=Image.Dither.NONE)).ravel()


def encode(codes: Codes, flat: Mapping[int, bytes]) -> bytes:
    """`flat` gives the exact colour of each code that fills an area."""
    palette, nearest = _edge_colours()
    first, (height, width) = len(palette) // 3, codes.shape
    exact, indexes = list(flat)[: 256 - first], nearest.copy()
    indexes[exact] = range(first, first + len(exact))
    rows = np.zeros((height, width + 1), np.uint8)  # each begins with its filter, which is none
    rows[:, 1:] = indexes.take(codes)
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0),
        b"PLTE" + palette + b"".join(flat[code] for code in exact),
        b"IDAT" + isal_zlib.compress(rows.data.cast("B"), 2),
        b"IEND",
    )
    return _PNG + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", isal_zlib.crc32(chunk))
        for chunk in chunks
    )
