"""Computer players. They are given a view, and never a match's state or seed."""

from ai.levels import LEVELS, PLAYERS, choose

__all__ = ["LEVELS", "PLAYERS", "choose"]
