"""13 Heroes' computer player."""

from ai.games.heroes.player import HeroesPlayer

PLAYER = HeroesPlayer()
