"""Why a move in DNUP is a good one, and what a duellist should know before making it."""

from collections.abc import Iterable, Iterator

from cogs.games.dnup.names import DnupScene, owner_name, values
from rules.advice import Advice
from rules.games.dnup.actions import beaten_by
from rules.games.dnup.deck import ACTIVE, VALUES, Card, Cards, by_value, revolved
from rules.games.dnup.model import Add, Move, Play, Rotate, Take, View, cards_shed
from rules.games.dnup.wording import SIZES, set_name
from rules.games.dnup.words import _
from rules.parts import without
from ui.words import listed, percent, sentences

TELLING = 0.15
"""A smaller change in the chance of what happens next is seldom why a move is better."""
SLIGHT = 0.02
THREAT = _.later("A rival is less likely to go out before you move again.")


def advice(scene: DnupScene) -> list[str]:
    table = scene.view.table
    if not scene.moves or not table.duel:
        return []
    if table.area % 2 == 0:
        return [_("This is for area 1. Your area 2 is next.")]
    return [_("This is for area 2. Then your rival goes twice.")]


def reason(scene: DnupScene, move: Move) -> str:
    view, left = scene.view, _left(scene.view, move)
    if not left:
        return _("It empties your hand.")
    if _sent_back(view, move):
        return _sends_back(scene, move)
    if isinstance(move, Take):
        return _takes(view, move)
    if isinstance(move, Rotate):
        return _rotates(view)
    if own := _own_beaten(view, move):
        # Translators: "It" is the move. {set} is as in "6" or "two 6s".
        return _("It brings back your own {set} as {cards}.", set=set_name(own), cards=values(revolved(own)))
    if isinstance(move, Play) and ACTIVE[move.cards[0]] == VALUES[-1]:
        return _("It makes a set that cannot be beaten.")
    shed = _.plural("{number} card", "{number} cards", len(cards_shed(move)))
    # Translators: {shed} is as in "2 cards".
    return _.plural(
        "It sheds {shed}, and leaves you {number} value to play.",
        "It sheds {shed}, and leaves you {number} values to play.",
        _kinds(left),
        shed=shed,
    )


def explain(scene: DnupScene, advice: Advice[Move]) -> str:
    view, best, other = scene.view, advice.best.move, advice.other.move
    if not _left(view, best):
        if not _left(view, other):
            return _("Either move empties your hand.")
        if view.table.duel:
            return _("It empties your hand, which wins the round at once.")
        prize = view.table.prizes[len(view.table.out)]
        return _.plural(
            "It empties your hand, which scores {number} point at once.",
            "It empties your hand, which scores {number} points at once.",
            prize,
        )
    why = next(_prospects(scene, advice), None) or next(_contrasts(scene, advice), None)
    return sentences(why or reason(scene, best), _outcome(view, advice))


def _gains(advice: Advice[Move], name: str, by: float, sign: int = 1) -> bool:
    return advice.differs(name, by) and sign * advice.edges[name].mean > 0


def _outcome(view: View, advice: Advice[Move]) -> str:
    """It gives no figures: rollouts never take a set or split a value, so they overstate a lead."""
    if _gains(advice, "first", SLIGHT):
        if view.table.duel:
            return _("You win more simulated rounds this way.")
        if view.table.out:
            return _("You take the last point more often in simulated rounds.")
        return _("You go out first more often in simulated rounds.")
    if _gains(advice, "scores", SLIGHT):
        return _("You go out in time to score more often in simulated rounds.")
    if advice.close:
        return _("Simulated rounds show no clear gain in the end.")
    return _("Counting your rivals' points too, it does better in simulated rounds.")


def _prospects(scene: DnupScene, advice: Advice[Move]) -> Iterator[str]:
    """What the search saw happen next, and what the best move does to a rival. The weightiest is first."""
    view, best, other = scene.view, advice.best.move, advice.other.move
    left = _left(view, best)
    if _gains(advice, "finish", TELLING) and _kinds(left) == 1:
        if view.table.duel and view.table.area % 2 == 0:
            yield _("It leaves you just {cards}, to go out with at once in area 2.", cards=values(left))
        yield _(
            "It leaves you just {cards}, to go out with next turn if nothing stops you.", cards=values(left)
        )
    sent, guards = _sent_back(view, best), _gains(advice, "threat", TELLING, -1)
    if sent > _sent_back(view, other) or (
        sent and guards and beaten_by(view.table, best) != beaten_by(view.table, other)
    ):
        yield sentences(_sends_back(scene, best), THREAT) if guards else _sends_back(scene, best)
    if isinstance(other, Play) and guards and _gains(advice, "fed", TELLING, -1):
        yield _(
            "If you play the {set}, a rival may add a card to that set and go out.", set=set_name(other.cards)
        )
    if guards:
        yield _(THREAT)
    if isinstance(other, Play):
        if _gains(advice, "beaten", TELLING, -1):
            yield _safer(scene, advice, set_name(other.cards))
        if _gains(advice, "fed", TELLING, -1):
            yield _(
                "If you play the {set}, a rival is more likely to shed a card by adding to your set.",
                set=set_name(other.cards),
            )


def _safer(scene: DnupScene, advice: Advice[Move], risked: str) -> str:
    best, view = advice.best.move, scene.view
    ours, theirs = percent(advice.best["beaten"]), percent(advice.other["beaten"])
    risk = _("The {set} would be beaten in {percent} of simulated deals.", set=risked, percent=theirs)
    if isinstance(best, Add):
        return sentences(_("An added card cannot be sent back to you."), risk)
    if not isinstance(best, Play):
        return sentences(reason(scene, best), risk) if _kinds(_left(view, best)) < _kinds(view.hand) else risk
    if ACTIVE[best.cards[0]] == VALUES[-1]:
        return sentences(_("Nothing beats a 10."), risk)
    return _(
        "This set is safer: it is beaten in {percent} of simulated deals, against {other_percent}.",
        percent=ours,
        other_percent=theirs,
    )


def _contrasts(scene: DnupScene, advice: Advice[Move]) -> Iterator[str]:
    """What is certain of the hands that the two moves leave. The weightiest is first."""
    view, best, other = scene.view, advice.best.move, advice.other.move
    ours, theirs = _left(view, best), _left(view, other)
    if (own := _own_beaten(view, other)) and not _own_beaten(view, best):
        yield _(
            "The other move beats your own {set}, and you take back {cards}.",
            set=set_name(own),
            cards=values(revolved(own)),
        )
    if _kinds(ours) < _kinds(theirs):
        if _splits(view, other) and not _splits(view, best):
            yield _(
                "The other move splits your {value}s, so the rest need another turn.",
                value=ACTIVE[cards_shed(other)[0]],
            )
        yield _.plural(
            "It leaves you {number} value to play, rather than {more}.",
            "It leaves you {number} values to play, rather than {more}.",
            _kinds(ours),
            more=_kinds(theirs),
        )
    if not cards_shed(best):
        return
    turned, rival = _kinds(revolved(ours)), _kinds(revolved(theirs))
    if turned < min(_kinds(ours) - 1, rival) and cards_shed(other):
        yield _(
            "It keeps cards that match at their other ends: rotating later gives {cards}.",
            cards=values(revolved(ours)),
        )
    if (
        isinstance(best, Play)
        and isinstance(other, Play)
        and advice.best["beaten"] > TELLING
        and not _strays(view, best)
        and _strays(view, other)
    ):
        yield _(
            "If this set is beaten, it comes back as {cards}, to join cards that you hold.",
            cards=values(revolved(best.cards)),
        )
    if isinstance(other, Rotate):
        yield _.plural(
            "It sheds {number} card now. Rotating would spend a turn and shed nothing.",
            "It sheds {number} cards now. Rotating would spend a turn and shed nothing.",
            len(cards_shed(best)),
        )
    if isinstance(best, Add) and isinstance(other, Play):
        yield _("A card added to a rival's set can never be sent back to you.")
    if (
        isinstance(other, Play)
        and ACTIVE[other.cards[0]] > ACTIVE[cards_shed(best)[0]]
        and not _splits(view, best)
    ):
        yield _(
            "It keeps your {set} for later, when a higher value is harder to block.",
            set=set_name(other.cards),
        )
    if len(ours) < len(theirs):
        yield _.plural(
            "It leaves you {number} card, rather than {more}.",
            "It leaves you {number} cards, rather than {more}.",
            len(ours),
            more=len(theirs),
        )
    if _kinds(ours) == _kinds(theirs):
        yield _.plural(
            "Both moves leave you {number} value to play.",
            "Both moves leave you {number} values to play.",
            _kinds(ours),
        )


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
    held, lost = scene.view.hand_sizes[table.owner(area)], table.sets[area]
    return _.plural(
        "It sends {rival}'s {set} back, so their hand grows from {held} to {number} card.",
        "It sends {rival}'s {set} back, so their hand grows from {held} to {number} cards.",
        held + len(lost),
        rival=owner_name(scene, area),
        set=set_name(lost),
        held=held,
    )


def _takes(view: View, move: Take) -> str:
    taken = revolved(view.table.sets[move.area])
    held, size = by_value(view.hand), len(taken)
    # Translators: all your cards of one value, as in "It adds to your 7s".
    if joined := listed((_("{value}s", value=value) for value in by_value(taken) if value in held), ""):
        if size == 1:
            return _("It adds to your {values}, and leaves no single card to beat.", values=joined)
        if size == 2:
            return _("It adds to your {values}, and leaves no pair to beat.", values=joined)
        return _(
            "It adds to your {values}, and leaves no set of {size} to beat.", values=joined, size=SIZES[size]
        )
    if size == 1:
        return _("It gives you {card}, and leaves no single card to beat.", card=values(taken))
    if size == 2:
        return _("It gives you {cards}, and leaves no pair to beat.", cards=values(taken))
    return _(
        "It gives you {cards}, and leaves no set of {size} to beat.", cards=values(taken), size=SIZES[size]
    )


def _rotates(view: View) -> str:
    turned = revolved(view.hand)
    if _kinds(turned) < _kinds(view.hand):
        return _.plural(
            "It turns your {number} value into {fewer}.",
            "It turns your {number} values into {fewer}.",
            _kinds(view.hand),
            fewer=_kinds(turned),
        )
    return _("It gives you {cards}.", cards=values(turned))
