"""What a rival is likely to hold, and how often a hand wins against it."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, combinations
from math import comb
from random import Random
from typing import TypeAlias

from ai.games.decko.worth import card_worth, hand_power
from rules.games.decko.dealing import removed
from rules.games.decko.model import Action, Record, Seat, View
from rules.games.decko.powers import MOST_DRAWN, holding, perks_of
from rules.poker import DECK, Card, Category, category_of, strength

Cards: TypeAlias = tuple[Card, ...]
Actions: TypeAlias = tuple[tuple[int, Action], ...]

TYPICAL_HANDS = 16
STILL_OPEN = {3: 0.3, 4: 0.17, 5: 0.0}
"""How far the cards to come pull a hand's chances back toward the middle."""


class Range:
    """The hands that a seat is likely to keep, judged from what is public."""

    def __init__(self, owned: Cards, seen: Cards, size: int, jokers: tuple[str, ...], held: int) -> None:
        def worth(card: Card) -> float:
            return card_worth(jokers, card)

        burnt = sorted(removed(owned, *seen), key=worth)[: len(owned) - size]
        self.jokers, self.deck = jokers, removed(owned, *burnt)
        passed_over = min(perks_of(jokers).draws, MOST_DRAWN) - held
        cards, weights = sorted(self.deck, key=worth), []
        self.hands: list[Cards] = []
        for place, worst in enumerate(cards):
            # A hand is kept when all else that was drawn is worse; and now and then regardless.
            weight = comb(place, passed_over) + 0.5
            for others in combinations(cards[place + 1 :], held - 1):
                self.hands.append(tuple(sorted((worst, *others))))
                weights.append(weight)
        self.weights, self.totals = weights, list(accumulate(weights))
        step = self.totals[-1] / TYPICAL_HANDS
        typical = [self.hands[bisect_left(self.totals, step * (i + 0.5))] for i in range(TYPICAL_HANDS)]
        self.typical = [holding(jokers, hand) for hand in typical]
        self.power = sum(hand_power(jokers, hand) for hand in typical) / TYPICAL_HANDS


_range = lru_cache(maxsize=128)(Range)


def range_of(player: Seat, record: Record) -> Range:
    held = player.held or perks_of(player.jokers).keeps
    return _range(record.owned, record.seen, player.deck_size, player.jokers, held)


@lru_cache(maxsize=256)
def _typical_merits(rival: Range, board: Cards) -> list[int]:
    return sorted([each.merit(board) for each in rival.typical])


def glance(jokers: tuple[str, ...], cards: Cards, board: Cards, rival: Range) -> float:
    """A quick guess at the chance of beating one rival."""
    if not board:
        return min(0.92, max(0.1, 0.5 + hand_power(jokers, cards) - rival.power))
    held, merits = holding(jokers, cards), _typical_merits(rival, board)
    merit, still_open = held.merit(board), STILL_OPEN[len(board)]
    ahead = (bisect_left(merits, merit) + bisect_right(merits, merit) + 1) / (2 * TYPICAL_HANDS + 2)
    chance = ahead + still_open * (0.5 - ahead)
    if still_open and category_of(strength(held.readings[0] + board, True)) is Category.FLUSH:
        chance += still_open * (1 - chance)
    return chance


def _fit(action: Action, chance: float) -> float:
    """How likely an action is from a seat with this chance of winning. It may be a bluff, or a trap."""
    eager = min(1.0, max(0.0, (chance - 0.5) / 0.2))
    if action is Action.BET:
        return 0.1 + 0.9 * eager
    if action is Action.CHECK:
        return 1 - 0.85 * eager
    very_eager = min(1.0, max(0.0, (chance - 0.7) / 0.2))
    if action is Action.RAISE:
        return 0.04 + 0.96 * very_eager
    return min(1.0, max(0.1, (chance - 0.15) / 0.25)) * (1 - 0.75 * very_eager)


@lru_cache(maxsize=64)
def _weighed(theirs: Range, actions: Actions, board: Cards, mine: Range) -> list[float]:
    if not actions:
        return theirs.weights
    *earlier, (size, action) = actions
    before = _weighed(theirs, tuple(earlier), board[: earlier[-1][0] if earlier else 0], mine)
    return [
        weight * _fit(action, glance(theirs.jokers, hand, board[:size], mine))
        for hand, weight in zip(theirs.hands, before, strict=True)
    ]


def likely_hands(view: View, rival: int, count: int, rng: Random, *, read_bets: bool) -> list[Cards]:
    """Draws from a rival's range; with `read_bets`, favouring the hands that fit how it has bet."""
    assert view.seat is not None
    table, record = view.table, view.memory[rival]
    theirs = range_of(table.seats[rival], record)
    if not (read_bets and record.actions):
        return rng.choices(theirs.hands, cum_weights=theirs.totals, k=count)
    mine = range_of(table.seats[view.seat], view.memory[view.seat])
    weights = _weighed(theirs, record.actions, table.board[: record.actions[-1][0]], mine)
    return rng.choices(theirs.hands, weights, k=count)


def equity(view: View, trials: int, rng: Random, *, read_bets: bool = False) -> float:
    """The share of showdowns that the seat's hand wins, over simulated boards and rivals."""
    assert view.seat is not None
    table, seats = view.table, view.table.seats
    known = table.board + tuple(card for place, card in view.glimpses if place < 5)
    unseen = removed(DECK, *known, *view.river)
    rivals = [
        (
            [
                holding(seats[seat].jokers, hand)
                for hand in likely_hands(view, seat, trials, rng, read_bets=read_bets)
            ],
            perks_of(seats[seat].jokers).own_river,
        )
        for seat in table.still_in()
        if seat != view.seat
    ]
    mine = holding(seats[view.seat].jokers, view.hand)
    river_to_come = perks_of(seats[view.seat].jokers).own_river and not view.river
    river, won = view.river, 0.0
    for trial in range(trials):
        board = known + _some(unseen, 5 - len(known), rng)
        merit = mine.merit(board + (_some(unseen, 1, rng) if river_to_come else river))
        sharing = 1
        for hands, own_river in rivals:
            theirs = hands[trial].merit(board + _some(unseen, 1, rng) if own_river else board)
            if theirs > merit:
                break
            sharing += theirs == merit
        else:
            won += 1 / sharing
    return won / trials


def _some(cards: Sequence[Card], count: int, rng: Random) -> Cards:
    drawn: Cards = ()
    while len(drawn) < count:
        card = cards[int(rng.random() * len(cards))]
        if card not in drawn:
            drawn += (card,)
    return drawn
