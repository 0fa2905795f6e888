"""What happened in Sluff Off!"""

from collections.abc import Sequence

from cogs.games.sluffoff.names import Shown, card_name, card_piece, chip_list, holding_piece, points
from rules.games.sluffoff.model import (
    BLACK,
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
from rules.games.sluffoff.names import CHIP_NAMES
from rules.games.sluffoff.words import _
from ui.look import Passage
from ui.story import Told, Weight
from ui.words import listed


def sentence(event: Event | Picked | Played, names: Sequence[str]) -> str:
    match event:
        case Picked(seat, colour):
            return _("{name} took a {chip}.", name=names[seat], chip=CHIP_NAMES[colour])
        case Took(seat, source, colour):
            return _(
                "{name} took a {chip} from {rival}, who got a white one.",
                name=names[seat],
                chip=CHIP_NAMES[colour],
                rival=names[source],
            )
        case Bid(seat, chips):
            if not any(chips):
                return _("{name} bid no tricks.", name=names[seat])
            # Translators: {chips} is such as "2 blue and 1 red".
            return _("{name} bid {chips}.", name=names[seat], chips=chip_list(chips))
        case Sluffed(seat):
            return _("{name} became the Sluffer.", name=names[seat])
        case Played(seat, card, True):
            return _("{name} led {card}.", name=names[seat], card=card_name(card))
        case Played(seat, card):
            return _("{name} played {card}.", name=names[seat], card=card_name(card))
        case Trick(leader, cards, winner, chip):
            name, best = names[winner], card_name(cards[(winner - leader) % len(cards)])
            if chip is None:
                return _("{name}, the Sluffer, won with {card}.", name=name, card=best)
            if chip == BLACK:
                return _("{name} won with {card} and took a black chip.", name=name, card=best)
            return _(
                "{name} won with {card} and gave back a {chip}.", name=name, card=best, chip=CHIP_NAMES[chip]
            )
        case Scored(round=number, penalties=penalties):
            costs = (f"{name} {points(cost)}" for name, cost in zip(names, penalties, strict=True))
            return _("Round {round} scored: {scores}.", round=number, scores=listed(costs, last=","))


def outcome(trick: Trick, names: Sequence[str]) -> str:
    """For a trick whose cards are in sight."""
    name = names[trick.winner]
    if trick.chip is None:
        return _("{name}, the Sluffer, won the trick.", name=name)
    if trick.chip == BLACK:
        return _("{name} won and had to take a black chip.", name=name)
    return _("{name} won and gave back a {chip}.", name=name, chip=CHIP_NAMES[trick.chip])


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
        return Told(
            _("You scored {points} in round {round}.", points=points(event.penalties[reader]), round=number),
            Weight.OWN_RESULT,
        )
    seat = event.winner if isinstance(event, Trick) else event.seat
    if number <= len(now.history):  # its round's result sums it up
        return Told(text, Weight.DETAIL, seat)
    holding = [holding_piece(number, seat)]
    match event:
        case Picked():
            return Told(text, Weight.DETAIL, seat)
        case Took(source=source):
            weight = Weight.OWN_RESULT if source == reader else Weight.NOTABLE
            return Told(text, weight, seat, [*holding, holding_piece(number, source)])
        case Bid(chips=chips):
            return Told(
                text, seat=seat, pieces=holding, together="" if any(chips) else _("{names} bid no tricks.")
            )
        case Sluffed():
            return Told(text, Weight.NOTABLE, seat, holding)
        case Played(card=card) if seat == reader and _one_card_fits(passage.before.view):
            # It may have been played for them.
            return Told(text, Weight.RESULT, seat, [card_piece(number, card)])
        case Played(card=card, led=led):
            weight = Weight.ROUTINE if card in now.trick and (led or card == now.best) else Weight.DETAIL
            return Told(text, weight, seat, [card_piece(number, card)])
        case Trick():
            weight = Weight.OWN_RESULT if seat == reader else Weight.NOTABLE
            text = outcome(event, passage.names) if event == now.last else text
            return Told(text, weight, seat, () if event.chip is None else holding)
