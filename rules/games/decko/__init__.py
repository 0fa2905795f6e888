"""DECKO: twelve rounds of poker, in which each player builds their own deck."""

from rules.games.decko.game import Decko

GAME = Decko()
