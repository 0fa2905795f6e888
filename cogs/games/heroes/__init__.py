"""How 13 Heroes looks and reads."""

from cogs.games.heroes.look import HeroesLook

LOOK = HeroesLook()
