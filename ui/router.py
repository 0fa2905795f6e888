"""Takes every click, and is the one place where errors become answers.

A `custom_id` is a verb and its arguments, joined by colons. Posted buttons outlive releases, so a
verb keeps its meaning and its arguments for good.
"""

import inspect
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeAlias

import discord

from host import Refusal
from host.errors import log, log_fault
from host.peers import Elsewhere, Peers
from host.timing import Tasks
from rules.words import _, cause_of
from storage import StorageError
from ui.languages import reading
from ui.page import Button, notice
from ui.refusals import NETWORK_ERRORS, details, is_of_content
from ui.render import Renderer
from ui.reply import NOT_OFFERED, Reply

Handler: TypeAlias = Callable[..., Awaitable[None]]
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


def whole_number(text: str) -> int:
    """A number from a click, which a modified client can fill with anything."""
    if not (text.isascii() and text.isdigit() and len(text) <= 19 and int(text) < 2**63):
        raise Refusal(NOT_OFFERED)
    return int(text)


class Router:
    def __init__(
        self,
        renderer: Renderer,
        peers: Peers,
        language_for: Callable[[discord.Interaction[Any]], Awaitable[str]],
    ) -> None:
        self.language_for = language_for
        self._renderer, self._peers = renderer, peers
        self._routes: dict[str, tuple[Handler, list[Callable[[str], object]]]] = {}
        self.tasks = Tasks()
        self.on_answered: Callable[[float], None] = lambda seconds: None
        self.pass_on: Callable[[int], Awaitable[None]] | None = None
        """Hands the present interaction to the process that keeps a server."""
        self._subjects: dict[str, str] = {}

    def add(self, **handlers: Handler) -> None:
        """Each takes a `Reply` and then its arguments, as `int` or `str`. In a verb, `_` is a colon."""
        for verb, handler in handlers.items():
            parameters = list(inspect.signature(handler).parameters.values())[1:]
            readers: list[Callable[[str], object]] = [
                whole_number if p.annotation is int else str for p in parameters
            ]
            self._routes[verb.replace("_", ":")] = (handler, readers)
            self._subjects[verb.replace("_", ":")] = parameters[0].name if parameters else ""

    def _split(self, custom_id: str) -> tuple[str, list[str]]:
        parts = custom_id.split(":")
        words = 2 if len(parts) > 1 and ":".join(parts[:2]) in self._routes else 1
        return ":".join(parts[:words]), parts[words:]

    def match_named_by(self, custom_id: str) -> int | None:
        verb, arguments = self._split(custom_id)
        with suppress(Refusal):
            if arguments and self._subjects.get(verb) == "match_id":
                return whole_number(arguments[0])
        return None

    async def admits(self, interaction: discord.Interaction[Any]) -> bool:
        """An app that a person has installed for themselves is offered in servers that the bot is not in."""
        guild_id = interaction.guild_id
        if guild_id is None or interaction.client.get_guild(guild_id) or not self._peers.hears(guild_id):
            return True
        link = invite_link(interaction.application_id)
        async with self.answering(interaction) as reply:
            told = _(
                (
                    "I am not in this server, so I cannot run a table here. "
                    "Someone who manages it can add me: {link}"
                ),
                link=f"<{link}>",
            )
            await reply.post(notice(told, Button(_("Add to a server"), url=link)))
        return False

    async def route(self, interaction: discord.Interaction[Any]) -> None:
        if interaction.type is not discord.InteractionType.component or not await self.admits(interaction):
            return
        data: Any = interaction.data
        verb, arguments = self._split(str(data.get("custom_id", "")))
        async with self.answering(interaction) as reply:
            handler, readers = self._routes.get(verb, (None, []))
            if handler is None or len(readers) != len(arguments):
                raise Refusal(NOT_OFFERED)
            await handler(reply, *(read(part) for read, part in zip(readers, arguments, strict=True)))

    @asynccontextmanager
    async def answering(self, interaction: discord.Interaction[Any]) -> AsyncIterator[Reply]:
        """Whatever the block raises, the person gets a private answer, in their own language."""
        reply, began, complaint = Reply(interaction, self._renderer, self.tasks), time.perf_counter(), ""
        with reading(await self.language_for(interaction)):
            try:
                try:
                    yield reply
                except Elsewhere as elsewhere:
                    assert self.pass_on
                    await self.pass_on(elsewhere.guild_id)
            except Exception as error:
                complaint = complaint_about(error)
            finally:
                reply.close()
            if complaint:
                with suppress(*NETWORK_ERRORS):
                    await reply.say(complaint)
        self.on_answered(time.perf_counter() - began)


def complaint_about(error: Exception) -> str:
    """What to tell the person who asked. It is never an exception's own text."""
    if isinstance(error, Refusal):
        return cause_of(error)
    if isinstance(error, StorageError):
        log.error("database refused", cause=str(error))
        # Translators: the cause is a clause, such as "the disk is full".
        return _(
            "That could not be done, because {cause}. Nothing has changed, so try again soon.",
            cause=cause_of(error),
        )
    if is_of_content(error):
        log.error("message refused", **details(error))
        return _("Discord refused my answer, and that has been logged. No match was harmed.")
    if isinstance(error, NETWORK_ERRORS):
        log.warning("answer not delivered", **details(error))
        return ""
    log_fault("interaction failed", error)
    return _("Something went wrong, and it has been logged. No match was harmed.")
