"""Why a move in DNUP is a good one, and what a duellist should know before making it."""

from collections.abc import Iterable, Iterator

from cogs.games.dnup.names import DnupScene, values, whose
from rules.advice import Advice
from rules.games.dnup.actions import beaten_by
from rules.games.dnup.deck import ACTIVE, VALUES, Card, Cards, by_value, revolved
from rules.games.dnup.model import Add, Move, Play, Rotate, Take, View, cards_shed
from rules.games.dnup.wording import set_name, size_name
from rules.parts import without
from ui.words import count, listed, percent

TELLING = 0.15
"""A smaller change in the chance of what happens next is seldom why a move is better."""
SLIGHT = 0.02
THREAT = "A rival is less likely to go out before you move again."


def advice(scene: DnupScene) -> list[str]:
    table = scene.view.table
    if not scene.moves or not table.duel:
        return []
    if table.area % 2 == 0:
        return ["This is for area 1. Your area 2 is next."]
    return ["This is for area 2. Then your rival goes twice."]


def reason(scene: DnupScene, move: Move) -> str:
    view, left = scene.view, _left(scene.view, move)
    if not left:
        return "It empties your hand."
    if _sent_back(view, move):
        return _sends_back(scene, move)
    if isinstance(move, Take):
        return _takes(view, move)
    if isinstance(move, Rotate):
        return _rotates(view)
    if own := _own_beaten(view, move):
        return f"It brings back your own {set_name(own)} as {values(revolved(own))}."
    if isinstance(move, Play) and ACTIVE[move.cards[0]] == VALUES[-1]:
        return "It makes a set that cannot be beaten."
    shed = count(len(cards_shed(move)), "card")
    return f"It sheds {shed}, and leaves you {count(_kinds(left), 'value')} to play."


def explain(scene: DnupScene, advice: Advice[Move]) -> str:
    view, best, other = scene.view, advice.best.move, advice.other.move
    if not _left(view, best):
        if not _left(view, other):
            return "Either move empties your hand."
        if view.table.duel:
            return "It empties your hand, which wins the round at once."
        prize = count(view.table.prizes[len(view.table.out)], "point")
        return f"It empties your hand, which scores {prize} at once."
    why = next(_prospects(scene, advice), None) or next(_contrasts(scene, advice), None)
    return f"{why or reason(scene, best)} {_outcome(view, advice)}"


def _gains(advice: Advice[Move], name: str, by: float, sign: int = 1) -> bool:
    return advice.differs(name, by) and sign * advice.edges[name].mean > 0


def _outcome(view: View, advice: Advice[Move]) -> str:
    """It gives no figures: rollouts never take a set or split a value, so they overstate a lead."""
    if _gains(advice, "first", SLIGHT):
        if view.table.duel:
            return "You win more simulated rounds this way."
        if view.table.out:
            return "You take the last point more often in simulated rounds."
        return "You go out first more often in simulated rounds."
    if _gains(advice, "scores", SLIGHT):
        return "You go out in time to score more often in simulated rounds."
    if advice.close:
        return "Simulated rounds show no clear gain in the end."
    return "Counting your rivals' points too, it does better in simulated rounds."


def _prospects(scene: DnupScene, advice: Advice[Move]) -> Iterator[str]:
    """What the search saw happen next, and what the best move does to a rival. The weightiest is first."""
    view, best, other = scene.view, advice.best.move, advice.other.move
    left = _left(view, best)
    if _gains(advice, "finish", TELLING) and _kinds(left) == 1:
        if view.table.duel and view.table.area % 2 == 0:
            yield f"It leaves you just {values(left)}, to go out with at once in area 2."
        yield f"It leaves you just {values(left)}, to go out with next turn if nothing stops you."
    sent, guards = _sent_back(view, best), _gains(advice, "threat", TELLING, -1)
    if sent > _sent_back(view, other) or (
        sent and guards and beaten_by(view.table, best) != beaten_by(view.table, other)
    ):
        yield f"{_sends_back(scene, best)} {THREAT}" if guards else _sends_back(scene, best)
    if isinstance(other, Play) and guards and _gains(advice, "fed", TELLING, -1):
        yield f"If you play the {set_name(other.cards)}, a rival may add a card to that set and go out."
    if guards:
        yield THREAT
    if isinstance(other, Play):
        if _gains(advice, "beaten", TELLING, -1):
            yield _safer(scene, advice, set_name(other.cards))
        if _gains(advice, "fed", TELLING, -1):
            yield (
                f"If you play the {set_name(other.cards)}, "
                "a rival is more likely to shed a card by adding to your set."
            )


def _safer(scene: DnupScene, advice: Advice[Move], risked: str) -> str:
    best, view = advice.best.move, scene.view
    ours, theirs = percent(advice.best["beaten"]), percent(advice.other["beaten"])
    risk = f"The {risked} would be beaten in {theirs} of simulated deals."
    if isinstance(best, Add):
        return f"An added card cannot be sent back to you. {risk}"
    if not isinstance(best, Play):
        return f"{reason(scene, best)} {risk}" if _kinds(_left(view, best)) < _kinds(view.hand) else risk
    if ACTIVE[best.cards[0]] == VALUES[-1]:
        return f"Nothing beats a 10. {risk}"
    return f"This set is safer: it is beaten in {ours} of simulated deals, against {theirs}."


def _contrasts(scene: DnupScene, advice: Advice[Move]) -> Iterator[str]:
    """What is certain of the hands that the two moves leave. The weightiest is first."""
    view, best, other = scene.view, advice.best.move, advice.other.move
    ours, theirs = _left(view, best), _left(view, other)
    if (own := _own_beaten(view, other)) and not _own_beaten(view, best):
        yield f"The other move beats your own {set_name(own)}, and you take back {values(revolved(own))}."
    if _kinds(ours) < _kinds(theirs):
        if _splits(view, other) and not _splits(view, best):
            yield (
                f"The other move splits your {ACTIVE[cards_shed(other)[0]]}s, so the rest need another turn."
            )
        yield f"It leaves you {count(_kinds(ours), 'value')} to play, rather than {_kinds(theirs)}."
    if not cards_shed(best):
        return
    turned, rival = _kinds(revolved(ours)), _kinds(revolved(theirs))
    if turned < min(_kinds(ours) - 1, rival) and cards_shed(other):
        yield f"It keeps cards that match at their other ends: rotating later gives {values(revolved(ours))}."
    if (
        isinstance(best, Play)
        and isinstance(other, Play)
        and advice.best["beaten"] > TELLING
        and not _strays(view, best)
        and _strays(view, other)
    ):
        yield (
            f"If this set is beaten, it comes back as {values(revolved(best.cards))}, "
            "to join cards that you hold."
        )
    if isinstance(other, Rotate):
        yield (
            f"It sheds {count(len(cards_shed(best)), 'card')} now. "
            "Rotating would spend a turn and shed nothing."
        )
    if isinstance(best, Add) and isinstance(other, Play):
        yield "A card added to a rival's set can never be sent back to you."
    if (
        isinstance(other, Play)
        and ACTIVE[other.cards[0]] > ACTIVE[cards_shed(best)[0]]
        and not _splits(view, best)
    ):
        yield f"It keeps your {set_name(other.cards)} for later, when a higher value is harder to block."
    if len(ours) < len(theirs):
        yield f"It leaves you {count(len(ours), 'card')}, rather than {len(theirs)}."
    if _kinds(ours) == _kinds(theirs):
        yield f"Both moves leave you {count(_kinds(ours), 'value')} to play."


def _left(view: View, move: Move) -> list[Card]:
    """The hand after the move."""
    if isinstance(move, Rotate):
        return revolved(view.hand)
    if isinstance(move, Take):
        return sorted([*view.hand, *revolved(view.table.sets[move.area])])
    rest = list(without(view.hand, cards_shed(move)))
    return rest and sorted(rest + revolved(_own_beaten(view, move)))


def _strays(view: View, move: Play) -> bool:
    """Whether the set, if beaten, would bring a new value into the hand."""
    left = _left(view, move)
    return _kinds(left + revolved(move.cards)) > _kinds(left)


def _kinds(hand: Iterable[Card]) -> int:
    return len({ACTIVE[card] for card in hand})


def _splits(view: View, move: Move) -> bool:
    shed = cards_shed(move)
    return bool(shed) and len(shed) < len(by_value(view.hand)[ACTIVE[shed[0]]])


def _own_beaten(view: View, move: Move) -> Cards:
    area = beaten_by(view.table, move)
    return view.table.sets[area] if area is not None and view.table.owner(area) == view.seat else ()


def _sent_back(view: View, move: Move) -> int:
    """How many cards the move returns to a rival."""
    table, area = view.table, beaten_by(view.table, move)
    if area is None or table.owner(area) == view.seat or not view.hand_sizes[table.owner(area)]:
        return 0
    return len(table.sets[area])


def _sends_back(scene: DnupScene, move: Move) -> str:
    table, area = scene.view.table, beaten_by(scene.view.table, move)
    assert area is not None
    held, lost = scene.view.hand_sizes[table.owner(area)], len(table.sets[area])
    return f"It sends {whose(scene, area)} back, so their hand grows from {held} to {held + lost} cards."


def _takes(view: View, move: Take) -> str:
    taken = revolved(view.table.sets[move.area])
    held = by_value(view.hand)
    if joined := [f"{value}s" for value in by_value(taken) if value in held]:
        return f"It adds to your {listed(joined)}, and leaves no {size_name(len(taken))} to beat."
    return f"It gives you {values(taken)}, and leaves no {size_name(len(taken))} to beat."


def _rotates(view: View) -> str:
    turned = revolved(view.hand)
    if _kinds(turned) < _kinds(view.hand):
        return f"It turns your {_kinds(view.hand)} values into {_kinds(turned)}."
    return f"It gives you {values(turned)}."
