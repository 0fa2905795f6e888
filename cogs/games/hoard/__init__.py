"""How Hoard looks and reads."""

from cogs.games.hoard.look import HoardLook

LOOK = HoardLook()
