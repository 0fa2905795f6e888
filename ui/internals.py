"""The only uses of a library's private parts. Each has a test, and its library a tight pin."""

from collections.abc import Sequence
from typing import Any, cast

import aiohttp


def adding(middlewares: Sequence[aiohttp.ClientMiddlewareType]) -> aiohttp.TraceConfig:
    """discord.py makes its own session, and takes no middlewares for it. A trace is handed that session."""

    async def install(session: aiohttp.ClientSession, *_: Any) -> None:
        session._middlewares = middlewares

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(install)
    return trace


class _Original:
    def __format__(self, spec: str) -> str:
        return "@original"


ORIGINAL = cast(int, _Original())
"""In place of a message's id, for `Webhook`: the message that an interaction was answered with.

discord.py's own way needs the `Interaction`, which a restart loses, and it would percent-encode a `str`.
"""
