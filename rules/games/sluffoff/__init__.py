"""Sluff Off!: win exactly the tricks that you took chips for, in just those colours."""

from rules.games.sluffoff.game import SluffOff

GAME = SluffOff()
