"""The port: files, sockets, and the limits on both."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from contextlib import suppress
from contextvars import Context, copy_context
from typing import Any, TypeVar

import msgspec
from aiohttp import WSMsgType, web
from yarl import URL

from host import Refusal
from host.errors import Lost
from host.timing import Tasks
from rules.words import _
from storage import StorageError
from ui.languages import reading
from ui.room import Room
from ui.router import complaint_about
from web import limits
from web.actions import Actions, Hello, Said
from web.files import Files, guarding_headers, language_of
from web.tab import BAD, BUSY, DEAD, Tab
from web.tables import Tables

T = TypeVar("T")

FULL = _.later(
    "{connections} live tables are open, which is the limit. Play on in Discord, or wait a moment.",
    connections=limits.CONNECTIONS,
)
PARTING_SECONDS = 2
_SAID = msgspec.json.Decoder(Said)
_UNLOGGED = logging.Logger("unlogged", logging.CRITICAL + 1)
"""aiohttp would quote a malformed request, and anyone can send those."""


class Server:
    """Sockets run in real time, outside the bot's context, and each thing that they ask for runs inside
    it."""

    def __init__(self, room: Room) -> None:
        self._room, self._tables = room, Tables(room)
        self._actions, self._tasks = Actions(room, self._tables), Tasks()
        self._runner: web.AppRunner | None = None
        self._strangers: dict[web.RequestHandler, float] = {}
        self._tabs: dict[web.RequestHandler, Tab] = {}
        room.pages.presence.offered = True

    async def start(self, host: str, port: int, url: str = "") -> None:
        self._context = copy_context()
        await Context().run(asyncio.create_task, self._listen(host, port, url))

    async def _listen(self, host: str, port: int, url: str) -> None:
        app = web.Application(client_max_size=limits.MESSAGE_BYTES)
        app.add_routes([web.get("/socket", self._serve_socket), web.get("/{name:[a-z.]*}", Files().serve)])
        app.on_response_prepare.append(self._guard)
        self._runner = web.AppRunner(app, access_log=None, logger=_UNLOGGED, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, host, port, backlog=1024).start()
        self._url = (
            URL(url) if url else URL.build(scheme="http", host=host, port=self._runner.addresses[0][1])
        )
        self._headers, self._room.web_url = guarding_headers(self._url), str(self._url).rstrip("/")
        self._tasks.spawn(self._sweep())

    async def close(self) -> None:
        await self._tasks.close()
        for tab in self._tabs.values():
            tab.close(BUSY)
        if runner := self._runner:
            self._runner = None
            await runner.cleanup()
        await self._tables.tasks.close()

    async def _guard(self, request: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(self._headers)

    async def _sweep(self) -> None:
        """Drops the connections that have shown no key in time, and the oldest of them if there are too
        many."""
        while self._runner and self._runner.server:
            now, known = time.perf_counter(), self._strangers
            unknown = (each for each in self._runner.server.connections if each not in self._tabs)
            self._strangers = {each: known.get(each, now) for each in unknown}
            for number, (each, since) in enumerate(reversed(self._strangers.items())):
                if (number >= limits.STRANGERS or now - since > limits.GREETING) and each.transport:
                    each.transport.abort()
            self._context.run(self._room.pages.presence.expire)
            await asyncio.sleep(1)

    def _for_the_bot(self, work: Coroutine[Any, Any, T]) -> asyncio.Future[T]:
        """It is finished even if the socket goes."""
        return asyncio.shield(self._context.run(asyncio.create_task, work))

    async def _serve_socket(self, request: web.Request) -> web.StreamResponse:
        if request.headers.get("Origin", "").lower() != str(self._url.origin()).lower():
            raise web.HTTPForbidden(text="That origin is not WEB_URL.")
        socket = web.WebSocketResponse(
            timeout=PARTING_SECONDS,
            heartbeat=limits.HEARTBEAT,
            compress=False,
            max_msg_size=limits.MESSAGE_BYTES,
        )
        await socket.prepare(request)
        with suppress(ConnectionError, TimeoutError):
            try:
                hello = msgspec.json.decode(await socket.receive_str(timeout=limits.GREETING), type=Hello)
                if len(self._tabs) >= limits.CONNECTIONS:
                    raise Refusal(FULL)
                tab = await self._for_the_bot(self._actions.arrive(hello))
            except (TypeError, msgspec.DecodeError):
                await socket.close(code=BAD)
            except (Refusal, StorageError) as error:
                with reading(language_of(request)):
                    await socket.send_json({"closing": complaint_about(error)})
                await socket.close(code=DEAD if isinstance(error, Lost) else BUSY)
            else:
                await self._attend(request, socket, tab, hello)
        return socket

    async def _attend(
        self, request: web.Request, socket: web.WebSocketResponse, tab: Tab, hello: Hello
    ) -> None:
        self._tabs[request.protocol] = tab
        reading, writing = (
            asyncio.create_task(self._read(socket, tab, hello)),
            asyncio.create_task(_write(socket, tab)),
        )
        try:
            await tab.closed.wait()
            if not (await asyncio.wait([writing], timeout=PARTING_SECONDS))[0] and request.transport:
                request.transport.abort()  # with all that it has not read
        finally:
            reading.cancel()
            writing.cancel()
            del self._tabs[request.protocol]
            self._context.run(self._actions.leave, tab)

    async def _read(self, socket: web.WebSocketResponse, tab: Tab, hello: Hello) -> None:
        try:
            await self._for_the_bot(self._actions.greet(tab, hello))
            async for message in socket:
                if message.type is not WSMsgType.TEXT:
                    break
                await self._for_the_bot(self._actions.hear(tab, _SAID.decode(message.data)))
        except msgspec.DecodeError:
            pass
        finally:
            tab.close(BAD)


async def _write(socket: web.WebSocketResponse, tab: Tab) -> None:
    with suppress(ConnectionError):
        while data := await tab.next_message():
            await socket.send_frame(data, WSMsgType.TEXT)
        await socket.close(code=tab.close_code)
