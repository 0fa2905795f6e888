"""One position of a finished match."""

from collections.abc import Sequence
from typing import NamedTuple

from storage.records import LoggedMove, Match
from ui.chronicles import opening
from ui.layouts.scenes import PublicView, public_view
from ui.look import AnyLook, AnyScene
from ui.positions import scene_at
from ui.recap import Recap, recap


class Still(NamedTuple):
    public: PublicView
    scene: AnyScene
    news: Recap


def stops_in(log: Sequence[LoggedMove]) -> list[int]:
    """How many moves each position follows. Those that standing orders made go by with the one before."""
    return [index for index, move in enumerate(log) if move.mover != "order"] + [len(log)]


def still(look: AnyLook, match: Match, log: Sequence[LoggedMove], number: int, seat: int | None) -> Still:
    stops = stops_in(log)
    chronicle = opening(match, log[: stops[number]], stops[max(number - 1, 0)])
    state = chronicle.game.load(chronicle.packed)
    everyone, scene = scene_at(match, state, None), scene_at(match, state, seat)
    public = public_view(look, everyone, recap(look, chronicle, chronicle.first, everyone, everyone))
    return Still(public, scene, recap(look, chronicle, chronicle.first, scene, everyone))
