"""What happened in Arboretum."""

from collections.abc import Sequence

from cogs.games.arboretum.names import card_name, card_piece, pile_piece
from rules.games.arboretum.garden import Card
from rules.games.arboretum.model import DeckRanOut, Discarded, Drew, Event, Move, Planted, Took, Turn, View
from rules.games.arboretum.words import _
from ui.look import Passage, Scene
from ui.story import Told, Weight


def sentence(event: Event, names: Sequence[str], drawn: Card | None = None) -> str:
    """`drawn` is the card that came from the deck, for the one reader who saw it."""
    match event:
        case Drew(seat) if drawn is not None:
            return _("{name} drew {card}.", name=names[seat], card=card_name(drawn))
        case Drew(seat):
            return _("{name} drew from the deck.", name=names[seat])
        case Took(seat, pile, card) if pile == seat:
            return _("{name} took {card} back.", name=names[seat], card=card_name(card))
        case Took(seat, pile, card):
            return _(
                "{name} took {card} from {rival}’s pile.",
                name=names[seat],
                card=card_name(card),
                rival=names[pile],
            )
        case Planted(seat, card):
            return _("{name} planted {card}.", name=names[seat], card=card_name(card))
        case Discarded(seat, card):
            return _("{name} discarded {card}.", name=names[seat], card=card_name(card))
        case DeckRanOut():
            return _("The deck ran out: no turns after this one.")


def _events(turn: Turn) -> list[Event]:
    events: list[Event] = [Took(turn.seat, *draw) if draw else Drew(turn.seat) for draw in turn.draws]
    if turn.planted is not None:
        events.append(Planted(turn.seat, turn.planted))
    if turn.discarded is not None:
        events.append(Discarded(turn.seat, turn.discarded))
    return events


def story(scene: Scene[View, Move]) -> list[str]:
    """The last round of turns."""
    view, names = scene.view, scene.names
    *earlier, turn = view.table.log[-len(names) :]
    lines = [sentence(event, names) for each in earlier for event in _events(each)]
    if turn.seat != view.seat or (turn.planted is not None and not scene.drafted):
        return lines + [sentence(event, names) for event in _events(turn)]
    if scene.drafted or not earlier:
        return lines  # a drafted tree is not planted yet, and the advice names the opening draws
    drawn = view.hand[len(view.hand) - len(turn.draws) :]
    return lines + [sentence(event, names, card) for event, card in zip(_events(turn), drawn, strict=True)]


def _told(event: Event, passage: Passage[View, Move]) -> Told:
    text, own = sentence(event, passage.names), passage.seat == passage.reader
    match event:
        case Drew(seat) if own:
            # The cards of one move's draws end the hand, in order.
            draws = [each for each in passage.events if isinstance(each, Drew | Took)]
            card = passage.after.view.hand[draws.index(event) - len(draws)]
            text = sentence(event, passage.names, card)
            if passage.after.view.table.turn == passage.now.view.table.turn:
                return Told(text, Weight.ROUTINE, seat, [card_piece(card)])
            return Told(text, Weight.DETAIL, seat)
        case Drew(seat):
            return Told(text, Weight.DETAIL, seat)
        case Took(seat, pile, card) if own:
            fresh = passage.after.view.table.turn == passage.now.view.table.turn
            return Told(text, Weight.ROUTINE, seat, [pile_piece(pile), *[card_piece(card)] * fresh])
        case Took(seat, pile):
            # No picture can show which card went.
            return Told(text, Weight.NOTABLE, seat, [pile_piece(pile)])
        case Planted(seat, card):
            return Told(text, Weight.ROUTINE, seat, [card_piece(card)])
        case Discarded(seat):
            # With several rivals there is one row for each, and the marked pile tells the rest.
            roomy = own or len(passage.names) == 2
            return Told(text, Weight.ROUTINE if roomy else Weight.DETAIL, seat, [pile_piece(seat)])
        case DeckRanOut():
            return Told(text, Weight.RESULT)


def tell(passage: Passage[View, Move]) -> list[Told]:
    told = [_told(event, passage) for event in passage.events]
    if not passage.now.result:
        return told
    # The ending is long, so the last moves make way for it.
    told = [line._replace(weight=Weight.DETAIL) for line in told]
    if result := passage.after.result:
        if passage.reader is None:
            told.append(Told(_("The hands were shown, and the paths scored."), Weight.RESULT))
        else:
            name, points = passage.names[passage.reader], result.scores[passage.reader]
            text = _.plural(
                "{name} scored {number} point.", "{name} scored {number} points.", points, name=name
            )
            told.append(Told(text, Weight.OWN_RESULT))
    return told
