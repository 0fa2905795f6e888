"""Arboretum: grow the paths that you can win the right to, and hold the cards that deny a rival's."""

from ai.games.arboretum.player import ArboretumPlayer

PLAYER = ArboretumPlayer()
