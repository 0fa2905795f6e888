"""The Menorah Game: put a price on every candle, and pay less than it."""

from ai.games.menorah.player import MenorahPlayer

PLAYER = MenorahPlayer()
