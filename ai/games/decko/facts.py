"""What a hint can say of a move: how the hand would fare at a showdown, and where the chips go."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from ai.games.decko.worth import card_worth, hand_power
from rules.games.decko.dealing import draw, removed
from rules.games.decko.designs import SPECIAL_CARDS
from rules.games.decko.model import Buy, Keep, Move, Phase, State, Take, View
from rules.games.decko.powers import holding, perks_of
from rules.poker import DECK, Card, Category, category_of

FUTURE_HANDS = 6
"""For each deal. One purchase moves the chance too little for a single hand to show it."""


def outcome(view: View, end: State) -> dict[str, float]:
    """What came of this hand; or after growing, of the next."""
    seat, last = view.seat, end.table.last
    assert seat is not None and last is not None
    before, after = view.table.seats[seat], end.table.seats[seat]
    showed = any(each.seat == seat for each in last.shown)
    return {
        "chips": after.score + after.paid - before.score,
        "abilities": after.earned - before.earned,
        "unopposed": last.winner(seat) and not showed,
        "lost showdown": showed and not last.winner(seat),
    }


def showdown(view: View, deal: State, move: Move) -> dict[str, float]:
    """If everyone now in the hand stayed to the end: the seat's share of the win, and with or to what."""
    assert view.seat is not None
    table, merits = deal.table, {}
    for seat in table.still_in():
        player, hand = table.seats[seat], deal.hands[seat]
        if seat == view.seat and isinstance(move, Keep):
            hand = move.cards
        elif not player.held:
            hand = _kept(player.jokers, hand)
        merits[seat] = _merit(player.jokers, hand, deal.stock, seat)
    facts = {"showdown": _share(merits, view.seat)}
    if table.phase is Phase.BET:
        best = category_of(max(merits.values()) >> 1)
        for category in Category:
            facts[f"wins with {category.label}"] = facts["showdown"] * (category is best)
            facts[f"loses to {category.label}"] = not facts["showdown"] and category is best
    return facts


def future_showdowns(grown: State, seat: int, rng: Random) -> float:
    """The seat's share of fresh hands from these decks and jokers, with nobody folding."""
    seats, won = grown.table.seats, 0.0
    for _ in range(FUTURE_HANDS):
        stock, merits = tuple(rng.sample(DECK, 5 + len(seats))), {}
        for index, (player, deck) in enumerate(zip(seats, grown.decks, strict=True)):
            hand = _kept(player.jokers, draw(player.jokers, deck, rng.getrandbits(64)))
            merits[index] = _merit(player.jokers, hand, stock, index)
        won += _share(merits, seat)
    return won / FUTURE_HANDS


def place_in_deck(view: View, move: Move) -> dict[str, float]:
    """How many of the seat's other cards are worth less, and more, than the one that it burns or adds."""
    assert view.seat is not None
    if isinstance(move, Take):
        card, others = move.card, view.deck
    elif isinstance(move, Buy) and move.design in SPECIAL_CARDS:
        card, others = SPECIAL_CARDS[move.design], view.deck
    elif isinstance(move, Keep) and move.burn is not None:
        card, others = move.burn, removed(view.deck, move.burn)
    else:
        return {}
    jokers = view.table.seats[view.seat].jokers
    gaps = [card_worth(jokers, other) - card_worth(jokers, card) for other in others]
    return {"worse cards": sum(gap < 0 for gap in gaps), "better cards": sum(gap > 0 for gap in gaps)}


def _kept(jokers: tuple[str, ...], drawn: Sequence[Card]) -> tuple[Card, ...]:
    return max(combinations(drawn, perks_of(jokers).keeps), key=lambda cards: hand_power(jokers, cards))


def _merit(jokers: tuple[str, ...], hand: tuple[Card, ...], stock: tuple[Card, ...], seat: int) -> int:
    return holding(jokers, hand).merit(stock[:5] + stock[5 + seat : 6 + seat] * perks_of(jokers).own_river)


def _share(merits: dict[int, int], seat: int) -> float:
    ranked = list(merits.values())
    return (merits[seat] == max(ranked)) / ranked.count(merits[seat])
