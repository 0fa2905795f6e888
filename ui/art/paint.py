"""Turns a picture's description into a PNG.

A shape mostly lies on ground that it has lain on before, so the blended patch is kept, and painting is
copying. The bytes depend on the picture alone, never on what was painted before it.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache, cached
from cachetools.keys import hashkey
from isal import isal_zlib
from numpy.typing import NDArray
from PIL import ImageColor

from ui.art import palette, theme
from ui.art.canvas import Box, Shape, Sprite, Text
from ui.art.palette import Codes
from ui.art.tiles import DESCENT, OVERHANG, cutout, tile_of

__all__ = ["cutout", "png"]

CACHED_BYTES = 48 * 2**20
SMALL, CARD = 6000, 16_000
"""In pixels. A larger box, or a larger group than a card, is seldom seen again, but its parts are."""
FLAT_PIXELS = 24
"""A colour that has this many pixels of one shape is kept exactly."""


class Corner(Shape, frozen=True):
    box: Box
    x: int
    y: int


class Patch(NamedTuple):
    codes: Codes
    flat: dict[int, bytes]


_patches: LRUCache[tuple[object, ...], Patch] = LRUCache(CACHED_BYTES, lambda each: each.codes.nbytes + 1000)


def png(picture: Sprite) -> bytes:
    sheet = Sheet(picture.width, picture.height)
    sheet.lay_out(0, 0, picture)
    return palette.encode(sheet.codes, sheet.flat)


@lru_cache(maxsize=1024)
def _colour(name: str) -> tuple[int, bytes]:
    exact = ImageColor.getrgb(name)[:3]
    return palette.code_of(*exact), bytes(exact)


class Stencil(NamedTuple):
    """A shape, ready to lay on any ground."""

    codes: Codes
    opaque: NDArray[np.bool_]
    edge: NDArray[np.intp]
    """Where the ground shows through, counted along the rows."""
    edge_ink: NDArray[np.uint16]
    """For each channel there: its value times its opacity."""
    edge_ground: NDArray[np.uint16]
    flat: dict[int, bytes]

    def over(self, ground: Codes) -> Codes:
        patch = np.where(self.opaque, self.codes, ground)
        pixels = patch.reshape(-1)
        mixed = palette.from_codes(pixels[self.edge]) * self.edge_ground + self.edge_ink
        pixels[self.edge] = palette.to_codes(mixed // 255)
        return patch


@cached(LRUCache(CACHED_BYTES, lambda each: 3 * each.codes.size + 16 * each.edge.size + 1000), key=hashkey)
def _stencil(shape: Shape, left: int, top: int, size: tuple[int, ...]) -> Stencil:
    """`left` and `top` are how much of the shape is off the picture."""
    if isinstance(shape, Corner):
        left, top, shape = left + shape.x, top + shape.y, shape.box
    tile = tile_of(shape).crop((left, top, left + size[1], top + size[0]))
    flat = {
        palette.code_of(*colour[:3]): bytes(colour[:3])
        for pixels, colour in tile.getcolors(tile.width * tile.height) or ()
        if pixels >= FLAT_PIXELS and isinstance(colour, tuple) and colour[3] == 255
    }
    channels = np.asarray(tile).reshape(-1, 4).T.astype(np.uint16, order="C")
    ink, alpha = channels[:3], channels[3]
    edge = np.flatnonzero((alpha > 0) & (alpha < 255))
    codes, opaque = palette.to_codes(ink).reshape(size), (alpha == 255).reshape(size)
    return Stencil(codes, opaque, edge, ink[:, edge] * alpha[edge], 255 - alpha[edge], flat)


class Sheet:
    def __init__(self, width: int, height: int) -> None:
        code, exact = _colour(theme.FELT)
        self.codes: Codes = np.full((height, width), code, np.uint16)
        self.flat = {code: exact}

    def lay_out(self, left: int, top: int, sprite: Sprite) -> None:
        for x, y, shape in sprite.parts:
            x, y, width, height = left + x, top + y, shape.width, shape.height
            if isinstance(shape, Text):
                self.paste(x - OVERHANG, y, shape, width + 2 * OVERHANG, height + DESCENT)
            elif (
                isinstance(shape, Box)
                and min(width, height) > 2 * max(shape.radius, shape.stroke)
                and width * height > SMALL
            ):
                self.large_box(x, y, shape)
            elif isinstance(shape, Sprite) and width * height > CARD and not shape.faded:
                self.lay_out(x, y, shape)
            else:
                self.paste(x, y, shape, width, height)

    def _area(self, left: int, top: int, right: int, bottom: int) -> Codes:
        if left < 0 or top < 0:
            left, top, right, bottom = max(left, 0), max(top, 0), max(right, 0), max(bottom, 0)
        return self.codes[top:bottom, left:right]

    def paste(self, x: int, y: int, shape: Shape, width: int, height: int) -> None:
        ground = self._area(x, y, x + width, y + height)
        if not ground.size:
            return
        key = shape, min(x, 0), min(y, 0), ground.shape, isal_zlib.crc32(ground.tobytes())
        try:
            patch = _patches[key]
        except KeyError:
            stencil = _stencil(shape, -min(x, 0), -min(y, 0), ground.shape)
            patch = _patches[key] = Patch(stencil.over(ground), stencil.flat)
        ground[:] = patch.codes
        self.flat |= patch.flat

    def _fill(self, colour: str | None, *areas: tuple[int, int, int, int]) -> None:
        if colour:
            code, self.flat[_colour(colour)[0]] = _colour(colour)
            for area in areas:
                self._area(*area).fill(code)

    def large_box(self, x: int, y: int, box: Box) -> None:
        """Flat fills and four smooth corners cost far less than blending the whole area."""
        reach, stroke, right, bottom = (
            max(box.radius, box.stroke, 1),
            box.stroke,
            x + box.width,
            y + box.height,
        )
        self._fill(box.fill, (x + reach, y, right - reach, bottom), (x, y + reach, right, bottom - reach))
        self._fill(
            box.outline,
            (x + reach, y, right - reach, y + stroke),
            (x + reach, bottom - stroke, right - reach, bottom),
            (x, y + reach, x + stroke, bottom - reach),
            (right - stroke, y + reach, right, bottom - reach),
        )
        small = Box(3 * reach, 3 * reach, box.fill, box.radius, box.outline, stroke)
        for top, down in ((y, 0), (bottom - reach, 2 * reach)):
            for left, across in ((x, 0), (right - reach, 2 * reach)):
                self.paste(left, top, Corner(reach, reach, small, across, down), reach, reach)
