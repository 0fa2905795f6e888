"""The start of a round: the ante, the draw, and the cards that each seat keeps."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from operator import itemgetter

from rules.contract import IllegalMove
from rules.games.decko.abilities import When
from rules.games.decko.designs import SPECIAL_CARDS
from rules.games.decko.income import collect
from rules.games.decko.model import (
    SMALLEST_DECK,
    Began,
    Burnt,
    Earning,
    Keep,
    Kept,
    Move,
    Phase,
    State,
)
from rules.games.decko.powers import MOST_DRAWN, perks_of, specials_in
from rules.games.decko.words import _
from rules.parts import T, publish
from rules.poker import DECK, RANKS, SUITS, Card, make_card
from rules.witness import announce, witnessed

SAFE_ANTES = 3
_DRAWS_MORE = {card for name, card in SPECIAL_CARDS.items() if perks_of((name,)).draws > perks_of(()).draws}
_PLACES = {
    (drawn, keeps): [
        (itemgetter(*kept[::-1]), [place for place in range(drawn) if place not in kept])
        for kept in combinations(range(drawn)[::-1], keeps)
    ]
    for drawn in range(3, MOST_DRAWN + 1)
    for keeps in (2, 3)
}
"""Each way to keep some of the cards drawn, the highest first, with the places of the rest."""


def starting_deck(seat: int) -> tuple[Card, ...]:
    """The suits go round in turn, each seat starting on another; at the fifth, they go backwards."""
    step = 1 if seat < len(SUITS) else -1
    return tuple(make_card(rank, SUITS[(seat + step * rank) % 4]) for rank in RANKS)


def removed(cards: Sequence[T], *gone: T) -> tuple[T, ...]:
    left = list(cards)
    for card in gone:
        left.remove(card)
    return tuple(left)


def take(cards: list[Card], count: int, luck: int) -> list[Card]:
    """Take up to five cards out at random. One 64-bit number does for all, and saves a shuffle."""
    taken = []
    for __ in range(count):
        luck, place = divmod(luck, len(cards))
        taken.append(cards.pop(place))
    return taken


def draw(jokers: tuple[str, ...], deck: Sequence[Card], luck: int) -> tuple[Card, ...]:
    """The cards that a seat draws. One that draws another acts as soon as it is drawn."""
    left = list(deck)
    drawn: list[Card] = []
    due = perks_of(jokers).draws
    for number in range(MOST_DRAWN):
        if number == due:
            break
        luck, place = divmod(luck, len(left))
        drawn.append(card := left.pop(place))
        if card in _DRAWS_MORE:
            due = perks_of(jokers + specials_in(drawn)).draws
    drawn.sort()
    return tuple(drawn)


def deal_stock(cards: Sequence[Card], players: int, lucks: list[int]) -> tuple[Card, ...]:
    """A board, and a river for each seat. It uses up two of `lucks`."""
    left = list(cards)
    return (*take(left, 5, lucks.pop()), *take(left, players, lucks.pop()))


def begin_round(state: State) -> None:
    table, chance = state.table, state.chance
    table.round += 1
    table.turn += 1
    table.phase, table.board = Phase.KEEP, ()
    table.level = table.floor = table.ante = ante = table.edition.antes[table.round - 1]
    loans = []
    earnings: tuple[Earning, ...] = ()
    for seat, player in enumerate(table.seats):
        if player.jokers:
            earnings += collect(table, seat, When.ROUND)
        loan = SAFE_ANTES * ante - player.chips if player.chips < SAFE_ANTES * ante else 0
        loans.append(loan)
        player.debt += loan
        player.chips += loan - ante
        player.paid, player.held, player.folded, player.action = ante, 0, False, None
    publish(table.log, Began(table.round, tuple(loans), earnings))
    # Each round has its own stretch of luck, so a seed gives the same boards however it is played.
    chance.draws = table.round << 8
    lucks = list(chance.numbers(2 + len(table.seats)))
    state.stock = deal_stock(DECK, len(table.seats), lucks)
    table.waiting = list(table.after(table.dealer))
    for seat, player in enumerate(table.seats):
        state.hands[seat] = draw(player.jokers, state.decks[seat], lucks[seat])
        # Only where everyone can tell that there is no choice, since skipping it must give nothing away.
        if player.deck_size == SMALLEST_DECK:
            perks = perks_of(player.jokers + player.bought)
            if perks.draws == perks.keeps:
                keep(state, seat, Keep(state.hands[seat]))


def keep_moves(state: State, seat: int) -> tuple[Keep, ...]:
    player = state.table.seats[seat]
    return _choices(state.hands[seat], perks_of(player.jokers).keeps, player.deck_size > SMALLEST_DECK)


@lru_cache(maxsize=4096)
def _choices(hand: tuple[Card, ...], keeps: int, may_burn: bool) -> tuple[Keep, ...]:
    moves = []
    for places, others in _PLACES[len(hand), keeps]:
        kept = places(hand)
        moves.append(Keep(kept))
        for place in others if may_burn else ():
            moves.append(Keep(kept, hand[place]))
    if may_burn and len(hand) == keeps:
        moves += [Keep(removed(hand, card), card) for card in hand]
    return tuple(moves if len(set(hand)) == len(hand) else dict.fromkeys(moves))


def keep(state: State, seat: int, move: Move) -> None:
    table = state.table
    player = table.seats[seat]
    if type(move) is not Keep:
        raise IllegalMove(_.later("First choose which of your cards to keep."))
    if move not in keep_moves(state, seat):
        raise _refusal(state, seat, move)
    state.hands[seat], player.held = move.cards, len(move.cards)
    if move.burn is not None:
        state.decks[seat] = removed(state.decks[seat], move.burn)
        state.records[seat].seen = ()
        player.deck_size -= 1
        publish(table.log, Burnt(seat, collect(table, seat, When.BURN)))
    elif witnessed():
        announce(Kept(seat))
    table.waiting.remove(seat)


def _refusal(state: State, seat: int, move: Keep) -> IllegalMove:
    player, named = state.table.seats[seat], [*move.cards, *([] if move.burn is None else [move.burn])]
    if any(named.count(card) > state.hands[seat].count(card) for card in named):
        return IllegalMove(_.later("You can keep or burn only the cards that you drew, each of them once."))
    if move.burn is not None and player.deck_size == SMALLEST_DECK:
        return IllegalMove(
            _.later("You cannot burn a card: a deck never falls below {size}.", size=SMALLEST_DECK)
        )
    if list(move.cards) != sorted(move.cards):
        return IllegalMove(_.later("Name the cards to keep from the lowest up."))
    keeps = perks_of(player.jokers).keeps
    return IllegalMove(_.later_plural("You must keep {number} card.", "You must keep {number} cards.", keeps))
