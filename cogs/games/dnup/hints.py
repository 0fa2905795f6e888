"""Why a move in DNUP is a good one, and what a duellist should know before making it."""

from cogs.games.dnup.names import DnupScene, values, whose
from rules.games.dnup.deck import ACTIVE, VALUES, Cards, by_value, revolved
from rules.games.dnup.model import Add, Move, Play, Rotate, Take
from rules.games.dnup.wording import set_name, size_name
from rules.parts import without
from ui.words import count, listed


def advice(scene: DnupScene) -> list[str]:
    table = scene.view.table
    if not scene.moves or not table.duel:
        return []
    if table.area % 2 == 0:
        return ["This is for area 1. Your area 2 is next."]
    return ["This is for area 2. Then your rival goes twice."]


def reason(scene: DnupScene, move: Move) -> str:
    table, hand = scene.view.table, scene.view.hand
    match move:
        case Play(cards):
            return _shedding(scene, cards, len(cards))
        case Add(card, area):
            return _shedding(scene, (card,), len(table.sets[area]) + 1)
        case Take(area):
            taken = revolved(table.sets[area])
            held = {ACTIVE[card] for card in hand}
            joined = [f"{value}s" for value in by_value(taken) if value in held]
            gain = f"adds to your {listed(joined)}" if joined else f"gives you {values(taken)}"
            return f"It {gain}, and leaves no {size_name(len(taken))} on the table."
        case Rotate():
            before, after = len(by_value(hand)), len(by_value(revolved(hand)))
            if after < before:
                return f"It turns your {before} values into {after}: {values(revolved(hand))}."
            blocked = not any(isinstance(each, Play | Add) for each in scene.moves)
            gives = f"gives you {values(revolved(hand))}."
            return f"Nothing can be played, and it {gives}" if blocked else f"It {gives}"


def _shedding(scene: DnupScene, cards: Cards, size: int) -> str:
    """The case for shedding `cards` to make a set of `size`."""
    view, table = scene.view, scene.view.table
    left = by_value(without(view.hand, cards))
    if not left:
        return "It empties your hand."
    facts = [f"It sheds {count(len(cards), 'card')}"]
    beaten = table.area_with(size)
    if beaten is not None and view.hand_sizes[table.owner(beaten)]:
        lost = table.sets[beaten]
        if table.owner(beaten) == view.seat:
            return f"{facts[0]}, and brings back your own {set_name(lost)} as {values(revolved(lost))}."
        facts.append(f"sends {whose(scene, beaten)} back")
    if ACTIVE[cards[0]] == VALUES[-1]:
        facts.append("makes a set that cannot be beaten")
    facts.append(f"leaves you {count(len(left), 'value')} to play")
    return f"{listed(facts)}."
