"""The only uses of a library's private parts. Each has a test, and its library a tight pin."""

import io
import secrets
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, cast

import aiohttp
import discord
import msgspec
from discord.http import Route
from discord.webhook.async_ import async_context
from yarl import URL

_BOUNDARY = secrets.token_hex(16)


class Upload(NamedTuple):
    name: str
    data: bytes

    def as_file(self) -> discord.File:
        """discord.py closes a file once it is sent, so each try needs a new one."""
        return discord.File(io.BytesIO(self.data), self.name)


def adding(middlewares: Sequence[aiohttp.ClientMiddlewareType]) -> aiohttp.TraceConfig:
    """discord.py makes its own session, and takes no middlewares for it. A trace is handed that session."""

    async def install(session: aiohttp.ClientSession, *_: Any) -> None:
        session._middlewares, session._trace_configs = middlewares, []  # tracing slows every request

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


class Prebuilt(discord.ui.LayoutView):
    """Components that are JSON already."""

    def __init__(self, components: list[dict[str, Any]], *, layout: bool) -> None:
        super().__init__(timeout=None)
        self._prebuilt, self._is_layout_of_ours = components, layout
        self.stop()  # discord.py would keep a live view for ever; the router takes every click instead

    def to_components(self) -> list[dict[str, Any]]:
        return self._prebuilt

    def has_components_v2(self) -> bool:
        return self._is_layout_of_ours


class _Uploading(NamedTuple):
    """A session that sends files beside a request's JSON. aiohttp's forms take longer than the request."""

    session: aiohttp.ClientSession
    body: dict[str, Any]
    uploads: Sequence[Upload]

    def request(self, method: str, url: str, **_: Any) -> Any:
        data, kind = msgspec.json.encode(self.body, enc_hook=str), "application/json"
        if self.uploads:
            head = f"--{_BOUNDARY}\r\nContent-Disposition: form-data; name="
            parts = [f'{head}"payload_json"\r\nContent-Type: {kind}\r\n\r\n'.encode(), data]
            for index, (name, content) in enumerate(self.uploads):
                about = f'"files[{index}]"; filename="{name}"\r\nContent-Type: application/octet-stream'
                parts += f"\r\n{head}{about}\r\n\r\n".encode(), content
            data = b"".join([*parts, f"\r\n--{_BOUNDARY}--\r\n".encode()])
            kind = f"multipart/form-data; boundary={_BOUNDARY}"
        return self.session.request(method, URL(url, encoded=True), data=data, headers={"Content-Type": kind})


async def call_by_token(
    client: discord.Client,
    route: Route,
    body: dict[str, Any],
    uploads: Sequence[Upload],
) -> Any:
    """Through discord.py's waits and retries, but without its objects. Returns Discord's answer as JSON."""
    session = _Uploading(cast(Any, client.http)._HTTPClient__session, body, uploads)
    return await async_context.get().request(
        route, cast(aiohttp.ClientSession, session), payload=body, files=[each.as_file() for each in uploads]
    )


async def call_as_bot(
    client: discord.Client, route: Route, body: dict[str, Any], uploads: Sequence[Upload]
) -> Any:
    """The same, for a call that is rate-limited."""
    if not uploads:
        return await client.http.request(route, json=body)
    files = [each.as_file() for each in uploads]
    form: list[dict[str, Any]] = [
        {"name": f"files[{index}]", "value": file.fp, "filename": file.filename}
        for index, file in enumerate(files)
    ]
    described = {"name": "payload_json", "value": msgspec.json.encode(body, enc_hook=str).decode()}
    return await client.http.request(route, files=files, form=[described, *form])


def divert_interactions(
    client: discord.Client, instead: Callable[[dict[str, Any]], None]
) -> Callable[[dict[str, Any]], None]:
    """Give `instead` each interaction as the gateway sent it. Returns what would have taken it."""
    parsers = client._connection.parsers
    usual, parsers["INTERACTION_CREATE"] = parsers["INTERACTION_CREATE"], instead
    return usual
