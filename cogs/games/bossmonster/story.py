"""What happened in Boss Monster."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cogs.games.bossmonster.names import (
    CLASSES,
    card_piece,
    demand,
    hero_list,
    hero_name,
    hero_pieces,
    room_piece,
    row_pieces,
    souls_count,
    treasure_count,
    wounds_count,
)
from rules.games.bossmonster import effects as do
from rules.games.bossmonster import model
from rules.games.bossmonster.cards import NAMES, SPELLS
from rules.games.bossmonster.dungeon import MOST_ROOMS
from rules.games.bossmonster.heroes import HEROES
from rules.games.bossmonster.model import Baited, Event, Move, RaidEnded, Slain, Table, Task, View, Wounded
from rules.games.bossmonster.words import _
from ui.look import Passage
from ui.story import Told, Weight
from ui.words import listed

_NOBODY_HAD = (
    _.later("The {heroes} stayed in town: nobody had a chalice."),
    _.later("The {heroes} stayed in town: nobody had a sword."),
    _.later("The {heroes} stayed in town: nobody had a hat."),
    _.later("The {heroes} stayed in town: nobody had a key."),
)
_DEMANDS: dict[do.Effect, str] = {
    do.Shed("room"): _.later("{card}: {name}'s rivals must each discard a room."),
    do.Shed("spell"): _.later("{card}: {name}'s rivals must each discard a spell."),
    do.Raze(): _.later("{card}: {name}'s rivals must each destroy a room."),
}


def story(table: Table, names: Sequence[str]) -> list[str]:
    return [sentence(event, table, names) for event in table.log]


def sentence(event: Event, table: Table, names: Sequence[str]) -> str:
    match event:
        case model.Arrived(turn, heroes):
            # Translators: {heroes} is one or several, as in "mages (4, 8) and thief (6)".
            return _("Turn {turn}: the {heroes} came to town.", turn=turn, heroes=hero_list(heroes))
        case model.Built(seat, card, int(covered)):
            return _(
                "{name} built {room} over {covered}.",
                name=names[seat],
                room=NAMES[card],
                covered=NAMES[covered],
            )
        case model.Built(seat, card):
            return _("{name} built {room}.", name=names[seat], room=NAMES[card])
        case model.Misfit(seat):
            return _("{name}'s face-down room lost its place, and went back to their hand.", name=names[seat])
        case model.Levelled(seat):
            return _("{name}'s {boss} levelled up!", name=names[seat], boss=NAMES[table.dungeons[seat].boss])
        case model.Announced(seat, card):
            return _("{name} cast {spell}.", name=names[seat], spell=NAMES[card])
        case model.Cancelled(seat, card):
            return _("{name}'s {spell} was cancelled.", name=names[seat], spell=NAMES[card])
        case model.Discarded(seat, card):
            return _("{name} discarded {card}.", name=names[seat], card=NAMES[card])
        case model.Destroyed(seat, card):
            return _("{name}'s {room} was destroyed.", name=names[seat], room=NAMES[card])
        case Slain(seat, hero):
            souls = souls_count(HEROES[hero].worth)
            return _(
                "{name} killed the {hero}: +{souls}.", name=names[seat], hero=hero_name(hero), souls=souls
            )
        case Wounded(seat, hero):
            wounds = wounds_count(HEROES[hero].worth)
            return _(
                "The {hero} reached {name}: +{wounds}.", name=names[seat], hero=hero_name(hero), wounds=wounds
            )
        case model.Fell(seat):
            return _("{name} has too many wounds, and is out.", name=names[seat])
        case Task():
            return _outcome(event, names)


def _outcome(task: Task, names: Sequence[str]) -> str:
    aim, card = task.aim, NAMES[task.card]
    who = {"card": card, "name": names[task.seat]}
    match task.effect:
        case do.Draw("room", cards):
            if cards == 1:
                return _("{card}: {name} drew a room.", **who)
            return _.plural(
                "{card}: {name} drew {number} room.", "{card}: {name} drew {number} rooms.", cards, **who
            )
        case do.Draw(cards=cards):
            if cards == 1:
                return _("{card}: {name} drew a spell.", **who)
            return _.plural(
                "{card}: {name} drew {number} spell.", "{card}: {name} drew {number} spells.", cards, **who
            )
        case do.Strike(damage):
            return _(
                "{card}: {name} dealt {damage} to the {hero}.", damage=damage, hero=hero_name(aim), **who
            )
        case do.Bless(health):
            return _(
                "{card}: {name} gave the {hero} +{health} health.", hero=hero_name(aim), health=health, **who
            )
        case do.Rally("monster", damage):
            return _("{card}: {name}'s monster rooms deal +{damage} this turn.", damage=damage, **who)
        case do.Rally(damage=damage):
            return _("{card}: {name}'s trap rooms deal +{damage} this turn.", damage=damage, **who)
        case do.Lure(amount):
            return _(
                "{card}: {name} has +{amount} {hero_class} treasure this turn.",
                amount=amount,
                hero_class=CLASSES[aim],
                **who,
            )
        case do.Heal(wounds):
            if wounds == 1:
                return _("{card}: {name} healed a wound.", **who)
            return _.plural(
                "{card}: {name} healed {number} wound.",
                "{card}: {name} healed {number} wounds.",
                wounds,
                **who,
            )
        case do.Reap(souls):
            if souls == 1:
                return _("{card}: {name} gained a soul.", **who)
            return _.plural(
                "{card}: {name} gained {number} soul.", "{card}: {name} gained {number} souls.", souls, **who
            )
        case do.Fortify(damage):
            return _("{card}: {name}'s last room deals +{damage} from now on.", damage=damage, **who)
        case do.Enrich(treasure):
            return _(
                "{card}: {name} has +1 {hero_class} treasure from now on.",
                hero_class=CLASSES[treasure],
                **who,
            )
        case do.SwitchOff():
            owner, slot = divmod(aim, MOST_ROOMS)
            return _(
                "{card}: {name}'s room {place} is off this turn.",
                card=card,
                name=names[owner],
                place=slot + 1,
            )
        case do.SendHome():
            return _("{card}: {name} sent the {hero} home.", hero=hero_name(aim), **who)
        case do.SendBack():
            return _("{card}: the {hero} went back to {name}'s first room.", hero=hero_name(aim), **who)
        case do.Summon():
            return _("{card}: {name} brought the {hero} from town.", hero=hero_name(aim), **who)
        case do.BuildMore():
            return _("{card}: {name} may build again after the reveal.", **who)
        case do.Salvage():
            return _("{card}: {name} took {room} from the discards.", room=NAMES[aim], **who)
        case do.EachRival(must):
            return _(_DEMANDS[must], **who)
    return demand(task)


def _bait(event: Baited, names: Sequence[str], reader: int | None, *, past: bool) -> Told:
    """Why heroes went where they did, or stayed."""
    treasure, heroes = HEROES[event.heroes[0]].treasure, hero_list(event.heroes)
    best, second, *__ = sorted((pull for __, pull in event.pulls), reverse=treasure is not None)
    if event.seat is not None:
        name = names[event.seat]
        if treasure is None:
            text = _(
                "{name} lured the {heroes} with the fewest souls, {best} to {second}.",
                name=name,
                heroes=heroes,
                best=best,
                second=second,
            )
        else:
            lead = treasure_count(treasure, best)
            # Translators: as in "2 swords to 1", which is the best rival's number.
            text = _(
                "{name} lured the {heroes}: {treasure} to {second}.",
                name=name,
                heroes=heroes,
                treasure=lead,
                second=second,
            )
        return Told(text, Weight.ROUTINE if event.seat == reader else Weight.DETAIL, event.seat)
    tied = [seat for seat, pull in event.pulls if pull == best]
    who = listed(names[seat] for seat in tied)
    if treasure is None:
        text = _("The {heroes} stayed in town: {names} tied for the fewest souls.", heroes=heroes, names=who)
    elif best:
        text = _(
            "The {heroes} stayed in town: {names} tied on {treasure}.",
            heroes=heroes,
            names=who,
            treasure=treasure_count(treasure, best),
        )
    else:
        text = _(_NOBODY_HAD[treasure], heroes=heroes)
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
            text = _(
                "{name} switched off {owner}'s {room} with {card}.",
                name=passage.names[seat],
                owner=passage.names[owner],
                room=room,
                card=NAMES[task.card],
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
    text = _(
        "Turn {turn}'s heroes: you got {souls}, {wounds}.",
        turn=table.turn,
        souls=souls_count(souls),
        wounds=wounds_count(wounds),
    )
    return Told(
        text if souls or wounds else _("Turn {turn}'s heroes gave you nothing.", turn=table.turn),
        Weight.OWN_RESULT,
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
    text = _("You drew {cards}.", cards=listed(NAMES[card] for card in drawn))
    return [Told(text, Weight.DETAIL, pieces=[card_piece(card) for card in drawn])] if drawn else []


def _choice(passage: Passage[View, Move]) -> list[Told]:
    """The moves that announce nothing. A pass is never told, so that none can be told from another."""
    table, seat = passage.before.view.table, passage.seat
    name = passage.names[seat]
    if table.phase == "placing":
        return [
            Told(
                _("{name} finished placing.", name=name),
                Weight.DETAIL,
                seat,
                together=_("{names} finished placing."),
            )
        ]
    extra = table.agenda and isinstance(table.agenda[0].effect, do.BuildMore)
    if extra and not (passage.events and isinstance(passage.events[0], model.Built)):
        return [Told(_("{name} built no extra room.", name=name), seat=seat)]
    return []


def _public(passage: Passage[View, Move]) -> Iterator[Told]:
    names, reader, now = passage.names, passage.reader, passage.now.view.table
    turn, events = passage.before.view.table.turn, passage.events
    for index, event in enumerate(events):
        past = turn != now.turn or now.phase == "over"
        match event:
            case model.Revealed(idle):
                for seat in idle:
                    yield Told(
                        _("{name} built nothing.", name=names[seat]),
                        seat=seat,
                        together=_("{names} built nothing."),
                    )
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
                took = _.plural(
                    "The {hero} took {number} damage, with {health} health.",
                    "The {hero} took {number} damage, with {health} health.",
                    totals.damage,
                    hero=hero_name(hero),
                    health=totals.health,
                )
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
