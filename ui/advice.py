"""A search's advice, in words."""

from typing import Any

from rules.advice import Advice
from rules.words import _
from ui.look import AnyLook, AnyScene
from ui.words import sentences

TAP = " → "


def taps(look: AnyLook, scene: AnyScene, move: Any) -> str:
    return TAP.join(step.label for step in look.steps(scene, move))


def reasons(look: AnyLook, scene: AnyScene, advice: Advice[Any]) -> str:
    other = taps(look, scene, advice.other.move)
    beside = (
        _("It is close: {other} is about as good.", other=other)
        if advice.close
        else _("The next best is {other}.", other=other)
    )
    return sentences(look.explain(scene, advice), beside)
