"""Inuit: take the richest haul, and grow the village while there is time for it to pay."""

from ai.games.inuit.player import InuitPlayer

PLAYER = InuitPlayer()
