"""Inuit: draft cards into a village whose workers let you draft more."""

from rules.games.inuit.game import Inuit

GAME = Inuit()
