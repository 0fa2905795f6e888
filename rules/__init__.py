"""Every game's rules. Nothing here reads a clock, a file or Discord."""

from rules.contract import AnyGame, BadSetup, Game, IllegalMove, Option, Result
from rules.registry import GAMES, edition

__all__ = ["GAMES", "AnyGame", "BadSetup", "Game", "IllegalMove", "Option", "Result", "edition"]
