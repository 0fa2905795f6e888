"""Whether a move can be taken back without its player having learned anything."""

from collections.abc import Sequence
from typing import Any

from rules.contract import AnyGame, IllegalMove


def aftermath(game: AnyGame, state: Any, seat: int, orders: Sequence[str]) -> tuple[object, ...]:
    """All that the mover can tell afterwards. That includes who is answered for, and who is really asked."""
    movers = tuple(game.to_act(state))
    silent = [game.standing(state, each, orders[each]) is None for each in movers if game.orders]
    interrupted = [each for each in movers if each != seat and game.passing(state, each) is not None]
    return (
        game.view(state, seat),
        movers,
        silent,
        [game.forced(state, each, orders[each]) for each in interrupted],
    )


def teaches_nothing(
    game: AnyGame,
    view: Any,
    moves: Sequence[Any],
    after: Any,
    orders: Sequence[str],
    deals: int | None = None,
) -> bool:
    """Whether the moves, made from `view`, leave the same to be seen whatever the secrets are."""
    seen = aftermath(game, after, view.seat, orders)
    for seed in range(deals or game.undo_deals):
        state = game.sample(view, seed)
        for move in moves:
            if seed == 0 and game.may_expose(game.view(state, view.seat), move):
                return False
            try:
                state = game.apply(state, view.seat, move)
            except IllegalMove:
                return False
        if aftermath(game, state, view.seat, orders) != seen:
            return False
    return True
