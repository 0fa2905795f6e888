"""How the night looks: a smooth guess at the team's chance of beating the Devil."""

import math

from rules.games.hellofadeal.model import (
    BIG_TABLE,
    BIG_TABLE_HANDS,
    BOSSES_A_NIGHT,
    HANDS_A_BOSS,
    Table,
)

# What one player usually brings about in one hand.
TEMPTATION_A_HAND = 0.75
SOULS_A_HAND = 1.2
DRAIN_A_HAND = 0.9
"""From the Devil's stack."""

# In Souls of the Devil's stack.
FAVOR_WORTH = 0.9
CURSE_COST_A_HAND = 0.35
CHIP_WORTH_A_HAND = 0.08


class Outlook:
    """The team's prospects once this hand is over, but for the `unplayed` share of it.

    `looming` is the Temptation that teammates' Power chips are likely to bring.
    """

    def __init__(self, table: Table, unplayed: float, looming: float = 0) -> None:
        self.table, self.players, self._looming = table, len(table.seats), looming
        if table.big:
            self.boss_hands, self.big_hands = 0.0, BIG_TABLE_HANDS - table.hand + unplayed
        else:
            self.boss_hands = BOSSES_A_NIGHT * HANDS_A_BOSS - len(table.met) + unplayed
            self.big_hands = BIG_TABLE_HANDS
        later = self.big_hands - (unplayed if table.big else 0)
        self.favor_worth = FAVOR_WORTH * min(1, later / 2)
        self.chip_worth = CHIP_WORTH_A_HAND * (later if table.big else HANDS_A_BOSS - table.hand)
        self._souls = table.souls + (sum([player.stake for player in table.seats]) if table.big else 0)
        self._assets = 0.0
        for player in table.seats:
            self._assets += self.favor_worth * len(player.favors) - self.chip_worth * len(player.flipped)
            for _, last_round in player.curses:
                self._assets -= self.curse_cost(last_round)

    def curse_cost(self, last_round: int) -> float:
        if last_round >= BIG_TABLE:
            return CURSE_COST_A_HAND * (self.boss_hands + self.big_hands)
        return CURSE_COST_A_HAND * (last_round * HANDS_A_BOSS - len(self.table.met) + 1)

    def worth(self, souls: int = 0, temptation: int = 0, stack: int = 0, assets: float = 0) -> float:
        """From 0 to 1, after these changes."""
        table, players = self.table, self.players
        room = table.limit - table.temptation - temptation
        if room <= 0:
            return 0.0
        swing = 0.6 + 0.4 * players
        spare = room - TEMPTATION_A_HAND * players * self.boss_hands
        spare -= self._looming
        doubt = 0.7 * swing * math.sqrt(self.boss_hands) + 0.5 * math.sqrt(self._looming)
        lasting = _logistic((spare - 0.5) / doubt) if doubt else 1.0
        bank = max(0, self._souls + souls)
        short: float = table.shortfall(bank, table.stack + stack)
        if table.buyout:
            # In chips at the Big Table, each of which closes the gap from both sides.
            short = (short - SOULS_A_HAND * players * self.boss_hands) / 2
        if not self.big_hands:
            return float(short <= 0)
        if short <= 0 and table.big and self.big_hands == int(self.big_hands):
            return 1.0
        # Temptation to spare buys Favors and Power chips, and Souls allow full stakes through bad luck.
        spending = min(1, self.big_hands / 3) * 3 * players * math.tanh(max(spare, 0) / (5 * players))
        bankroll = bank / players + SOULS_A_HAND * self.boss_hands
        funded = 1 - math.exp(-bankroll / (1.2 + 0.6 * self.big_hands))
        lead = (DRAIN_A_HAND * self.big_hands - 1) * players + spending + self._assets + assets - short
        return lasting * funded * _logistic(lead / (1.7 * swing * math.sqrt(self.big_hands)))


def _logistic(value: float) -> float:
    return 0.5 + 0.5 * math.tanh(value / 2)
