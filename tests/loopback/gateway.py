"""Discord's gateway, for one shard: it can be identified to, resumed, and dropped."""

import asyncio
import itertools
from collections import deque
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web
from simcord import intents
from simcord.backend import serializers

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, MEMBERS, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 8, 9, 10, 11


class Gateway:
    def __init__(self, backend):
        self._backend = backend
        self._request = self._outbox = self._session = None
        self._sequence, self._missed = itertools.count(1), deque(maxlen=500)
        self.url = ""
        self.logins = self.resumes = 0
        self.intents = None
        backend.subscribers.append(self._forward)

    @property
    def connected(self):
        return self._outbox is not None

    def drop(self, *, resumable=True):
        """Cut the connection, as a network would."""
        if not resumable:
            self._session = None
        self._outbox = None
        self._request.transport.abort()

    def _forward(self, event, payload):
        if intents.required_intent(event, payload) in (None, "guilds"):
            self._dispatch(event, payload)

    def _dispatch(self, event, payload):
        frame = {"op": DISPATCH, "t": event, "s": next(self._sequence), "d": payload}
        self._missed.append(frame)
        if self._outbox:
            self._outbox.put_nowait(frame)

    async def serve(self, request):
        socket, outbox = web.WebSocketResponse(compress=False), asyncio.Queue()
        await socket.prepare(request)
        outbox.put_nowait({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
        sender = asyncio.create_task(self._send(socket, outbox))
        try:
            async for message in socket:
                if message.type is WSMsgType.TEXT:
                    self._receive(request, outbox, msgspec.json.decode(message.data))
        finally:
            sender.cancel()
            if self._outbox is outbox:
                self._outbox = None
        return socket

    async def _send(self, socket, outbox):
        with suppress(ConnectionError):
            while True:
                await socket.send_str(msgspec.json.encode(await outbox.get()).decode())

    def _receive(self, request, outbox, frame):
        if frame["op"] == HEARTBEAT:
            outbox.put_nowait({"op": ACK})
        elif frame["op"] == IDENTIFY:
            self._request, self._outbox, self.intents = request, outbox, frame["d"]["intents"]
            self._identify()
        elif frame["op"] == MEMBERS:
            self._send_members(frame["d"])
        elif frame["op"] == RESUME and frame["d"]["session_id"] != self._session:
            outbox.put_nowait({"op": INVALID_SESSION, "d": False})
        elif frame["op"] == RESUME:
            self._request, self._outbox = request, outbox
            self.resumes += 1
            for missed in self._missed:
                if missed["s"] > frame["d"]["seq"]:
                    outbox.put_nowait(missed)
            self._dispatch("RESUMED", {})

    def _send_members(self, asked):
        guild = self._backend.guilds[int(asked["guild_id"])]
        found = [guild.members[each] for each in map(int, asked["user_ids"]) if each in guild.members]
        members = [serializers.member_payload(self._backend, guild, member) for member in found]
        chunk = {"guild_id": str(guild.id), "members": members, "chunk_index": 0, "chunk_count": 1}
        self._dispatch("GUILD_MEMBERS_CHUNK", chunk | {"nonce": asked["nonce"]})

    def _identify(self):
        backend = self._backend
        self.logins += 1
        self._session = f"session-{self.logins}"
        self._missed.clear()
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in backend.guilds],
            "session_id": self._session,
            "resume_gateway_url": self.url,
            "shard": [0, 1],
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        self._dispatch("READY", ready)
        for guild in backend.guilds.values():
            payload = dict(serializers.guild_create_payload(backend, guild))
            # Without the members intent, a bot is told of itself alone.
            payload["members"] = [
                serializers.member_payload(backend, guild, guild.members[backend.bot_user.id])
            ]
            self._dispatch("GUILD_CREATE", payload | {"unavailable": False})
