"""Finds the games, so that adding one edits no list: our own by their folders, and others' by entry
points."""

import contextlib
import importlib
import pkgutil
import re
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from functools import cached_property
from importlib import metadata
from types import ModuleType
from typing import Any, TypeVar

import rules.games
from rules.contract import AnyGame, BadSetup, Game

T = TypeVar("T")

GROUP = "cardroom.games"
"""Each entry point's name is a game's id, and its value a package with the modules `rules`, `computer` and
`look`."""
VALID_ID = re.compile(r"[a-z][a-z0-9]{1,23}")
MOST_SEATS = 20


def discover(package: ModuleType, name: str) -> dict[str, Any]:
    """The value called `name` in each module of `package`, by the module's name."""
    return {
        found.name: getattr(importlib.import_module(f"{package.__name__}.{found.name}"), name)
        for found in pkgutil.iter_modules(package.__path__)
    }


class Catalogue(MutableMapping[str, T]):
    """One part of every game. Other packages' are loaded when first needed, since they import ours."""

    def __init__(
        self, ours: ModuleType, module: str, name: str, objection: Callable[[str, Any], str]
    ) -> None:
        self.ours: dict[str, T] = discover(ours, name)
        self._module, self._name, self._objection = module, name, objection
        self._left_out: dict[str, str] = {}

    @cached_property
    def _all(self) -> dict[str, T]:
        found = dict(self.ours)
        for point in sorted(metadata.entry_points(group=GROUP), key=lambda each: (each.name, each.value)):
            cause = "another game already has its name" if point.name in found else self._load(point, found)
            if cause:
                self._left_out[f"{point.name} ({point.value})"] = cause
        return found

    def _load(self, point: metadata.EntryPoint, found: dict[str, T]) -> str:
        if not VALID_ID.fullmatch(point.name):
            return "its id must be 2 to 24 lower-case letters and digits, and start with a letter"
        module = f"{point.value}.{self._module}"
        try:
            with contextlib.redirect_stdout(sys.stderr):  # a worker's standard output is its line to the bot
                part = getattr(importlib.import_module(module), self._name)
                if not (cause := self._objection(point.name, part)):
                    found[point.name] = part
        except (Exception, SystemExit) as error:
            cause = (
                f"{module}.{self._name} cannot be loaded "
                f"({traceback.format_exception_only(error)[-1].strip()})"
            )
        return cause

    @property
    def left_out(self) -> Mapping[str, str]:
        """Why each package that cannot be used is not."""
        return self._left_out if self._all else {}

    def __getitem__(self, game_id: str) -> T:
        return self.ours[game_id] if game_id in self.ours else self._all[game_id]

    def __setitem__(self, game_id: str, part: T) -> None:
        self._all[game_id] = part
        if game_id in self.ours:
            self.ours[game_id] = part

    def __delitem__(self, game_id: str) -> None:
        del self._all[game_id]
        self.ours.pop(game_id, None)

    def __iter__(self) -> Iterator[str]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)


def _objection(game_id: str, game: Any) -> str:
    if not isinstance(game, Game) or game.id != game_id:
        return f"its GAME must be a rules.Game whose id is {game_id!r}"
    if not game.players or list(game.players) != sorted(set(game.players) & set(range(1, MOST_SEATS + 1))):
        return f"its players must rise, and lie between 1 and {MOST_SEATS}"
    return "" if 0 < len(game.title) <= 40 else "its title must have 1 to 40 characters"


GAMES: Catalogue[AnyGame] = Catalogue(rules.games, "rules", "GAME", _objection)


def edition(game_id: str, version: int) -> AnyGame:
    """The rules that a match was started under, which may be older than today's."""
    if game_id not in GAMES:
        raise BadSetup(f"This release has no game called {game_id!r}.")
    current = GAMES[game_id]
    for game in (current, *current.earlier):
        if game.version == version:
            return game
    raise BadSetup(f"This release does not have version {version} of the rules of {current.title}.")
