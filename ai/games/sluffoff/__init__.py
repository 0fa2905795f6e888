"""Sluff Off!: bid what the hand is worth, and then keep its strength in step with its chips."""

from ai.games.sluffoff.player import SluffOffPlayer

PLAYER = SluffOffPlayer()
