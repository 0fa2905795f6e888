"""What is worked out from a match's present state: once, however many messages and clicks need it."""

from dataclasses import replace
from typing import Any

from cachetools import LRUCache

from host import Host
from host.seating import game_of, is_asked
from rules import Result
from storage.records import Match
from ui.choices import Choices, Draft, NotOffered, scene_of
from ui.chronicles import Chronicles, since
from ui.languages import current
from ui.layouts.controls import draft_at
from ui.layouts.scenes import PublicView, public_view
from ui.look import AnyLook, AnyScene
from ui.recap import Recap, recap

KEPT = 500


def _with_outcome(match: Match, scene: AnyScene) -> AnyScene:
    if scene.result and (outcome := match.outcome):
        return replace(scene, result=Result(outcome.places, outcome.scores, outcome.won))
    return scene


def scene_at(match: Match, state: Any, seat: int | None) -> AnyScene:
    """If the state is the last, it has the table's own result."""
    return _with_outcome(match, scene_of(game_of(match), state, seat, match.names))


class Position:
    """In one language. It is shared, so its state must not be altered."""

    def __init__(self, look: AnyLook, match: Match, state: Any, chronicles: Chronicles) -> None:
        self.look, self.match, self.state, self.chronicles = look, match, state, chronicles
        self.everyone = scene_at(match, state, None)
        self._choices: dict[int, Choices] = {}
        self._recaps: dict[tuple[int | None, bool], Recap] = {}
        self._public: PublicView | None = None

    def choices(self, seat: int) -> Choices:
        if seat not in self._choices:
            self._choices[seat] = Choices(game_of(self.match), self.look, self.state, seat, self.match.names)
        return self._choices[seat]

    def draft(self, seat: int, code: str, *, confirming: bool = False) -> Draft:
        """The seat's draft at `code`, or from the beginning if that no longer leads to a choice."""
        choices = self.choices(seat)
        if not is_asked(self.match, seat):
            return replace(choices.follow(), offers=())
        try:
            draft = draft_at(choices, code)
        except NotOffered:
            return choices.follow()
        return draft if confirming or not draft.moves else choices.follow()

    async def recap(self, seat: int | None, *, whole: bool = False) -> Recap:
        """What has happened since the seat last moved, or in the table's last lap."""
        if (seat, whole) not in self._recaps:
            match, chronicle = self.match, await self.chronicles.of(self.match)
            start = since(match, chronicle, seat, whole=whole) if chronicle is not None else 0
            if chronicle is not None and start < chronicle.first:
                chronicle = await self.chronicles.of(match, start)
            scene = self.everyone if seat is None else _with_outcome(match, self.choices(seat).scene)
            self._recaps[seat, whole] = recap(self.look, chronicle, start, scene, self.everyone, match.news)
        return self._recaps[seat, whole]

    async def public(self) -> PublicView:
        lap, match = await self.recap(None), self.match
        self._public = self._public or public_view(
            self.look, self.everyone, lap, match=match.id, move=match.moves
        )
        return self._public


class Positions:
    def __init__(self, host: Host) -> None:
        self._host, self._chronicles = host, Chronicles(host)
        self._latest: LRUCache[tuple[int, str], Position] = LRUCache(KEPT)

    async def of(self, look: AnyLook, match: Match) -> Position:
        position = self._latest.get(key := (match.id, current()))
        if position is None or position.match.revision != match.revision:
            position = Position(look, match, await self._host.state_of(match), self._chronicles)
            self._latest[key] = position
        return position
