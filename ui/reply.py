"""Answers one interaction, in time, whatever is still being worked on."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import discord

from host import Person, Refusal
from host.timing import Tasks
from rules.words import _
from ui import edits
from ui.page import Page, notice
from ui.places import place_of
from ui.refusals import ALREADY_ANSWERED, NETWORK_ERRORS, is_of_content
from ui.render import NOTHING, Attached, Rendered, Renderer
from ui.words import clip, escape

T = TypeVar("T")

DEFER_AFTER = 1.5
"""Discord allows 3 seconds, and some of them pass on the way here and back."""
TIMEOUT = 30
"""Seconds after which any call to Discord is given up."""
NOT_OFFERED = _.later("That is not one of the choices on offer.")


async def _in_time(call: Awaitable[T]) -> T:
    async with asyncio.timeout(TIMEOUT):
        return await call


class Reply:
    def __init__(self, interaction: discord.Interaction[Any], renderer: Renderer, tasks: Tasks) -> None:
        self.interaction, self._renderer = interaction, renderer
        self.user_id = interaction.user.id
        self.is_click = interaction.type is discord.InteractionType.component
        self._answering = asyncio.Lock()
        self.answered = False
        self._thinking = False
        """A command was deferred, so its answer can only be private."""
        self._timer = asyncio.get_running_loop().call_later(
            DEFER_AFTER, lambda: tasks.spawn(self.acknowledge())
        )

    def close(self) -> None:
        self._timer.cancel()

    @property
    def person(self) -> Person:
        asked, name = self.interaction, self.interaction.user.display_name
        if asked.guild_id is None:
            return Person(self.user_id, name)
        held = asked.permissions
        manager = held.manage_guild or held.administrator
        bot_id = asked.client.user.id
        place = place_of(asked.guild_id, self.channel_id, asked.channel, asked.app_permissions, bot_id)
        roles = tuple(role.id for role in getattr(asked.user, "roles", ()))
        return Person(self.user_id, name, manager or held.manage_messages, manager, place, roles)

    @property
    def in_server(self) -> bool:
        return self.interaction.guild_id is not None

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
    def label(self) -> str:
        """Of the button that was pressed, if its message still has it."""
        data: Any = self.interaction.data
        parts: list[Any] = list(self.interaction.message.components) if self.interaction.message else []
        for part in parts:
            if isinstance(part, discord.Button) and part.custom_id == data.get("custom_id"):
                return part.label or ""
            parts += getattr(part, "children", ())
        return ""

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

    @property
    def picked_name(self) -> str:
        """Of the member who was picked in a menu of people."""
        data: Any = self.interaction.data
        user, member = (
            data.get("resolved", {}).get(kind, {}).get(self.value) for kind in ("users", "members")
        )
        if not user or member is None or user.get("bot"):
            raise Refusal(_("Pick a person who is in this server."))
        return str(member.get("nick") or user.get("global_name") or user["username"])

    async def acknowledge(self) -> None:
        """Say "received", if nothing has been said. A click's token can then edit its message."""
        with suppress(*NETWORK_ERRORS):
            async with self._answering:
                if not self.answered:
                    await _in_time(self.interaction.response.defer(ephemeral=True))
                    self.answered, self._thinking = True, not self.is_click

    async def _send(
        self, page: Page, send: Callable[[Rendered], Awaitable[T]], attached: Attached = NOTHING, **where: int
    ) -> T:
        while True:
            content = await self._renderer.render(page, self.channel_id, attached, **where)
            try:
                async with self._answering:
                    return await send(content)
            except discord.HTTPException as error:
                if not self._renderer.falls_back(content, self.channel_id, error):
                    raise

    async def update(self, page: Page, attached: Attached = NOTHING, **where: int) -> Attached:
        """Redraw the message that was clicked."""
        return await self._send(page, self._update, attached, **where)

    async def _update(self, content: Rendered) -> Attached:
        asked = self.interaction
        if not self.answered:
            try:
                attached = await _in_time(edits.answer_with(asked, content))
                self.answered = True
                return attached
            except discord.HTTPException as error:
                if error.code != ALREADY_ANSWERED:
                    raise
                self.answered = True
        return await _in_time(edits.by_token(asked.client, asked.token, 0, content))

    async def post(self, page: Page, *, private: bool = True, **where: int) -> tuple[int, bool] | None:
        """Answer with a new message. Returns its id, and whether it is a follow-up.

        Returns `None`, having posted nothing, if it is too late for a public one.
        """
        return await self._send(page, lambda content: self._post(content, private), NOTHING, **where)

    async def _post(self, content: Rendered, private: bool) -> tuple[int, bool] | None:
        if not self.answered and (message_id := await self._post_first(content, private)):
            return message_id, False
        if not private:
            return None  # a follow-up has no nonce, so a lost answer could leave two tables
        if self._thinking:
            original = await _in_time(self.interaction.edit_original_response(**content.as_edit()))
            self._thinking = False
            return original.id, False
        followup = self.interaction.followup.send(**content.as_post(), ephemeral=True, wait=True)
        return (await _in_time(followup)).id, True

    async def _post_first(self, content: Rendered, private: bool) -> int | None:
        """`None` if it turns out that an acknowledgement got there first."""
        try:
            sending = self.interaction.response.send_message(**content.as_post(), ephemeral=private)
            message_id = (await _in_time(sending)).message_id
        except NETWORK_ERRORS as error:
            if is_of_content(error):
                raise
            # It may have been done, with only the answer lost.
            try:
                original = await _in_time(self.interaction.original_response())
            except NETWORK_ERRORS:
                self.answered = True  # so that the original is that message, or nothing
                raise error from None
            self._thinking = original.flags.loading
            message_id = None if self._thinking or original.id == self.message_id else original.id
        self.answered = True
        return message_id

    async def amend(self, posted: tuple[int, bool], page: Page) -> None:
        """Redraw a private message that `post` made."""
        message_id, followup = posted
        edit = (
            partial(self.interaction.followup.edit_message, message_id)
            if followup
            else self.interaction.edit_original_response
        )

        async def send(content: Rendered) -> None:
            await _in_time(edit(**content.as_edit()))

        await self._send(page, send)

    async def show(self, page: Page) -> None:
        """A private page: in place of the one that was clicked, if that was private too."""
        if self.is_click and not self.on_public_message:
            await self.update(page)
        else:
            await self.post(page)

    async def say(self, plain: str) -> None:
        """A private line of plain text."""
        await self.post(notice(clip(escape(plain), 2000)))
