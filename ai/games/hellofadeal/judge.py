"""Rates a move by the night's outlook after a win and after a loss, weighed by the odds."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from ai.games.hellofadeal.odds import Odds
from ai.games.hellofadeal.outlook import Outlook
from rules.games.hellofadeal.cards import (
    FAVOR_PRICE,
    FAVORS,
    FAVORS_HELD,
    NO_FAVOR_PRICE,
    PENALTIES,
    Power,
)
from rules.games.hellofadeal.effects import STAKE_LIMIT, Effects
from rules.games.hellofadeal.events import IN
from rules.games.hellofadeal.model import BOARD_SIZES, FLOP, PREFLOP, RIVER, TURN, Seat, Table, View
from rules.games.hellofadeal.moves import (
    POWER_OF,
    AddChip,
    Check,
    Fold,
    Foresee,
    Give,
    Mood,
    Move,
    Replace,
    Reveal,
    Salvage,
    Signal,
    Swap,
    UseFavor,
)
from rules.games.hellofadeal.payouts import chips_lost, jackpot_for, prize
from rules.games.hellofadeal.strengths import live, player_strength
from rules.poker import Card, suits_of

NEVER, FIRST = -1.0, 2.0
"""Ratings below and above any outlook."""
NUDGE = 1e-9
LOSING_CHANCE = {Mood.WEAK: 0.85, Mood.UNSURE: 0.55, None: 0.55, Mood.STRONG: 0.25}
PATIENCE = (4.0, 3.0, 1.5, 0.0)
"""By street: the cost of spending now what the next cards might make needless."""
# Seeing a card helps the later bets about as much as this much more chance of winning.
BOSS_CARD_SEEN, BOARD_CARD_SEEN = 0.02, 0.025
TEAMMATES_SHARE = 0.3
CURSE_SPARES = 0.93
"""A Curse acts at once, and a few of them spoil the hand. This share of its chance is left."""


def foresight_helps(table: Table) -> bool:
    """Otherwise the next card is face up before the next bet anyway."""
    return table.street == TURN and bool(table.boss.effects.hidden_river)


class Judge:
    def __init__(self, view: View, rng: Random, shuffles: int) -> None:
        assert view.seat is not None
        self.view, self.table, self._rng, self._shuffles = view, view.table, rng, shuffles
        self.me = self.table.seats[view.seat]
        self.effects = self.table.effects(self.me)
        self.board = [*self.table.board, *view.foreseen]
        others = [player for player in self.table.seats if player.status is IN and player is not self.me]
        looming = sum(LOSING_CHANCE[player.mood] * self._risked(player, player.powers) for player in others)
        self.outlook = Outlook(self.table, len(others) / len(self.table.seats), looming)
        self.all_others_lose = 1.0
        for player in others:
            self.all_others_lose *= LOSING_CHANCE[player.mood] ** 0.7
        self.curse_cost = self.outlook.curse_cost(self.table.round + 1)
        # A card of the boss's is shown to all, so it guides the teammates' bets too.
        self._boss_card_seen = BOSS_CARD_SEEN * (1 + TEAMMATES_SHARE * len(others))
        self._favor_chances: dict[int, float] = {}

    def _risked(self, player: Seat, powers: Sequence[Power]) -> int:
        """The Temptation that a loss would bring, beyond that of the plain chips."""
        penalties = [PENALTIES[power] for power in powers]
        return self.table.effects(player).forfeit + sum(
            penalty.temptation + NO_FAVOR_PRICE * (penalty.favor and not player.favors)
            for penalty in penalties
        )

    @cached_property
    def odds(self) -> Odds:
        return Odds(self.view, self._rng, self._shuffles)

    @cached_property
    def chance(self) -> float:
        return self.odds.chance(self.effects, self.view.hand)

    def rate(self, moves: Sequence[Move]) -> list[float]:
        if (signal := self.signal()) in moves:
            return [FIRST if move == signal else NEVER for move in moves]
        return self.ratings(moves)

    def ratings(self, moves: Sequence[Move]) -> list[float]:
        """With any signal left for later."""
        return [self._rate(move) for move in moves]

    def _rate(self, move: Move) -> float:
        stake, points = self.me.stake, RIVER - self.table.street
        match move:
            case Salvage():
                if move != self._salvage:
                    return NEVER
                held = [move.take, *self._without(move.card)]
                return self._with_power(move, self.odds.chance(self.effects, held))
            case Replace() | Swap():
                return self._rate_exchange(move)
            case Check():
                return self._value(self.chance, self.effects, stake, points) + NUDGE
            case AddChip():
                return self._value(self.chance, self.effects, stake + 1, points)
            case Fold():
                # Waiting is free, so an early fold gains nothing.
                return (
                    NEVER if points else self._after_loss(self.effects, stake, self.me.powers, folding=True)
                )
            case Foresee() if not foresight_helps(self.table):
                return NEVER
            case Reveal() | Foresee() if points:
                insight = self._boss_card_seen if isinstance(move, Reveal) else BOARD_CARD_SEEN
                return self._with_power(move, self._informed(insight), patient=False)
            case UseFavor():
                return self._rate_favor(move)
            case Give():
                return self.odds.chance(self.effects, self._without(move.card), 1) - move.card * NUDGE
        return NEVER

    def _rate_exchange(self, move: Replace | Swap) -> float:
        if move.card != self._spare or self.chance > 0.7:
            return NEVER
        chance = self._chance_redrawn
        if isinstance(move, Swap) and move.teammate is not None:
            # A teammate parts with their worst card, and a weak one has the most to gain.
            chance -= 0.04 - 0.02 * LOSING_CHANCE[self.table.seats[move.teammate].mood]
        return self._with_power(move, chance)

    def _rate_favor(self, move: UseFavor) -> float:
        table, gift, stake = self.table, FAVORS[move.favor].effects, self.me.stake
        points, effects = RIVER - table.street, self.effects + gift
        if gift.foresee or gift.expose:
            board = (BOARD_SIZES[RIVER] - len(self.board)) * BOARD_CARD_SEEN
            boss = (table.boss.cards - len(table.shown)) * self._boss_card_seen
            chance = self._informed(board if gift.foresee else boss)
        elif gift.all_in or gift.insured or gift == Effects(winnings=gift.winnings):
            if points:
                return NEVER
            chance = self.chance
            stake += self._room(effects, stake) if gift.all_in else 0
        elif table.street == PREFLOP or self.chance > 0.8:
            return NEVER
        else:
            if move.favor not in self._favor_chances:
                self._favor_chances[move.favor] = self.odds.chance(effects, self.view.hand, gift.draw)
            chance = self._favor_chances[move.favor]
        cost = self.outlook.favor_worth + PATIENCE[table.street] * (not gift.foresee)
        if move.cursed:
            return self._value(chance * CURSE_SPARES, effects, stake, points + 1, cost=cost + self.curse_cost)
        return self._value(chance, effects, stake, points + 1, cost=cost, temptation=FAVOR_PRICE)

    def _with_power(self, move: Move, chance: float, *, patient: bool = True) -> float:
        street = self.table.street
        cost = PATIENCE[street] / 2 * patient
        return self._value(chance, self.effects, self.me.stake, RIVER - street, (POWER_OF[type(move)],), cost)

    def _value(
        self,
        chance: float,
        effects: Effects,
        stake: int,
        points: int,
        powers: tuple[Power, ...] = (),
        cost: float = 0,
        temptation: int = 0,
    ) -> float:
        """The better of standing pat and adding a chip at each of the betting `points` left."""
        powers += self.me.powers
        return max(
            chance * self._after_win(effects, chips, cost, temptation)
            + (1 - chance) * self._after_loss(effects, chips, powers, cost, temptation)
            for chips in {stake, stake + min(points, self._room(effects, stake))}
        )

    def _room(self, effects: Effects, stake: int) -> int:
        room = max(0, STAKE_LIMIT + effects.limit - stake)
        return min(room, self.table.souls + self.me.stake - stake) if self.table.big else room

    def _after_win(self, effects: Effects, stake: int, cost: float, temptation: int) -> float:
        souls = prize(effects, stake) + jackpot_for(self.table, effects, stake)
        using_favor = effects is not self.effects
        assets = self.outlook.favor_worth * (using_favor or len(self.me.favors) < FAVORS_HELD) - cost
        return self.outlook.worth(souls, temptation, -souls * self.table.big, assets)

    def _after_loss(
        self,
        effects: Effects,
        stake: int,
        powers: tuple[Power, ...],
        cost: float = 0,
        temptation: int = 0,
        *,
        folding: bool = False,
    ) -> float:
        outlook, souls = self.outlook, 0
        temptation += self._risked(self.me, powers) - effects.forfeit * folding
        for power in powers:
            penalty = PENALTIES[power]
            souls += penalty.souls
            cost += outlook.chip_worth + self.curse_cost * penalty.curse
            cost += outlook.favor_worth * (penalty.favor and bool(self.me.favors))
        chips = chips_lost(self.table, self.me, effects, stake, folding=folding)
        if self.table.big:
            return outlook.worth(-souls - chips, temptation, chips, -cost)
        nobody, temptation = self.all_others_lose, temptation + chips
        alone = outlook.worth(-souls, temptation + 1, 0, -cost)
        return nobody * alone + (1 - nobody) * outlook.worth(-souls, temptation, 0, -cost)

    def _informed(self, insight: float) -> float:
        """Knowledge is worth the most when the hand could go either way."""
        return self.chance + insight * 4 * self.chance * (1 - self.chance)

    def _without(self, card: Card) -> list[Card]:
        return [other for other in self.view.hand if other != card]

    def _least_needed(self, extra: Sequence[Card] = ()) -> Card:
        """The card whose loss harms the hand least, as it stands and as a draw to a flush."""
        suits = [suits_of(card) for card in (*self.view.hand, *extra, *self.board)]

        def kept(card: Card) -> tuple[int, bool, bool, int]:
            made = player_strength(self.table, self.effects, [*extra, *self._without(card)], self.board)
            dead = not live(self.table, self.effects, [card])
            return made >> 12, dead, suits.count(suits_of(card)) < 4, -card

        return max(self.view.hand, key=kept)

    @cached_property
    def _spare(self) -> Card:
        return self._least_needed()

    @cached_property
    def _chance_redrawn(self) -> float:
        return self.odds.chance(self.effects, self._without(self._spare), 1)

    @cached_property
    def _salvage(self) -> Salvage | None:
        """The discard that improves the hand most, if any does by more than a kicker."""
        table, hand = self.table, self.view.hand
        made, take = max(
            (player_strength(table, self.effects, [*hand, card], self.board), card) for card in table.discards
        )
        if made >> 12 <= player_strength(table, self.effects, hand, self.board) >> 12:
            return None
        return Salvage(take, self._least_needed([take]))

    def signal(self) -> Signal | None:
        """The signal that is due. The gaps between the bands keep it from flickering."""
        if self.table.street not in (FLOP, TURN) or self.all_others_lose == 1:
            return None
        if self.chance >= 0.7:
            return Signal(Mood.STRONG)
        if self.chance <= 0.25:
            return Signal(Mood.WEAK)
        return Signal(Mood.UNSURE) if self.me.mood is not None and 0.4 < self.chance < 0.55 else None
