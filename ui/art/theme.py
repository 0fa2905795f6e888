"""The one palette. Pictures bring their own background, so they suit dark and light themes."""

from functools import lru_cache

WIDTH = 720
"""Twice a small phone's width, so every size here is halved on its screen."""
MARGIN = 16
INNER = WIDTH - 2 * MARGIN
TALLEST = 1000
"""Discord shrinks a taller picture until it cannot be read."""

SMALL, BODY, LARGE, TITLE = 22, 26, 32, 40

FELT = "#17463c"
WELL = "#0f332c"
RAISED = "#225a4d"
CHALK = "#f6f3ea"
MUTED = "#b3cdc4"
GOLD = "#ffcf56"
ALERT = "#ff9a8a"
MARK = "#8fe3ff"
"""Kept for what changed since a player last moved."""

FADE = 0.42
"""How far a card that cannot be played moves toward the felt."""

PAPER = "#fbf8f0"
EDGE = "#cfc8b6"
INK = "#20252b"
BACK = "#33497f"

# Each reads as ink on paper, and as a ground for white.
RED = "#c8322f"
BLUE = "#1f63c4"
GREEN = "#27803b"
YELLOW = "#b57d00"
PURPLE = "#7f45b8"
ORANGE = "#d45b12"
TEAL = "#0b8288"
PINK = "#c93c86"
BROWN = "#7d5230"
SLATE = "#55616e"


@lru_cache(maxsize=1024)
def mix(colour: str, other: str, share: float) -> str:
    """`colour`, moved `share` of the way toward `other`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
