"""How Inuit looks and reads."""

from cogs.games.inuit.look import InuitLook

LOOK = InuitLook()
