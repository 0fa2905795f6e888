"""`hard`'s ratings. They count on what can still be done at the river, which `Judge` leaves out.

A Favor or Salvage kept until then rescues many a poor hand, and a fold escapes others. So the hand is
imagined up to its last bet many times over, and the best last bet is found for each.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

from ai.games.hellofadeal.judge import CURSE_SPARES, NEVER, NUDGE, Judge
from rules.games.hellofadeal.cards import FAVOR_PRICE, FAVORS, SALVAGE, Power
from rules.games.hellofadeal.effects import Effects
from rules.games.hellofadeal.game import unseen
from rules.games.hellofadeal.model import BOARD_SIZES, PREFLOP, RIVER, TURN, View
from rules.games.hellofadeal.moves import (
    POWER_OF,
    USES,
    AddChip,
    Check,
    Fold,
    Give,
    Move,
    Replace,
    Salvage,
    Swap,
    UseFavor,
)
from rules.games.hellofadeal.strengths import boss_strength, player_strength, to_beat
from rules.poker import Card

BOSS_HANDS = 12
"""Imagined on each board."""
HIDDEN_RIVERS = 4
DRAWS = 4
"""Tried for a Favor that draws cards at an imagined river."""
SAFE, WEAK = 0.85, 0.6
"""Above these chances of winning, a discard and an unknown card are not worth weighing."""


class River(NamedTuple):
    """What might be known at the last bet."""

    boards: list[tuple[list[Card], list[int]]]
    """Each with the strengths that the boss might have, in order. There are several if a card is hidden."""
    discards: list[Card]
    deck: list[Card]


class Course(NamedTuple):
    """What has been spent on the hand, beyond what the table shows."""

    favors: tuple[UseFavor, ...] = ()
    powers: tuple[Power, ...] = ()


class Plan(Judge):
    def __init__(self, view: View, rng: Random, rivers: int) -> None:
        super().__init__(view, rng, 1)
        self._number, self._waits = rivers, RIVER - self.table.street
        self._bent: dict[tuple[UseFavor, ...], Effects] = {(): self.effects}
        self._payoffs: dict[tuple[Course, int], tuple[float, float, float]] = {}
        self._chances: dict[tuple[int, int, tuple[Card, ...]], float] = {}
        self._rescues: dict[tuple[int, int, tuple[Card, ...]], float] = {}
        self._totals: dict[tuple[Course, tuple[Card, ...], int, int], list[float]] = {}

    def ratings(self, moves: Sequence[Move]) -> list[float]:
        return [self._plan(move) for move in moves]

    def worth(self) -> float:
        """Of the position at the start of a betting point, if nothing but chips is bet before the river."""
        if self._waits:
            return self._onward(Course(), self.view.hand, 0, self._waits)
        return self._last_bet(Course(), self.view.hand, self.me.stake, 0)

    def _plan(self, move: Move) -> float:
        hand, later = self.view.hand, self._waits - 1
        match move:
            case Give():
                return self._rate(move)
            case UseFavor():
                return self._plan_favor(move)
            case Fold():
                return NEVER if self._waits else self._payoff(Course(), self.me.stake)[2]
            case Check():
                return self._onward(Course(), hand, 0, later) + NUDGE
            case AddChip():
                return self._onward(Course(), hand, 1, later)
            case Salvage(take, card) if card == self._spare_for(take):
                return self._onward(Course((), (SALVAGE,)), (take, *self._without(card)), 0, later)
            case Replace(card) | Swap(_, card) if self._would_redraw and card == self._spare:
                course, kept = Course((), (POWER_OF[type(move)],)), tuple(self._without(card))
                # A teammate parts with their worst card, so theirs is worth less than the deck's.
                secondhand = isinstance(move, Swap) and move.teammate is not None
                win, loss, _ = self._payoff(course, self.me.stake)
                return self._onward(course, kept, 0, later, drawn=1) - 0.03 * (win - loss) * secondhand
        return NEVER

    def _plan_favor(self, move: UseFavor) -> float:
        course, hand, gift = Course((move,)), self.view.hand, FAVORS[move.favor].effects
        if not self._waits:
            return self._with_favor(course, hand, self.me.stake, 0, gift)
        if gift.foresee:
            stakes = range(min(self._waits, self._room(self.effects, self.me.stake)) + 1)
            best = [
                *map(max, zip(*(self._at_rivers(course, hand, added, 0) for added in stakes), strict=True))
            ]
            return sum(best) / len(best)
        # Any other can wait for the river, unless there are two, as only one can be used then.
        if self.table.street == TURN and len(self.me.favors) > 1 and not (gift.expose or gift.all_in):
            return self._onward(course, hand, 0, self._waits, gift.draw)
        return NEVER

    def _spare_for(self, take: Card) -> Card | None:
        """The card to give for a discard, if that improves the hand by enough to think about."""
        if not self._waits:
            return self._least_needed([take])
        return self._salvage.card if self._salvage and self._salvage.take == take else None

    def _onward(
        self, course: Course, hand: tuple[Card, ...], added: int, turns: int, drawn: int = 0
    ) -> float:
        """The worth of this bet, with `turns` more before the river's. At the river itself, that is -1."""
        if turns < 0:
            win, loss, _ = self._payoff(course, self.me.stake + added)
            return loss + (win - loss) * self._chance(0, self.effects, hand, drawn)
        most = min(added + turns, self._room(self.effects, self.me.stake))
        totals = [sum(self._at_rivers(course, hand, chips, drawn)) for chips in range(added, most + 1)]
        return max(totals) / len(self._rivers)

    def _at_rivers(self, course: Course, hand: tuple[Card, ...], added: int, drawn: int) -> list[float]:
        if (key := (course, hand, added, drawn)) not in self._totals:
            self._totals[key] = [
                self._last_bet(course, (*hand, *river.deck[:drawn]), self.me.stake + added, index)
                for index, river in enumerate(self._rivers)
            ]
        return self._totals[key]

    def _last_bet(self, course: Course, hand: tuple[Card, ...], stake: int, river: int) -> float:
        """The worth of the best play at one river, with or without a Favor."""
        best = self._bet(course, hand, stake, river)
        for use in self._uses:
            if not course.favors or course.favors[0].favor != use.favor:
                spent = Course((*course.favors, use), course.powers)
                best = max(best, self._with_favor(spent, hand, stake, river, FAVORS[use.favor].effects))
        return best

    def _with_favor(
        self, course: Course, hand: tuple[Card, ...], stake: int, river: int, gift: Effects
    ) -> float:
        effects = self._effects(course)
        if gift.all_in:
            stake += self._room(effects, stake)
        if gift.expose:
            chance = self._chance(river, effects, hand)
            win = self._payoff(course, stake + min(1, self._room(effects, stake)))[0]
            return chance * win + (1 - chance) * max(self._payoff(course, stake)[1:])
        return self._bet(course, hand, stake, river, gift.draw)

    def _bet(self, course: Course, hand: tuple[Card, ...], stake: int, river: int, drawn: int = 0) -> float:
        """The best of checking, adding a chip, folding and Salvage."""
        effects = self._effects(course)
        spared = CURSE_SPARES if course.favors and course.favors[-1].cursed else 1
        chance = self._chance(river, effects, hand, drawn)
        win, loss, fold = self._payoff(course, stake)
        best = max(fold, loss + (win - loss) * chance * spared)
        if self._room(effects, stake):
            win, loss, _ = self._payoff(course, stake + 1)
            best = max(best, loss + (win - loss) * chance * spared)
        if chance < SAFE and self._can_salvage and SALVAGE not in course.powers and not drawn:
            win, loss, _ = self._payoff(Course(course.favors, (*course.powers, SALVAGE)), stake)
            if win > best:
                best = max(best, loss + (win - loss) * self._rescue(river, effects, hand) * spared)
        return best

    def _effects(self, course: Course) -> Effects:
        """Those that decide the showdown. Favors that leave it alone share one, and so share its chances."""
        if course.favors not in self._bent:
            effects = self._effects(Course(course.favors[:-1]))
            gift = FAVORS[course.favors[-1].favor].effects
            bends = gift.counted or gift.four_flush or gift.lowest_wild or gift.wins_ties or gift.no_minimum
            self._bent[course.favors] = effects + gift if bends else effects
        return self._bent[course.favors]

    def _payoff(self, course: Course, stake: int) -> tuple[float, float, float]:
        """The night's outlook after a win, a loss and a fold."""
        if (found := self._payoffs.get((course, stake))) is None:
            effects, cost, temptation = self.effects, 0.0, 0
            for use in course.favors:
                effects += FAVORS[use.favor].effects
                cost += self.outlook.favor_worth + self.curse_cost * use.cursed
                temptation += FAVOR_PRICE * (not use.cursed)
            spent = effects, stake, self.me.powers + course.powers, cost, temptation
            found = self._payoffs[course, stake] = (
                self._after_win(effects, stake, cost, temptation),
                self._after_loss(*spent),
                NEVER if effects.no_folding else self._after_loss(*spent, folding=True),
            )
        return found

    def _chance(self, river: int, effects: Effects, hand: tuple[Card, ...], drawn: int = 0) -> float:
        boards, _, deck = self._rivers[river]
        if drawn:
            starts = range(min(DRAWS if self._waits else self._number, len(deck) - drawn))
            hands = [(*hand, *deck[-1 - start - drawn : -1 - start]) for start in starts]
            return sum([self._chance(river, effects, each) for each in hands]) / len(hands)
        if (chance := self._chances.get(key := (river, id(effects), hand))) is None:
            table, chance = self.table, 0.0
            for board, houses in boards:
                strength = player_strength(table, effects, hand, board)
                if strength > to_beat(table, effects, 0):
                    chance += bisect_left(houses, strength + effects.wins_ties) / len(houses)
            chance = self._chances[key] = chance / len(boards)
        return chance

    def _rescue(self, river: int, effects: Effects, hand: tuple[Card, ...]) -> float:
        """The chance with the best of the discards."""
        if (key := (river, id(effects), hand)) not in self._rescues:
            discards = self._rivers[river].discards
            self._rescues[key] = max([self._chance(river, effects, (*hand, take)) for take in discards])
        return self._rescues[key]

    @cached_property
    def _would_redraw(self) -> bool:
        return self.table.street > PREFLOP and self.chance < WEAK

    @cached_property
    def _can_salvage(self) -> bool:
        return not self.effects.no_powers and SALVAGE not in self.me.powers + self.me.flipped

    @cached_property
    def _uses(self) -> list[UseFavor]:
        """Each Favor that could help at the river. One paid for with too much Temptation rates 0."""
        return [use for favor in self.me.favors if not FAVORS[favor].effects.foresee for use in USES[favor]]

    @cached_property
    def _rivers(self) -> list[River]:
        table, cards, rng = self.table, unseen(self.view), self._rng
        full, held = BOARD_SIZES[RIVER], table.boss.cards - len(table.shown)
        hidden = bool(table.boss.effects.hidden_river) and len(self.board) < full
        dealt = full - hidden - len(self.board)
        # At the river there is only one, which gets the work of them all.
        boards = (HIDDEN_RIVERS if self._waits else self._number // 2 + 1) if hidden else 1
        hands = max(2, BOSS_HANDS * (1 if self._waits else self._number // 2 + 1) // boards) if held else 1
        rivers = []
        for order in _slid(cards, rng, self._number if self._waits else 1):
            known, burnt = self.board + order[:dealt], order[dealt : dealt + self._waits]
            deck = order[dealt + self._waits :]
            rng.shuffle(deck)
            endings = []
            for index in range(boards):
                index %= len(deck)
                board, rest = known + deck[index : index + hidden], deck[:index] + deck[index + hidden :]
                houses = [
                    boss_strength(table, table.shown + each[:held], board)
                    for each in _slid(rest, rng, hands, held, shuffled=not hidden)
                ]
                endings.append((board, sorted(houses)))
            rivers.append(River(endings, table.discards + burnt, deck))
        return rivers


def _slid(
    cards: list[Card], rng: Random, number: int, step: int = 1, *, shuffled: bool = False
) -> Iterator[list[Card]]:
    """Orders of the cards, from sliding along a shuffle. Each card takes each role, which evens out the
    luck."""
    start = 0 if shuffled else len(cards)
    for _ in range(number):
        if start >= len(cards):
            cards, start = rng.sample(cards, len(cards)), 0
        yield cards[start:] + cards[:start]
        start += step
