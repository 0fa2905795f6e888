"""The page that each of a match's messages should show now."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from host import Host
from host.errors import log_fault
from rules.words import _
from storage import StorageError
from storage.records import Match
from ui.delivery.board import Board
from ui.delivery.message import Message
from ui.hints import hint_text
from ui.languages import nearest, reading
from ui.layouts import match as layouts
from ui.layouts.lobby import lobby_page
from ui.look import AnyLook
from ui.page import Page
from ui.positions import Position, Positions
from ui.presence import Presence
from ui.words import escape, sentences

NO_ATTACHMENTS = _.later("-# I lack the Attach Files permission here, so this is in words.")
_TABLE_TROUBLES = {
    "gone": _.later("The table's channel is gone."),
    "forbidden": (
        _.later(
            "I cannot update the table: I need View Channel and Send Messages there, or I have been removed."
        )
    ),
    "locked": _.later("I cannot update the table, because its thread is locked."),
}


class Pages:
    def __init__(
        self, host: Host, looks: Mapping[str, AnyLook], glyphs: Callable[[str], Mapping[str, str]]
    ) -> None:
        self.presence = Presence(host.peers)
        self._host, self.looks, self._glyphs = host, looks, glyphs
        self._positions = Positions(host)

    def sources(self, match: Match, board: Board, message: Message) -> object:
        """While these stay the same, so does the page, but for a change of preferences."""
        shared = match.revision, board.pictures, self._host.clock.date(0)
        if not message.user_id:
            return shared
        if self._rests(match, message):
            return "resting"
        player, table = board.player(message.user_id), board.table
        return shared, table.message_id, table.trouble, player.decision, player.cursor, player.advised

    def _rests(self, match: Match, message: Message) -> bool:
        return bool(match.seed) and not match.over and self.presence.is_resting(match.id, message.user_id)

    async def language_of(self, user_id: int) -> str:
        chosen = await self._host.preferences(user_id)
        return nearest(chosen.language or chosen.discord_language)

    async def language_in(self, guild_id: int) -> str:
        chosen, discords = await self._host.store.servers.languages(guild_id)
        return nearest(chosen or discords)

    async def language_for(self, match: Match, user_id: int) -> str:
        """Of a person's message; or with 0, of a public one."""
        return await (self.language_of(user_id) if user_id else self.language_in(match.guild_id))

    async def current(self, match: Match, board: Board, message: Message) -> Page:
        with reading(language := await self.language_for(match, message.user_id)):
            return replace(await self._current(match, board, message), language=language)

    async def _current(self, match: Match, board: Board, message: Message) -> Page:
        look = self.looks[match.game]
        if not self._host.can_play(match):
            return layouts.missing_page(look, match)
        if not match.seed:
            return lobby_page(look, match, self._host.clock)
        if self._rests(match, message):
            return layouts.resting_page(look, match)
        if message.kind == "signpost":
            return layouts.signpost_page(look, match)
        try:
            return await self._drawn(look, match, board, message)
        except StorageError:
            raise
        except Exception as error:
            log_fault("layout failed", error, match=match.id, move=match.moves)
            return layouts.undrawable_page(look, match)

    async def position(self, match: Match) -> Position:
        return await self._positions.of(self.looks[match.game], match)

    async def _drawn(self, look: AnyLook, match: Match, board: Board, message: Message) -> Page:
        host, position = self._host, await self.position(match)
        public = await position.public()
        barred = message.kind != "dm" and not board.pictures
        seat = match.seat_of(message.user_id) if message.user_id else None
        if seat is None:
            page = layouts.table_page(look, match, public, host.clock, live=self.presence.offered)
            return page.as_text(NO_ATTACHMENTS) if barred else page

        chosen, news = await host.preferences(message.user_id), await position.recap(seat)
        player, decision = board.player(message.user_id), match.seats[seat].decision
        cursor = player.cursor_at(decision)
        draft = position.draft(seat, cursor.code, confirming=chosen.confirm_moves)
        hint = hint_text(player.advised, draft) if player.decision == decision else ""
        notes = [f"💡 {escape(hint)}" if hint else ""]
        if board.table.trouble in _TABLE_TROUBLES and match.has_table:
            notes.append(
                "-# "
                + sentences(
                    _TABLE_TROUBLES[board.table.trouble], _("Play goes on here, and `/table` posts it again.")
                )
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
            self.presence.offered,
        )
        page = layouts.panel_page(look, match, public, host.clock, seated)
        return page.as_text() if chosen.text_mode else page.as_text(NO_ATTACHMENTS) if barred else page
