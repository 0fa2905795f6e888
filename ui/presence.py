"""Who is at a live table just now, on this process or another. It is never stored."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from host.peers import Peers

LASTS_SECONDS = 45
"""Unless it is renewed."""
NOBODY = 0
"""Stands for an open table that is not before a player's eyes: a spectator's, or one in the background."""


@dataclass
class Stay:
    until: float
    resting: bool
    """Their panel is. A press on Discord wakes it, until they next tap on the live table."""


class Presence:
    def __init__(self, peers: Peers) -> None:
        self._peers = peers
        self._stays: dict[tuple[int, int], Stay] = {}
        self._watched_elsewhere: dict[int, float] = {}
        self.offered = False
        """Whether this bot has a live table at all."""
        self.on_change: Callable[[int], None] = lambda match_id: None
        self.on_change_elsewhere: Callable[[int | None], None] = lambda match_id: None
        """Another process has changed a match that is open here; or with `None`, may have changed any."""

    def is_here(self, match_id: int, user_id: int) -> bool:
        return (match_id, user_id) in self._stays

    def is_resting(self, match_id: int, user_id: int) -> bool:
        return (stay := self._stays.get((match_id, user_id))) is not None and stay.resting

    def is_watched_elsewhere(self, match_id: int) -> bool:
        return match_id in self._watched_elsewhere

    def wake(self, match_id: int, user_id: int) -> None:
        if (stay := self._stays.get((match_id, user_id))) and stay.resting:
            stay.resting = False
            self.on_change(match_id)

    def note(
        self, match_id: int, user_id: int, seconds: int = LASTS_SECONDS, *, tapped: bool = False
    ) -> None:
        self._note(match_id, user_id, seconds, tapped)
        self._peers.tell("present", match_id, user_id, seconds, int(tapped))

    def heard(self, match_id: int, user_id: int, seconds: int, tapped: int) -> None:
        if match_id not in self._watched_elsewhere:
            self._peers.tell("shown", match_id)  # it may have changed while this was on its way
        self._watched_elsewhere[match_id] = time.perf_counter() + 3 * LASTS_SECONDS
        self._note(match_id, user_id, seconds, bool(tapped))

    def _note(self, match_id: int, user_id: int, seconds: int, tapped: bool) -> None:
        stay = self._stays.get((match_id, user_id))
        if user_id == NOBODY or (stay is None and seconds < LASTS_SECONDS):
            return
        was_resting = stay is not None and stay.resting
        resting = stay is None or was_resting or tapped
        self._stays[match_id, user_id] = Stay(time.perf_counter() + seconds, resting)
        if resting != was_resting:
            self.on_change(match_id)

    def expire(self) -> None:
        now = time.perf_counter()
        self._watched_elsewhere = {
            each: until for each, until in self._watched_elsewhere.items() if until > now
        }
        for key in [key for key, stay in self._stays.items() if stay.until <= now]:
            del self._stays[key]
            self.on_change(key[0])
