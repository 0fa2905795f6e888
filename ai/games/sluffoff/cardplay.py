"""How `normal` rates a card: by how well the rest of the hand would fit the chips left."""

from collections.abc import Sequence

from ai.games.sluffoff.prospects import Prospect, prospect, prospects
from rules.games.sluffoff.chips import returnable
from rules.games.sluffoff.model import BLUE, WHITE, Card, View, beats, by_suit, suit_of

CHIP_RETURNED, BLACK_TAKEN = 0.9, 4.0
"""The worth of a chip given back now rather than later, and the cost of a black one."""


def rate_cards(view: View, seat: int, cards: Sequence[Card]) -> list[float]:
    table, hand, unplayed = view.table, by_suit(view.hand), view.memory.unplayed
    held, outlook = table.chips[seat], prospects(hand, unplayed, table.players)
    ratings = []
    for card in cards:
        suit = suit_of(card)
        led = suit_of(table.trick[0]) if table.trick else suit
        after = list(outlook)
        after[suit] = prospect(suit, _less(hand[suit], card), _less(unplayed[suit], card), table.players - 1)
        wins = _chance_of_winning(view, seat, card, led)
        if seat == table.sluffer:
            # The Sluffer ducks, so that the bidders win more than they meant to.
            ratings.append(-0.45 * wins - 1.4 * sum(each.least for each in after))
            continue
        cost = _misfit(held, after)
        if wins:
            paid = [
                _misfit(_paying(held, kind), after) - CHIP_RETURNED for kind in returnable(held, led, suit)
            ]
            cost += wins * (min(paid, default=cost + BLACK_TAKEN) - cost)
        ratings.append(-cost)
    return ratings


def _less(cards: Sequence[Card], card: Card) -> tuple[Card, ...]:
    index = cards.index(card)
    return (*cards[:index], *cards[index + 1 :])


def _paying(held: Sequence[int], kind: int) -> list[int]:
    left = list(held)
    left[kind] -= 1
    return left


def _misfit(held: Sequence[int], outlook: Sequence[Prospect]) -> float:
    """Roughly the penalty to come, from chips with no winner and from winners with no chip."""
    short = over = 0.0
    for chips, (most, least, _) in zip(held, outlook, strict=False):
        if (lack := chips - most) > 0:
            short += lack * lack / (0.5 + lack)
        elif least > chips:
            over += least - chips
    return 2 * short + 1.7 * over / (1 + held[WHITE])


def _chance_of_winning(view: View, seat: int, card: Card, led: int) -> float:
    table, memory = view.table, view.memory
    if table.trick and not beats(card, table.best):
        return 0.0
    rivals = table.players - 1
    theirs = [other for other in memory.unplayed[suit_of(card)] if other not in view.hand]
    higher = sum(other > card for other in theirs)
    followers = sum(other not in view.hand for other in memory.unplayed[led])
    trumps_out = any(other not in view.hand for other in memory.unplayed[BLUE])
    # A rival with a chip for the trick overtakes if they can, and one without only if they must.
    has_higher = 1 - (1 - 1 / rivals) ** higher
    has_only_higher = (higher / len(theirs)) ** max(1, len(theirs) / rivals) if theirs else 0.0
    chance = 1.0
    for step in range(1, table.players - len(table.trick)):
        other = (seat + step) % table.players
        held, voids = table.chips[other], memory.voids[other]
        void = 1.0 if voids >> led & 1 else (1 - 1 / rivals) ** followers
        overtakes = max(0.95 * has_higher, has_only_higher) if held[led] or held[WHITE] else has_only_higher
        trumps = 0.0
        if led != BLUE and trumps_out and not voids >> BLUE & 1:
            trumps = 0.4 if returnable(held, led, BLUE) else 0.1
        if suit_of(card) == led:
            chance *= 1 - void * trumps - (1 - void) * overtakes
        else:
            chance *= 1 - void * trumps * has_higher
    return chance
