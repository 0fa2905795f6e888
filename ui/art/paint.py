"""Turns a picture's description into a PNG."""

import io
from functools import lru_cache

from cachetools import LRUCache, cached
from PIL import Image, ImageDraw

from ui.art import fonts, theme
from ui.art.canvas import Box, Line, Shape, Sprite, Symbol, Text

OVERSAMPLE = 3
"""Pillow does not smooth edges, so shapes are drawn this much larger and then reduced."""
CACHED_PIXELS = 20_000_000
OVERHANG = 3
"""Room for letters that lean out of their line."""


def png(picture: Sprite) -> bytes:
    image = Image.new("RGB", (picture.width, picture.height), theme.FELT)
    for x, y, shape in picture.parts:
        if isinstance(shape, Box) and min(shape.width, shape.height) > 4 * (shape.radius + shape.stroke):
            _paste_large_box(image, x, y, shape)
        else:
            tile = _tile(shape)
            left = x - OVERHANG if isinstance(shape, Text) else x
            image.paste(tile, (left, y, left + tile.width, y + tile.height), tile)
    # A palette from every fourth row and column is as good as one from all, and halves the cost.
    sample = image.resize((image.width // 4, image.height // 4), Image.Resampling.NEAREST)
    palette, output = sample.quantize(255, Image.Quantize.FASTOCTREE), io.BytesIO()
    image.quantize(palette=palette, dither=Image.Dither.NONE).save(output, "PNG", compress_level=2)
    return output.getvalue()


def cutout(sprite: Sprite) -> bytes:
    """With nothing behind it, as an emoji is."""
    output = io.BytesIO()
    _tile(sprite).save(output, "PNG")
    return output.getvalue()


def _paste_large_box(image: Image.Image, x: int, y: int, box: Box) -> None:
    """Flat fills and four smooth corners cost far less than blending the whole area."""
    reach = max(box.radius, box.stroke)
    right, bottom = x + box.width, y + box.height

    def fill(colour: str | None, inset: int, *, edges_only: bool = False) -> None:
        if colour is None:
            return
        depth = box.stroke if edges_only else reach
        image.paste(colour, (x + reach, y + inset, right - reach, y + depth))
        image.paste(colour, (x + reach, bottom - depth, right - reach, bottom - inset))
        image.paste(colour, (x + inset, y + reach, x + depth, bottom - reach))
        image.paste(colour, (right - depth, y + reach, right - inset, bottom - reach))

    if box.fill:
        image.paste(box.fill, (x + reach, y + reach, right - reach, bottom - reach))
    fill(box.fill, 0)
    fill(box.outline, 0, edges_only=True)
    places = ((x, y), (right - reach, y), (x, bottom - reach), (right - reach, bottom - reach))
    corners = _corners(Box(3 * reach, 3 * reach, box.fill, box.radius, box.outline, box.stroke))
    for corner, place in zip(corners, places, strict=True):
        image.paste(corner, place, corner)


@lru_cache(maxsize=256)
def _corners(box: Box) -> list[Image.Image]:
    side = box.width // 3
    return [_tile(box).crop((x, y, x + side, y + side)) for y in (0, 2 * side) for x in (0, 2 * side)]


@cached(
    LRUCache(CACHED_PIXELS, getsizeof=lambda tile: tile.width * tile.height + 200),
    key=lambda shape: shape,
)
def _tile(shape: Shape) -> Image.Image:
    if isinstance(shape, Sprite):
        return _sprite(shape)
    if isinstance(shape, Text):
        return _text(shape)
    large = Image.new("RGBA", (max(shape.width, 1) * OVERSAMPLE, max(shape.height, 1) * OVERSAMPLE))
    pen = ImageDraw.Draw(large)
    match shape:
        case Box():
            bounds = (0, 0, large.width - 1, large.height - 1)
            stroke = shape.stroke * OVERSAMPLE
            pen.rounded_rectangle(bounds, shape.radius * OVERSAMPLE, shape.fill, shape.outline, stroke)
        case Line():
            points = [(x * OVERSAMPLE, y * OVERSAMPLE) for x, y in shape.points]
            pen.line(points, shape.colour, shape.stroke * OVERSAMPLE)
            for point in points:
                pen.circle(point, shape.stroke * OVERSAMPLE / 2, shape.colour)
        case Symbol(icon=icon):
            scale = (large.width - 1) / 100
            layers = ((icon.solids, shape.colour), (icon.holes, "#0000"), (icon.details, shape.colour))
            for outlines, colour in layers:
                for outline in outlines:
                    pen.polygon([(x * scale, y * scale) for x, y in outline], colour)
    return large.convert("RGBa").reduce(OVERSAMPLE).convert("RGBA")


def _text(text: Text) -> Image.Image:
    mask = Image.new("L", (text.width + 2 * OVERHANG, text.height + OVERHANG))
    baseline = round(text.height / 2 + text.size * 0.33)
    face = fonts.font(text.size, text.bold)
    ImageDraw.Draw(mask).text((OVERHANG, baseline), text.text, 255, face, anchor="ls")
    tile = Image.new("RGBA", mask.size, text.colour)
    tile.putalpha(mask)
    return tile


def _sprite(sprite: Sprite) -> Image.Image:
    tile = Image.new("RGBA", (sprite.width, sprite.height))
    for x, y, shape in sprite.parts:
        tile.alpha_composite(_tile(shape), (x - OVERHANG if isinstance(shape, Text) else x, y))
    if not sprite.faded:
        return tile
    faded = Image.blend(tile, Image.new("RGBA", tile.size, theme.FELT), 0.42)
    faded.putalpha(tile.getchannel("A"))
    return faded
