"""DNUP: shed a hand of cards that have a value at either end."""

from rules.games.dnup.game import Dnup

GAME = Dnup()
