"""How DNUP looks and reads."""

from cogs.games.dnup.look import DnupLook

LOOK = DnupLook()
