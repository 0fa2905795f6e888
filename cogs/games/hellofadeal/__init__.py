"""How Hell of a Deal looks and reads."""

import sys

from cogs.games.hellofadeal import names
from cogs.games.hellofadeal.look import HellOfADealLook

LOOK = HellOfADealLook()

# Release 1's page told people to import `card_list` from here.
sys.modules[f"{__name__}.cardtext"] = names
