"""Why a move in Inuit is a good one, and what to know before making it."""

from collections.abc import Sequence

from cogs.games.inuit.names import OCCUPATION_NAMES, TEXTS, card_name, prize
from cogs.games.inuit.taps import rated_title, settling_points
from rules.games.inuit.cards import COLOURS, SPIRITS, WORTH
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
from rules.games.inuit.rites import choose, weapons_at_stake
from rules.games.inuit.scoring import spirit_points, totals
from rules.parts import clone
from ui.look import Scene
from ui.words import count, listed, signed


def advice(scene: Scene[View, Move]) -> list[str]:
    """A lone Spirit or Rite is taken in one tap, so its text comes first. Several show theirs when
    offered."""
    table = scene.view.table
    offered = [move.card for move in scene.moves if isinstance(move, Call)]
    if scene.chosen or table.using is not None or len(offered) != 1:
        return []
    return [f"{rated_title(table, card)}: {TEXTS[card][1]}" for card in offered]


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
