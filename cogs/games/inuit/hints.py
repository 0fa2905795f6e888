"""Why a move in Inuit is a good one, and what to know before making it."""

from collections.abc import Sequence

from cogs.games.inuit.names import OCCUPATION_NAMES, card_name, card_text, prize, several, some
from cogs.games.inuit.taps import rated_title, settling_points
from rules.advice import Advice, Line
from rules.games.inuit import cards
from rules.games.inuit.cards import COLOURS, OCCUPATIONS, SPIRITS, WORTH
from rules.games.inuit.legal import taking
from rules.games.inuit.model import (
    Arm,
    Call,
    Challenge,
    Hunt,
    Move,
    Retrain,
    Scout,
    Settle,
    Table,
    Trade,
    View,
)
from rules.games.inuit.rites import choose, gifts, is_idle, weapons_at_stake
from rules.games.inuit.scoring import SPIRIT_LIMIT, spirit_points, totals
from rules.games.inuit.words import _
from rules.parts import clone
from ui.look import Scene
from ui.words import capital, decimal, listed, sentences, share, signed

LONGEST = 240
NOTICEABLE = 0.3
"""In points."""
LIKELY = 0.6


def advice(scene: Scene[View, Move]) -> list[str]:
    """A lone Spirit or Rite is taken in one tap, so its text comes first. Several show theirs when
    offered."""
    table = scene.view.table
    offered = [move.card for move in scene.moves if isinstance(move, Call)]
    if scene.chosen or table.using is not None or len(offered) != 1:
        return []
    return [_("{card}: {text}", card=rated_title(table, card), text=card_text(card)) for card in offered]


def reason(table: Table, names: Sequence[str], move: Move) -> str:
    seat = table.mover
    village = table.villages[seat]
    match move:
        case Scout():
            return _("Scouting keeps every choice open.")
        case Hunt(animal, number):
            return _.plural(
                "The catch is worth {number} point.",
                "The catch is worth {number} points.",
                number * WORTH[animal],
            )
        case Settle(person, occupation):
            change, worker = settling_points(seat, person), OCCUPATION_NAMES[occupation]
            if change > 0:
                return capital(
                    _(
                        "{person} scores you {points}, and strengthens your {occupation}.",
                        person=some(person),
                        points=change,
                        occupation=worker,
                    )
                )
            if (
                cards.HEARTH in village.spirits
                and spirit_points(cards.HEARTH, village, seat) <= SPIRIT_LIMIT + change
            ):
                return capital(
                    _(
                        "{person} strengthens your {occupation}, and Hearth pays for the guest.",
                        person=some(person),
                        occupation=worker,
                    )
                )
            return capital(
                _(
                    "{person} costs {points} as a guest, but strengthens your {occupation}.",
                    person=some(person),
                    points=-change,
                    occupation=worker,
                )
            )
        case Arm(person):
            losers = [name for each, name in enumerate(names) if each != seat and each in COLOURS[person]]
            if losers:
                return _(
                    "As a weapon, the card scores for you and never for {rivals}.",
                    rivals=listed(losers, last="or"),
                )
            return _("A weapon scores whatever its colour, and is never a guest.")
        case Call(card):
            return _calling(table, card)
        case Retrain(__, target):
            return _(
                "Your {occupation} will have strength {strength}.",
                occupation=OCCUPATION_NAMES[target],
                strength=village.strengths[target] + 1,
            )
        case Trade(rival):
            after = clone(table)
            choose(after, move)
            old, new = totals(table.villages), totals(after.villages)
            mine, theirs = (signed(new[each] - old[each]) for each in (seat, rival))
            return _(
                "The swap changes your score by {mine}, and {rival}'s by {theirs}.",
                mine=mine,
                rival=names[rival],
                theirs=theirs,
            )
        case Challenge(rival):
            return _(
                "It takes {prize} from {rival}.",
                prize=prize(weapons_at_stake(table.villages[rival])),
                rival=names[rival],
            )
    return _("Stopping costs no points.")


def _calling(table: Table, card: int) -> str:
    name = card_name(card)
    if card in SPIRITS:
        if now := spirit_points(card, table.villages[table.mover], table.mover):
            return _.plural(
                "{card} is already worth {number} point to you.",
                "{card} is already worth {number} points to you.",
                now,
                card=name,
            )
        if table.night:
            return _("{card} is worth nothing to you yet, but no rival can then have it.", card=name)
        return _("{card} is worth nothing to you yet, but you can still build towards it.", card=name)
    if is_idle(table, card):
        return _("{card} does nothing for you now, but then no rival can take this one.", card=name)
    if card == cards.SHARING:
        return _(
            "Sharing wins you {animals}, at your rivals' cost.",
            animals=several(animal for __, animal in gifts(table)),
        )
    return {
        cards.DAWN: _("Taking Dawn does not use up your turn."),
        cards.THAW: _("Thaw clears away what your rivals could have taken, and does not use up your turn."),
        cards.JOURNEY: _("Journey is a gamble on animals that needs no hunter."),
        cards.MENTOR: _("Mentor puts your strength where you need it now."),
        cards.VISIT: _("A Visit can change your score and a rival's at once."),
        cards.CONTEST: _("What Contest wins you, a rival loses."),
    }[card]


def explain(table: Table, names: Sequence[str], found: Advice[Move]) -> str:
    """What sets the two moves apart, and then as much as fits of what the better one depends on."""
    best, other = found.best, found.other
    edge, about = _edge(found), reason(table, names, best.move)
    if isinstance(best.move, Scout):
        told = [about, _scouting(best), edge]
    elif isinstance(other.move, Scout):
        told = [edge or about, _not_scouting(other)]
    elif detail := _follow_up(best) or _race(found) or _staffing(found):
        told = [edge or about, detail]
    elif edge and isinstance(best.move, Hunt) and _lead(found, "points"):
        told = [edge]
    else:
        told = [edge, about] if edge or not found.close else [about, _level(found)]
    text = ""
    for sentence in filter(None, told):
        if len(longer := sentences(text, sentence)) <= LONGEST:
            text = longer
    return text


def _lead(found: Advice[Move], fact: str) -> float:
    """By how many points the better move is surely ahead in this, or else 0."""
    edge = found.edges[fact].mean * (-1 if fact == "rivals" else 1)
    return max(edge, 0) if found.differs(fact, NOTICEABLE) else 0


def _edge(found: Advice[Move]) -> str:
    """The largest difference in the better move's favour, if there is one."""
    best, other = found.best, found.other
    if found.differs("wins", 0.05) and best["wins"] > other["wins"]:
        return _(
            "Simulated to the end, it wins {ours} of matches, against {theirs}.",
            ours=share(best["wins"]),
            theirs=share(other["wins"]),
        )
    leads = {fact: _lead(found, fact) for fact in ("points", "rivals", "next", "growth")}
    cost = other["points"] - best["points"]
    # Growth is no reason if there is no turn to use it in, or if it costs more than it earns.
    if best["again"] < 0.5 or leads["growth"] <= cost:
        leads["growth"] = 0
    fact = max(leads, key=leads.__getitem__)
    if not leads[fact]:
        return ""
    ours, theirs = _figures(best[fact], other[fact])
    if fact == "points":
        if _lead(found, "spirits") >= leads[fact] and not isinstance(best.move, (Call, Scout)):
            return _(
                "Thanks to your Spirits, your turn scores about {ours} this way, against {theirs}.",
                ours=ours,
                theirs=theirs,
            )
        if best.facts[fact].error or other.facts[fact].error:
            return _(
                "Your whole turn scores about {ours} this way, against {theirs}.", ours=ours, theirs=theirs
            )
        return _("Your whole turn scores {ours} this way, against {theirs}.", ours=ours, theirs=theirs)
    if fact == "rivals":
        if best[fact] < 0:
            return _(
                "It sets your rivals back: in the coming round they average {ours} points, against {theirs}.",
                ours=ours,
                theirs=theirs,
            )
        return _(
            "It leaves your rivals less: in the coming round they average {ours} points, against {theirs}.",
            ours=ours,
            theirs=theirs,
        )
    if fact == "next":
        return _(
            "It sets up your next turn, which scores about {ours}, against {theirs}.",
            ours=ours,
            theirs=theirs,
        )
    if found.differs("points", 0.5) and cost > 0:
        return _(
            "It scores less now, but grows your village more: an estimated {ours} points to come, "
            "against {theirs}.",
            ours=ours,
            theirs=theirs,
        )
    return _(
        "It grows your village more: an estimated {ours} points to come, against {theirs}.",
        ours=ours,
        theirs=theirs,
    )


def _level(found: Advice[Move]) -> str:
    if abs(found.edges["points"].mean) >= 0.5 or isinstance(found.best.move, Retrain):
        return ""
    return _("Your whole turn scores about the same either way.")


def _scouting(line: Line[Move]) -> str:
    if not line["improves"]:
        return _("The next card is unlikely to help, but you still take your pick afterwards.")
    return _("The next card improves your turn about {chance} of the time.", chance=share(line["improves"]))


def _not_scouting(line: Line[Move]) -> str:
    if not line["improves"]:
        return _(
            "Scouting improved your turn in no simulated deal, and your rivals can take what it turns up."
        )
    return _(
        "Scouting finds something better about {chance} of the time, "
        "but your rivals can take what you leave.",
        chance=share(line["improves"]),
    )


def _follow_up(line: Line[Move]) -> str:
    """The occupation that a Dawn or a Thaw makes way for."""
    if not isinstance(line.move, Call) or line.move.card not in (cards.DAWN, cards.THAW):
        return ""
    then = max((each for each in OCCUPATIONS if each != cards.SHAMAN), key=lambda each: line[f"then:{each}"])
    if line[f"then:{then}"] < LIKELY:
        return ""
    return _(
        "After {card}, plan to use your {occupation} as well.",
        card=card_name(line.move.card),
        occupation=OCCUPATION_NAMES[then],
    )


def _race(found: Advice[Move]) -> str:
    """Where one haul will wait a turn and the other will not."""
    ours, theirs = taking(found.best.move), taking(found.other.move)
    if not ours or not theirs or ours[0] == theirs[0] or found.best["again"] < 0.9:
        return ""
    fact, other_fact = f"waits:{ours[1]}", f"waits:{theirs[1]}"
    stays, other_stays = found.other[fact], found.best[other_fact]
    error = found.other.facts[fact].error + found.best.facts[other_fact].error
    # A card that the other move goes on to take is not one that was left.
    if other_stays - stays < max(0.25, 2 * error) or _takes_too(found.other, ours[0]):
        return ""
    return _(
        "Take this first: if left, it is on offer next turn {chance} of the time, "
        "while the other choice waits {other_chance} of the time.",
        chance=share(stays),
        other_chance=share(other_stays),
    )


def _takes_too(line: Line[Move], occupation: int) -> bool:
    people = (cards.ELDER, cards.WARRIOR)
    alike = people if occupation in people else (occupation,)
    first = taking(line.move)
    return any(line[f"then:{each}"] or (first and first[0] == each) for each in alike)


def _staffing(found: Advice[Move]) -> str:
    """Where the two moves put a worker in different places: what this place does with one."""
    ours, theirs = _workplace(found.best.move), _workplace(found.other.move)
    if ours is None or ours == theirs or found.best["again"] < 0.5:
        return ""
    if ours == cards.SCOUT:
        return _("A stronger Scout helps on every turn, whichever occupation you use.")
    if (used := found.best[f"next:{ours}"]) >= 0.3:
        return _(
            "You would use the stronger {occupation} next turn about {chance} of the time.",
            occupation=OCCUPATION_NAMES[ours],
            chance=share(used),
        )
    return ""


def _workplace(move: Move) -> int | None:
    return move.occupation if isinstance(move, Settle) else move.target if isinstance(move, Retrain) else None


def _figures(first: float, second: float) -> tuple[str, str]:
    """Whole numbers, unless those would hide or exaggerate the gap."""
    digits = 0 if abs(first - second) >= 2 else 1
    ours, theirs = (decimal(round(each, digits) + 0.0, "0.#").replace("-", "−") for each in (first, second))
    return ours, theirs
