"""What happened in DNUP."""

from collections.abc import Sequence

from cogs.games.dnup.names import lost_piece, pieces_of, seat_piece, set_piece, values
from rules.games.dnup.deck import Card, revolved
from rules.games.dnup.model import (
    Added,
    Beaten,
    Cleared,
    Dealt,
    Event,
    Move,
    Played,
    Rotated,
    RoundEnded,
    Scored,
    Stalled,
    Table,
    Took,
    View,
)
from rules.games.dnup.rounds import MOST_TURNS_EACH
from rules.games.dnup.wording import set_name
from rules.games.dnup.words import _
from rules.parts import without
from ui.look import Passage
from ui.story import Told, Weight


def last_news(table: Table, area: int) -> Event | None:
    """The newest thing in this round that happened to an area, or was done on its turn."""
    for event in reversed(table.log):
        if isinstance(event, Dealt):
            break
        if isinstance(event, Scored | Stalled):
            continue
        if event.area == area or (isinstance(event, Took) and event.target == area):
            return event
    return None


def sentence(event: Event, following: object, table: Table, names: Sequence[str]) -> str:
    """A move's sentence names the set that it beat, which is the `following` event."""

    def who(area: int) -> str:
        return names[table.owner(area)]

    beaten = following if isinstance(following, Beaten) else None
    match event:
        case Played(area, cards) if beaten and table.owner(beaten.area) == table.owner(area):
            # Translators: {set} is as in "6" or "two 6s".
            return _(
                "{name} beat their own {set} with {cards}.",
                name=who(area),
                set=set_name(beaten.cards),
                cards=values(cards),
            )
        case Played(area, cards) if beaten:
            return _(
                "{name} beat {rival}'s {set} with {cards}.",
                name=who(area),
                rival=who(beaten.area),
                set=set_name(beaten.cards),
                cards=values(cards),
            )
        case Played(area, cards):
            return _("{name} played {cards}.", name=who(area), cards=values(cards))
        case Added(area, card, target, size) if beaten:
            return _(
                "{name} added {card} to {rival}'s {set}, which beat {loser}'s {beaten_set}.",
                name=who(area),
                card=values([card]),
                rival=who(target),
                set=set_name((card,) * (size - 1)),
                loser=who(beaten.area),
                beaten_set=set_name(beaten.cards),
            )
        case Added(area, card, target, size):
            return _(
                "{name} added {card} to {rival}'s {set}.",
                name=who(area),
                card=values([card]),
                rival=who(target),
                set=set_name((card,) * (size - 1)),
            )
        case Took(area, target, cards):
            return _(
                "{name} took {rival}'s {set}, as {cards}.",
                name=who(area),
                rival=who(target),
                set=set_name(cards),
                cards=values(revolved(cards)),
            )
        case Rotated(area):
            return _("{name} rotated their hand.", name=who(area))
        case Beaten(area, cards, True):
            # Translators: {set} is "6" or "two 6s". Where a verb must agree, try "{name}'s set ({set})".
            return _(
                "{name}'s {set} went back as {cards}.",
                name=who(area),
                set=set_name(cards),
                cards=values(revolved(cards)),
            )
        case Beaten(area, cards):
            return _("{name}'s beaten {set} left play.", name=who(area), set=set_name(cards))
        case Cleared(area, cards):
            return _("{name}'s {set} lasted, and left play.", name=who(area), set=set_name(cards))
        case Scored(seat, cards_left=0) if table.duel:
            return _("{name} went out, and takes the round.", name=names[seat])
        case Scored(seat, cards_left=cards_left) if table.duel:
            return _.plural(
                "{name} takes the round, with {number} card left.",
                "{name} takes the round, with {number} cards left.",
                cards_left,
                name=names[seat],
            )
        case Scored(seat, points, 0) if points == table.prizes[0]:
            return _("{name} went out first, and scores {points}.", name=names[seat], points=points)
        case Scored(seat, points, 0):
            return _("{name} went out second, and scores {points}.", name=names[seat], points=points)
        case Scored(seat, points, cards_left):
            return _.plural(
                "{name} scores {points}, with {number} card left.",
                "{name} scores {points}, with {number} cards left.",
                cards_left,
                name=names[seat],
                points=points,
            )
        case Stalled():
            return _.plural(
                "The round was stopped at {number} turn each. The fewest cards score.",
                "The round was stopped at {number} turns each. The fewest cards score.",
                MOST_TURNS_EACH,
            )
        case Dealt(number, lead):
            return _("{name} has the star, and starts round {round}.", name=names[lead], round=number)


def story(table: Table, names: Sequence[str]) -> list[str]:
    """A set that simply lasts goes without saying."""
    return [
        sentence(event, following, table, names)
        for event, following in zip(table.log, [*table.log[1:], None], strict=False)
        if not isinstance(event, Cleared)
    ]


def tell(passage: Passage[View, Move]) -> list[Told]:
    table, events, told = passage.before.view.table, passage.events, list[Told]()
    # Once the next round is dealt, the last one's picture sums it up.
    past = table.round < passage.now.view.table.round
    for event, following in zip(events, [*events[1:], None], strict=False):
        if isinstance(event, RoundEnded):
            if passage.reader is not None and (left := _left_in_hand(passage)):
                told.append(
                    Told(
                        _(
                            "{name} was left with {cards}.",
                            name=passage.names[passage.reader],
                            cards=values(left),
                        ),
                        Weight.OWN_RESULT,
                    )
                )
            continue
        line = _told(event, sentence(event, following, table, passage.names), passage)
        if isinstance(event, Dealt):
            stale = event.round < passage.now.view.table.round
        else:
            stale = past and not (isinstance(event, Scored) and event.seat == passage.reader)
        told.append(line._replace(weight=Weight.DETAIL, pieces=()) if stale else line)
    return told


def _told(event: Event, text: str, passage: Passage[View, Move]) -> Told:
    table, mover, reader = passage.before.view.table, passage.seat, passage.reader
    # What is never cut must not pile up while a computer plays for someone.
    recent = passage.now.view.table.turn - table.turn <= len(table.sets)
    own = Weight.OWN_RESULT if recent else Weight.NOTABLE

    def gained(seat: int, cards: Sequence[Card]) -> list[str]:
        return pieces_of(passage.after.view, tuple(revolved(cards))) if seat == reader else []

    # Moves weigh the same, so that one that answers another is read after it.
    match event:
        case Played(area) | Added(target=area):
            return Told(text, seat=mover, pieces=[set_piece(table, area)])
        case Took(target=target, cards=cards):
            weight = own if table.owner(target) == reader else Weight.ROUTINE
            return Told(text, weight, mover, [lost_piece(table, target), *gained(mover, cards)])
        case Rotated():
            return Told(
                text, seat=mover, pieces=[seat_piece(mover)], together=_("{names} rotated their hands.")
            )
        case Beaten(area, cards, returned):
            owner = table.owner(area)
            pieces = [lost_piece(table, area), *gained(owner, cards if returned else ())]
            return Told(text, own if owner == reader else Weight.DETAIL, mover, pieces)
        case Cleared(area):
            owner = table.owner(area)
            return Told(text, Weight.ROUTINE if owner == reader else Weight.DETAIL, owner)
        case Scored(seat):
            return Told(
                text, Weight.OWN_RESULT if seat == reader else Weight.RESULT, seat, [seat_piece(seat)]
            )
        case Stalled():
            return Told(text, Weight.RESULT)
        case Dealt():
            return Told(text, Weight.NOTABLE)


def _left_in_hand(passage: Passage[View, Move]) -> list[Card]:
    """The reader's hand as the round ended, which the next deal has already replaced."""
    view = passage.before.view
    hand, owner = list(view.hand), view.table.owner
    for event in passage.events:
        match event:
            case Played(area, cards) if owner(area) == view.seat:
                hand = without(hand, cards)
            case Added(area, card) if owner(area) == view.seat:
                hand.remove(card)
            case Took(area, cards=cards) | Beaten(area, cards, True) if owner(area) == view.seat:
                hand += revolved(cards)
            case Rotated(area) if owner(area) == view.seat:
                hand = revolved(hand)
    return sorted(hand)
