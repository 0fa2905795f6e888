"""Hell of a Deal: beat the house at hold'em, as a team, and then beat the Devil."""

from rules.games.hellofadeal.game import HellOfADeal

GAME = HellOfADeal()
