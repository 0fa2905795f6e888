"""Players' names, as a picture shows them."""

from functools import lru_cache

from ui.art import scripts
from ui.art.fonts import drawable

ALWAYS_SHOWN = 5
"""A picture may cut a name to about this many letters."""
_LOOK_ALIKE = str.maketrans("аеорсухіјѕкмнтвαβεζηικμνορτυχ0l1|", "aeopcyxijskmhtbabezhikmnoptyxoiii")


def _at_a_glance(tag: str) -> str:
    return "".join(scripts.clusters(tag.casefold().replace(" ", ""))[:ALWAYS_SHOWN]).translate(_LOOK_ALIKE)


@lru_cache(maxsize=4096)
def tags_of(names: tuple[str, ...], numbers: tuple[int, ...] = ()) -> tuple[str, ...]:
    """A name that cannot be drawn is its seat's number, and names that look alike begin with theirs."""
    numbers = numbers or tuple(range(1, len(names) + 1))
    tags = [drawable(name, "") for name in names]
    glances = [_at_a_glance(tag) for tag in tags]
    # One that begins with the mark gets its own as well, or it could pass for another seat.
    return tuple(
        tag if tag and glances.count(glance) == 1 and not tag.startswith("#") else f"#{number} {tag}".strip()
        for number, tag, glance in zip(numbers, tags, glances, strict=True)
    )
