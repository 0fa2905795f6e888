"""How Penguin looks and reads."""

from cogs.games.penguin.look import PenguinLook

LOOK = PenguinLook()
