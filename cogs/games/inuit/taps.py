"""The controls for each move. Every occupation's button says what it would take."""

from collections.abc import Sequence

from msgspec.structs import replace

from cogs.games.inuit.names import (
    COLOUR_NAMES,
    OCCUPATION_GLYPHS,
    OCCUPATION_NAMES,
    age,
    card_name,
    card_text,
    head_count,
    held_piece,
    middle_piece,
    numbered,
    person_glyph,
    prize,
    some,
    strength_piece,
    title,
    weapon_count,
)
from rules.games.inuit.cards import (
    ADULTS,
    COLOURS,
    ELDER,
    HUNTERS,
    MENTOR,
    SHAMAN,
    SHAMAN_CARDS,
    SPIRITS,
    TAKES,
    WARRIOR,
    WORTH,
)
from rules.games.inuit.legal import on_offer
from rules.games.inuit.model import Arm, Call, Challenge, Hunt, Move, Retrain, Scout, Settle, Table, Trade
from rules.games.inuit.rites import is_idle, weapons_at_stake
from rules.games.inuit.scoring import spirit_points
from rules.games.inuit.words import _
from ui.layouts.controls import MOST_NOTED_BUTTONS
from ui.look import Step
from ui.words import capital, clip, listed, signed

OCCUPATION_EMOJI = ("👥", "✨", "🏹", "👁️", "🦭", "🐋", "🐻")
COLOUR_EMOJI = ("🔵", "🟩", "💜", "🔶")


def steps(table: Table, names: Sequence[str], move: Move) -> Sequence[Step]:
    seat = table.mover
    match move:
        case Scout():
            label = _("Scout: turn up 1 ({left} left)", left=table.scouts)
            return [
                Step(
                    _ask(table),
                    label,
                    emoji="👁️",
                    tone="go",
                    key="scout",
                    target="deck",
                    glyph="eye",
                    short=_.within("button: to turn up a card", "Scout"),
                )
            ]
        case Hunt():
            return _hunt(table, move)
        case Settle(person, occupation):
            worth = signed(settling_points(seat, person))
            pick = _person(
                _which(table, ELDER), f"{_offered(table, person)} ({worth})", person, middle_piece(person)
            )
            return [
                *_opening(table, ELDER),
                replace(pick, short=f"{pick.short} {worth}"),
                _staffing(table, _("Place {person} where?", person=some(person)), occupation, 1),
            ]
        case Arm(person):
            pick = _person(_which(table, WARRIOR), _offered(table, person), person, middle_piece(person))
            return [*_opening(table, WARRIOR), pick]
        case Call(card):
            return [*_opening(table, SHAMAN), _call(table, card)]
        case Retrain(source, target):
            return [
                _staffing(table, _whence(table), source, -1),
                _staffing(table, _("To which occupation?"), target, 1),
            ]
        case Trade():
            return _visit(seat, names, move)
        case Challenge(rival):
            label = f"{_rival(names, rival)}: {prize(weapons_at_stake(table.villages[rival]))}"
            return [Step(_("Contest: challenge whom?"), label, key=f"seat:{rival}", target=f"seat:{rival}")]
    return [_stop(table)]


def settling_points(seat: int, person: int) -> int:
    """What a person in a village adds to its owner's score, Spirits aside."""
    return WORTH[person] if seat in COLOURS[person] else -WORTH[person]


def _rival(names: Sequence[str], seat: int) -> str:
    """With their colour, which also keeps two of one name apart."""
    return f"{clip(names[seat], 24)} ({_(COLOUR_NAMES[seat])})"


def _ask(table: Table) -> str:
    if table.may_stop:
        return _("Use another occupation?")
    if table.scouts and table.deck_size:
        return _("Scout ({left} left), or take what?", left=table.scouts)
    return _("Take what from the middle?")


def _which(table: Table, occupation: int) -> str:
    takes = table.powers[occupation] if table.using is None else table.takes
    left = min(takes, on_offer(table, occupation))
    if occupation == ELDER:
        return _("Welcome whom? ({left} left)", left=left)
    if occupation == WARRIOR:
        return _("Which card as a weapon? ({left} left)", left=left)
    return _("Which Spirit or Rite? ({left} left)", left=left)


def _whence(table: Table) -> str:
    return _("Move a person from where? ({left} left)", left=table.rite_uses)


def _stop(table: Table) -> Step:
    """It joins the question's other answers, unless those may be a menu, which would hide it."""
    apart = _("Or stop here.")
    if table.rite is not None:
        return Step(
            _whence(table) if table.rite == MENTOR else apart,
            _("Finish {card}", card=card_name(table.rite)),
            key="finish",
        )
    if table.using is None:
        return Step(_ask(table), _("End my turn"), key="end")
    menu = (
        table.using == SHAMAN and sum(table.middle[card] > 0 for card in SHAMAN_CARDS) >= MOST_NOTED_BUTTONS
    )
    ask = apart if menu else _which(table, table.using)
    if table.extras:
        return Step(ask, _("Go on to another occupation"), key="onward")
    return Step(ask, _("End my turn"), key="end")


def _hunt(table: Table, move: Hunt) -> Sequence[Step]:
    """The full catch is one tap. The smaller ones, which are seldom wanted, share a button."""
    animal, hunter = move.animal, HUNTERS[move.animal]
    catch = f"{numbered(animal, move.number)} ({signed(move.number * WORTH[animal])})"
    step = Step(
        _("Hunt how many?"),
        catch,
        emoji=OCCUPATION_EMOJI[hunter],
        key=f"hunt:{animal}:{move.number}",
        target=middle_piece(animal),
        glyph=OCCUPATION_GLYPHS[hunter],
        short=_("Hunt {number} ({points})", number=move.number, points=signed(move.number * WORTH[animal])),
    )
    if move.number == min(table.middle[animal], table.powers[hunter]):
        return [replace(step, ask=_ask(table), label=_("Hunt {animals}", animals=catch), tone="primary")]
    return [Step(_ask(table), _("Hunt fewer…"), key="fewer"), replace(step, confirm=True)]


def _opening(table: Table, occupation: int) -> Sequence[Step]:
    """The occupation's own button, unless it is already in use."""
    if table.using is not None:
        return []
    kinds = [card for card in TAKES[occupation] if table.middle[card]]
    most = min(table.powers[occupation], on_offer(table, occupation))
    if occupation == SHAMAN:
        short = card_name(kinds[0]) if len(kinds) == 1 else _sorts(kinds)
        if len(kinds) <= 2:
            haul = listed(map(card_name, kinds), last="and" if most > 1 else "or")
        elif most == 1:
            haul = _("1 Spirit or Rite")
        else:
            haul = _.plural("up to {number} Spirit or Rite", "up to {number} Spirits or Rites", most)
    elif most == 1:
        short = weapon_count(1) if occupation == WARRIOR else head_count(1)
        haul = some(kinds[0]) if occupation == ELDER and len(kinds) == 1 else short
    elif occupation == WARRIOR:
        haul = _.plural("up to {number} weapon", "up to {number} weapons", most)
        short = _.plural("1–{number} weapon", "1–{number} weapons", most)
    else:
        haul = _.plural("up to {number} person", "up to {number} people", most)
        short = _.plural("1–{number} person", "1–{number} people", most)
    return [
        Step(
            _ask(table),
            # Translators: as in "Warrior: up to 2 weapons".
            _("{occupation}: {cards}", occupation=OCCUPATION_NAMES[occupation], cards=haul),
            emoji=OCCUPATION_EMOJI[occupation],
            tone="primary",
            key=f"use:{occupation}",
            target=strength_piece(table.mover, occupation),
            glyph=OCCUPATION_GLYPHS[occupation],
            short=short,
        )
    ]


def _sorts(kinds: Sequence[int]) -> str:
    spirits = sum(card in SPIRITS for card in kinds)
    return _("Spirits") if spirits == len(kinds) else _("Spirit/Rite") if spirits else _("Rites")


def _call(table: Table, card: int) -> Step:
    return Step(
        _which(table, SHAMAN),
        rated_title(table, card),
        card_text(card),
        key=middle_piece(card),
        target=middle_piece(card),
        glyph="spirit" if card in SPIRITS else "rite",
        short=card_name(card),
    )


def _visit(seat: int, names: Sequence[str], move: Trade) -> Sequence[Step]:
    """The first step has a note, which also makes a menu of what can be thirty answers."""
    rival, take, give = move.rival, move.take, move.give
    label, piece = f"{_rival(names, rival)}: {card_name(take)}", held_piece(rival, take)
    note = _("Has your colour.") if seat in COLOURS[take] else _("Would be a guest.")
    giving = _person(
        _("Who goes in their place?"),
        _("Yours: {person}", person=card_name(give)),
        give,
        held_piece(seat, give),
    )
    return [
        Step(_("Visit: swap for whom?"), label, note, key=piece, target=piece, glyph=person_glyph(take)),
        replace(giving, confirm=True),
    ]


def rated_title(table: Table, card: int) -> str:
    """A Spirit with what it is worth already, and a Rite with a warning if it would be wasted."""
    if card in SPIRITS:
        now = spirit_points(card, table.villages[table.mover], table.mover)
        return _("{card} (Spirit, {points} so far)", card=card_name(card), points=signed(now))
    return _("{card} (Rite, no effect now)", card=card_name(card)) if is_idle(table, card) else title(card)


def _offered(table: Table, person: int) -> str:
    number = table.middle[person]
    return capital(card_name(person)) + (f" ×{number}" if number > 1 else "")


def _person(ask: str, label: str, person: int, piece: str) -> Step:
    emoji = COLOUR_EMOJI[COLOURS[person][0]] if person in ADULTS else "🧒"
    return Step(
        ask, label, emoji=emoji, key=piece, target=piece, glyph=person_glyph(person), short=age(person)
    )


def _staffing(table: Table, ask: str, occupation: int, change: int) -> Step:
    strength, piece = (
        table.villages[table.mover].strengths[occupation],
        strength_piece(table.mover, occupation),
    )
    short = f"{strength} → {strength + change}"
    return Step(
        ask,
        f"{_(OCCUPATION_NAMES[occupation])} {short}",
        emoji=OCCUPATION_EMOJI[occupation],
        key=piece,
        target=piece,
        glyph=OCCUPATION_GLYPHS[occupation],
        short=short,
    )
