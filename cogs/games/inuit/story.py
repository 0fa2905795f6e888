"""What happened in Inuit."""

from collections.abc import Sequence

from cogs.games.inuit.names import (
    OCCUPATION_NAMES,
    head_count,
    held_piece,
    middle_piece,
    prize,
    several,
    some,
    strength_piece,
    weapons_piece,
)
from rules.games.inuit.cards import ANIMALS, COLOURS, ELDER, SEAL, SPIRITS, WARRIOR, WORTH
from rules.games.inuit.model import (
    Announcement,
    Arm,
    Call,
    Compelled,
    Contested,
    Did,
    Hunt,
    Journeyed,
    Move,
    NightFell,
    Passed,
    Retrain,
    Scouted,
    Settle,
    Shared,
    Stopped,
    Table,
    Thawed,
    Trade,
    TurnedUp,
    View,
)
from rules.games.inuit.rites import is_idle
from rules.games.inuit.words import _
from ui.look import Passage
from ui.story import Told, Weight
from ui.words import listed, signed


def _deed(seat: int, move: Move, names: Sequence[str]) -> Told:
    name = names[seat]
    match move:
        case Hunt(animal, number):
            text = _(
                "{name} hunted {animals} ({points}).",
                name=name,
                animals=some(animal, number),
                points=signed(number * WORTH[animal]),
            )
            pieces = [held_piece(seat, animal)]
        case Settle(person, occupation):
            text = _(
                "{name} placed {person} as {occupation}.",
                name=name,
                person=some(person),
                occupation=OCCUPATION_NAMES[occupation],
            )
            pieces = [held_piece(seat, person), strength_piece(seat, occupation)]
        case Arm(person):
            # Translators: {person} is as in "a green adult". It is the card that is kept, face down.
            text, pieces = (
                _("{name} kept {person} card as a weapon.", name=name, person=some(person)),
                [weapons_piece(seat)],
            )
        case Call(card):
            text, pieces = (
                _("{name} took {card}.", name=name, card=some(card)),
                [held_piece(seat, card)] * (card in SPIRITS),
            )
        case Retrain(source, target):
            text = _(
                "{name} moved a person from {source} to {target}.",
                name=name,
                source=OCCUPATION_NAMES[source],
                target=OCCUPATION_NAMES[target],
            )
            pieces = [strength_piece(seat, source), strength_piece(seat, target)]
        case Trade(rival, take, give):
            text = _(
                "{name} swapped {given} for {taken} from {rival}.",
                name=name,
                given=some(give),
                taken=some(take),
                rival=names[rival],
            )
            pieces = [held_piece(seat, take), held_piece(rival, give)]
    return Told(text, Weight.NOTABLE, seat, pieces)


def lines(event: Announcement, names: Sequence[str]) -> list[Told]:
    """An event as a spectator is told it, whatever came of it later."""
    match event:
        case Did(seat, moves):
            return [_deed(seat, move, names) for move in moves]
        case Scouted(seat, cards):
            # With no seat, so that no initial covers a card that is there to be chosen.
            return [Told(_("{name} scouted {cards}.", name=names[seat], cards=several(cards)))]
        case TurnedUp(cards):
            return [Told(_("The middle gained {cards}.", cards=several(cards)), Weight.DETAIL)]
        case Journeyed(seat, cards):
            kept, left = [c for c in cards if c in ANIMALS], [c for c in cards if c not in ANIMALS]
            if kept:
                text = _("{name}'s Journey found {animals}.", name=names[seat], animals=several(kept))
            else:
                text = _("{name}'s Journey found no animals.", name=names[seat])
            found = Told(text, Weight.NOTABLE, seat, [held_piece(seat, animal) for animal in kept])
            return [found, *(lines(TurnedUp(tuple(left)), names) if left else ())]
        case Thawed(seat, discarded):
            text = _.plural(
                "{name}'s Thaw cleared away {number} card.",
                "{name}'s Thaw cleared away {number} cards.",
                discarded,
                name=names[seat],
            )
            return [Told(text, Weight.NOTABLE, seat)]
        case Shared(seat, ()):
            return [Told(_("No rival had more animals than {name}.", name=names[seat]), Weight.DETAIL, seat)]
        case Shared(seat, gifts):
            # Translators: one of the {gifts} in a Sharing, such as "a seal from Bo".
            given = listed(
                _("{animal} from {rival}", animal=some(animal), rival=names[rival]) for rival, animal in gifts
            )
            pieces = [held_piece(each, animal) for rival, animal in gifts for each in (seat, rival)]
            return [
                Told(
                    _("{name}'s Sharing brought {gifts}.", name=names[seat], gifts=given),
                    Weight.NOTABLE,
                    seat,
                    pieces,
                )
            ]
        case Contested(seat, rival, weapons):
            text = _(
                "{name}'s Contest won {prize} from {rival}.",
                name=names[seat],
                prize=prize(weapons),
                rival=names[rival],
            )
            pieces = [weapons_piece(each) if weapons else held_piece(each, SEAL) for each in (seat, rival)]
            return [Told(text, Weight.NOTABLE, seat, pieces)]
        case Passed(seat):
            text = _("{name} could take nothing, and passed.", name=names[seat])
            return [
                Told(
                    text,
                    Weight.NOTABLE,
                    seat,
                    together=_("{names} could take nothing, and passed.", names="{names}"),
                )
            ]
        case Stopped(seat):
            return [Told(_("{name} chose to stop there.", name=names[seat]), Weight.DETAIL, seat)]
        case Compelled(seat):
            return [
                Told(_("{name} had only one move, so it was made.", name=names[seat]), Weight.DETAIL, seat)
            ]
        case NightFell():
            return [Told(_("Nightfall was drawn: this round is the last."), Weight.RESULT)]


def story(table: Table, names: Sequence[str]) -> list[str]:
    # What was scouted lies in the middle, and the telling would crowd out what rivals took.
    events = [event for event in table.log[:-1] if not isinstance(event, Scouted)] + table.log[-1:]
    return [line.text for event in events for line in lines(event, names)]


def tell(passage: Passage[View, Move]) -> list[Told]:
    told, now = list[Told](), passage.now.view.table
    for index, event in enumerate(passage.events):
        first, *rest = lines(event, passage.names)
        if not index:
            first = _own_move(passage, event, first)
        if passage.reader in _befell(event):
            first = first._replace(weight=Weight.OWN_RESULT)
        elif first.weight == Weight.NOTABLE and first.seat == passage.reader:
            first = first._replace(weight=Weight.ROUTINE)
        told += [first, *rest]
        if isinstance(event, (Scouted, TurnedUp, Journeyed)) and passage.after.view.table.turn == now.turn:
            # Only this turn's cards are marked, or most of the middle would be.
            new = [middle_piece(card) for card in event.cards if card in now.fresh]
            told[-1] = told[-1]._replace(pieces=[*told[-1].pieces, *new])
        if not index:
            told += _haul(passage, event)
    return told


def _befell(event: Announcement) -> Sequence[int]:
    """The seats that it happened to, by no choice of theirs."""
    match event:
        case Did(moves=(Trade(seat),)) | Contested(rival=seat) | Passed(seat) | Compelled(seat):
            return [seat]
        case Shared(gifts=gifts):
            return [giver for giver, __ in gifts]
    return []


def _own_move(passage: Passage[View, Move], event: Announcement, line: Told) -> Told:
    """The move's own line, which gives way once the picture or another line sums it up."""
    before, now = passage.before.view.table, passage.now.view.table
    match event:
        case Scouted():
            current = now.turn == before.turn and not now.may_stop
        case Did(moves=(Settle() | Arm() as move,)):
            current = now.turn == before.turn and now.using == (
                ELDER if isinstance(move, Settle) else WARRIOR
            )
        case Did(seat, (Call(card),)) if is_idle(before, card):
            return line._replace(
                text=_("{name} took {card}, to no effect.", name=passage.names[seat], card=some(card))
            )
        case Did(moves=(Call(),)):
            current = not any(
                isinstance(e, (Journeyed, Thawed, Shared, Contested)) for e in passage.events[1:3]
            )
        case _:
            current = True
    return line if current else line._replace(weight=Weight.DETAIL)


def _haul(passage: Passage[View, Move], event: Announcement) -> list[Told]:
    """One line for all that an Elder or a Warrior took, if this move took the last of it."""
    before, after = passage.before.view.table, passage.after.view.table
    earlier = before.log[-1:] if before.using in (ELDER, WARRIOR) else []
    moves = [move for each in (*earlier, event) if isinstance(each, Did) for move in each.moves]
    people = [move.person for move in moves if isinstance(move, (Settle, Arm))]
    if not people or (after.turn == before.turn and after.using is not None):
        return []
    seat, reader, name = passage.seat, passage.reader, passage.names[passage.seat]
    who = some(people[0]) if len(people) == 1 else head_count(len(people))
    gain = sum(WORTH[person] for person in people if reader != seat and reader in COLOURS[person])
    if isinstance(moves[0], Arm):
        text = _.plural(
            "{name} gained {number} weapon ({points}).",
            "{name} gained {number} weapons ({points}).",
            len(people),
            name=name,
            points=signed(len(people)),
        )
    elif gain:
        text = _("{name} welcomed {people}: {points} for you.", name=name, people=who, points=signed(gain))
    else:
        text = _("{name} welcomed {people}.", name=name, people=who)
    return [Told(text, Weight.ROUTINE if seat == reader else Weight.NOTABLE, seat)]
