"""What a DECKO player is told of their own position, and why a move is a good one."""

from cogs.games.decko.names import DeckoScene, label, labels, own_seat, text
from rules.games.decko.designs import face_of
from rules.games.decko.growth import half_price, prices
from rules.games.decko.model import (
    ROUNDS,
    Buy,
    Call,
    Fold,
    Keep,
    Move,
    Phase,
    Raise,
    Shown,
    Table,
    Take,
    View,
)
from rules.games.decko.powers import decisive, holding, specials_in
from rules.poker import hand_name, rank_of
from ui.words import count, listed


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


def _rounds_left(table: Table) -> str:
    return count(ROUNDS - table.round, "round")


def advice(scene: DeckoScene) -> list[str]:
    view, table, seat = scene.view, scene.view.table, own_seat(scene)
    if table.seats[seat].folded:
        return []
    lines = [f"{name}: {text(name)}" for name in dict.fromkeys(specials_in(view.hand))]
    if table.phase is Phase.BET:
        cost = table.to_call(seat) if scene.moves else 0
        lines.append(f"You have {best_explained(view)}." + f" Calling costs {cost}." * bool(cost))
    elif table.phase is Phase.GROW and scene.moves:
        lost = half_price(table, seat)
        lines.append("You lost, so you pay half price." if lost else "You won, so you pay full price.")
    return lines


def reason(scene: DeckoScene, move: Move) -> str:
    view, table, seat = scene.view, scene.view.table, own_seat(scene)
    cost = table.to_call(seat)
    match move:
        case Keep(cards, burn):
            start = f"It starts you with {hand_name(holding(table.seats[seat].jokers, cards).strength(()))}"
            if burn is None:
                return f"{start}."
            return f"{start}, and without {label(burn)} you draw your other cards more often."
        case Call() if cost:
            pot = table.pot + cost
            return f"You have {best_so_far(view)}, and pay {cost} to play for a pot of {pot}."
        case Call():
            return f"You have {best_so_far(view)}, and checking keeps you in for nothing."
        case Raise():
            return f"You have {best_so_far(view)}; rivals must pay more, or give up a pot of {table.pot}."
        case Fold():
            saved = f"saves {count(cost, 'chip')}" if cost else "risks no more"
            free = ", and earns a free card" if table.round < ROUNDS else ""
            return f"You have {best_so_far(view)}. Folding {saved}{free}."
        case Take(card):
            lower = sum(rank_of(face_of(other)) < rank_of(card) for other in view.deck)
            return f"It is free, and outranks {lower} of your {len(view.deck)} cards."
        case Buy(name):
            return f"With {_rounds_left(table)} to go, it costs {prices(table, seat)[name]}. {text(name)}"
    if table.offer:
        return f"Without {labels(table.offer[::-1])}, you draw the cards you have more often."
    return f"A purchase has {_rounds_left(table)} to pay for itself, and chips kept count at the end."
