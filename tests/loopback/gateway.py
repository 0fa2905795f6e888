"""Discord's gateway, whose shards can each be identified to, resumed, and dropped."""

import asyncio
import itertools
import time
from collections import deque
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web
from simcord import intents
from simcord.backend import serializers

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, MEMBERS, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 8, 9, 10, 11


class Shard:
    def __init__(self):
        self.request = self.outbox = self.session = None
        self.sequence, self.missed = itertools.count(1), deque(maxlen=500)

    def dispatch(self, event, payload):
        frame = {"op": DISPATCH, "t": event, "s": next(self.sequence), "d": payload}
        self.missed.append(frame)
        if self.outbox:
            self.outbox.put_nowait(frame)


class Gateway:
    def __init__(self, backend, shards=1):
        self._backend, self.shards = backend, [Shard() for _ in range(shards)]
        self.login_times = []
        self.url = ""
        self.logins = self.resumes = 0
        self.intents = None
        backend.subscribers.append(self._forward)

    @property
    def connected(self):
        return any(shard.outbox for shard in self.shards)

    def shard_of(self, guild_id):
        return (int(guild_id or 0) >> 22) % len(self.shards)

    def drop(self, *, resumable=True):
        """Cut the first shard's connection, as a network would."""
        shard = self.shards[0]
        if not resumable:
            shard.session = None
        shard.outbox = None
        shard.request.transport.abort()

    def _forward(self, event, payload):
        if intents.required_intent(event, payload) in (None, "guilds"):
            guild_id = payload.get("guild_id") or (payload["id"] if event.startswith("GUILD_") else 0)
            self.shards[self.shard_of(guild_id)].dispatch(event, payload)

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
            for shard in self.shards:
                if shard.outbox is outbox:
                    shard.outbox = None
        return socket

    async def _send(self, socket, outbox):
        with suppress(ConnectionError):
            while True:
                await socket.send_str(msgspec.json.encode(await outbox.get()).decode())

    def _receive(self, request, outbox, frame):
        if frame["op"] == HEARTBEAT:
            outbox.put_nowait({"op": ACK})
        elif frame["op"] == IDENTIFY:
            number, self.intents = frame["d"].get("shard", [0])[0], frame["d"]["intents"]
            self.shards[number].request, self.shards[number].outbox = request, outbox
            self._identify(number)
        elif frame["op"] == MEMBERS:
            self._send_members(frame["d"])
        elif frame["op"] == RESUME:
            self._resume(request, outbox, frame["d"])

    def _resume(self, request, outbox, asked):
        shard = next((each for each in self.shards if each.session == asked["session_id"]), None)
        if shard is None:
            outbox.put_nowait({"op": INVALID_SESSION, "d": False})
            return
        shard.request, shard.outbox = request, outbox
        self.resumes += 1
        for missed in shard.missed:
            if missed["s"] > asked["seq"]:
                outbox.put_nowait(missed)
        shard.dispatch("RESUMED", {})

    def _send_members(self, asked):
        guild = self._backend.guilds[int(asked["guild_id"])]
        found = [guild.members[each] for each in map(int, asked["user_ids"]) if each in guild.members]
        members = [serializers.member_payload(self._backend, guild, member) for member in found]
        chunk = {"guild_id": str(guild.id), "members": members, "chunk_index": 0, "chunk_count": 1}
        self.shards[self.shard_of(guild.id)].dispatch(
            "GUILD_MEMBERS_CHUNK", chunk | {"nonce": asked["nonce"]}
        )

    def _identify(self, number):
        backend, shard = self._backend, self.shards[number]
        guilds = [guild for guild in backend.guilds.values() if self.shard_of(guild.id) == number]
        self.logins += 1
        self.login_times.append(time.monotonic())
        shard.session = f"session-{self.logins}"
        shard.missed.clear()
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": shard.session,
            "resume_gateway_url": self.url,
            "shard": [number, len(self.shards)],
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        shard.dispatch("READY", ready)
        for guild in guilds:
            payload = dict(serializers.guild_create_payload(backend, guild))
            # Without the members intent, a bot is told of itself alone.
            payload["members"] = [
                serializers.member_payload(backend, guild, guild.members[backend.bot_user.id])
            ]
            shard.dispatch("GUILD_CREATE", payload | {"unavailable": False})
