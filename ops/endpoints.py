"""Points one bot at another API, without redirecting any other bot in the process.

discord.py keeps both addresses in class attributes. They are replaced here by descriptors that read
a context variable, which every task that a bot starts inherits, and otherwise give Discord's own.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route


@dataclass
class Endpoints:
    api: str | None = None
    gateway: yarl.URL | None = None


_CURRENT: ContextVar[Endpoints | None] = ContextVar("endpoints", default=None)


class _PerBot:
    def __init__(self, name: str, usual: object) -> None:
        self._name, self._usual = name, usual

    def __get__(self, instance: object, owner: type) -> Any:
        return getattr(_CURRENT.get(), self._name, None) or self._usual


@contextmanager
def using(endpoints: Endpoints) -> Iterator[None]:
    if endpoints.api:
        for owner, attribute, name in (
            (Route, "BASE", "api"),
            (DiscordWebSocket, "DEFAULT_GATEWAY", "gateway"),
        ):
            if not isinstance(vars(owner)[attribute], _PerBot):
                setattr(owner, attribute, _PerBot(name, vars(owner)[attribute]))
    token = _CURRENT.set(endpoints)
    try:
        yield
    finally:
        _CURRENT.reset(token)
