"""What one player is told: what is at stake, and the reason for a hint."""

from random import Random

from ai.games.hellofadeal.odds import Odds
from cogs.games.hellofadeal.describe import made
from cogs.games.hellofadeal.names import effects_text, penalty_text
from cogs.poker import card_label
from rules.games.hellofadeal.cards import CURSES, FAVORS
from rules.games.hellofadeal.effects import Effects
from rules.games.hellofadeal.events import IN
from rules.games.hellofadeal.model import RIVER, Seat, Table, View
from rules.games.hellofadeal.moves import (
    AddChip,
    Check,
    Fold,
    Give,
    Move,
    Replace,
    Reveal,
    Salvage,
    Signal,
    Swap,
    UseFavor,
)
from rules.games.hellofadeal.night import NO_WINNER_PRICE
from rules.games.hellofadeal.payouts import chips_lost, jackpot_for, prize
from rules.games.hellofadeal.strengths import player_strength
from rules.poker import Card, hand_name
from ui.look import Scene
from ui.words import count, listed

SHUFFLES = 4


def advice(scene: Scene[View, Move]) -> list[str]:
    view, table = scene.view, scene.view.table
    if view.seat is None or scene.result or (player := table.seats[view.seat]).status is not IN:
        return []
    pacts = [FAVORS[favor] for favor in player.used] + [CURSES[curse] for curse, _ in player.curses]
    pacts = [pact for pact in pacts if _still_matters(pact.effects)]
    lines = [f"{pact.name}: {effects_text(pact.effects)}" for pact in pacts]
    if table.swapper is not None and view.seat == table.mover:
        return [*lines, f"{scene.names[table.swapper]} is swapping a card with you."]
    if scene.chosen and not isinstance(scene.chosen[0], UseFavor):
        return lines  # the sums were on the step before, and this one needs the room
    gain = _gain(table, player, player.stake)
    loss, fold = (_cost(table, player, folding=folding, brief=True) for folding in (False, True))
    if table.effects(player).no_folding:
        lines.append(f"Win: {gain}. Lose: {loss}.")
    elif fold == loss:
        lines.append(f"Win: {gain}. Lose or fold: {loss}.")
    else:
        lines.append(f"Win: {gain}. Lose: {loss}. Fold: {fold}.")
    if not table.big:
        lines[-1] += f" No winner: {NO_WINNER_PRICE} more Temptation."
    if player.powers:
        penalties = listed(f"{power.label} ({penalty_text(power)})" for power in player.powers)
        lines.append(f"Unless you win, you also pay for {penalties}.")
    return lines


def _still_matters(effects: Effects) -> bool:
    """Not if it has already acted, or if the sums for a win and a loss count it."""
    counted = {"expose", "foresee", "draw", "all_in", "ante", "winnings", "forfeit", "insured"}
    return any(getattr(effects, name) for name in effects.__struct_fields__ if name not in counted)


def _gain(table: Table, player: Seat, stake: int) -> str:
    effects = table.effects(player)
    if table.big:
        return f"{count(min(prize(effects, stake), table.stack), 'Soul')} from the Devil"
    return count(prize(effects, stake) + jackpot_for(table, effects, stake), "Soul")


def _cost(table: Table, player: Seat, *, folding: bool = False, brief: bool = False) -> str:
    effects = table.effects(player)
    chips = chips_lost(table, player, effects, player.stake, folding=folding)
    temptation = (0 if table.big else chips) + (0 if folding else effects.forfeit)
    souls = count(chips, "Soul")
    costs = [souls if brief else f"{souls} to the Devil"] if table.big and chips else []
    return listed([*costs, f"{temptation} Temptation"] if temptation else costs, "nothing")


def reason(view: View, move: Move) -> str:
    assert view.seat is not None
    table, player = view.table, view.table.seats[view.seat]
    effects, odds = table.effects(player), Odds(view, Random(0), SHUFFLES)
    now = _about(odds.chance(effects, view.hand))

    def others(card: Card) -> list[Card]:
        return [other for other in view.hand if other != card]

    match move:
        case Check() if table.street == RIVER:
            return f"You win {now} of showdowns from here, and checking adds nothing to your risk."
        case Check():
            return f"You win {now} of showdowns from here, and it costs nothing to see more."
        case AddChip():
            gain = _gain(table, player, player.stake + 1)
            return f"You win {now} of showdowns from here, and a win would then earn {gain}."
        case Fold():
            fold, loss = _cost(table, player, folding=True), _cost(table, player)
            return f"You win {now} of showdowns from here. Your stake costs {fold} folded, and {loss} lost."
        case Salvage(take, card):
            held = [take, *others(card)]
            hand = hand_name(player_strength(table, effects, held, table.board))
            return (
                f"The {card_label(take)} leaves you with {hand}, to win {_about(odds.chance(effects, held))}."
            )
        case Replace(card) | Swap(_, card) | Give(card):
            after = _about(odds.chance(effects, others(card), 1))
            return f"With an unknown card for the {card_label(card)}, you win {after}; as you are, {now}."
        case UseFavor(favor):
            gift = FAVORS[favor].effects
            after = _about(odds.chance(effects + gift, view.hand, gift.draw))
            change = now if after == now else f"{after} with it, and {now} without"
            return f"{effects_text(gift)} You win {change}."
        case Signal():
            hand = hand_name(made(view))
            return f"A signal is free, and you still bet after it. You have {hand}, and win {now}."
    seen = "one of the boss's cards" if isinstance(move, Reveal) else "the next card"
    return f"You win {now} of showdowns from here, and seeing {seen} tells you more."


def _about(chance: float) -> str:
    return f"about {5 * round(20 * chance)}%"
