"""One shape as pixels, with nothing behind it."""

import io

from cachetools import LRUCache, cached
from PIL import Image, ImageDraw

from ui.art import fonts, scripts, theme
from ui.art.canvas import Box, Line, Shape, Sprite, Symbol, Text

OVERSAMPLE = 3
"""Pillow does not smooth edges, so shapes are drawn this much larger and then reduced."""
CACHED_PIXELS = 6_000_000
OVERHANG, DESCENT = 3, 8
"""Room for letters that lean out of their line."""


@cached(
    LRUCache(CACHED_PIXELS, getsizeof=lambda tile: tile.width * tile.height + 200),
    key=lambda shape: shape,
)
def tile_of(shape: Shape) -> Image.Image:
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
    size = fonts.text_width(text.text, text.size, text.bold) + 2 * OVERHANG, text.height + DESCENT
    tile, baseline = Image.new("RGBA", size, text.colour), round(text.height / 2 + text.size * 0.33)
    if scripts.is_plain(text.text):
        mask = Image.new("L", size)
        ImageDraw.Draw(mask).text(
            (OVERHANG, baseline), text.text, 255, fonts.font(text.size, text.bold), anchor="ls"
        )
        tile.putalpha(mask)
    else:
        scripts.draw(tile, OVERHANG, baseline, text.text, text.size, text.bold)
    narrowed = text.width + 2 * OVERHANG, size[1]
    return tile if narrowed == size else tile.resize(narrowed, Image.Resampling.LANCZOS)


def _sprite(sprite: Sprite) -> Image.Image:
    tile = Image.new("RGBA", (sprite.width, sprite.height))
    for x, y, shape in sprite.parts:
        tile.alpha_composite(tile_of(shape), (x - OVERHANG if isinstance(shape, Text) else x, y))
    if not sprite.faded:
        return tile
    faded = Image.blend(tile, Image.new("RGBA", tile.size, theme.FELT), theme.FADE)
    faded.putalpha(tile.getchannel("A"))
    return faded


def cutout(sprite: Sprite) -> bytes:
    """With nothing behind it, as an emoji is."""
    output = io.BytesIO()
    tile_of(sprite).save(output, "PNG")
    return output.getvalue()
