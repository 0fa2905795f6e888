"""Every clock and limit that a player can meet. Times are in seconds."""

from typing import NamedTuple

MINUTE, HOUR, DAY = 60, 3600, 86_400


class Pace(NamedTuple):
    label: str
    turn: int
    window: int
    """For an interrupt, which passes when it ends."""
    lobby: int
    """How long a lobby stays open after its last change."""
    rematch: int
    """How long a rematch keeps each player's seat."""


PACES = {
    "fast": Pace("Fast (45 seconds a turn)", 45, 12, 30 * MINUTE, 5 * MINUTE),
    "normal": Pace("Normal (2 minutes a turn)", 2 * MINUTE, 25, 30 * MINUTE, 5 * MINUTE),
    "slow": Pace("Slow (a day a turn)", DAY, 4 * HOUR, 3 * DAY, DAY),
}

MISSES_TO_LOSE_SEAT = 2
SEEMING_TO_THINK = (1.0, 3.5)
"""How long someone with nothing to use in an interrupt seems to think, in front of other people."""
KEPT_WHEN_ALL_LEFT = HOUR
KEPT_WHEN_SILENT = 7 * DAY
KEPT_WHEN_AGREED = 30 * DAY
KEPT_AFTER_REMOVAL = 30 * DAY

LOBBIES_PER_PERSON = 5
TABLES_PER_PERSON = 25
LOBBIES_PER_SERVER = 50
INVITED_PER_LOBBY = 25
COSTLY_PER_PERSON = 3
"""Replays, downloads, exports and the like: one runs, and the rest wait."""
NAME_LENGTH = 32
