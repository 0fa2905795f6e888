"""How DECKO looks and reads."""

from cogs.games.decko.look import DeckoLook

LOOK = DeckoLook()
