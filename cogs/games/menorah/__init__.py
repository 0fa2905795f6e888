"""How The Menorah Game looks and reads."""

from cogs.games.menorah.look import MenorahLook

LOOK = MenorahLook()
