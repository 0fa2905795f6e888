"""The case for a move, from what the player can see and what the search measured."""

from collections.abc import Iterator

from cogs.games.heroes.names import HeroesScene, card_name, card_names
from rules.advice import Advice
from rules.games.heroes.cards import (
    ARCHER,
    FENCER,
    NUMBER,
    OF_SIGN,
    PEDLAR,
    SIGN,
    SIGN_NAMES,
    SIGNS,
    SLAYER,
    WARDEN,
    WIZARD,
    Cards,
)
from rules.games.heroes.model import Play, View
from rules.games.heroes.outlook import asked, follow_ups, goes_again, left_after
from rules.games.heroes.words import _
from ui.words import listed, percent, sentences

NOTABLE = 0.07
"""The least difference between two chances that is worth a sentence."""
ROOM = 200


def advice(scene: HeroesScene) -> list[str]:
    if scene.view.hand.bit_count() == 1 and not scene.result:
        return [_("Your last card plays itself when it can.")]
    return []


def reason(scene: HeroesScene, move: Play) -> str:
    view = scene.view
    rest = _rest(view, move)
    if sure := _sure_exit(view, move):
        return sure
    if _again(view, move) and _follow_ups(view, move):
        return _.plural(
            "You go again, with {number} card that can follow it.",
            "You go again, with {number} cards that can follow it.",
            _follow_ups(view, move).bit_count(),
        )
    if _again(view, move):
        return _("You go again and draw, so it trades this card for a new one.")
    if _shed(view, move) > 1:
        return _.plural(
            "It sheds {number} card at once.", "It sheds {number} cards at once.", _shed(view, move)
        )
    if not rest:
        return _("It trades your last card for one of theirs.")
    return _(
        "It asks for {sign}, and leaves you {signs}.",
        sign=SIGN_NAMES[asked(view.table, move)],
        signs=listed(SIGN_NAMES[sign] for sign in _signs(rest)),
    )


def explain(scene: HeroesScene, advice: Advice[Play]) -> str:
    view, best = scene.view, advice.best.move
    if sure := _sure_exit(view, best):
        return sure
    points = [*_gains(scene, advice), *_savings(view, best, advice.other.move)]
    outcome = _outcome(view, advice)
    told = [points[0] if points else _prospect(scene, advice), *([outcome] if outcome else points[1:2])]
    return sentences(*told) if sum(map(len, told)) < ROOM else told[0]


def _gains(scene: HeroesScene, advice: Advice[Play]) -> Iterator[str]:
    """What the move does better by the seat's next turn, the most pressing first."""
    view, best, other = scene.view, advice.best.move, advice.other.move
    # An extra turn only puts the threat off, so its figure would flatter it.
    if not _again(view, best) and (chances := _chances(advice, "beaten", -1)):
        yield _(
            "A rival goes out before your next turn about {chance} of the time, against {other}.",
            chance=chances[0],
            other=chances[1],
        )
    if _shed(view, best) > _shed(view, other):
        yield _.plural(
            "It sheds {number} card at once, against {other}.",
            "It sheds {number} cards at once, against {other}.",
            _shed(view, best),
            other=_shed(view, other),
        )
    if _again(view, other) and not _follow_ups(view, other) and _chances(advice, "draws", -1):
        yield _(
            "You could not follow your {card}, so its extra turn would only be a draw.",
            card=card_name(other.card),
        )
    elif _again(view, best) and _follow_ups(view, best) and not _again(view, other):
        follow = _follow_ups(view, best)
        yield (
            _("You go again at once, and {card} can follow it.", card=card_name(follow.bit_length() - 1))
            if follow.bit_count() == 1
            else reason(scene, best)
        )
    elif _hero(view, best) == WARDEN and view.table.version > 1 and _chances(advice, "draws", -1):
        yield _(
            "Any card can follow it, while the other move leaves you drawing about {chance} of the time.",
            chance=percent(advice.other["draws"]),
        )
    elif not _again(view, best) and (chances := _chances(advice, "draws", -1)):
        yield _(
            "You have to draw on your next turn about {chance} of the time, against {other}.",
            chance=chances[0],
            other=chances[1],
        )
    if not _again(view, other) and (chances := _chances(advice, "stuck", 1)):
        ours, theirs = chances
        if (sign := asked(view.table, best)) == asked(view.table, other):
            yield _(
                "The next to play is stuck about {chance} of the time, against {other}.",
                chance=ours,
                other=theirs,
            )
        else:
            yield _(
                "Asking for {sign} leaves the next to play stuck about {chance} of the time, "
                "against {other}.",
                sign=SIGN_NAMES[sign],
                chance=ours,
                other=theirs,
            )
    if _hero(view, best) == _hero(view, other) == FENCER and (chances := _chances(advice, "duel", 1)):
        yield _(
            "You win this duel about {chance} of the time, against {other}.",
            chance=chances[0],
            other=chances[1],
        )
    elif _hero(view, best) == FENCER and advice.best["duel"] > 0.5:
        yield _prospect(scene, advice)
    if _hero(view, best) == ARCHER != _hero(view, other) and view.seat is not None:
        following = view.table.after(view.seat)
        if not view.table.guarded(following):
            yield _.plural(
                "It adds a card to the {number} card that {name} has left.",
                "It adds a card to the {number} cards that {name} has left.",
                view.hand_sizes[following],
                name=scene.names[following],
            )


def _savings(view: View, best: Play, other: Play) -> Iterator[str]:
    """What the move leaves in hand that the other does not."""
    kept, lost, later = _rest(view, best), _rest(view, other), view.table.version > 1
    name, hero = card_name(other.card), _hero(view, other)
    if kept >> other.card & 1 and kept.bit_count() > 1 and hero != _hero(view, best):
        if hero == WIZARD:
            yield _("It saves your {card}, which can later shed a card that you are stuck with.", card=name)
        elif hero == SLAYER and later:
            yield _(
                "It saves your {card}, to shed later whatever {sign} you still hold.",
                card=name,
                sign=SIGN_NAMES[SIGN[other.card]],
            )
        elif hero == WARDEN and later:
            yield _("It saves your {card}, for a turn when you need a sure follow-up.", card=name)
        elif _again(view, other):
            yield _("It saves the extra turn of your {card} for later.", card=name)
    if signs := [SIGN_NAMES[sign] for sign in _signs(kept) if sign not in _signs(lost)]:
        yield _(
            "You keep an answer for when {signs} is wanted, which the other move gives up.",
            signs=listed(signs, last="or"),
        )
    if best.card == other.card and other.extra is not None and other.extra != best.extra:
        sign = SIGN[other.extra]
        if (held := kept & OF_SIGN[sign]).bit_count() <= 2:
            yield _(
                "It keeps {cards}, for when {sign} is wanted.", cards=card_names(held), sign=SIGN_NAMES[sign]
            )


def _prospect(scene: HeroesScene, advice: Advice[Play]) -> str:
    """Where nothing sets the two moves apart by the next turn: what to expect of the best."""
    view, line = scene.view, advice.best
    move, hero = line.move, _hero(view, line.move)
    if hero == FENCER and move.rival is not None:
        name = scene.names[move.rival]
        return _(
            "You win the duel about {chance} of the time, and then {name} draws.",
            chance=percent(line["duel"]),
            name=name,
        )
    if hero == PEDLAR and move.extra is not None and (spare := _rest(view, move) & OF_SIGN[SIGN[move.extra]]):
        gift, kept = card_name(move.extra), card_name(spare.bit_length() - 1)
        return _("You can spare {card}, since {kept} answers the same sign.", card=gift, kept=kept)
    if _again(view, move) or _shed(view, move) > 1:
        return reason(scene, move)
    if hero == WARDEN and view.table.version > 1:
        return _("You are sure of a card to play on your next turn.")
    stuck, draws = percent(line["stuck"]), percent(line["draws"])
    return _(
        "The next player is stuck about {chance} of the time, "
        "and you have to draw on your next turn about {other}.",
        chance=stuck,
        other=draws,
    )


def _outcome(view: View, advice: Advice[Play]) -> str:
    if advice.close:
        return ""
    if view.table.rounds > 1 and advice.differs("left", 0.1) and advice.edges["left"].mean < 0:
        return _(
            "In simulated play you end the round with {left:.1f} cards, against {other:.1f}.",
            left=advice.best["left"],
            other=advice.other["left"],
        )
    if chances := _chances(advice, "out", 1, 0.02):
        return _(
            "In simulated play you go out first {chance} of the time, against {other}.",
            chance=chances[0],
            other=chances[1],
        )
    return ""


def _chances(advice: Advice[Play], fact: str, better: int, by: float = NOTABLE) -> tuple[str, str] | None:
    """Both moves' chances, if the best one's is surely better: higher for 1, and lower for -1."""
    if advice.differs(fact, by) and advice.edges[fact].mean * better > 0:
        return percent(advice.best[fact]), percent(advice.other[fact])
    return None


def _sure_exit(view: View, move: Play) -> str:
    rest, hero = _rest(view, move), _hero(view, move)
    if not rest and hero != PEDLAR:
        return _("It sheds all that you hold, so you go out at once.")
    if rest.bit_count() == 1 and _again(view, move) and _follow_ups(view, move):
        return _("You go again, and your last card follows it, so you go out at once.")
    if rest.bit_count() == 1 and hero == WARDEN and view.table.version > 1:
        return _("Any card can follow it, so you go out on your next turn, unless a rival does first.")
    return ""


def _hero(view: View, move: Play) -> int:
    return NUMBER[move.card] if view.table.abilities else 0


def _rest(view: View, move: Play) -> Cards:
    return left_after(view.table, view.hand, move)


def _shed(view: View, move: Play) -> int:
    return 1 if _hero(view, move) == PEDLAR else (view.hand ^ _rest(view, move)).bit_count()


def _again(view: View, move: Play) -> bool:
    return view.seat is not None and goes_again(view.table, view.seat, move.card)


def _follow_ups(view: View, move: Play) -> Cards:
    return follow_ups(view.table, view.hand, move)


def _signs(hand: Cards) -> list[int]:
    return [sign for sign in SIGNS if hand & OF_SIGN[sign]]
