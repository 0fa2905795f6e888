"""DNUP: need the fewest turns to go out, and send rivals' sets back to them."""

from ai.games.dnup.player import DnupPlayer

PLAYER = DnupPlayer()
