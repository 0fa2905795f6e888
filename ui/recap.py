"""What has happened since a reader last moved: all of it, and the few lines that sum it up."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from rules.words import _, said
from storage.records import News
from ui.chronicle import Chronicle
from ui.look import AnyLook, AnyScene
from ui.page import Picture
from ui.story import Told, Weight
from ui.words import columns, listed

ROW_LETTERS, ROWS = 43, 4
"""Of small text on a phone: how much fits a row, and how many rows a summary may take."""
FORCED = _.later("You had no choice, so it was played.")
_NEWS = {
    "hint": _.later("{names} took a hint."),
    "lapse": _.later("{names} ran out of time, so a computer took the turn."),
    "stumble": _.later("The computer playing for {names} failed, and moved at random."),
    "undo": _.later("{names} took back a move."),
}


_TOGETHER = {
    "hint": _.later_within("of several people", "{names} took a hint."),
    "lapse": _.later_within("of several people", "{names} ran out of time, so a computer took the turn."),
    "stumble": _NEWS["stumble"],
    "undo": _.later_within("of several people", "{names} took back a move."),
}


class Recap(NamedTuple):
    lines: Sequence[Told] = ()
    """Oldest first."""
    moments: Sequence[Picture] = ()

    @property
    def marks(self) -> dict[str, int | None]:
        return {piece: line.seat for line in self.lines for piece in line.pieces}


def _news(news: Sequence[News], move: int, names: Sequence[str]) -> list[Told]:
    return [
        Told(
            _(_NEWS[each.kind], names=names[each.seat]),
            Weight.RESULT,
            each.seat,
            together=_(_TOGETHER[each.kind]),
        )
        for each in news
        if each.move == move
    ]


def recap(
    look: AnyLook,
    chronicle: Chronicle | None,
    start: int,
    scene: AnyScene,
    public: AnyScene,
    news: Sequence[News] = (),
) -> Recap:
    """From move `start` on, for the seat that `scene` belongs to."""
    if chronicle is None:
        return Recap([Told(line) for line in look.story(scene)])
    lines: list[Told] = []
    for number in range(start, len(chronicle)):
        lines += _news(news, number, scene.names)
        if chronicle.movers[number] == "forced" and chronicle.seats[number] == scene.view.seat:
            lines.append(Told(_(FORCED), Weight.RESULT))
        lines += look.tell(chronicle.passage(number, scene))
    lines += _news(news, len(chronicle), scene.names)
    return Recap(lines, chronicle.moments(look, start, public))


def _gist(line: Told) -> str:
    return line.together or line.text


def merged(lines: Sequence[Told], names: Sequence[str]) -> list[Told]:
    """Lines that say the same become one, in the place of the last."""
    groups: dict[str, list[Told]] = {}
    for line in lines:
        key = _gist(line)
        groups[key] = [*groups.pop(key, []), line]
    found = []
    for *others, last in groups.values():
        doers = dict.fromkeys(names[line.seat] for line in (*others, last) if line.seat is not None)
        text = (
            said(last.together).replace("{names}", listed(doers))
            if last.together and len(doers) > 1
            else last.text
        )
        found.append(last._replace(text=text, weight=max(line.weight for line in (*others, last))))
    return found


def summary(lines: Sequence[Told], scene: AnyScene, most: int) -> tuple[list[str], bool]:
    """The weightiest lines first, and whether any was left out. Equals keep their order, and the newest
    stay."""
    shown = merged([line for line in lines if line.weight > Weight.DETAIL], scene.names)

    def rank(index: int) -> tuple[bool, int, int]:
        line = shown[index]
        return (
            line.weight > Weight.ROUTINE or line.seat is None or line.seat != scene.view.seat,
            line.weight,
            index,
        )

    def fitting(room: int) -> list[int]:
        kept: list[int] = []
        for index in sorted(range(len(shown)), key=rank, reverse=True):
            rows = math.ceil(columns(shown[index].text) / ROW_LETTERS)
            if kept and shown[index].weight < Weight.OWN_RESULT and (rows > room or len(kept) >= most):
                break
            kept.append(index)
            room -= rows
        return kept

    def leaves_out(kept: list[int]) -> bool:
        said = {_gist(shown[index]) for index in kept}
        return any(_gist(line) not in said for line in lines)

    kept = fitting(ROWS)
    if more := leaves_out(kept):
        kept = fitting(ROWS - 1)  # a row goes to saying so
    return [
        shown[index].text
        for index in sorted(kept, key=lambda index: (-max(shown[index].weight, Weight.NOTABLE), index))
    ], more
