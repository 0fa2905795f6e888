"""What happened, and why a move is worth making, in sentences."""

from collections.abc import Sequence

from cogs.games.inuit.names import OCCUPATION_NAMES, TEXTS, card_name, prize, several, some
from cogs.games.inuit.taps import settling_points
from rules.games.inuit.cards import ANIMALS, COLOURS, SPIRITS, WORTH
from rules.games.inuit.model import (
    Arm,
    Call,
    Challenge,
    Contested,
    Did,
    Event,
    Hunt,
    Journeyed,
    Move,
    NightFell,
    Passed,
    Retrain,
    Scout,
    Scouted,
    Settle,
    Shared,
    Table,
    Thawed,
    Trade,
)
from rules.games.inuit.rites import choose, weapons_at_stake
from rules.games.inuit.scoring import spirit_points, totals
from rules.parts import clone
from ui.words import count, listed, signed


def tell(event: Event, names: Sequence[str]) -> str:
    match event:
        case Did(seat, moves):
            return f"{names[seat]} {_deeds(moves, names)}."
        case Scouted(seat, cards):
            return f"{names[seat]} scouted {several(cards)}."
        case Journeyed(seat, cards):
            kept = several((card for card in cards if card in ANIMALS), "no animals")
            return f"{names[seat]}'s Journey turned up {count(len(cards), 'card')}, and brought home {kept}."
        case Thawed(seat, discarded):
            return f"{names[seat]}'s Thaw cleared {count(discarded, 'card')} from the middle."
        case Shared(seat, ()):
            return f"No rival had more animals than {names[seat]}, so nothing was shared."
        case Shared(seat, gifts):
            given = listed(f"{some(animal)} from {names[rival]}" for rival, animal in gifts)
            return f"{names[seat]} received {given}."
        case Contested(seat, rival, weapons):
            return f"{names[seat]} won {prize(weapons)} from {names[rival]}."
        case Passed(seat):
            return f"{names[seat]} could take nothing, and passed."
        case NightFell():
            return "Nightfall was drawn: the game ends with this round."


def _deeds(moves: Sequence[Move], names: Sequence[str]) -> str:
    """A run of moves of one type, after its verb."""
    verbs = {Hunt: "hunted", Settle: "welcomed", Call: "took", Retrain: "moved", Trade: "swapped"}
    if armed := [move.person for move in moves if isinstance(move, Arm)]:
        return f"gained {count(len(armed), 'weapon')} (face down: {several(armed)})"
    parts = []
    for move in moves:
        match move:
            case Hunt(animal, number):
                parts.append(some(animal, number))
            case Settle(person, occupation):
                parts.append(f"{some(person)} ({OCCUPATION_NAMES[occupation]})")
            case Call(card):
                parts.append(some(card))
            case Retrain(source, target):
                parts.append(f"a person from {OCCUPATION_NAMES[source]} to {OCCUPATION_NAMES[target]}")
            case Trade(rival, take, give):
                parts.append(f"{some(give)} for {names[rival]}'s {card_name(take)}")
    return f"{verbs[type(moves[0])]} {listed(parts)}"


def reason(table: Table, names: Sequence[str], move: Move) -> str:
    seat = table.mover
    village = table.villages[seat]
    match move:
        case Scout():
            return "Scouting shows you another card before you choose, and you still use an occupation."
        case Hunt(animal, number):
            rest = table.middle[animal] - number
            left = count(rest, card_name(animal)) if rest else f"no {card_name(animal)}s"
            return f"The catch is worth {number * WORTH[animal]} points, and leaves {left} for your rivals."
        case Settle(person, occupation):
            change = settling_points(seat, person)
            worth = f"scores you {change}" if change > 0 else f"costs {-change} as a guest"
            strength = f"{OCCUPATION_NAMES[occupation]} to strength {village.strengths[occupation] + 1}"
            return f"The {card_name(person)} {worth}, and raises your {strength}."
        case Arm(person):
            losers = [name for each, name in enumerate(names) if each != seat and each in COLOURS[person]]
            denied = f", and this card can then never score for {listed(losers, last='or')}" if losers else ""
            return f"A weapon scores 1, whatever its colour{denied}."
        case Call(card) if card in SPIRITS:
            now = count(spirit_points(card, village, seat), "point")
            return f"{card_name(card)} is worth {now} to you as things stand. {TEXTS[card][1]}"
        case Call(card):
            return f"{card_name(card)} acts at once. {TEXTS[card][1]}"
        case Retrain(_, target):
            return f"Your {OCCUPATION_NAMES[target]} will have strength {village.strengths[target] + 1}."
        case Trade(rival):
            after = clone(table)
            choose(after, move)
            old, new = totals(table.villages), totals(after.villages)
            mine, theirs = (signed(new[each] - old[each]) for each in (seat, rival))
            return f"The swap changes your score by {mine}, and {names[rival]}'s by {theirs}."
        case Challenge(rival):
            return f"It takes {prize(weapons_at_stake(table.villages[rival]))} from {names[rival]}."
    return "You need not do any more, and stopping costs no points."
