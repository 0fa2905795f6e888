"""How Arboretum looks and reads."""

from cogs.games.arboretum.look import ArboretumLook

LOOK = ArboretumLook()
