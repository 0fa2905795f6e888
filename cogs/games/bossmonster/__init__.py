"""How Boss Monster looks and reads."""

from cogs.games.bossmonster.look import BossMonsterLook

LOOK = BossMonsterLook()
