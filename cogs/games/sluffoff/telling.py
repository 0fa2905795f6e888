"""The table and what happened at it, in sentences."""

from collections.abc import Sequence

from cogs.games.sluffoff.names import card_name, chip_list, points, stage
from rules.games.sluffoff.model import (
    BLACK,
    COLOURS,
    Bid,
    Card,
    Event,
    Scored,
    Sluffed,
    Table,
    Took,
    Trick,
    in_order,
    suit_of,
)
from ui.words import count, listed


def describe(table: Table, names: Sequence[str]) -> list[str]:
    lines = []
    if table.trick:
        cards = listed(_plays(table.leader, table.trick, names))
        verb = "has won it" if len(table.trick) == table.players else "is winning"
        lines.append(f"{stage(table)}: {cards}. {names[table.winning]} {verb}.")
    elif table.mover is not None:
        lines.append(f"{names[table.leader]} leads the {'next' if table.finished else 'first'} trick.")
    for seat, (name, held) in enumerate(zip(names, table.chips, strict=True)):
        if seat == table.sluffer:
            lines.append(f"{name} is the Sluffer, with {count(held[BLACK], 'black chip')}.")
        elif seat in table.yet_to_bid and not any(held):
            lines.append(f"{name} has yet to bid.")
        else:
            lines.append(f"{name} holds {chip_list(held)}.")
    if table.mover is not None:
        lines.append(f"The supply has {chip_list(table.supply)}. Blue is trump.")
    if last := table.last:
        cards, winner = listed(_plays(last.leader, last.cards, names)), names[last.winner]
        lines.append(f"Last trick: {cards}. {winner} won{_settled(last.chip)}.")
    if table.bidding and table.scored:
        lines.append(tell(table.scored, names))
    return lines


def story(table: Table, names: Sequence[str]) -> list[str]:
    lines = [tell(event, names) for event in table.log]
    if table.trick:
        lines.append(f"{listed(_plays(table.leader, table.trick, names))}.")
    return lines


def tell(event: Event, names: Sequence[str]) -> str:
    match event:
        case Took(seat, source, colour):
            return f"{names[seat]} took a {COLOURS[colour]} chip from {names[source]}, who got a white one."
        case Bid(seat, chips):
            return f"{names[seat]} bid {chip_list(chips, 'no tricks')}."
        case Sluffed(seat):
            return f"{names[seat]} became the Sluffer."
        case Trick(leader, cards, winner, chip):
            card = cards[(winner - leader) % len(cards)]
            how = (
                "won with"
                if suit_of(card) == suit_of(cards[0])
                else f"trumped {COLOURS[suit_of(cards[0])]} with"
            )
            return f"{names[winner]} {how} {card_name(card)}{_settled(chip)}."
        case Scored(number, sluffer, chips, penalties):
            left = [
                "Sluffer" if seat == sluffer else chip_list(held, "exact") for seat, held in enumerate(chips)
            ]
            costs = (f"{name} {points(penalties[seat])} ({left[seat]})" for seat, name in enumerate(names))
            return f"Round {number} scored: {', '.join(costs)}."


def _settled(chip: int | None) -> str:
    if chip is None:
        return ""
    return f" and {'took' if chip == BLACK else 'gave back'} a {COLOURS[chip]} chip"


def _plays(leader: int, cards: Sequence[Card], names: Sequence[str]) -> list[str]:
    played = zip(in_order(leader, len(names)), cards, strict=False)
    return [
        f"{names[seat]} {'led' if seat == leader else 'played'} {card_name(card)}" for seat, card in played
    ]
