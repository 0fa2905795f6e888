"""What happened in Penguin."""

from collections.abc import Sequence

from cogs.games.penguin.names import card_name, row_name, spot_piece
from rules.games.penguin.model import Event, Filled, Place, Placed, RoundEnded, Scored, View, WentOut
from ui.look import Passage
from ui.story import Told, Weight
from ui.words import count, signed


def sentence(event: Event, names: Sequence[str]) -> str:
    match event:
        case Placed(seat, card, row):
            return f"{names[seat]} played {'the ' if card.rank else ''}{card_name(card)} on {row_name(row)}."
        case WentOut(seat, 0):
            return f"{names[seat]} has played every card."
        case WentOut(seat, cards_left):
            return f"{names[seat]} cannot play, and is out with {count(cards_left, 'card')}."
        case Scored(number, points):
            changes = (f"{name} {signed(change)}" for name, change in zip(names, points, strict=True))
            return f"Round {number} scored: {', '.join(changes)}."


def tell(passage: Passage[View, Place]) -> list[Told]:
    told, names, reader = list[Told](), passage.names, passage.reader
    for event in passage.events:
        match event:
            case Placed(seat):
                told.append(Told(sentence(event, names), seat=seat))
            case Filled(spot):
                told[-1] = told[-1]._replace(pieces=[spot_piece(passage.before.view.table.round, spot)])
            case WentOut(seat) if passage.before.view.table.round == passage.now.view.table.round:
                told.append(
                    Told(sentence(event, names), Weight.RESULT if seat == reader else Weight.NOTABLE, seat)
                )
            case WentOut(seat):
                told.append(Told(sentence(event, names), Weight.DETAIL, seat))
            case RoundEnded(table):
                scored = sentence(Scored(table.round, table.history[-1]), names)
                told.append(Told(scored, Weight.RESULT if reader is None else Weight.OWN_RESULT))
    return told
