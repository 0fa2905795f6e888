"""Every clock and limit that a player can meet. Times are in seconds."""

from typing import NamedTuple

from rules.words import _

MINUTE, HOUR, DAY = 60, 3600, 86_400


class Pace(NamedTuple):
    label: str
    turn: int
    window: int
    """For an interrupt, which passes when it ends."""
    lobby: int
    """How long a lobby stays open after its last change."""
    patience: int
    """How long a seat is kept for someone, a latecomer waits for an answer, or a quiet host stays in
    charge."""
    round: int = 0
    """A tournament's."""


PACES = {
    "fast": Pace(_.later("Fast (45 seconds a turn)"), 45, 12, 30 * MINUTE, 5 * MINUTE, 45 * MINUTE),
    "normal": Pace(
        _.later("Normal (2 minutes a turn)"), 2 * MINUTE, 25, 30 * MINUTE, 5 * MINUTE, 90 * MINUTE
    ),
    "slow": Pace(_.later("Slow (a day a turn)"), DAY, 4 * HOUR, 3 * DAY, DAY, 21 * DAY),
    "leisurely": Pace(_.later("Leisurely (3 days a turn)"), 3 * DAY, 12 * HOUR, 7 * DAY, DAY, 45 * DAY),
}
SLOW_NUDGE = 10 * MINUTE
"""Into a slow turn, someone who was playing as it began, and has not moved, is told after all."""
LAST_SHARE = 1 / 6
"""Of a slow turn or a lobby's time: when this much is left, it is nearly up."""

MISSES_TO_LOSE_SEAT = LAPSES_TO_OUST = 2
SEEMING_TO_THINK = (1.0, 3.5)
"""How long someone with nothing to use in an interrupt seems to think, in front of other people."""
KEPT_WHEN_ALL_LEFT = HOUR
KEPT_WHEN_SILENT = 7 * DAY
KEPT_WHEN_AGREED = 30 * DAY
KEPT_WHEN_ALONE = 30 * DAY
KEPT_AFTER_REMOVAL = 30 * DAY

LOBBIES_PER_PERSON = 5
TABLES_PER_PERSON = 25
LOBBIES_PER_SERVER = 50
INVITED_PER_LOBBY = 25
COSTLY_PER_PERSON = 3
"""Replays, downloads, exports and the like: one runs, and the rest wait."""
REVIEWS_AT_ONCE = 10
WRONG_CODES, WRONG_CODES_SECONDS = 5, 10 * MINUTE
NAME_LENGTH = 32

TOURNAMENTS_PER_SERVER, TOURNAMENTS_PER_ORGANISER = 10, 3
ENTRANTS, WAITING_LIST, ROUNDS = 256, 64, 12
FURTHEST_START = 90 * DAY
TOURNAMENT_IDLE = 14 * DAY
"""How long one may wait for its start, or stay paused, before it is cancelled."""
EMPTY_WEEKS = 4
BREAK = MINUTE
CHECK_IN = 3
"""How many times a pace's `patience` before the start check-in opens."""
LEAST_CHECK_IN = 5 * MINUTE
FINISHING = 5 * MINUTE
"""For computers to finish the tables of a round whose time is up."""

LINKS_PER_SEAT = 5
WATCH_LINK = 6 * HOUR
LINK_AFTER_THE_END = 7 * DAY
