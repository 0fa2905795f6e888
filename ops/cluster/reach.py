"""Whether each shard's clicks are arriving, and for how long they have not.

Clicks in DMs all come through shard 0, so a shard counts as reached only while that one is too.
"""

import math
import time
from collections.abc import Callable, Set

GAP = 3.0
"""A silence of over this many seconds is an outage."""


class Reach:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._shards: dict[int, tuple[float, float]] = {}
        self.direct: Set[int] = frozenset()
        """Connected here, as shard 0 is, ever since the last beat. They need no other process's word."""
        self._beat_at = -math.inf

    def _is_direct(self, shard: int) -> bool:
        return shard in self.direct and time.perf_counter() - self._beat_at < GAP

    def beat(
        self, stored: dict[int, tuple[float, float]], connected: Set[int]
    ) -> dict[int, tuple[float, float]]:
        """Returns the rows that this process has news of."""
        heard, news = self._now() if 0 in connected else stored[0][0], {}
        for shard in connected:
            reached_at, lost = stored[shard]
            if heard > reached_at:
                outage = heard - reached_at > GAP and not self._is_direct(shard)
                news[shard] = heard, lost + (heard - reached_at) * outage
        self._shards, self._beat_at = stored | news, time.perf_counter()
        self.direct = connected if 0 in connected else frozenset()
        return news

    def until(self, shard: int) -> float:
        return math.inf if self._is_direct(shard) else self._shards.get(shard, (-math.inf, 0))[0]

    def lost(self, shard: int) -> float:
        reached_at, lost = self._shards.get(shard, (math.inf, 0))
        silence = 0 if self._is_direct(shard) else self._now() - reached_at
        return lost + silence if silence > GAP else lost
