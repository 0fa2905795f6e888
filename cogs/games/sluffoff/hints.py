"""Why a move is worth making, and what a player should bear in mind, from what the panel shows."""

from cogs.games.sluffoff.names import card_name
from rules.games.sluffoff.chips import returnable
from rules.games.sluffoff.model import (
    BLUE,
    COLOURS,
    WHITE,
    Card,
    Confirm,
    GiveBack,
    Move,
    Play,
    Sluff,
    Take,
    View,
    beats,
    by_suit,
    rank_of,
    suit_of,
)
from ui.words import count, listed


def advice(view: View, seat: int) -> list[str]:
    table = view.table
    held = table.chips[seat]
    if table.bidding:
        return ["A chip left costs 2, and an extra trick 3."]
    if len(table.trick) == table.players:
        return ["Left over, a colour costs 2 and a white 4."]
    if seat == table.sluffer:
        return ["Your aim: make the others take black chips."]
    if not table.trick:
        return []
    led = suit_of(table.trick[0])
    playable = by_suit(view.hand)[led] or view.hand
    winner = next((card for card in playable if beats(card, table.best)), None)
    if winner is None:
        return ["You cannot win this trick."]
    if kinds := returnable(held, led, suit_of(winner)):
        return [f"A win here would give back a {listed((COLOURS[kind] for kind in kinds), last='or')} chip."]
    return ["You have no chip for this: a win costs 3."]


def reason(view: View, seat: int, move: Move) -> str:
    held = view.table.chips[seat]
    match move:
        case Take(colour):
            return _for_chip(view, colour)
        case Confirm():
            if not any(held):
                return "With no chips, you lose nothing as long as you win no trick."
            return f"You have bid for {count(sum(held), 'trick')}, and a chip too many would cost 2."
        case Sluff():
            return "The Sluffer loses at most 4, and 1 less for each black chip that the others take."
        case GiveBack(kind) if kind == WHITE:
            return "A white chip left over costs 4, twice as much as a coloured one."
        case GiveBack(kind):
            if held[WHITE]:
                return "It keeps your white chip, which pays for any trick."
            if kind != BLUE:
                return "It keeps your blue chip, which pays for any trick won with a trump."
            led = COLOURS[suit_of(view.table.trick[0])]
            return f"It keeps your {led} chip, which pays for any trick led in {led}."
        case Play(card):
            return _for_card(view, seat, card)


def _for_chip(view: View, colour: int) -> str:
    hand, name = by_suit(view.hand), COLOURS[colour]
    if not hand[colour]:
        if hand[BLUE]:
            return f"You hold no {name}, so you can trump a {name} trick and give this chip back."
        return f"It leaves one {name} chip fewer for the others."
    ranks = listed(rank_of(card) for card in reversed(hand[colour]))
    if colour == BLUE:
        return f"Your trumps are {ranks}, and a blue chip pays for any trick that one of them wins."
    return f"In {name} you hold {ranks}, and a {name} trick with no chip for it costs 3."


def _for_card(view: View, seat: int, card: Card) -> str:
    table, suit = view.table, suit_of(card)
    held, name = table.chips[seat], COLOURS[suit]
    if table.trick and not beats(card, table.best):
        if seat == table.sluffer:
            return f"It leaves the trick to a bidder: {card_name(table.best)} stays ahead."
        if held[suit] and len(by_suit(view.hand)[suit]) > 1:
            return f"It loses this trick, and keeps the rest of your {name} for your {name} chip."
        return f"It cannot win this trick, so it is a safe time to be rid of {card_name(card)}."
    last = len(table.trick) == table.players - 1
    if seat == table.sluffer:
        if not table.trick and not any(returnable(chips, suit, suit) for chips in table.chips):
            return f"Nobody has a chip for a trick won in {name}."
        return "A trick costs the Sluffer nothing, and a bidder cannot give back a chip for one that you win."
    if kinds := returnable(held, suit_of(table.trick[0]) if table.trick else suit, suit):
        return f"{'It wins, and' if last else 'If it wins,'} you can give back a {COLOURS[kinds[0]]} chip."
    if last:
        return f"It takes a black chip, but {card_name(card)} cannot then win you another."
    higher = table.top_rank - rank_of(card)
    if not higher:
        return f"It is the top {name}, which is hard to lose a trick with at any time."
    return f"You have no chip for this trick, and the deck has {count(higher, f'higher {name} card')}."
