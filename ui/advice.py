"""A search's advice, in words."""

from typing import Any

from rules.advice import Advice
from ui.look import AnyLook, AnyScene

TAP = " → "


def taps(look: AnyLook, scene: AnyScene, move: Any) -> str:
    return TAP.join(step.label for step in look.steps(scene, move))


def reasons(look: AnyLook, scene: AnyScene, advice: Advice[Any]) -> str:
    other = taps(look, scene, advice.other.move)
    beside = f"It is close: {other} is about as good." if advice.close else f"The next best is {other}."
    return f"{look.explain(scene, advice)} {beside}"
