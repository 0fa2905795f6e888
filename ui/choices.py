"""From a seat's legal moves to the taps that make them, and back.

The steps of all the moves form a tree. A half-made choice is the path of indexes taken through it,
so a control can carry the whole of it, and needs no memory.
"""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from rules.contract import AnyGame, forget
from ui.look import AnyLook, AnyScene, Scene, Step
from ui.words import readable


class NotOffered(Exception):
    """The path leads to nothing that the player can choose now."""


@dataclass
class Branch:
    moves: list[Any] = field(default_factory=list)
    """Every move that passes through here. With no `next`, there is exactly one."""
    next: dict[Step, "Branch"] = field(default_factory=dict)


@dataclass(frozen=True)
class Draft:
    """Where a path leads: to more `offers`, or to the `moves` that it makes."""

    scene: AnyScene
    view: Any
    """The scene's view with its memory, for a computer to give a hint from."""
    path: tuple[int, ...] = ()
    taken: tuple[Step, ...] = ()
    """The steps that were tapped, one for each index of the path."""
    offers: tuple[Step, ...] = ()
    moves: tuple[Any, ...] = ()

    def is_final(self, confirmed: bool) -> bool:
        """Whether its moves are to be made now."""
        return bool(self.moves) and (confirmed or self.taken[-1].confirm)


def _scene(game: AnyGame, state: Any, view: Any, names: Sequence[str]) -> AnyScene:
    moves = () if view.seat is None else game.moves(state, view.seat)
    return Scene(
        forget(view), tuple(map(readable, names)), tuple(game.to_act(state)), game.result(state), moves
    )


def scene_of(game: AnyGame, state: Any, seat: int | None, names: Sequence[str]) -> AnyScene:
    return _scene(game, state, game.view(state, seat), names)


def seal(steps: Sequence[Step], *, by_label: bool = False) -> str:
    """A check on what a path meant, in case its indexes have come to mean something else.

    Release 1 had no keys, and sealed its controls `by_label`.
    """
    keys = (step.label if by_label else step.key or step.label for step in steps)
    return f"{zlib.crc32('|'.join(keys).encode()) & 0xFFFFF:x}"


def tree(look: AnyLook, scene: AnyScene) -> Branch:
    root = Branch(list(scene.moves))
    for move in look.ordered(scene):
        branch = root
        for step in look.steps(scene, move):
            branch = branch.next.get(step) or branch.next.setdefault(step, Branch())
            branch.moves.append(move)
    return root


def _onward(branch: Branch, *, tapped: bool) -> Branch:
    """Skip the steps that have only one answer. A move still needs at least one tap."""
    while len(branch.next) == 1:
        ((step, only),) = branch.next.items()
        if step.confirm or not (tapped or len(only.moves) > 1):
            break
        branch = only
    return branch


class Choices:
    """A seat's legal moves in one state, which is not changed."""

    def __init__(self, game: AnyGame, look: AnyLook, state: Any, seat: int, names: Sequence[str]) -> None:
        self._game, self._look, self._seat, self._view = game, look, seat, game.view(state, seat)
        self.scene = _scene(game, state, self._view, names)

    @cached_property
    def _first(self) -> Branch:
        return _onward(tree(self._look, self.scene), tapped=False)

    def follow(self, path: Sequence[int] = ()) -> Draft:
        game, look, scene, view, branch = self._game, self._look, self.scene, self._view, self._first
        taken: list[Step] = []
        drafted: list[Any] = []
        state = None
        for depth, index in enumerate(path, 1):
            if not 0 <= index < len(branch.next):
                raise NotOffered
            step, branch = list(branch.next.items())[index]
            taken.append(step)
            branch = _onward(branch, tapped=True)
            if branch.next:
                continue
            move = branch.moves[0]
            if not look.tentative(move):
                if depth < len(path):
                    raise NotOffered
                return Draft(scene, view, tuple(path), tuple(taken), moves=(*drafted, move))
            # Trying moves on a sample means that a draft cannot turn up a real secret.
            state = game.apply(state if drafted else game.sample(view, 0), self._seat, move)
            view = game.view(state, self._seat)
            drafted.append(move)
            scene = replace(_scene(game, state, view, scene.names), drafted=tuple(drafted))
            branch = _onward(tree(look, scene), tapped=False)
        if len(branch.moves) < len(scene.moves):
            scene = replace(scene, chosen=branch.moves)
        return Draft(scene, view, tuple(path), tuple(taken), tuple(branch.next))


def follow(
    game: AnyGame, look: AnyLook, state: Any, seat: int, names: Sequence[str], path: Sequence[int] = ()
) -> Draft:
    return Choices(game, look, state, seat, names).follow(path)


def path_to(
    game: AnyGame, look: AnyLook, state: Any, seat: int, names: Sequence[str], moves: Sequence[Any]
) -> tuple[int, ...]:
    """The taps that make `moves`: tentative ones, if any, and then the last."""
    path: list[int] = []
    state = game.sample(game.view(state, seat), 0)
    for move in moves:
        branch = _onward(tree(look, scene_of(game, state, seat, names)), tapped=False)
        while branch.next:
            children = list(branch.next.values())
            index = next(i for i, child in enumerate(children) if move in child.moves)
            path.append(index)
            branch = _onward(children[index], tapped=True)
        state = game.apply(state, seat, move)
    return tuple(path)
