"""Discord's rate limits, with the headers that it sends."""

import re
import time
from collections import deque

from aiohttp import web

GLOBAL_A_SECOND = 50
# Discord does not publish its buckets. These are the sizes that its headers commonly show.
CHANNEL_BUCKET, TOKEN_BUCKET = (5, 5.0), (5, 2.0)


def is_limited(path):
    """Whether a call counts toward the 50 a second."""
    return not path.startswith(("/interactions/", "/webhooks/"))


def too_many(retry_after, *, whole_bot, headers=None):
    scope = {"X-RateLimit-Scope": "user"}
    if whole_bot:
        scope = {"X-RateLimit-Scope": "global", "X-RateLimit-Global": "true"}
    return web.Response(
        status=429,
        body=b'{"message": "You are being rate limited.", "retry_after": %.3f, "global": %s}'
        % (retry_after, b"true" if whole_bot else b"false"),
        content_type="application/json",
        # Without Via, discord.py takes a 429 for a ban.
        headers={"Via": "1.1 loopback", "Retry-After": str(int(retry_after) + 1), **scope, **(headers or {})},
    )


class Limits:
    def __init__(self):
        self._recent = deque()
        self._buckets = {}
        self.global_refusals = self.bucket_refusals = 0

    def admit(self, method, path):
        """The headers for a call's answer, and the 429 to send in its place, if any."""
        now = time.monotonic()
        if is_limited(path):
            # A sliding second is stricter than any fixed one.
            while self._recent and self._recent[0] <= now - 1:
                self._recent.popleft()
            if len(self._recent) >= GLOBAL_A_SECOND:
                self.global_refusals += 1
                return {}, too_many(self._recent[0] + 1 - now, whole_bot=True)
            self._recent.append(now)
        if found := re.match(r"/channels/(\d+)/", path):
            name, (size, period) = f"{method}-channel", CHANNEL_BUCKET
        elif found := re.match(r"/webhooks/\d+/([^/]+)", path):
            name, (size, period) = "webhook", TOKEN_BUCKET
        else:
            return {}, None
        used, resets_at = self._buckets.get((name, found[1]), (0, 0))
        if resets_at <= now:
            used, resets_at = 0, now + period
        self._buckets[name, found[1]] = used + 1, resets_at
        headers = {
            "X-RateLimit-Bucket": name,
            "X-RateLimit-Limit": str(size),
            "X-RateLimit-Remaining": str(max(size - used - 1, 0)),
            "X-RateLimit-Reset": f"{time.time() + resets_at - now:.3f}",
            "X-RateLimit-Reset-After": f"{resets_at - now + 0.001:.3f}",
        }
        if used < size:
            return headers, None
        self.bucket_refusals += 1
        return headers, too_many(resets_at - now + 0.001, whole_bot=False, headers=headers)
