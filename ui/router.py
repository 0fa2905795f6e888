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
from host.timing import Tasks
from storage import StorageError
from ui.render import Renderer
from ui.reply import NETWORK_ERRORS, NOT_OFFERED, Reply

Handler: TypeAlias = Callable[..., Awaitable[None]]


def whole_number(text: str) -> int:
    """A number from a click, which a modified client can fill with anything."""
    if not (text.isascii() and text.isdigit() and len(text) <= 19 and int(text) < 2**63):
        raise Refusal(NOT_OFFERED)
    return int(text)


class Router:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._routes: dict[str, tuple[Handler, list[Callable[[str], object]]]] = {}
        self.tasks = Tasks()
        self.on_answered: Callable[[float], None] = lambda seconds: None

    def add(self, **handlers: Handler) -> None:
        """Each takes a `Reply` and then its arguments, as `int` or `str`. In a verb, `_` is a colon."""
        for verb, handler in handlers.items():
            parameters = list(inspect.signature(handler).parameters.values())[1:]
            readers: list[Callable[[str], object]] = [
                whole_number if p.annotation is int else str for p in parameters
            ]
            self._routes[verb.replace("_", ":")] = (handler, readers)

    async def route(self, interaction: discord.Interaction[Any]) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        data: Any = interaction.data
        parts = str(data.get("custom_id", "")).split(":")
        words = 2 if len(parts) > 1 and ":".join(parts[:2]) in self._routes else 1
        async with self.answering(interaction) as reply:
            handler, readers = self._routes.get(":".join(parts[:words]), (None, []))
            if handler is None or len(readers) != len(parts) - words:
                raise Refusal(NOT_OFFERED)
            await handler(reply, *(read(part) for read, part in zip(readers, parts[words:], strict=True)))

    @asynccontextmanager
    async def answering(self, interaction: discord.Interaction[Any]) -> AsyncIterator[Reply]:
        """Whatever the block raises, the person gets a private answer, and never an exception's text."""
        reply, began, complaint = Reply(interaction, self._renderer, self.tasks), time.perf_counter(), ""
        try:
            yield reply
        except Refusal as refusal:
            complaint = str(refusal)
        except StorageError as error:
            log.error("database refused", cause=str(error))
            complaint = f"That could not be done, because {error}. Nothing has changed, so try again soon."
        except NETWORK_ERRORS as error:
            log.warning("answer not delivered", error=type(error).__name__, code=getattr(error, "code", None))
        except Exception as error:
            log_fault("interaction failed", error)
            complaint = "Something went wrong, and it has been logged. No match was harmed."
        finally:
            reply.close()
        if complaint:
            with suppress(*NETWORK_ERRORS):
                await reply.say(complaint)
        self.on_answered(time.perf_counter() - began)
