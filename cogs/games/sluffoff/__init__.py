"""How Sluff Off! looks and reads."""

from cogs.games.sluffoff.look import SluffOffLook

LOOK = SluffOffLook()
