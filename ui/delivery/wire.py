"""The calls to Discord that do not answer an interaction."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, Literal
from weakref import WeakValueDictionary

import discord
from discord.http import handle_message_parameters
from discord.webhook.async_ import async_context

from ui.delivery.board import Place
from ui.delivery.gate import Gate, Ticket
from ui.render import Rendered
from ui.reply import TIMEOUT

CALLS_A_SECOND = 48
"""Discord allows 50; the rest are for the calls that discord.py makes or repeats by itself."""
NEW_DMS, NEW_DM_SECONDS = 8, 2.0
"""A burst of DMs gets a bot flagged as spam."""


class Wire:
    """`edit`, `post` and `delete` are rate-limited, so their callers hold a `slot`."""

    def __init__(self, client: discord.Client, now: Callable[[], float]) -> None:
        self._client, self._now = client, now
        self.gate = Gate(CALLS_A_SECOND, 1.0, now)
        self.dm_gate = Gate(NEW_DMS, NEW_DM_SECONDS, now)
        self.calls: Counter[str] = Counter()
        self._buckets: WeakValueDictionary[tuple[str, int], Gate] = WeakValueDictionary()

    def close(self) -> None:
        self.gate.close()
        self.dm_gate.close()

    @asynccontextmanager
    async def slot(
        self, verb: Literal["edit", "post", "delete"], channel_id: int, ticket: Ticket | None = None
    ) -> AsyncIterator[None]:
        """Calls wait for their channel's own limit here, where a crowded channel holds up no other."""
        bucket = self._buckets.setdefault((verb, channel_id), Gate(1, 0, self._now))
        async with bucket.slot(ticket), self.gate.slot(ticket):
            try:
                async with asyncio.timeout(TIMEOUT):
                    yield
            except TimeoutError:
                # Cut off while it waits out a global 429, discord.py would hold every later call for ever.
                self._client.http._global_over.set()
                raise

    async def edit_by_token(self, place: Place, content: Rendered) -> None:
        assert self._client.application_id is not None
        self.calls["token"] += 1
        webhook = discord.Webhook.partial(self._client.application_id, place.token, client=self._client)
        parts: dict[str, Any] = {
            "view": content.view,
            "attachments": content.files,
            "allowed_mentions": content.mentions,
        }
        async with asyncio.timeout(TIMEOUT):
            if place.followup:
                await webhook.edit_message(place.message_id, **parts)
                return
            # discord.py's public way to "@original" needs the Interaction, which a restart loses.
            with handle_message_parameters(**parts) as body:
                await async_context.get().edit_original_interaction_response(
                    webhook.id,
                    place.token,
                    session=webhook.session,
                    payload=body.payload,
                    multipart=body.multipart,
                    files=body.files,
                )

    async def edit(self, place: Place, content: Rendered) -> None:
        self.calls["limited"] += 1
        message = self._client.get_partial_messageable(place.channel_id).get_partial_message(place.message_id)
        await message.edit(view=content.view, attachments=content.files, allowed_mentions=content.mentions)

    async def post(self, channel_id: int, content: Rendered, nonce: str) -> int:
        """Discord answers a repeated `nonce` with the first message, so a retry makes no duplicate."""
        self.calls["limited"] += 1
        sent = await self._client.get_partial_messageable(channel_id).send(
            view=content.view, files=content.files, allowed_mentions=content.mentions, nonce=nonce
        )
        return sent.id

    async def delete(self, channel_id: int, message_id: int) -> None:
        self.calls["limited"] += 1
        await self._client.get_partial_messageable(channel_id).get_partial_message(message_id).delete()

    async def open_dm(self, user_id: int) -> int:
        self.calls["limited"] += 1
        async with self.slot("post", user_id):
            return (await self._client.create_dm(discord.Object(user_id))).id
