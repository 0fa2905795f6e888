"""Every game's look, by the game's id."""

from collections.abc import Mapping

from discord import app_commands

import cogs.games
from rules.registry import discover
from ui.look import AnyLook

LOOKS: Mapping[str, AnyLook] = discover(cogs.games, "LOOK")
GAME_CHOICES = [app_commands.Choice(name=look.game.title, value=name) for name, look in LOOKS.items()]
