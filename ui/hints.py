"""A hint, as the taps that make its move."""

import msgspec

from host import Host
from host.seating import game_of
from rules.words import _
from ui.advice import TAP, reasons
from ui.choices import Draft, path_to
from ui.layouts.controls import code_of
from ui.positions import Position
from ui.words import sentences


class Hint(msgspec.Struct):
    path: tuple[int, ...]
    """The taps of the whole move."""
    labels: tuple[str, ...]
    """Of each of those taps."""
    reason: str
    drafted: int
    """How many tentative moves had been made when it was given. Its reason is for the next."""


async def find_hint(host: Host, position: Position, seat: int, draft: Draft) -> tuple[Hint, str]:
    """With the code to go on from: if they had begun another move, it is where the two part."""
    look, match = position.look, position.match
    moves, advice = await host.hint_in_full(match, seat, draft.view, look.tentative)
    path = path_to(game_of(match), look, position.state, seat, match.names, [*draft.scene.drafted, *moves])
    labels = tuple(step.label for step in position.choices(seat).follow(path).taken)
    why = reasons(look, draft.scene, advice) if advice else look.reason(draft.scene, moves[0])
    shared = next(
        (n for n, (a, b) in enumerate(zip(draft.path, path, strict=False)) if a != b), len(draft.path)
    )
    return Hint(path, labels, why, len(draft.scene.drafted)), code_of(
        draft.path[:shared], draft.taken[:shared]
    )


def next_tap(hint: Hint | None, draft: Draft) -> int | None:
    """Which offer the hint takes, for as long as the player follows it."""
    done = len(draft.path)
    return hint.path[done] if hint and draft.offers and hint.path[:done] == draft.path else None


def hint_text(hint: Hint | None, draft: Draft) -> str:
    if hint is None or next_tap(hint, draft) is None:
        return ""
    reason = hint.reason if len(draft.scene.drafted) == hint.drafted else ""
    return sentences(_("Hint: {taps}.", taps=TAP.join(hint.labels[len(draft.path) :])), reason)
