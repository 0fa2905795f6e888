"""Boss Monster: build a dungeon that lures heroes, and kill them before they reach you."""

from rules.games.bossmonster.game import BossMonster

GAME = BossMonster()
