"""The page that each of a match's messages should show now."""

from collections.abc import Callable, Mapping
from typing import Any

from cachetools import LRUCache

from host import Host
from host.errors import log_fault
from storage import StorageError
from storage.records import Match
from ui.advice import TAP
from ui.choices import Draft
from ui.chronicles import Chronicles, since
from ui.delivery.board import Board, Hint, Line
from ui.layouts import match as layouts
from ui.layouts.lobby import lobby_page
from ui.layouts.scenes import Spectacle, spectacle
from ui.look import AnyLook
from ui.page import Page
from ui.recap import Recap, recap
from ui.words import escape

NO_ATTACHMENTS = "-# I lack the Attach Files permission here, so this is in words."
_TABLE_TROUBLES = {
    "gone": "The table's channel is gone.",
    "forbidden": (
        "I cannot update the table: I need View Channel and Send Messages there, or I have been removed."
    ),
    "locked": "I cannot update the table, because its thread is locked.",
}


def _hint(hint: Hint | None, draft: Draft) -> str:
    """The taps that are still to make, for as long as the player follows them."""
    done = len(draft.path)
    if hint is None or not draft.offers or hint.path[:done] != draft.path:
        return ""
    reason = hint.reason if len(draft.scene.drafted) == hint.drafted else ""
    return f"💡 {escape(f'Hint: {TAP.join(hint.labels[done:])}. {reason}'.strip())}"


class Pages:
    def __init__(
        self, host: Host, looks: Mapping[str, AnyLook], glyphs: Callable[[str], Mapping[str, str]]
    ) -> None:
        self._host, self.looks, self._glyphs = host, looks, glyphs
        self._chronicles = Chronicles(host)
        self._spectacles: LRUCache[tuple[int, int], Spectacle] = LRUCache(128)

    async def current(self, match: Match, board: Board, line: Line) -> Page:
        look = self.looks[match.game]
        if not self._host.can_play(match):
            return layouts.missing_page(look, match)
        if not match.seed:
            return lobby_page(look, match, self._host.clock)
        if line.kind == "signpost":
            return layouts.signpost_page(look, match)
        try:
            return await self._drawn(look, match, board, line)
        except StorageError:
            raise
        except Exception as error:
            log_fault("layout failed", error, match=match.id, move=match.moves)
            return layouts.undrawable_page(look, match)

    async def recap(self, match: Match, state: Any, seat: int | None, *, whole: bool = False) -> Recap:
        """What has happened since the seat last moved, or in the table's last lap."""
        chronicle = await self._chronicles.of(match)
        start = since(match, chronicle, seat, whole=whole) if chronicle is not None else 0
        if chronicle is not None and start < chronicle.first:
            chronicle = await self._chronicles.of(match, start)
        scene = layouts.scene_at(match, state, seat)
        public = scene if seat is None else layouts.scene_at(match, state, None)
        return recap(self.looks[match.game], chronicle, start, scene, public, match.news)

    async def _drawn(self, look: AnyLook, match: Match, board: Board, line: Line) -> Page:
        host, key = self._host, (match.id, match.revision)
        state = await host.state_of(match)
        if (public := self._spectacles.get(key)) is None:
            scene, lap = layouts.scene_at(match, state, None), await self.recap(match, state, None)
            public = self._spectacles[key] = spectacle(look, scene, lap, match=match.id, move=match.moves)
        barred = line.kind != "dm" and not board.pictures
        seat = match.seat_of(line.user_id) if line.user_id else None
        if seat is None:
            page = layouts.table_page(look, match, public, host.clock)
            return page.as_text(NO_ATTACHMENTS) if barred else page

        chosen, news = await host.preferences(line.user_id), await self.recap(match, state, seat)
        desk, decision = board.desk(line.user_id), match.seats[seat].decision
        cursor = desk.cursor_at(decision)
        draft = layouts.draft_for(look, match, state, seat, cursor.code, confirming=chosen.confirm_moves)
        notes = [_hint(desk.advised, draft) if desk.decision == decision else ""]
        if board.table.trouble in _TABLE_TROUBLES and match.has_table:
            notes.append(
                f"-# {_TABLE_TROUBLES[board.table.trouble]} Play goes on here, and `/table` posts it again."
            )
        seated = layouts.Seated(
            seat,
            draft,
            cursor if draft.path else cursor._replace(code=""),
            news,
            {} if chosen.text_mode else self._glyphs(match.game),
            board.table.message_id,
            "\n".join(filter(None, notes)),
            chosen.text_mode or barred,
        )
        page = layouts.panel_page(look, match, public, host.clock, seated)
        return page.as_text() if chosen.text_mode else page.as_text(NO_ATTACHMENTS) if barred else page
