"""The controls for each move. Every occupation's button says what it would take."""

from collections.abc import Sequence

from cogs.games.inuit.names import COLOUR_NAMES, OCCUPATION_NAMES, TEXTS, card_name, prize, some
from rules.games.inuit.cards import ADULTS, COLOURS, ELDER, HUNTERS, SHAMAN, SPIRITS, TAKES, WARRIOR, WORTH
from rules.games.inuit.legal import on_offer
from rules.games.inuit.model import Arm, Call, Challenge, Hunt, Move, Retrain, Scout, Settle, Table, Trade
from rules.games.inuit.rites import is_idle, weapons_at_stake
from rules.games.inuit.scoring import spirit_points
from ui.look import Step
from ui.words import clip, count, listed, signed

OCCUPATION_EMOJI = ("👥", "✨", "🏹", "👁️", "🦭", "🐋", "🐻")
COLOUR_EMOJI = ("🔵", "🟩", "💜", "🔶")


def steps(table: Table, names: Sequence[str], move: Move) -> Sequence[Step]:
    village = table.villages[table.mover]
    match move:
        case Scout():
            return [Step(_ask(table), f"Scout: turn up 1 ({table.scouts} left)", emoji="👁️", tone="go")]
        case Hunt():
            return _hunt(table, move)
        case Settle(person, occupation):
            label = f"{_offered(table, person)} ({signed(settling_points(table.mover, person))})"
            place = f"Place the {card_name(person)} where?"
            return [
                *_opening(table, ELDER),
                Step(f"Welcome whom? {_left(table, ELDER)}", label, emoji=_emoji(person)),
                _staffing(place, occupation, village.strengths[occupation], 1),
            ]
        case Arm(person):
            ask = f"Which card becomes a weapon? {_left(table, WARRIOR)}"
            return [*_opening(table, WARRIOR), Step(ask, _offered(table, person), emoji=_emoji(person))]
        case Call(card):
            ask = f"Take which Spirit or Rite? {_left(table, SHAMAN)}"
            return [*_opening(table, SHAMAN), Step(ask, rated_title(table, card), TEXTS[card][1])]
        case Retrain(source, target):
            ask = f"Mentor: move a person from where? ({table.rite_uses} left)"
            return [
                _staffing(ask, source, village.strengths[source], -1),
                _staffing("To which occupation?", target, village.strengths[target], 1),
            ]
        case Trade(rival, take, give):
            return [
                Step("Visit: who comes to your village?", f"{_rival(names, rival)}: {card_name(take)}"),
                Step("Who goes in their place?", f"Your {card_name(give)}", emoji=_emoji(give), confirm=True),
            ]
        case Challenge(rival):
            stake = prize(weapons_at_stake(table.villages[rival]))
            return [Step("Contest: challenge whom?", f"{_rival(names, rival)}: {stake}")]
    if table.rite is not None:
        return [Step("Or stop here.", f"Finish {card_name(table.rite)}")]
    if table.using is not None and table.extras:
        return [Step("Or stop here.", "Go on to another occupation")]
    return [Step("Or stop here.", "End my turn")]


def settling_points(seat: int, person: int) -> int:
    """What a person in a village adds to its owner's score, Spirits aside."""
    return WORTH[person] if seat in COLOURS[person] else -WORTH[person]


def _rival(names: Sequence[str], seat: int) -> str:
    """With their colour, which also keeps two of one name apart."""
    return f"{clip(names[seat], 24)} ({COLOUR_NAMES[seat]})"


def _ask(table: Table) -> str:
    if table.may_stop:
        return "Use another occupation?"
    return "Scout, or use one occupation." if table.scouts and table.deck_size else "Use one occupation."


def _left(table: Table, occupation: int) -> str:
    takes = table.powers[occupation] if table.using is None else table.takes
    return f"({min(takes, on_offer(table, occupation))} left)"


def _hunt(table: Table, move: Hunt) -> Sequence[Step]:
    """The full catch is one tap. The smaller ones, which are seldom wanted, share a button."""
    animal, hunter = move.animal, HUNTERS[move.animal]
    catch = f"{count(move.number, card_name(animal))} ({signed(move.number * WORTH[animal])})"
    if move.number == min(table.middle[animal], table.powers[hunter]):
        return [Step(_ask(table), f"Hunt {catch}", emoji=OCCUPATION_EMOJI[hunter], tone="primary")]
    return [
        Step("Or leave some animals.", "Hunt fewer…"),
        Step("Hunt how many?", catch, emoji=OCCUPATION_EMOJI[hunter], confirm=True),
    ]


def _opening(table: Table, occupation: int) -> Sequence[Step]:
    """The occupation's own button, unless it is already in use."""
    if table.using is not None:
        return []
    kinds = [card for card in TAKES[occupation] if table.middle[card]]
    most = min(table.powers[occupation], on_offer(table, occupation))
    up_to = "up to " if most > 1 else ""
    if occupation == WARRIOR:
        haul = up_to + count(most, "weapon")
    elif occupation == ELDER:
        haul = some(kinds[0]) if len(kinds) == most == 1 else up_to + count(most, "person", "people")
    elif len(kinds) <= 2:
        haul = listed(map(card_name, kinds), last="and" if most > 1 else "or")
    else:
        haul = up_to + count(most, "Spirit or Rite", "Spirits or Rites")
    label = f"{OCCUPATION_NAMES[occupation]}: {haul}"
    return [Step(_ask(table), label, emoji=OCCUPATION_EMOJI[occupation], tone="primary")]


def rated_title(table: Table, card: int) -> str:
    """A Spirit with what it is worth already, and a Rite with a warning if it would be wasted."""
    if card in SPIRITS:
        now = spirit_points(card, table.villages[table.mover], table.mover)
        return f"{card_name(card)} (Spirit, {signed(now)} so far)"
    return f"{card_name(card)} (Rite{', no effect now' if is_idle(table, card) else ''})"


def _offered(table: Table, person: int) -> str:
    number = table.middle[person]
    return card_name(person).capitalize() + (f" ×{number}" if number > 1 else "")


def _emoji(person: int) -> str:
    return COLOUR_EMOJI[COLOURS[person][0]] if person in ADULTS else "🧒"


def _staffing(ask: str, occupation: int, strength: int, change: int) -> Step:
    label = f"{OCCUPATION_NAMES[occupation]} {strength} → {strength + change}"
    return Step(ask, label, emoji=OCCUPATION_EMOJI[occupation])
