"""Every game's look, by the game's id."""

from collections.abc import Mapping

import cogs.games
from rules.registry import discover
from ui.look import AnyLook

LOOKS: Mapping[str, AnyLook] = discover(cogs.games, "LOOK")
