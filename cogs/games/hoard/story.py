"""What happened in Hoard.

Items are named only in each player's latest turn. An older theft or draw would give an older save away,
as the item that has since left the display.
"""

from collections.abc import Iterator, Sequence

from cogs.games.hoard.names import hoard_piece, item_name, item_piece
from rules.games.hoard.model import Discarded, Event, Kept, Move, Saved, Taken, Turn, View
from rules.games.hoard.words import _
from ui.look import Passage, Scene
from ui.story import Told, Weight


def sentence(event: Event, names: Sequence[str]) -> str:
    name, item = names[event.seat], item_name(event.item)
    match event:
        case Saved():
            return _("{name} saved {item}.", name=name, item=item)
        case Taken(victim=int(victim)):
            return _("{name} stole {rival}'s {item}.", name=name, rival=names[victim], item=item)
        case Taken(unasked=True):
            return _("{name} had nothing to steal, so salvaged {item}.", name=name, item=item)
        case Taken():
            return _("{name} salvaged {item}.", name=name, item=item)
        case Kept():
            return _("{name} drew two, and kept {item}.", name=name, item=item)
        case Discarded():
            return _("{name} discarded {item}.", name=name, item=item)


def _forgotten(event: Event, names: Sequence[str]) -> str:
    name = names[event.seat]
    match event:
        case Saved():
            return _("{name} saved an item, now left to memory.", name=name)
        case Taken(victim=int(victim)):
            return _("{name} stole an item from {rival}.", name=name, rival=names[victim])
        case Taken():
            return _("{name} salvaged the top discard.", name=name)
        case Kept():
            return _("{name} drew two, and kept one.", name=name)
        case Discarded():
            return _("{name} discarded the other.", name=name)


def _weight(event: Event, reader: int | None) -> Weight:
    match event:
        case Taken(victim=int(victim)) if victim == reader:
            return Weight.OWN_RESULT
        case Taken(unasked=True) if event.seat == reader:
            return Weight.NOTABLE
        case Saved() if event.seat != reader:
            return Weight.NOTABLE
        case Kept() | Discarded() if event.seat != reader:
            return Weight.DETAIL
        case _:
            return Weight.ROUTINE


def tell(passage: Passage[View, Move]) -> list[Told]:
    names, seat, reader, now = passage.names, passage.seat, passage.reader, passage.now
    age, lap = now.view.table.turn - passage.before.view.table.turn, len(names)
    told = []
    for event in passage.events:
        if now.result:
            # The bonuses fill the screen, so only the last saves are still news.
            weight = Weight.ROUTINE if isinstance(event, Saved) and age <= lap else Weight.DETAIL
            told.append(Told(sentence(event, names), weight, seat))
        elif age < lap:
            piece = hoard_piece(seat) if isinstance(event, Saved) else item_piece(event.item)
            told.append(Told(sentence(event, names), _weight(event, reader), seat, [piece]))
        else:
            # Anyone may look at their own hoard, and every save since their last turn is still on show.
            named = seat == reader and (isinstance(event, Saved) or age == lap)
            told.append(Told((sentence if named else _forgotten)(event, names), Weight.DETAIL, seat))
    return told


def _events(turn: Turn, seat: int) -> Iterator[Event]:
    if turn.saved is not None:
        yield Saved(seat, turn.saved)
    if turn.taken is not None:
        yield Taken(seat, turn.taken, turn.victim)
    if turn.kept is not None:
        yield Kept(seat, turn.kept)


def latest(scene: Scene[View, Move]) -> list[str]:
    """Each player's latest turn. Its discard is left out, since it is either on show or out of play."""
    if scene.result:
        return []
    table, players = scene.view.table, len(scene.names)
    seats = ((table.opener + table.turn + ahead) % players for ahead in range(1, players + 1))
    return [sentence(event, scene.names) for seat in seats for event in _events(table.latest[seat], seat)]
