"""How Hell of a Deal looks and reads."""

from cogs.games.hellofadeal.look import HellOfADealLook

LOOK = HellOfADealLook()
