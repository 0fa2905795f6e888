"""What cards, decks and purchases are worth, read from their abilities.

Power is a share of pots won against one rival, so 0.1 is one more hand in ten.
"""

from functools import lru_cache
from itertools import combinations
from math import comb

from rules.games.decko import abilities as a
from rules.games.decko.designs import DESIGNS, SPECIAL_CARDS
from rules.games.decko.growth import prices
from rules.games.decko.income import belongs
from rules.games.decko.model import SMALLEST_DECK, Buy, Move, Take, View
from rules.games.decko.powers import MOST_DRAWN, Perks, perks_of, readings, specials_in
from rules.poker import WILD, Card, rank_of

ANTES_PER_POWER = 9.0
POWER_PER_CHIP = 1 / (2 * ANTES_PER_POWER)
HOW_OFTEN = {
    a.When.ROUND: 1.0,
    a.When.FOLD: 0.3,
    a.When.STEAL: 0.14,
    a.When.SHOW: 0.55,
    a.When.WIN: 0.3,
    a.When.LOSE: 0.3,
}


def _perk_power(perks: Perks) -> float:
    return (
        0.1 * perks.four_flush
        + 0.16 * perks.own_river
        + 0.015 * perks.wins_ties
        + 0.045 * len(perks.foreseen)
    )


@lru_cache(maxsize=8192)
def card_power(jokers: tuple[str, ...], card: Card) -> float:
    ways = readings(jokers, card)
    best = max(ways)
    if best[0] == WILD:
        return 0.54
    perks, with_card = perks_of(jokers), perks_of(jokers + specials_in((card,)))
    power = 0.03 + 0.0017 * (rank_of(best[0]) - 2) ** 2 + 0.095 * (len(ways) - 1) + 0.27 * (len(best) - 1)
    power += ((best[0] & 15).bit_count() - 1) * (0.06 if with_card.four_flush else 0.022)
    return power + _perk_power(with_card) - _perk_power(perks)


@lru_cache(maxsize=8192)
def card_income(jokers: tuple[str, ...], card: Card) -> float:
    """The chips that keeping this card brings, on average."""
    own = specials_in((card,))
    return sum(
        pay.chips * HOW_OFTEN[pay.when]
        for name in jokers + own
        for pay in DESIGNS[name].abilities
        if isinstance(pay, a.Pay)
        and (name in own or (isinstance(pay.per, a.Held) and belongs(pay.per.group, jokers, card)))
    )


@lru_cache(maxsize=8192)
def card_worth(jokers: tuple[str, ...], card: Card) -> float:
    extra_draws = perks_of(specials_in((card,))).draws - 3
    return card_power(jokers, card) + POWER_PER_CHIP * card_income(jokers, card) + 0.02 * extra_draws


@lru_cache(maxsize=1 << 14)
def hand_power(jokers: tuple[str, ...], cards: tuple[Card, ...]) -> float:
    perks = perks_of(jokers)
    power = _perk_power(perks) + sum([card_power(jokers, card) for card in cards])
    for one, other in combinations([readings(jokers, card) for card in cards], 2):
        if {way[0] >> 4 for way in one} & {way[0] >> 4 for way in other}:
            power += 0.18
        if one[0][0] & other[0][0] & 15:
            power += 0.08 if perks.four_flush else 0.025
    return power


@lru_cache(maxsize=256)
def chances_kept(size: int, draws: int, keeps: int) -> list[float]:
    """For each card of a deck, from the best down, the chance that it is drawn and kept."""
    return [
        sum(comb(place, better) * comb(size - place - 1, draws - better - 1) for better in range(keeps))
        / comb(size, draws)
        for place in range(size)
    ]


def _joker_income(jokers: tuple[str, ...], spare_cards: int, antes: tuple[int, ...], chips: int) -> float:
    total = 0.0
    for name in jokers:
        for ability in DESIGNS[name].abilities:
            match ability:
                case a.Refund(refunded):
                    total += HOW_OFTEN[a.When.FOLD] * min(refunded, 1.8) * sum(antes)
                case a.Discount(saved):
                    total += 0.5 * saved * max(0, len(antes) - 2)
                case a.Pay(a.When.BURN, pay):
                    total += pay * min(0.9 * len(antes), spare_cards + 0.4 * len(antes))
                case a.Pay(when, pay, per):
                    total += pay * HOW_OFTEN[when] * _usual_times(per, jokers, chips) * len(antes)
    return total


def _usual_times(per: a.Measure | None, jokers: tuple[str, ...], chips: int) -> float:
    match per:
        case a.Held():
            return 0  # `card_income` counts these
        case a.OnBoard():
            return 1.25
        case a.AtLeast():
            return 0.6 if perks_of(jokers).four_flush else 0.25
        case a.OtherJokers():
            return (len(jokers) + 1) / 2
        case a.Savings(step, most):
            return min(chips / step, most)
    return 1


@lru_cache(maxsize=4096)
def prospects(jokers: tuple[str, ...], deck: tuple[Card, ...], antes: tuple[int, ...], chips: int) -> float:
    """The chips that a deck and its jokers should bring in rounds with these antes, against some fixed
    mark."""
    perks = perks_of(jokers)
    size = max(SMALLEST_DECK, len(deck) - len(antes) // 2)
    best = sorted(deck, key=lambda card: -card_worth(jokers, card))[:size]
    power, income = _perk_power(perks), 0.0
    for card, chance in zip(best, chances_kept(size, min(perks.draws, MOST_DRAWN), perks.keeps), strict=True):
        power += chance * card_power(jokers, card)
        income += chance * card_income(jokers, card)
    income = income * len(antes) + _joker_income(jokers, len(deck) - SMALLEST_DECK, antes, chips)
    return power * ANTES_PER_POWER * sum(antes) + income


def after_growing(view: View, move: Move) -> float:
    """The prospects that a move leaves, less its price."""
    assert view.seat is not None
    table, deck, cost = view.table, view.deck, 0
    player = table.seats[view.seat]
    jokers = player.jokers
    if isinstance(move, Take):
        deck += (move.card,)
    elif isinstance(move, Buy):
        cost = prices(table, view.seat)[move.design]
        if move.design in SPECIAL_CARDS:
            deck += (SPECIAL_CARDS[move.design],)
        else:
            jokers = (*(name for name in jokers if name != move.replace), move.design)
    return prospects(jokers, deck, table.antes_to_come, player.chips - cost) - cost
