"""Discord's REST API on loopback. simcord judges each call; this adds sockets, limits and faults."""

import asyncio
import fnmatch
import io
import re
import time
import zlib
from collections import Counter, deque
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from types import SimpleNamespace

import msgspec
from aiohttp import web
from simcord.backend import Backend, serializers
from simcord.backend.cdn import CdnStore
from simcord.backend.errors import BackendError
from simcord.http import router, routes  # noqa: F401 (importing the routes registers them)

from tests.loopback.gateway import Gateway
from tests.loopback.limits import Limits, is_limited, too_many

TOKEN = "loopback.only.not-a-real-token"
API = "/api/v10"
NONCE_SECONDS = 180


@dataclass
class Fault:
    method: str
    pattern: str
    what: int | str
    """A status; or "drop" the connection, "lose" the answer to a call that was carried out, or "hang"."""
    times: int = 1
    retry_after: float = 0.2
    """For a 429, which is then global."""


class Checksums(CdnStore):
    """Keeps each picture's checksum in place of its bytes."""

    def store_attachment(self, attachment_id, channel_id, filename, data, description):
        stored = super().store_attachment(attachment_id, channel_id, filename, data, description)
        del self._blobs[stored["url"]]
        return stored | {"title": str(zlib.crc32(data))}


class Server:
    def __init__(self, shards=1):
        # On the real clock, simcord itself enforces the 3 seconds and the 15 minutes.
        self.backend = Backend(clock=SimpleNamespace(now=lambda: datetime.now(UTC)))
        self.backend.transcript = self.backend.http_requests = deque(maxlen=0)
        self.backend.cdn = Checksums()
        self.gateway, self.limits = Gateway(self.backend, shards), Limits()
        self.url, self.latency, self.faults = "", 0.0, []
        self.limited_calls = Counter()
        """By channel; 0 for those that name none."""
        self.statuses = Counter()
        self.answers = {}
        """A future for each interaction that someone is waiting on."""
        self.watchers = {}
        """For a channel, what to call with each message written there."""
        self.amendments = {}
        """For a path, what to make of simcord's answer."""
        self._nonces = {}

    def new_guild(self, shard):
        """Its id."""
        return self.backend.create_guild("Server", shard_id=shard, shard_count=len(self.gateway.shards)).id

    def fail(self, *fault, **details):
        self.faults.append(Fault(*fault, **details))

    def _fault(self, method, path):
        for fault in self.faults:
            if fault.times and fault.method in (method, "*") and fnmatch.fnmatch(path, fault.pattern):
                fault.times -= 1
                return fault
        return None

    async def handle(self, request):
        method, path = request.method, request.path.removeprefix(API)
        try:
            body = await request.read()
        except ConnectionError:
            return web.Response(status=400)  # the bot was killed as it sent this
        if self.latency:
            await asyncio.sleep(self.latency / 2)
        fault = self._fault(method, path)
        what = fault and fault.what
        if what == "hang":
            await asyncio.Event().wait()
        if what == 429:
            response = too_many(fault.retry_after, whole_bot=True)
        elif what in (None, "lose"):
            response = self._answer(request, path, body)
        else:
            response = _json({"message": "Injected", "code": 0}, 500 if what == "drop" else what)
        if what in ("drop", "lose") and request.transport:
            request.transport.abort()
        self.statuses[response.status] += 1
        if self.latency:
            await asyncio.sleep(self.latency / 2)
        return response

    def _answer(self, request, path, body):
        if is_limited(path):
            if request.headers.get("Authorization") != f"Bot {TOKEN}":
                return _json({"message": "401: Unauthorized", "code": 0}, 401)
            self.limited_calls[int(path.split("/")[2]) if path.startswith("/channels/") else 0] += 1
        headers, refusal = self.limits.admit(request.method, path)
        if refusal is not None:
            return refusal
        try:
            result = self._carry_out(request, path, *_parse(request.headers.get("Content-Type", ""), body))
        except BackendError as error:
            return _json(error.to_json(), error.status, headers)
        return web.Response(status=204, headers=headers) if result is None else _json(result, 200, headers)

    def _carry_out(self, request, path, payload, files):
        backend = self.backend
        if path == "/gateway/bot":
            starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
            return {
                "url": self.gateway.url,
                "shards": len(self.gateway.shards),
                "session_start_limit": starts,
            }
        nonce = isinstance(payload, dict) and payload.get("enforce_nonce") and (path, payload["nonce"])
        message_id, posted_at = self._nonces.get(nonce, (0, 0))
        if message_id and time.monotonic() - posted_at < NONCE_SECONDS:
            return serializers.message_payload(
                backend, backend.get_message(int(path.split("/")[2]), message_id)
            )
        result = router.dispatch(
            backend, request.method, path, json=payload, params=dict(request.query), files=files
        )
        if path in self.amendments:
            result = self.amendments[path](result)
        if nonce:
            self._nonces[nonce] = int(result["id"]), time.monotonic()
        written = result.get("resource", {}).get("message", result) if isinstance(result, dict) else {}
        if "components" in written and (watcher := self.watchers.get(int(written["channel_id"]))):
            watcher(backend.get_message(int(written["channel_id"]), int(written["id"])))
        waiting = self.answers.get(int(path.split("/")[2])) if path.startswith("/interactions/") else None
        if waiting and not waiting.done():
            waiting.set_result(payload["type"])
        return result


def _json(value, status, headers=None):
    return web.Response(
        body=msgspec.json.encode(value), status=status, headers=headers, content_type="application/json"
    )


def _parse(content_type, body):
    """The JSON and the files of a request. aiohttp's own reader would cost more than the bot's sending."""
    if not content_type.startswith("multipart/"):
        return (msgspec.json.decode(body) if body else None), []
    payload, files = None, []
    for part in body.split(b"--" + content_type.partition("boundary=")[2].encode())[1:-1]:
        head, _, data = part.partition(b"\r\n\r\n")
        if name := re.search(rb'filename="(.*?)"', head):
            files.append(
                SimpleNamespace(fp=io.BytesIO(data[:-2]), filename=name[1].decode(), description=None)
            )
        else:
            payload = msgspec.json.decode(data)
    return payload, files


@asynccontextmanager
async def serving(shards=1):
    server, app = Server(shards), web.Application(client_max_size=10 * 2**20)
    app.add_routes([web.route("*", API + "/{path:.*}", server.handle), web.get("/", server.gateway.serve)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
    port = runner.addresses[0][1]
    server.url, server.gateway.url = f"http://127.0.0.1:{port}{API}", f"ws://127.0.0.1:{port}/"
    try:
        yield server
    finally:
        await runner.cleanup()
