"""The calls to Discord that do not answer an interaction."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Literal
from weakref import WeakValueDictionary

import discord

from host.peers import Peers
from ui import edits
from ui.delivery.board import Address
from ui.delivery.gate import Gate, Ticket
from ui.internals import ORIGINAL
from ui.render import Attached, Rendered
from ui.reply import TIMEOUT

CALLS_A_SECOND = 48
"""Discord allows 50; the rest are for the calls that discord.py makes or repeats by itself."""
NEW_DMS, NEW_DM_SECONDS = 8, 2.0
"""A burst of DMs gets a bot flagged as spam."""


class Wire:
    """`edit`, `post` and `delete` are rate-limited, so their callers hold a `slot`."""

    def __init__(self, client: discord.Client, now: Callable[[], float], peers: Peers | None = None) -> None:
        self._client, self._now, self.peers = client, now, peers or Peers()
        self.gate = Gate(CALLS_A_SECOND, 1.0, now)
        self.dm_gate = Gate(NEW_DMS, NEW_DM_SECONDS, now)
        self.calls: Counter[str] = Counter()
        self._buckets: WeakValueDictionary[tuple[str, int], Gate] = WeakValueDictionary()

    def close(self) -> None:
        self.gate.close()
        self.dm_gate.close()

    @asynccontextmanager
    async def slot(
        self, verb: Literal["edit", "post", "delete", "read"], channel_id: int, ticket: Ticket | None = None
    ) -> AsyncIterator[None]:
        """Calls wait for their channel's own limit here, where a crowded channel holds up no other."""
        bucket = self._buckets.setdefault((verb, channel_id), Gate(1, 0, self._now))
        async with (
            bucket.slot(ticket),
            self.gate.slot(ticket),
            self.peers.quota("calls", CALLS_A_SECOND, 1.0),
            asyncio.timeout(TIMEOUT),
        ):
            yield

    @asynccontextmanager
    async def new_dm(self) -> AsyncIterator[None]:
        async with self.dm_gate.slot(), self.peers.quota("new DMs", NEW_DMS, NEW_DM_SECONDS):
            yield

    async def edit_by_token(self, address: Address, content: Rendered) -> Attached:
        self.calls["token"] += 1
        followup_id = address.message_id if address.followup else 0
        async with asyncio.timeout(TIMEOUT):
            return await edits.by_token(self._client, address.token, followup_id, content)

    async def delete_by_token(self, address: Address) -> None:
        assert self._client.application_id is not None
        self.calls["token"] += 1
        webhook = discord.Webhook.partial(self._client.application_id, address.token, client=self._client)
        async with asyncio.timeout(TIMEOUT):
            await webhook.delete_message(address.message_id if address.followup else ORIGINAL)

    async def edit(self, address: Address, content: Rendered) -> Attached:
        self.calls["limited"] += 1
        return await edits.in_channel(self._client, address.channel_id, address.message_id, content)

    async def post(self, channel_id: int, content: Rendered, nonce: str) -> int:
        """Discord answers a repeated `nonce` with the first message, so a retry makes no duplicate."""
        self.calls["limited"] += 1
        return (
            await self._client.get_partial_messageable(channel_id).send(**content.as_post(), nonce=nonce)
        ).id

    async def delete(self, channel_id: int, message_id: int) -> None:
        self.calls["limited"] += 1
        await self._client.get_partial_messageable(channel_id).get_partial_message(message_id).delete()

    async def open_thread(self, address: Address, name: str) -> int | None:
        """A thread from the message there, if its channel can have one."""
        channel = self._client.get_channel(address.channel_id)
        if not isinstance(channel, discord.TextChannel):
            return None
        self.calls["limited"] += 1
        async with self.slot("post", address.channel_id):
            return (await channel.get_partial_message(address.message_id).create_thread(name=name)).id

    async def add_to_thread(self, guild_id: int, thread_id: int, user_id: int) -> None:
        if (guild := self._client.get_guild(guild_id)) is None:
            return
        self.calls["limited"] += 1
        async with self.slot("edit", guild_id):
            thread = guild.get_thread(thread_id) or await guild.fetch_channel(thread_id)
            if isinstance(thread, discord.Thread):
                await thread.add_user(discord.Object(user_id))

    async def list_emoji(self) -> list[discord.Emoji]:
        async with self.slot("read", 0):
            return await self._client.fetch_application_emojis()

    async def add_emoji(self, name: str, image: bytes) -> discord.Emoji:
        self.calls["limited"] += 1
        async with self.gate.slot(), self.peers.quota("calls", CALLS_A_SECOND, 1.0), asyncio.timeout(TIMEOUT):
            return await self._client.create_application_emoji(name=name, image=image)

    async def open_dm(self, user_id: int) -> int:
        self.calls["limited"] += 1
        async with self.slot("post", user_id):
            return (await self._client.create_dm(discord.Object(user_id))).id
