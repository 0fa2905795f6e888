"""Boss Monster: build toward the heroes that you can kill, and keep spells for when they turn a raid."""

from ai.games.bossmonster.player import BossMonsterPlayer

PLAYER = BossMonsterPlayer()
