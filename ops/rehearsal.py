"""`cardroom doctor --channel`: tries each kind of call that a match makes, and cleans up."""

import asyncio
import secrets
from collections.abc import Awaitable
from contextlib import suppress
from typing import TypeVar

import discord

from ops.client import Cardroom
from ops.report import Report
from ui import refusals
from ui.art import cards, icons, theme
from ui.art.tiles import cutout
from ui.page import Button, Picture, page, rows
from ui.render import Rendered
from ui.reply import TIMEOUT

T = TypeVar("T")

_BY_CODE = {
    refusals.UNKNOWN_CHANNEL: "Check the id: right-click the channel, and choose Copy Link.",
    50001: "Invite the bot to that server, and give it View Channel there.",
    refusals.THREAD_LOCKED: "Unlock the thread, or try another channel.",
    refusals.UPLOADS_LIMITED: (
        "Discord has limited uploads in that server. Until it relents, tables are in words."
    ),
    30008: (
        "The application has all the emoji that it may. Delete some in the Developer Portal, under Emojis."
    ),
}
PLAIN = "Buttons keep their plain labels meanwhile."


class Failed(Exception):
    """It has been reported."""


class Rehearsal:
    def __init__(self, report: Report, bot: Cardroom, channel_id: int) -> None:
        self._report, self._bot, self._channel_id = report, bot, channel_id

    async def _try(self, subject: str, done: str, mend: str, call: Awaitable[T]) -> T:
        try:
            async with asyncio.timeout(TIMEOUT):
                result = await call
        except refusals.NETWORK_ERRORS as error:
            cause = f"Discord did not answer ({type(error).__name__})"
            if isinstance(error, discord.HTTPException):
                cause = "Discord said {cause!r} (status {status}, code {code})".format(
                    **refusals.details(error)
                )
            passing = not isinstance(error, discord.HTTPException) or refusals.is_passing(error)
            advice = "Try again in a minute." if passing else _BY_CODE.get(getattr(error, "code", 0), mend)
            self._report.fail(subject, f"{cause}. {advice}")
            raise Failed from None
        self._report.ok(subject, done)
        return result

    async def _content(self, number: int, emoji: str | None = None) -> Rendered:
        """With no number, it has no picture."""
        hand = cards.hand_picture([cards.card(cards.Face(theme.RED, str(number), icons.HEART))], title="Test")
        return await self._bot.room.renderer.render(
            page(
                "Cardroom is checking this channel. This message goes in a moment.",
                Picture(hand.sprite(), ("A test card.",)) if number else None,
                *rows(Button("Test", "doctor", emoji=emoji, disabled=True)),
            )
        )

    async def run(self) -> None:
        with suppress(Failed):
            found = self._bot.fetch_channel(self._channel_id)
            channel = await self._try(
                "channel", "the bot can see it", "Give the bot View Channel there.", found
            )
            if not isinstance(channel, discord.abc.Messageable):
                self._report.fail(
                    "post", "That is a category or a forum. Give a text channel, or one of its posts."
                )
                return
            message = await self._post(channel)
            try:
                for step in (self._edit, self._emoji, self._thread):
                    with suppress(Failed):
                        await step(message)
            finally:
                left = f"Delete the test message yourself: {message.jump_url}"
                await self._try("delete", "the test message is gone", left, message.delete())

    async def _post(self, channel: discord.abc.Messageable) -> discord.Message:
        needed = "Send Messages in Threads" if isinstance(channel, discord.Thread) else "Send Messages"
        sending = channel.send(**(await self._content(0)).as_post(), nonce=secrets.token_hex(8))
        return await self._try("post", "a message with a button", f"Give the bot {needed} there.", sending)

    async def _edit(self, message: discord.Message) -> None:
        mend = "Give the bot Attach Files there. Without pictures, tables are in words."
        for number, subject, done in (
            (2, "picture", "a picture was added"),
            (3, "edit", "a new one replaced it"),
        ):
            await self._try(subject, done, mend, message.edit(**(await self._content(number)).as_edit()))

    async def _emoji(self, message: discord.Message) -> None:
        image = cutout(cards.card(cards.Face(theme.RED, "A", icons.HEART), 128, 128))
        making = self._bot.create_application_emoji(name=f"cardroom_test_{secrets.token_hex(4)}", image=image)
        emoji = await self._try("emoji", "one was uploaded", PLAIN, making)
        try:
            showing = message.edit(**(await self._content(0, str(emoji))).as_edit())
            await self._try("emoji", "it is on a button", PLAIN, showing)
        finally:
            await self._try(
                "emoji", "it is gone", f"Delete {emoji.name} in the Developer Portal.", emoji.delete()
            )

    async def _thread(self, message: discord.Message) -> None:
        if not isinstance(message.channel, discord.TextChannel):
            self._report.ok("thread", "this kind of channel has none, so matches stay in it")
            return
        mend = "This matters only with a thread for each match, in /settings. For that, give the bot {}."
        making = message.channel.create_thread(name="Cardroom test", message=message)
        thread = await self._try("thread", "one was made", mend.format("Create Public Threads"), making)
        try:
            posting = thread.send(**(await self._content(0)).as_post())
            posted = await self._try(
                "thread", "a post in it", mend.format("Send Messages in Threads"), posting
            )
            with suppress(*refusals.NETWORK_ERRORS):
                await posted.delete()
        finally:
            await self._clear_away(thread)

    async def _clear_away(self, thread: discord.Thread) -> None:
        """Deleting a thread takes Manage Threads, which the bot has no other use for."""
        try:
            await thread.delete()
        except refusals.NETWORK_ERRORS:
            done = "it is archived, since deleting it would take Manage Threads"
            await self._try(
                "thread", done, "Delete the thread Cardroom test yourself.", thread.edit(archived=True)
            )
