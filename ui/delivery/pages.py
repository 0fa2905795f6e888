"""The page that each of a match's messages should show now."""

from collections.abc import Mapping

from cachetools import LRUCache

from host import Host
from host.errors import log_fault
from host.seating import game_of
from storage import StorageError
from storage.records import Match
from ui.delivery.board import Board, Line
from ui.layouts import match as layouts
from ui.layouts.lobby import lobby_page
from ui.layouts.scenes import Spectacle, spectacle
from ui.look import AnyLook
from ui.page import Page
from ui.words import escape

NO_ATTACHMENTS = "-# I lack the Attach Files permission here, so this is in words."
_TABLE_TROUBLES = {
    "gone": "The table's channel is gone.",
    "forbidden": (
        "I cannot update the table: I need View Channel and Send Messages there, or I have been removed."
    ),
    "locked": "I cannot update the table, because its thread is locked.",
}


class Pages:
    def __init__(self, host: Host, looks: Mapping[str, AnyLook]) -> None:
        self._host, self.looks = host, looks
        self._spectacles: LRUCache[tuple[int, int, tuple[str, ...]], Spectacle] = LRUCache(128)

    async def current(self, match: Match, board: Board, line: Line) -> Page:
        look = self.looks[match.game]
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

    async def _drawn(self, look: AnyLook, match: Match, board: Board, line: Line) -> Page:
        host, key = self._host, (match.id, match.moves, match.names)
        state = await host.state_of(match)
        public = self._spectacles.get(key)
        if public is None:
            public = spectacle(game_of(match), look, state, match.names, match=match.id, move=match.moves)
            self._spectacles[key] = public
        barred = line.kind != "dm" and not board.pictures
        seat = match.seat_of(line.user_id) if line.user_id else None
        if seat is None:
            page = layouts.table_page(look, match, public, host.clock)
            return page.as_text(NO_ATTACHMENTS) if barred else page

        desk, decision = board.desk(line.user_id), match.seats[seat].decision
        text_mode = (await host.preferences(line.user_id)).text_mode
        cursor = desk.cursor_at(decision)
        draft = layouts.draft_for(look, match, state, seat, cursor.code)
        notes = (
            [f"💡 {escape(desk.hint)}"] if desk.hint and desk.decision == decision and draft.offers else []
        )
        if board.table.trouble in _TABLE_TROUBLES:
            notes.append(
                f"-# {_TABLE_TROUBLES[board.table.trouble]} Play goes on here, and `/table` posts it again."
            )
        page = layouts.panel_page(
            look,
            match,
            public,
            host.clock,
            seat,
            draft,
            cursor if draft.path else cursor._replace(code=""),
            table_id=board.table.message_id,
            notes="\n".join(notes),
            text_mode=text_mode or barred,
        )
        return page.as_text() if text_mode else page.as_text(NO_ATTACHMENTS) if barred else page
