"""DECKO: bet by the odds, thin the deck, and buy what will pay for itself."""

from ai.games.decko.player import DeckoPlayer

PLAYER = DeckoPlayer()
