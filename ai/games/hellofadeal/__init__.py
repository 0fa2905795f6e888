"""Hell of a Deal: bet by the odds, and by what the team needs."""

from ai.games.hellofadeal.player import HellOfADealPlayer

PLAYER = HellOfADealPlayer()
