"""Penguin: build one pyramid together, and be left with as little as possible."""

from rules.games.penguin.game import Penguin

GAME = Penguin()
