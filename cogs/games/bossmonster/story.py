"""What happened in Boss Monster."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cogs.games.bossmonster.names import (
    CLASSES,
    TREASURES,
    card_piece,
    effect_text,
    hero_list,
    hero_name,
    hero_pieces,
    room_piece,
    row_pieces,
    some,
)
from rules.games.bossmonster import effects as do
from rules.games.bossmonster import model
from rules.games.bossmonster.cards import NAMES, SPELLS
from rules.games.bossmonster.dungeon import MOST_ROOMS
from rules.games.bossmonster.heroes import HEROES
from rules.games.bossmonster.model import Baited, Event, Move, RaidEnded, Slain, Table, Task, View, Wounded
from ui.look import Passage
from ui.story import Told, Weight
from ui.words import count, listed


def story(table: Table, names: Sequence[str]) -> list[str]:
    return [sentence(event, table, names) for event in table.log]


def sentence(event: Event, table: Table, names: Sequence[str]) -> str:
    match event:
        case model.Arrived(turn, heroes):
            return f"Turn {turn}: the {hero_list(heroes)} came to town."
        case model.Built(seat, card, int(covered)):
            return f"{names[seat]} built {NAMES[card]} over {NAMES[covered]}."
        case model.Built(seat, card):
            return f"{names[seat]} built {NAMES[card]}."
        case model.Misfit(seat):
            return f"{names[seat]}'s face-down room lost its place, and went back to their hand."
        case model.Levelled(seat):
            return f"{names[seat]}'s {NAMES[table.dungeons[seat].boss]} levelled up!"
        case model.Announced(seat, card):
            return f"{names[seat]} cast {NAMES[card]}."
        case model.Cancelled(seat, card):
            return f"{names[seat]}'s {NAMES[card]} was cancelled."
        case model.Discarded(seat, card):
            return f"{names[seat]} discarded {NAMES[card]}."
        case model.Destroyed(seat, card):
            return f"{names[seat]}'s {NAMES[card]} was destroyed."
        case Slain(seat, hero):
            return f"{names[seat]} killed the {hero_name(hero)}: +{count(HEROES[hero].worth, 'soul')}."
        case Wounded(seat, hero):
            return f"The {hero_name(hero)} reached {names[seat]}: +{count(HEROES[hero].worth, 'wound')}."
        case model.Fell(seat):
            return f"{names[seat]} has too many wounds, and is out."
        case Task():
            return _outcome(event, names)


def _outcome(task: Task, names: Sequence[str]) -> str:
    name, aim, card = names[task.seat], task.aim, NAMES[task.card]
    match task.effect:
        case do.Draw(deck, cards):
            return f"{card}: {name} drew {some(cards, deck)}."
        case do.Strike(damage):
            return f"{card}: {name} dealt {damage} to the {hero_name(aim)}."
        case do.Bless(health):
            return f"{card}: {name} gave the {hero_name(aim)} +{health} health."
        case do.Rally(kind, damage):
            return f"{card}: {name}'s {kind} rooms deal +{damage} this turn."
        case do.Lure(amount):
            return f"{card}: {name} has +{amount} {CLASSES[aim]} treasure this turn."
        case do.Heal(wounds):
            return f"{card}: {name} healed {some(wounds, 'wound')}."
        case do.Reap(souls):
            return f"{card}: {name} gained {some(souls, 'soul')}."
        case do.Fortify(damage):
            return f"{card}: {name}'s last room deals +{damage} from now on."
        case do.Enrich(treasure):
            return f"{card}: {name} has +1 {CLASSES[treasure]} treasure from now on."
        case do.SwitchOff():
            return f"{card}: {names[aim // MOST_ROOMS]}'s room {aim % MOST_ROOMS + 1} is off this turn."
        case do.SendHome():
            return f"{card}: {name} sent the {hero_name(aim)} home."
        case do.SendBack():
            return f"{card}: the {hero_name(aim)} went back to {name}'s first room."
        case do.Summon():
            return f"{card}: {name} brought the {hero_name(aim)} from town."
        case do.BuildMore():
            return f"{card}: {name} may build again after the reveal."
        case do.Salvage():
            return f"{card}: {name} took {NAMES[aim]} from the discards."
        case do.EachRival(must):
            return f"{card}: {name}'s rivals must each {effect_text(must)}."
    return f"{card}: {effect_text(task.effect)}."


def _bait(event: Baited, names: Sequence[str], reader: int | None, *, past: bool) -> Told:
    """Why heroes went where they did, or stayed."""
    treasure, heroes = HEROES[event.heroes[0]].treasure, hero_list(event.heroes)
    best, second, *_ = sorted((pull for _, pull in event.pulls), reverse=treasure is not None)
    if event.seat is not None:
        name = names[event.seat]
        if treasure is None:
            text = f"{name} lured the {heroes} with the fewest souls, {best} to {second}."
        else:
            text = f"{name} lured the {heroes}: {count(best, TREASURES[treasure])} to {second}."
        return Told(text, Weight.ROUTINE if event.seat == reader else Weight.DETAIL, event.seat)
    tied = [seat for seat, pull in event.pulls if pull == best]
    who = listed(names[seat] for seat in tied)
    if treasure is None:
        text = f"The {heroes} stayed in town: {who} tied for the fewest souls."
    elif best:
        text = f"The {heroes} stayed in town: {who} tied on {count(best, TREASURES[treasure])}."
    else:
        text = f"The {heroes} stayed in town: nobody had a {TREASURES[treasure]}."
    # Once the adventure is over, its moment shows who stayed.
    return Told(text, Weight.NOTABLE if reader in tied and not past else Weight.DETAIL)


def _task(task: Task, passage: Passage[View, Move], *, past: bool) -> Told:
    table, seat = passage.before.view.table, task.seat
    text = sentence(task, table, passage.names)
    weight = Weight.NOTABLE if task.card in SPELLS else Weight.ROUTINE
    match task.effect:
        case do.SwitchOff():
            owner, slot = divmod(task.aim, MOST_ROOMS)
            room = NAMES[table.dungeons[owner].rooms[slot].card]
            text = (
                f"{passage.names[seat]} switched off {passage.names[owner]}'s {room} with {NAMES[task.card]}."
            )
            return Told(text, weight, seat, [room_piece(table, owner, slot)])
        case do.Heal():
            return Told(text, Weight.NOTABLE, pieces=[f"wounds:{seat}"])
        case do.Reap():
            return Told(text, Weight.NOTABLE, pieces=[f"souls:{seat}"])
        case do.Draw() if past or task.card not in SPELLS:
            weight = Weight.DETAIL
        case do.EachRival() if passage.now.moves and passage.now.view.table.agenda:
            weight = Weight.DETAIL  # the reader's advice has it
        case do.SendHome() if past:
            weight = Weight.DETAIL  # the moment has it
    return Told(text, weight, seat)


def _own_result(table: Table, seat: int) -> Told:
    souls, wounds = (
        sum(HEROES[each.hero].worth for each in table.log if isinstance(each, fate) and each.seat == seat)
        for fate in (Slain, Wounded)
    )
    text = f"Turn {table.turn}'s heroes: you got {count(souls, 'soul')}, {count(wounds, 'wound')}."
    return Told(
        text if souls or wounds else f"Turn {table.turn}'s heroes gave you nothing.", Weight.OWN_RESULT
    )


def _held(view: View) -> Counter[int]:
    face_down = [view.plan.card] if view.plan and view.seat in view.table.laid else []
    return Counter([*view.rooms, *view.spells, *face_down])


def _drawn(passage: Passage[View, Move]) -> list[Told]:
    """The reader's new cards, which are no part of the public events."""
    if passage.reader is None or not passage.events:
        return []
    gained = _held(passage.after.view)
    for event in passage.events:
        match event:
            case model.Built(seat, card) | model.Discarded(seat, card) | model.Announced(seat, card) if (
                seat == passage.reader
            ):
                gained[card] += 1
            case Task(seat, _, do.Salvage(), card) if seat == passage.reader:
                gained[card] -= 1
    drawn = list((gained - _held(passage.before.view)).elements())
    text = f"You drew {listed(NAMES[card] for card in drawn)}."
    return [Told(text, Weight.DETAIL, pieces=[card_piece(card) for card in drawn])] if drawn else []


def _choice(passage: Passage[View, Move]) -> list[Told]:
    """The moves that announce nothing. A pass is never told, so that none can be told from another."""
    table, seat = passage.before.view.table, passage.seat
    name = passage.names[seat]
    if table.phase == "placing":
        return [Told(f"{name} finished placing.", Weight.DETAIL, seat, together="{names} finished placing.")]
    extra = table.agenda and isinstance(table.agenda[0].effect, do.BuildMore)
    if extra and not (passage.events and isinstance(passage.events[0], model.Built)):
        return [Told(f"{name} built no extra room.", seat=seat)]
    return []


def _public(passage: Passage[View, Move]) -> Iterator[Told]:
    names, reader, now = passage.names, passage.reader, passage.now.view.table
    turn, events = passage.before.view.table.turn, passage.events
    for index, event in enumerate(events):
        past = turn != now.turn or now.phase == "over"
        match event:
            case model.Revealed(idle):
                for seat in idle:
                    yield Told(f"{names[seat]} built nothing.", seat=seat, together="{names} built nothing.")
            case model.Built(seat):
                site = events[index + 1]
                piece = row_pieces(seat, site.row)[site.slot]
                yield Told(
                    sentence(event, now, names),
                    Weight.ROUTINE,
                    seat,
                    [piece],
                )
            case model.Arrived(turn, heroes):
                town = passage.after.view.table.town
                pieces = (
                    hero_pieces(town)[-len(heroes) :] if turn == now.turn and now.phase != "adventure" else []
                )
                yield Told(sentence(event, now, names), Weight.DETAIL, pieces=pieces)
            case Baited():
                yield _bait(event, names, reader, past=past)
            case Slain(seat, hero) | Wounded(seat, hero):
                totals: RaidEnded = events[index - 1]
                took = f"The {hero_name(hero)} took {totals.damage} damage, with {totals.health} health."
                yield Told(took, Weight.DETAIL)
                weight = Weight.DETAIL if past else Weight.RESULT if seat == reader else Weight.NOTABLE
                piece = f"souls:{seat}" if isinstance(event, Slain) else f"wounds:{seat}"
                yield Told(sentence(event, now, names), weight, pieces=[piece])
            case model.AdventureEnded(table) if reader is not None and reader in table.order:
                yield _own_result(table, reader)
            case Task():
                yield _task(event, passage, past=past)
            case model.Levelled(seat):
                yield Told(sentence(event, now, names), Weight.NOTABLE, seat, [f"boss:{seat}"])
            case model.Fell(seat):
                yield Told(
                    sentence(event, now, names), Weight.OWN_RESULT if seat == reader else Weight.RESULT, seat
                )
            case model.Cancelled(seat) | model.Misfit(seat) | model.Destroyed(seat):
                yield Told(
                    sentence(event, now, names), Weight.RESULT if seat == reader else Weight.NOTABLE, seat
                )
            case model.Announced(seat):
                # While it is pending, those who are asked have it in their advice; then its effect is told.
                watching = event in now.chain and reader not in now.waiting
                yield Told(sentence(event, now, names), Weight.NOTABLE if watching else Weight.DETAIL, seat)
            case model.Discarded(seat):
                yield Told(sentence(event, now, names), seat=seat)


def tell(passage: Passage[View, Move]) -> list[Told]:
    told, now = [*_choice(passage), *_public(passage)], passage.now.view.table
    if 0 < passage.before.view.table.turn < now.turn:
        # The adventure's moment and the marks sum up an earlier turn.
        told = [
            line._replace(weight=Weight.DETAIL) if line.weight == Weight.ROUTINE else line for line in told
        ]
    return told + _drawn(passage)
