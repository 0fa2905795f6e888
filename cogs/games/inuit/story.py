"""What happened in Inuit."""

from collections.abc import Sequence

from cogs.games.inuit.names import (
    OCCUPATION_NAMES,
    card_name,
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
from ui.look import Passage
from ui.story import Told, Weight
from ui.words import count, listed, signed


def _deed(seat: int, move: Move, names: Sequence[str]) -> Told:
    name = names[seat]
    match move:
        case Hunt(animal, number):
            text = f"{name} hunted {some(animal, number)} ({signed(number * WORTH[animal])})."
            pieces = [held_piece(seat, animal)]
        case Settle(person, occupation):
            text = f"{name} placed {some(person)} as {OCCUPATION_NAMES[occupation]}."
            pieces = [held_piece(seat, person), strength_piece(seat, occupation)]
        case Arm(person):
            text, pieces = f"{name} kept {some(person)} card as a weapon.", [weapons_piece(seat)]
        case Call(card):
            text, pieces = f"{name} took {some(card)}.", [held_piece(seat, card)] * (card in SPIRITS)
        case Retrain(source, target):
            text = f"{name} moved a person from {OCCUPATION_NAMES[source]} to {OCCUPATION_NAMES[target]}."
            pieces = [strength_piece(seat, source), strength_piece(seat, target)]
        case Trade(rival, take, give):
            text = f"{name} swapped {some(give)} for {names[rival]}'s {card_name(take)}."
            pieces = [held_piece(seat, take), held_piece(rival, give)]
    return Told(text, Weight.NOTABLE, seat, pieces)


def lines(event: Announcement, names: Sequence[str]) -> list[Told]:
    """An event as a spectator is told it, whatever came of it later."""
    match event:
        case Did(seat, moves):
            return [_deed(seat, move, names) for move in moves]
        case Scouted(seat, cards):
            # With no seat, so that no initial covers a card that is there to be chosen.
            return [Told(f"{names[seat]} scouted {several(cards)}.")]
        case TurnedUp(cards):
            return [Told(f"The middle gained {several(cards)}.", Weight.DETAIL)]
        case Journeyed(seat, cards):
            kept, left = [c for c in cards if c in ANIMALS], [c for c in cards if c not in ANIMALS]
            text = f"{names[seat]}'s Journey found {several(kept, 'no animals')}."
            found = Told(text, Weight.NOTABLE, seat, [held_piece(seat, animal) for animal in kept])
            return [found, *(lines(TurnedUp(tuple(left)), names) if left else ())]
        case Thawed(seat, discarded):
            return [
                Told(f"{names[seat]}'s Thaw cleared away {count(discarded, 'card')}.", Weight.NOTABLE, seat)
            ]
        case Shared(seat, ()):
            return [Told(f"No rival had more animals than {names[seat]}.", Weight.DETAIL, seat)]
        case Shared(seat, gifts):
            given = listed(f"{some(animal)} from {names[rival]}" for rival, animal in gifts)
            pieces = [held_piece(each, animal) for rival, animal in gifts for each in (seat, rival)]
            return [Told(f"{names[seat]}'s Sharing brought {given}.", Weight.NOTABLE, seat, pieces)]
        case Contested(seat, rival, weapons):
            text = f"{names[seat]}'s Contest won {prize(weapons)} from {names[rival]}."
            pieces = [weapons_piece(each) if weapons else held_piece(each, SEAL) for each in (seat, rival)]
            return [Told(text, Weight.NOTABLE, seat, pieces)]
        case Passed(seat):
            text = f"{names[seat]} could take nothing, and passed."
            return [Told(text, Weight.NOTABLE, seat, together="{names} could take nothing, and passed.")]
        case Stopped(seat):
            return [Told(f"{names[seat]} chose to stop there.", Weight.DETAIL, seat)]
        case Compelled(seat):
            return [Told(f"{names[seat]} had only one move, so it was made.", Weight.DETAIL, seat)]
        case NightFell():
            return [Told("Nightfall was drawn: this round is the last.", Weight.RESULT)]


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
        case Did(_, (Trade(seat),)) | Contested(_, seat) | Passed(seat) | Compelled(seat):
            return [seat]
        case Shared(_, gifts):
            return [giver for giver, _ in gifts]
    return []


def _own_move(passage: Passage[View, Move], event: Announcement, line: Told) -> Told:
    """The move's own line, which gives way once the picture or another line sums it up."""
    before, now = passage.before.view.table, passage.now.view.table
    match event:
        case Scouted():
            current = now.turn == before.turn and not now.may_stop
        case Did(_, (Settle() | Arm() as move,)):
            current = now.turn == before.turn and now.using == (
                ELDER if isinstance(move, Settle) else WARRIOR
            )
        case Did(seat, (Call(card),)) if is_idle(before, card):
            return line._replace(text=f"{passage.names[seat]} took {some(card)}, to no effect.")
        case Did(_, (Call(),)):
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
    who = some(people[0]) if len(people) == 1 else count(len(people), "person", "people")
    gain = sum(WORTH[person] for person in people if reader != seat and reader in COLOURS[person])
    if isinstance(moves[0], Arm):
        text = f"{name} gained {count(len(people), 'weapon')} ({signed(len(people))})."
    elif gain:
        text = f"{name} welcomed {who}: {signed(gain)} for you."
    else:
        text = f"{name} welcomed {who}."
    return [Told(text, Weight.ROUTINE if seat == reader else Weight.NOTABLE, seat)]
