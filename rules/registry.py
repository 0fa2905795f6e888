"""Finds the games, so that adding one edits no list."""

import importlib
import pkgutil
from collections.abc import Mapping
from types import MappingProxyType, ModuleType
from typing import Any

import rules.games
from rules.contract import AnyGame, BadSetup


def discover(package: ModuleType, name: str) -> dict[str, Any]:
    """The value called `name` in each module of `package`, by the module's name."""
    return {
        found.name: getattr(importlib.import_module(f"{package.__name__}.{found.name}"), name)
        for found in pkgutil.iter_modules(package.__path__)
    }


GAMES: Mapping[str, AnyGame] = MappingProxyType(discover(rules.games, "GAME"))


def edition(game_id: str, version: int) -> AnyGame:
    """The rules that a match was started under, which may be older than today's."""
    if game_id not in GAMES:
        raise BadSetup(f"This release has no game called {game_id!r}.")
    current = GAMES[game_id]
    for game in (current, *current.earlier):
        if game.version == version:
            return game
    raise BadSetup(f"This release does not have version {version} of the rules of {current.title}.")
