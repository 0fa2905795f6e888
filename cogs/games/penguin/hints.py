"""Why a move in Penguin is a good one."""

from cogs.games.penguin.names import suit_name
from rules.advice import Advice
from rules.games.penguin.model import Place, View
from rules.games.penguin.pyramid import Pyramid
from rules.games.penguin.words import _
from rules.parts import clone
from ui.words import percent, sentences

SHOWN = 0.1
"""Averages have one decimal place, so a smaller edge might read as none."""
SLIGHT = _.later("In simulated rounds the gain is slight.")
ALIKE = _.later("Simulated rounds show no clear difference in what you are left with.")


def reason(view: View, move: Place) -> str:
    table, suit = view.table, move.card.suit
    name, held = suit_name(table, suit), {card.suit for card in view.hand}
    after, suits = _after(view, move), sorted({card.suit for card in table.deck})
    for each in suits:
        if each not in held and after.shuts_out(each) and not table.pyramid.shuts_out(each):
            return _("It shuts {suit} out of the round, and you hold none.", suit=suit_name(table, each))
    more = sum(card.suit == suit for card in view.hand) - 1
    if more and all(placed != suit for placed, __ in table.pyramid.cards.values()):
        return _(
            "It gets {suit} into the pyramid, and you hold {more} more to build on it.", suit=name, more=more
        )
    if not table.party:
        return _.plural("It sheds {number} point.", "It sheds {number} points.", move.card.points)
    for each in suits:
        if _takes_from(view, move, each):
            return _(
                "It takes a spot for {suit} that could have gone to {other}.",
                suit=name,
                other=suit_name(table, each),
            )
    if more:
        return _("It adds {suit} to the pyramid, and you hold {more} more.", suit=name, more=more)
    return _("It sheds your last {suit} card.", suit=name)


def explain(view: View, advice: Advice[Place]) -> str:
    least = SHOWN if advice.close else 0
    own, rivals = (
        advice.edges[name].mean if advice.differs(name, least) else 0 for name in ("own", "rivals")
    )
    # A point on one rival counts for less the more rivals there are.
    if own < 0 and -own >= rivals / (len(view.hand_sizes) - 1):
        said = [_saves(view, advice), _left(view, advice) if -own > SHOWN else SLIGHT]
    elif rivals > 0:
        said = [_blocks(view, advice), _rivals_left(view, advice) if rivals > SHOWN else SLIGHT]
        if own > SHOWN:
            said.append(_("The price is {own:.1f} more left in your own hand.", own=own))
    elif _earns_bonus(view, advice):
        best, other = percent(advice.best["emptied"]), percent(advice.other["emptied"])
        said = [
            _("You empty your hand in {best} of simulated rounds, against {other}.", best=best, other=other),
            _("An empty hand takes points off your total."),
        ]
    elif not advice.close:
        said = [
            reason(view, advice.best.move),
            _("In simulated rounds it does better on the score as a whole."),
        ]
    else:
        said = [reason(view, advice.best.move), _left(view, advice) if own else ALIKE]
    return sentences(*said)


def _earns_bonus(view: View, advice: Advice[Place]) -> bool:
    assert view.seat is not None
    to_gain = view.table.party and view.table.totals[view.seat] > 0
    return to_gain and advice.differs("emptied", 0.02) and advice.edges["emptied"].mean > 0


def _after(view: View, move: Place) -> Pyramid:
    pyramid = clone(view.table.pyramid)
    pyramid.add(move.spot, *move.card)
    return pyramid


def _suit(advice: Advice[Place], whose: str, sign: int) -> int | None:
    """The suit in which the points left surely move furthest that way."""
    edges = {
        int(name.removeprefix(f"{whose}:")): sign * edge.mean
        for name, edge in advice.edges.items()
        if name.startswith(f"{whose}:") and sign * edge.mean > 0 and advice.differs(name)
    }
    return max(sorted(edges), key=edges.__getitem__, default=None)


def _takes_from(view: View, move: Place, suit: int) -> bool:
    """Whether it fills a spot above the base that another suit could have had."""
    return bool(move.spot[0] and move.card.suit != suit and view.table.pyramid.open[move.spot] >> suit & 1)


def _opens_for(view: View, move: Place, suit: int) -> bool:
    """Whether it opens a new spot above the base for this suit."""
    before = view.table.pyramid.open
    return any(
        spot[0] and spot not in before and suits >> suit & 1
        for spot, suits in _after(view, move).open.items()
    )


def _saves(view: View, advice: Advice[Place]) -> str:
    best, other = advice.best.move, advice.other.move
    if (suit := _suit(advice, "own", -1)) is None:
        return ""
    name = suit_name(view.table, suit)
    if best.card.suit == other.card.suit == suit and best.card.points > other.card.points:
        return _.plural(
            "It sheds {number} point rather than {other}.",
            "It sheds {number} points rather than {other}.",
            best.card.points,
            other=other.card.points,
        )
    if _after(view, other).shuts_out(suit):
        if not _after(view, best).shuts_out(suit):
            return _("It keeps {suit} alive, which the other move shuts out of the round.", suit=name)
        if best.card.suit == suit:
            return _("It is your last chance to play {suit}.", suit=name)
    if best.card.suit == suit != other.card.suit:
        return _(
            "It plays {suit} while there is room: if you wait, those cards get stuck more often.", suit=name
        )
    if _takes_from(view, other, suit) and not _takes_from(view, best, suit):
        return _("The other move uses up a spot that you need for {suit}.", suit=name)
    if _opens_for(view, best, suit) and not _opens_for(view, other, suit):
        return _("It opens a spot that you need for {suit}.", suit=name)
    return _("It gives you more chances to play {suit} later.", suit=name)


def _blocks(view: View, advice: Advice[Place]) -> str:
    best, other = advice.best.move, advice.other.move
    if (suit := _suit(advice, "rivals", 1)) is None:
        return ""
    name = suit_name(view.table, suit)
    if _after(view, best).shuts_out(suit) and not _after(view, other).shuts_out(suit):
        return _("It shuts {suit} out of the round.", suit=name)
    if _takes_from(view, best, suit) and not _takes_from(view, other, suit):
        return _("It takes a spot away from {suit}.", suit=name)
    if _opens_for(view, other, suit) and not _opens_for(view, best, suit):
        return _("The other move would open a spot where a rival could play {suit}.", suit=name)
    if best.spot[0] and best.card.suit == suit != other.card.suit:
        return _("It uses up a spot for {suit} before a rival can.", suit=name)
    if other.card.suit == suit != best.card.suit:
        return _("It holds back {suit}, which would give others a card to build on.", suit=name)
    return _("It makes {suit} harder for others to play.", suit=name)


def _left(view: View, advice: Advice[Place]) -> str:
    best, other = advice.best["own"], advice.other["own"]
    if view.table.party:
        return _(
            "In simulated rounds you are left with {best:.1f} cards on average, against {other:.1f}.",
            best=best,
            other=other,
        )
    return _(
        "In simulated rounds you are left with {best:.1f} points on average, against {other:.1f}.",
        best=best,
        other=other,
    )


def _rivals_left(view: View, advice: Advice[Place]) -> str:
    best, other = advice.best["rivals"], advice.other["rivals"]
    if len(view.hand_sizes) > 2:
        return _(
            "In simulated rounds your rivals are left with {best:.1f} cards in all, against {other:.1f}.",
            best=best,
            other=other,
        )
    if view.table.party:
        return _(
            "In simulated rounds your rival is left with {best:.1f} cards, against {other:.1f}.",
            best=best,
            other=other,
        )
    return _(
        "In simulated rounds your rival is left with {best:.1f} points, against {other:.1f}.",
        best=best,
        other=other,
    )
