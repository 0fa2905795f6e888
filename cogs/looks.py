"""Every game's look, by the game's id. A game is on offer only if all three of its parts are sound."""

import keyword
import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import discord
from discord import app_commands

import ai
import cogs.games
import rules
from rules.registry import Catalogue
from ui.look import AnyLook, Look
from ui.page import MENU_OPTIONS

T = TypeVar("T")

COMMANDS = frozenset(
    [
        "daily",
        "games",
        "help",
        "history",
        "join",
        "leaderboard",
        "play",
        "preferences",
        "privacy",
        "profile",
        "settings",
        "table",
        "tournament",
        "turns",
    ]
)
OPTIONS = frozenset({"computers", "friend", "hints", "interaction", "level", "pace", "with"})
"""Names that are taken, by the common commands and by the options that every game has."""


def _objection(game_id: str, look: Any) -> str:
    if game_id in COMMANDS:
        return f"/{game_id} is already a command"
    if game_id not in rules.GAMES or game_id not in ai.PLAYERS:
        return "its rules or its computer player cannot be used"
    if not isinstance(look, Look) or look.game is not rules.GAMES[game_id]:
        return "its LOOK must be a ui.look.Look of its own GAME"
    if not (look.emoji and 0 < len(look.blurb) <= 100 and look.minutes > 0 and look.rules and look.lesson):
        return "its look needs an emoji, a blurb of at most 100 characters, minutes, rules and a lesson"
    for option in look.game.options:
        kinds = {type(value) for value in option.choices if value is not None}
        if (
            option.name in OPTIONS
            or not re.fullmatch(r"[a-z][a-z0-9_]{0,31}", option.name)
            or keyword.iskeyword(option.name)
        ):
            return f"its option cannot be called {option.name!r}"
        texts = (option.about, *option.choices.values())
        if (
            kinds not in ({str}, {int})
            or len(option.choices) > MENU_OPTIONS
            or not all(0 < len(t) <= 100 for t in texts)
        ):
            return (
                f"its option {option.name} needs 1 to 25 values of one type, and texts of 1 to 100 characters"
            )
    return "" if len(look.game.options) <= 20 else "it has more than 20 options"


LOOKS: Catalogue[AnyLook] = Catalogue(cogs.games, "look", "LOOK", _objection)


def left_out() -> Mapping[str, str]:
    """Each package that cannot be used, with the first thing that is wrong with it."""
    return {**LOOKS.left_out, **ai.PLAYERS.left_out, **rules.GAMES.left_out}


def picks_a_game() -> Callable[[T], T]:
    """Gives a command's option `game` its choices; or, past the 25 that Discord lists, completes what is
    typed."""
    choices = [app_commands.Choice(name=look.game.title, value=name) for name, look in LOOKS.items()]

    async def complete(interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
        return [each for each in choices if typed.lower() in f"{each.name} {each.value}".lower()][
            :MENU_OPTIONS
        ]

    return (
        app_commands.choices(game=choices)
        if len(choices) <= MENU_OPTIONS
        else app_commands.autocomplete(game=complete)
    )
