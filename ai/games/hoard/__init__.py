"""Hoard's computer player."""

from ai.games.hoard.player import HoardPlayer

PLAYER = HoardPlayer()
