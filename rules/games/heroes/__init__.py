"""13 Heroes: shed your hand by rock, paper and scissors."""

from rules.games.heroes.game import Heroes

GAME = Heroes()
