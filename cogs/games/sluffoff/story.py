"""What happened in Sluff Off!"""

from collections.abc import Sequence

from cogs.games.sluffoff.names import Shown, card_name, card_piece, chip_list, holding_piece, points
from rules.games.sluffoff.model import (
    BLACK,
    COLOURS,
    Bid,
    Card,
    Event,
    Move,
    Picked,
    Played,
    Scored,
    Sluffed,
    Take,
    Took,
    Trick,
    View,
    in_order,
    suit_of,
)
from ui.look import Passage
from ui.story import Told, Weight


def sentence(event: Event | Picked | Played, names: Sequence[str]) -> str:
    match event:
        case Picked(seat, colour):
            return f"{names[seat]} took a {COLOURS[colour]} chip."
        case Took(seat, source, colour):
            return f"{names[seat]} took a {COLOURS[colour]} chip from {names[source]}, who got a white one."
        case Bid(seat, chips):
            return f"{names[seat]} bid {chip_list(chips, 'no tricks')}."
        case Sluffed(seat):
            return f"{names[seat]} became the Sluffer."
        case Played(seat, card, True):
            return f"{names[seat]} led {card_name(card)}."
        case Played(seat, card):
            return f"{names[seat]} played {card_name(card)}."
        case Trick(leader, cards, winner, chip):
            name, best = names[winner], card_name(cards[(winner - leader) % len(cards)])
            if chip is None:
                return f"{name}, the Sluffer, won with {best}."
            if chip == BLACK:
                return f"{name} won with {best} and took a black chip."
            return f"{name} won with {best} and gave back a {COLOURS[chip]} chip."
        case Scored(number, _, _, penalties):
            costs = (f"{name} {points(cost)}" for name, cost in zip(names, penalties, strict=True))
            return f"Round {number} scored: {', '.join(costs)}."


def outcome(trick: Trick, names: Sequence[str]) -> str:
    """For a trick whose cards are in sight."""
    name = names[trick.winner]
    if trick.chip is None:
        return f"{name}, the Sluffer, won the trick."
    if trick.chip == BLACK:
        return f"{name} won and had to take a black chip."
    return f"{name} won and gave back a {COLOURS[trick.chip]} chip."


def plays(leader: int, cards: Sequence[Card], names: Sequence[str]) -> list[str]:
    played = zip(in_order(leader, len(names)), cards, strict=False)
    return [sentence(Played(seat, card, seat == leader), names) for seat, card in played]


def story(scene: Shown) -> list[str]:
    table = scene.view.table
    # A chip that a draft takes from a player has not been taken yet.
    unconfirmed = sum(isinstance(move, Take) and move.source is not None for move in scene.drafted)
    logged = [sentence(event, scene.names) for event in table.log[: len(table.log) - unconfirmed]]
    return logged + plays(table.leader, table.trick, scene.names)


def tell(passage: Passage[View, Move]) -> list[Told]:
    number = passage.before.view.table.round
    return [_told(event, passage, number) for event in passage.events]


def _one_card_fits(view: View) -> bool:
    trick = view.table.trick
    return bool(trick) and sum(suit_of(card) == suit_of(trick[0]) for card in view.hand) == 1


def _told(event: Event | Picked | Played, passage: Passage[View, Move], number: int) -> Told:
    text, reader, now = sentence(event, passage.names), passage.reader, passage.now.view.table
    if isinstance(event, Scored):
        if reader is None:
            return Told(text, Weight.RESULT)
        return Told(f"You scored {points(event.penalties[reader])} in round {number}.", Weight.OWN_RESULT)
    seat = event.winner if isinstance(event, Trick) else event.seat
    if number <= len(now.history):  # its round's result sums it up
        return Told(text, Weight.DETAIL, seat)
    holding = [holding_piece(number, seat)]
    match event:
        case Picked():
            return Told(text, Weight.DETAIL, seat)
        case Took(_, source):
            weight = Weight.OWN_RESULT if source == reader else Weight.NOTABLE
            return Told(text, weight, seat, [*holding, holding_piece(number, source)])
        case Bid(_, chips):
            return Told(
                text, seat=seat, pieces=holding, together="" if any(chips) else "{names} bid no tricks."
            )
        case Sluffed():
            return Told(text, Weight.NOTABLE, seat, holding)
        case Played(_, card) if seat == reader and _one_card_fits(passage.before.view):
            # It may have been played for them.
            return Told(text, Weight.RESULT, seat, [card_piece(number, card)])
        case Played(_, card, led):
            weight = Weight.ROUTINE if card in now.trick and (led or card == now.best) else Weight.DETAIL
            return Told(text, weight, seat, [card_piece(number, card)])
        case Trick():
            weight = Weight.OWN_RESULT if seat == reader else Weight.NOTABLE
            text = outcome(event, passage.names) if event == now.last else text
            return Told(text, weight, seat, () if event.chip is None else holding)
