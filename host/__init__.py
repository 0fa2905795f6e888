"""Lobbies, matches, clocks and seats. Nothing here knows of Discord, or names a game."""

from host.errors import Refusal
from host.host import Host
from host.lobby import Person

__all__ = ["Host", "Person", "Refusal"]
