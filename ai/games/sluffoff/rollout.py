"""Rules of thumb for the search's playouts. They read only the seat's hand and what is public."""

from bisect import bisect

from rules.games.sluffoff.model import BLUE, SUITS, WHITE, Card, Hand, State

SIDE_SUITS = SUITS[1:]


def quick_card(state: State, seat: int) -> Card:
    table, hand = state.table, state.hands[seat]
    held, trick, best = table.chips[seat], table.trick, table.best
    if not trick:
        return _lead(hand, held, state.unplayed)
    led = trick[0] >> 4
    cards = hand[led]
    if not cards:
        return _trump_or_discard(hand, held, led, best, state.unplayed)
    if len(cards) == 1:
        return cards[0]
    wanted = held[led] + held[WHITE]
    losers = bisect(cards, best) if best >> 4 == led else len(cards)
    last = len(trick) == table.players - 1
    if not wanted:
        return cards[losers - 1] if losers else cards[-1 if last else 0]
    if losers == len(cards):
        # Keep a card for each chip, and shed the best of the rest.
        return cards[max(0, len(cards) - 1 - wanted)]
    if last:
        return cards[max(losers, len(cards) - wanted)]
    return cards[-1]


def _lead(hand: Hand, held: list[int], unplayed: Hand) -> Card:
    """A sure winner that has a chip; or else the card that is likeliest to lose."""
    choice, lowest = 0, 9.0
    for suit in (*SIDE_SUITS, BLUE):
        if cards := hand[suit]:
            left = unplayed[suit]
            if (held[suit] or held[WHITE]) and cards[-1] == left[-1]:
                return cards[-1]
            theirs = len(left) - len(cards)
            risk = left.index(cards[0]) / theirs if theirs else 1.0
            if held[suit]:
                risk = 0.2 if len(cards) > held[suit] else 0.5
            if risk < lowest:
                choice, lowest = cards[0], risk
    return choice


def _trump_or_discard(hand: Hand, held: list[int], led: int, best: Card, unplayed: Hand) -> Card:
    trumps = hand[BLUE]
    if trumps:
        losers = bisect(trumps, best) if best >> 4 == BLUE else 0
        if losers < len(trumps) and (held[led] or held[BLUE] or held[WHITE]):
            return trumps[max(losers, len(trumps) - held[led] - held[BLUE] - held[WHITE])]
        if losers and len(trumps) > held[BLUE]:
            return trumps[min(losers, len(trumps) - held[BLUE]) - 1]
    # Shed the most dangerous card that no chip needs.
    choice, highest = 0, -9.0
    for suit in SIDE_SUITS:
        if cards := hand[suit]:
            spare = len(cards) - held[suit]
            card = cards[max(0, spare - 1)]
            height = unplayed[suit].index(card) / len(unplayed[suit])
            danger = height - 0.1 * spare if spare > 0 else -1 - height
            if danger > highest:
                choice, highest = card, danger
    return choice or trumps[0]
