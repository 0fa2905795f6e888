"""The Menorah Game: buy, sell and bid for a candle of each of eight colours."""

from rules.games.menorah.game import Menorah

GAME = Menorah()
