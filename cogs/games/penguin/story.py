"""What happened in Penguin."""

from collections.abc import Sequence

from cogs.games.penguin.names import card_name, spot_piece
from rules.games.penguin.model import Event, Filled, Place, Placed, RoundEnded, Scored, View, WentOut
from rules.games.penguin.words import _
from ui.look import Passage
from ui.story import Told, Weight
from ui.words import listed, signed

_PLACED = (
    # Translators: in these two, {card} is a colour.
    (_.later("{name} played {card} on the base."), _.later("{name} played {card} on row {row}.")),
    (_.later("{name} played the {card} on the base."), _.later("{name} played the {card} on row {row}.")),
)


def sentence(event: Event, names: Sequence[str]) -> str:
    match event:
        case Placed(seat, card, row):
            return _(_PLACED[bool(card.rank)][bool(row)], name=names[seat], card=card_name(card), row=row + 1)
        case WentOut(seat, 0):
            return _("{name} has played every card.", name=names[seat])
        case WentOut(seat, cards_left):
            return _.plural(
                "{name} cannot play, and is out with {number} card.",
                "{name} cannot play, and is out with {number} cards.",
                cards_left,
                name=names[seat],
            )
        case Scored(number, points):
            changes = (f"{name} {signed(change)}" for name, change in zip(names, points, strict=True))
            return _("Round {round} scored: {scores}.", round=number, scores=listed(changes, last=","))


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
