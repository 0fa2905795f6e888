"""A picture as the browser is sent it. Each shape goes once, under a name made from its looks alone."""

import hashlib
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec

from ui.art.canvas import Box, Line, Shape, Sprite, Symbol, Text
from ui.art.icons import Icon, Outline
from ui.page import Picture


class Named(NamedTuple):
    name: str
    definition: msgspec.Raw
    needs: tuple["Named", ...]


class Drawing(NamedTuple):
    json: msgspec.Raw
    needs: dict[str, Named]


def _path(outlines: Iterable[Outline]) -> list[str]:
    return [" ".join(f"{round(x, 1):g},{round(y, 1):g}" for x, y in outline) for outline in outlines]


def _define(shape: Shape | Icon) -> tuple[dict[str, Any], list[Named]]:
    match shape:
        case Icon(solids, holes, details):
            return {"solids": _path(solids), "holes": _path(holes), "details": _path(details)}, []
        case Symbol(width, height, icon, colour):
            outlines = _named(icon)
            return {"width": width, "height": height, "icon": outlines.name, "colour": colour}, [outlines]
        case Sprite(width, height, parts, faded):
            named = [_named(part) for _, _, part in parts]
            placed = [(x, y, each.name) for (x, y, _), each in zip(parts, named, strict=True)]
            return {"width": width, "height": height, "parts": placed, "faded": faded}, named
    assert isinstance(shape, Box | Line | Text)
    return msgspec.structs.asdict(shape), []


@lru_cache(maxsize=20_000)
def _named(shape: Shape | Icon) -> Named:
    fields, needs = _define(shape)
    definition = msgspec.json.encode({"kind": type(shape).__name__, **fields})
    return Named(
        hashlib.blake2b(definition, digest_size=8).hexdigest(), msgspec.Raw(definition), tuple(needs)
    )


def drawing(picture: Picture) -> Drawing:
    sprite = picture.sprite
    fields, needs = _define(sprite)
    pieces = {name: piece[:4] for name, piece in (picture.pieces or {}).items()}
    whole = msgspec.json.encode(
        {**fields, "pieces": pieces, "words": () if picture.continued else [*map(str, picture.words)]}
    )
    return Drawing(msgspec.Raw(whole), {each.name: each for each in needs})


def unsent(shapes: Iterable[Named], sent: set[str], found: dict[str, msgspec.Raw]) -> None:
    """Adds to `found` and to `sent`."""
    for shape in shapes:
        if shape.name not in sent:
            sent.add(shape.name)
            found[shape.name] = shape.definition
            unsent(shape.needs, sent, found)
