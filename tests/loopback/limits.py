"""Discord's rate limits, with the headers that it sends."""

import re
import time
from collections import deque

from aiohttp import web
from discord.utils import snowflake_time

GLOBAL_A_SECOND = 50
# Discord does not publish its buckets. These are the sizes that its headers commonly show.
CHANNEL_BUCKET, TOKEN_BUCKET = (5, 5.0), (5, 2.0)
OLD_EDITS, OLD_AFTER = (3, 6.0), 3600
"""As reported: a channel's messages of over an hour old take 3 edits in 6 seconds."""


def is_limited(path):
    """Whether a call counts toward the 50 a second."""
    return not path.startswith(("/interactions/", "/webhooks/"))


def too_many(retry_after, *, whole_bot, headers=None, code=0):
    scope = {"X-RateLimit-Scope": "user"}
    if whole_bot:
        scope = {"X-RateLimit-Scope": "global", "X-RateLimit-Global": "true"}
    return web.Response(
        status=429,
        body=b'{"message": "You are being rate limited.", "retry_after": %.3f, "global": %s, "code": %d}'
        % (retry_after, b"true" if whole_bot else b"false", code),
        content_type="application/json",
        # Without Via, discord.py takes a 429 for a ban.
        headers={"Via": "1.1 loopback", "Retry-After": str(int(retry_after) + 1), **scope, **(headers or {})},
    )


class Limits:
    def __init__(self):
        self._recent = deque()
        self._buckets, self.old_after = {}, OLD_AFTER
        self.global_refusals = self.bucket_refusals = 0

    def _use(self, name, owner, period, now):
        used, resets_at = self._buckets.get((name, owner), (0, 0))
        if resets_at <= now:
            used, resets_at = 0, now + period
        self._buckets[name, owner] = used + 1, resets_at
        return used, resets_at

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
        edit = method == "PATCH" and re.fullmatch(r"/channels/(\d+)/messages/(\d+)", path)
        if edit and time.time() - snowflake_time(int(edit[2])).timestamp() > self.old_after:
            used, resets_at = self._use("old-edits", edit[1], OLD_EDITS[1], now)
            if used >= OLD_EDITS[0]:
                return {}, too_many(resets_at - now, whole_bot=False, code=30046)
        if found := re.match(r"/channels/(\d+)/", path):
            name, (size, period) = f"{method}-channel", CHANNEL_BUCKET
        elif found := re.match(r"/webhooks/\d+/([^/]+)", path):
            name, (size, period) = "webhook", TOKEN_BUCKET
        else:
            return {}, None
        used, resets_at = self._use(name, found[1], period, now)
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
