"""What is happening at a DECKO table, in words."""

from collections.abc import Sequence
from typing import TypeAlias

from cogs.games.decko.names import label, labels, title
from cogs.poker import STREETS, card_label, card_labels
from rules.games.decko.model import (
    Acted,
    Action,
    Began,
    Burnt,
    Buy,
    Dealt,
    Earning,
    Ended,
    Event,
    Folded,
    Grew,
    Move,
    Outcome,
    Phase,
    Shown,
    Table,
    Take,
    View,
    ante_in,
)
from rules.games.decko.powers import decisive, holding, perks_of, specials_in
from rules.poker import Pot, hand_name
from ui.look import Scene
from ui.words import count, listed

DeckoScene: TypeAlias = Scene[View, Move]

_VERBS = {Action.CHECK: "checked", Action.CALL: "called", Action.BET: "bet", Action.RAISE: "raised to"}


def stage(table: Table) -> str:
    if table.phase is Phase.BET:
        return STREETS[len(table.board)]
    return {Phase.KEEP: "choosing cards", Phase.GROW: "growing", Phase.OVER: "finished"}[table.phase]


def status(table: Table, seat: int) -> str:
    """What a seat is doing, or last did."""
    player = table.seats[seat]
    if table.phase is Phase.KEEP:
        return "ready" if player.held else "choosing"
    if table.phase is not Phase.BET:
        return ""
    staked = max(0, player.paid - table.floor)
    if player.folded:
        return "folded"
    if not player.chips:
        return f"all in, {staked}" if staked else "all in"
    if player.action is None:
        return ""
    return f"{_VERBS[player.action]} {staked}" if staked else _VERBS[player.action]


def live_pots(table: Table) -> list[Pot]:
    """The pots as they stand. Only an all-in parts them, since a bet may yet be called."""
    seats, still_in = table.seats, table.still_in()
    pots, floor = [], 0
    for level in sorted({table.level, *(seats[seat].paid for seat in still_in if not seats[seat].chips)}):
        chips = sum(max(0, min(player.paid, level) - floor) for player in seats)
        pots.append(
            Pot(chips, tuple(seat for seat in still_in if seats[seat].chips or seats[seat].paid >= level))
        )
        floor = level
    return pots


def best_so_far(view: View) -> str:
    assert view.seat is not None
    table = view.table
    return hand_name(holding(table.seats[view.seat].jokers, view.hand).strength(table.board + view.river))


def best_explained(view: View) -> str:
    """`best_so_far`, with the designs that make it, since the cards alone may not seem to."""
    assert view.seat is not None
    jokers, board = view.table.seats[view.seat].jokers, view.table.board
    value = holding(jokers, view.hand).strength(board + view.river)
    helped = decisive(Shown(view.seat, view.hand, view.river, jokers, value), board)
    return hand_name(value) + (f", using {listed(helped)}" if helped else "")


def helpers(outcome: Outcome, shown: Shown) -> list[str]:
    """The designs that changed a hand, or broke a tie for it."""
    names = decisive(shown, outcome.board)
    tied = [other for other in outcome.shown if other.strength == shown.strength]
    if outcome.winner(shown.seat) and not all(holding(each.jokers, each.cards).wins_ties for each in tied):
        names += [name for name in shown.jokers + specials_in(shown.cards) if perks_of((name,)).wins_ties][:1]
    return names


def _paid(earnings: Sequence[Earning], seat: int) -> str:
    paid = [f"{earning.design} paid {earning.chips}" for earning in earnings if earning.seat == seat]
    return f" {listed(paid)}." if paid else ""


def outcome_lines(outcome: Outcome, names: Sequence[str]) -> list[str]:
    """Each hand shown, the winners last."""
    if not outcome.shown:
        (seat,) = outcome.pots[0][1]
        return [f"{names[seat]} won {outcome.won[seat]} without showing.{_paid(outcome.earnings, seat)}"]
    lines = []
    for shown in sorted(outcome.shown, key=lambda shown: (outcome.won[shown.seat], shown.strength)):
        seat, helped = shown.seat, helpers(outcome, shown)
        did = f"won {outcome.won[seat]} with" if outcome.winner(seat) else "lost with"
        river = f", own river {card_labels(shown.river)}" if shown.river else ""
        thanks = f", using {listed(helped)}" if helped else ""
        hand = f"{hand_name(shown.strength)} ({labels(shown.cards[::-1])}{river})"
        lines.append(f"{names[seat]} {did} {hand}{thanks}.{_paid(outcome.earnings, seat)}")
    if len({seats for _, seats in outcome.pots}) > 1:
        pots = (f"{chips} to {listed(names[seat] for seat in seats)}" for chips, seats in outcome.pots)
        lines.append(f"The pots, the main one first: {'; '.join(pots)}.")
    return lines


def tell(event: Event, table: Table, names: Sequence[str]) -> list[str]:
    match event:
        case Began(number, loans, earnings):
            line = f"Round {number}: the ante is {ante_in(number)}."
            for seat, name in enumerate(names):
                if paid := [f"{each.chips} from {each.design}" for each in earnings if each.seat == seat]:
                    line += f" {name} took {listed(paid)}."
                if loans[seat]:
                    line += f" The bank lent {name} {loans[seat]}."
            return [line]
        case Burnt(seat, earnings):
            return [f"{names[seat]} burnt a card.{_paid(earnings, seat)}"]
        case Acted(seat, action, chips, all_in):
            return [
                f"{names[seat]} {_VERBS[action]}{f' {chips}' if chips else ''}{', all in' if all_in else ''}."
            ]
        case Folded(seat, earnings):
            return [f"{names[seat]} folded.{_paid(earnings, seat)}"]
        case Dealt(board):
            new = card_labels(board) if len(board) == 3 else card_label(board[-1])
            return [f"{STREETS[len(board)].capitalize()}: {new}."]
        case Ended(number, won):
            if table.last and table.last.round == number:
                return outcome_lines(table.last, names)
            return [
                f"{listed(f'{name} won {chips}' for name, chips in zip(names, won, strict=True) if chips)}."
            ]
        case Grew(seat, Take(card)):
            return [f"{names[seat]} added {label(card)} to their deck."]
        case Grew(seat, Buy(design, replaced), price):
            instead = f", in place of {replaced}" if replaced else ""
            return [f"{names[seat]} bought {title(design)} for {count(price, 'chip')}{instead}."]
        case Grew(seat):
            return [f"{names[seat]} added nothing."]
