"""Lobbies, matches, clocks and seats. Nothing here knows of Discord, or names a game."""

from host.errors import Refusal
from host.host import Host
from host.places import Person, Place

__all__ = ["Host", "Person", "Place", "Refusal"]
