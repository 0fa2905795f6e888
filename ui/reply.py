"""Answers one interaction, in time, whatever is still being worked on."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import aiohttp
import discord

from host import Person, Refusal
from host.timing import Tasks
from ui.page import Page
from ui.render import Renderer
from ui.words import clip, escape

DEFER_AFTER = 1.5
"""Discord allows 3 seconds, and some of them pass on the way here and back."""
TIMEOUT = 30
"""Seconds after which any call to Discord is given up."""
NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
NOT_OFFERED = "That is not one of the choices on offer."


class Reply:
    def __init__(self, interaction: discord.Interaction[Any], renderer: Renderer, tasks: Tasks) -> None:
        self.interaction, self._renderer = interaction, renderer
        self.user_id = interaction.user.id
        self.is_click = interaction.type is discord.InteractionType.component
        self._answering = asyncio.Lock()
        self._thinking = False
        """A command was deferred, so its answer can only be private."""
        self._timer = asyncio.get_running_loop().call_later(
            DEFER_AFTER, lambda: tasks.spawn(self.acknowledge())
        )

    def close(self) -> None:
        self._timer.cancel()

    @asynccontextmanager
    async def _calling(self) -> AsyncIterator[None]:
        async with self._answering, asyncio.timeout(TIMEOUT):
            yield

    @property
    def person(self) -> Person:
        held = self.interaction.permissions
        moderator = held.manage_messages or held.manage_guild or held.administrator
        return Person(self.user_id, self.interaction.user.display_name, self.in_server and moderator)

    @property
    def in_server(self) -> bool:
        return self.interaction.guild_id is not None

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal("This works in a server's channel, not in a DM.")
        return self.interaction.guild_id

    @property
    def channel_id(self) -> int:
        assert self.interaction.channel_id is not None
        return self.interaction.channel_id

    @property
    def message_id(self) -> int:
        """Of the message that was clicked, or 0."""
        return self.interaction.message.id if self.interaction.message else 0

    @property
    def on_public_message(self) -> bool:
        message = self.interaction.message
        return self.in_server and message is not None and not message.flags.ephemeral

    @property
    def values(self) -> list[str]:
        """What was picked in a menu."""
        data: Any = self.interaction.data
        return [str(value) for value in data.get("values", [])]

    @property
    def value(self) -> str:
        if len(self.values) != 1:
            raise Refusal(NOT_OFFERED)
        return self.values[0]

    async def acknowledge(self) -> None:
        """Say "received", if nothing has been said. A click's token can then edit its message."""
        with suppress(*NETWORK_ERRORS):
            async with self._calling():
                if not self.interaction.response.is_done():
                    await self.interaction.response.defer(ephemeral=True)
                    self._thinking = not self.is_click

    async def update(self, page: Page, **where: int) -> None:
        """Redraw the message that was clicked."""
        view, files, mentions = await self._renderer.render(page, **where)
        async with self._calling():
            response = self.interaction.response
            edit = self.interaction.edit_original_response if response.is_done() else response.edit_message
            await edit(view=view, attachments=files, allowed_mentions=mentions)

    async def post(self, page: Page, *, private: bool = True, **where: int) -> tuple[int, bool] | None:
        """Answer with a new message. Returns its id, and whether it is a follow-up.

        Returns `None`, having posted nothing, if it is too late for a public one.
        """
        view, files, mentions = await self._renderer.render(page, **where)
        async with self._calling():
            if not self.interaction.response.is_done():
                answer = await self.interaction.response.send_message(
                    view=view, files=files, ephemeral=private, allowed_mentions=mentions
                )
                return answer.message_id or 0, False
            if not self._thinking:
                message = await self.interaction.followup.send(
                    view=view, files=files, ephemeral=private, allowed_mentions=mentions, wait=True
                )
                return message.id, True
            if not private:
                return None
            self._thinking = False
            original = await self.interaction.edit_original_response(
                view=view, attachments=files, allowed_mentions=mentions
            )
            return original.id, False

    async def show(self, page: Page) -> None:
        """A private page: in place of the one that was clicked, if that was private too."""
        if self.is_click and not self.on_public_message:
            await self.update(page)
        else:
            await self.post(page)

    async def say(self, plain: str) -> None:
        """A private line of plain text."""
        text = clip(escape(plain), 2000)
        async with self._calling():
            if self.interaction.response.is_done():
                self._thinking = False
                await self.interaction.followup.send(text, ephemeral=True)
            else:
                await self.interaction.response.send_message(text, ephemeral=True)
